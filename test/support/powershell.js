import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const HAS_POWERSHELL = Bun.which("pwsh") !== null;

/** Reads lines as JSON, and prints how each command in them starts. It only parses them. */
const LIST_COMMANDS = `
[Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new()
foreach ($json in [Console]::In.ReadToEnd().Split("\`n")) {
  $errors = $null
  $tree = [Management.Automation.Language.Parser]::ParseInput((ConvertFrom-Json $json).line, [ref]$null, [ref]$errors)
  $found = $tree.FindAll({ $args[0] -is [Management.Automation.Language.CommandAst] }, $true)
  ConvertTo-Json -Compress @{ isValid = !$errors; commands = @(foreach ($each in $found) { @{ name = $each.GetCommandName(); text = $each.Extent.Text } }) }
}`;

function parsedByPowerShell(lines) {
  const home = mkdtempSync(join(tmpdir(), "nyolo-pwsh-"));
  try {
    const env = { ...process.env, HOME: home, POWERSHELL_TELEMETRY_OPTOUT: "1", POWERSHELL_UPDATECHECK: "Off" };
    const input = lines.map((line) => JSON.stringify({ line })).join("\n");
    const printed = execFileSync("pwsh", ["-NoProfile", "-Command", LIST_COMMANDS], { input, env, maxBuffer: 1e9 });
    return String(printed)
      .trim()
      .split("\n")
      .map((each) => JSON.parse(each));
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** A function that the line defines is read in place of its call, which has no step. */
function isOwnFunction(name, line) {
  return line.toLowerCase().includes(`function ${name?.toLowerCase()}`);
}

/** The commands that PowerShell finds in valid lines, and that are no step of a line which is free of doubt. */
export function missedCommands(lines, judge) {
  const result = { missed: [], unparsed: [], valid: 0, doubted: 0 };
  for (const [index, { isValid, commands }] of parsedByPowerShell(lines).entries()) {
    if (!isValid) continue;
    const line = lines[index];
    const { steps } = judge({ tool: "PowerShell", input: { command: line } });
    const doubts = steps.filter(({ kind }) => kind === "opaque" || kind === "unreadable" || kind === "unknown code");
    result.valid++;
    if (doubts.some(({ cause }) => cause?.startsWith("it does not parse"))) result.unparsed.push(line);
    if (doubts.length) result.doubted++;
    const isStep = ({ name, text }) =>
      !name || isOwnFunction(name, line) || steps.some(({ kind, source }) => kind === "run" && source === text.trim());
    if (!doubts.length)
      result.missed.push(...commands.filter((each) => !isStep(each)).map(({ text }) => ({ line, text })));
  }
  return result;
}
