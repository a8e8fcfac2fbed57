import { join } from "node:path";
import { AUDIT_LOG, BINARY, Sandbox } from "../test/support/sandbox.js";
import { transcriptOf } from "../test/support/transcript.js";
import { COMMANDS } from "./commands.js";
import { median, megabytes, milliseconds, printTable } from "./measure.js";

const LARGE = 100_000;
const SMALL = 100;

function withHistory(count) {
  const sandbox = new Sandbox().withStarter();
  for (const command of COMMANDS) sandbox.hook(command);
  const records = sandbox.read(AUDIT_LOG).trimEnd().split("\n");
  const commands = Array.from({ length: count }, (_, index) => `# ${index}\n${COMMANDS[index % COMMANDS.length]}`);
  return sandbox.write({
    [AUDIT_LOG]: commands.map((_, index) => `${records[index % records.length]}\n`).join(""),
    "~/.claude/projects/app/session.jsonl": transcriptOf(commands, sandbox.project),
  });
}

function cell(command, sandbox, runs, input) {
  const ms = median(Array.from({ length: runs }, () => milliseconds(command, sandbox, input)));
  return `${Math.round(ms)} ms${command.includes("install") ? "" : `, ${Math.round(megabytes(command, sandbox, input))} MB`}`;
}

export function benchCommands() {
  const [small, large] = [withHistory(SMALL), withHistory(LARGE)];
  const rows = ["log", "stats", "replay", "apply"].map((name) => [
    `\`${name}\``,
    cell([BINARY, name], small, 5),
    cell([BINARY, name], large, 1),
  ]);
  printTable(["Command", `${SMALL} calls`, `${LARGE.toLocaleString("en")} calls`], rows);

  const rule = (index) => ({
    name: `rule-${index}`,
    match: { command: `tool${index} *` },
    action: "ask",
    examples: { match: [`tool${index} x`] },
  });
  const many = new Sandbox({
    "~/.claude/nyolo.config.js": `import { recommended } from "nyolo";\nexport default [...${JSON.stringify(Array.from({ length: 1_000 }, (_, index) => rule(index)))}, ...recommended];`,
  });
  printTable(
    ["Command", "Starter config", "1,000 rules with examples"],
    [["explain", "npm test | tail"], ["rules"], ["check"]].map((args) => [
      `\`${args[0]}\``,
      cell([BINARY, ...args], small, 5),
      cell([BINARY, ...args], many, 3),
    ]),
  );
  const launcher = ["node", join(import.meta.dir, "../bin/nyolo.js"), "install"];
  const fresh = new Sandbox();
  printTable(
    ["`install`", "Time"],
    [
      ["From source", cell(launcher, fresh, 1)],
      ["Again", cell(launcher, fresh, 1)],
      ["From a binary", cell([BINARY, "install"], new Sandbox(), 1)],
    ],
  );

  const sized = (make, size) => cell([BINARY], small, 3, JSON.stringify(small.event(make(size))));
  const inputs = {
    "Heredoc of 100 kB": (size) => `cat > /tmp/x <<EOF\n${"a line of text with $HOME in it\n".repeat(3_125 * size)}EOF`,
    "500 chained commands": (size) =>
      Array.from({ length: 500 * size }, (_, index) => `cat src/file${index}.ts`).join(" && "),
    "Written file of 1 MB": (size) => ({
      tool: "Write",
      input: { file_path: "big.txt", content: "x".repeat(1e6 * size) },
    }),
  };
  printTable(
    ["Hook input", "That size", "Ten times that"],
    Object.entries(inputs).map(([name, make]) => [name, sized(make, 1), sized(make, 10)]),
  );
}

export function benchLibrary() {
  const sandbox = new Sandbox().withStarter();
  const rate = (runtime) =>
    Number(sandbox.spawn([runtime, join(import.meta.dir, "library.js")]).stdout).toLocaleString("en");
  printTable(
    ["Library, starter config", "Commands a second"],
    [
      ["Bun", rate(process.execPath)],
      ["Node", rate("node")],
    ],
  );
}
