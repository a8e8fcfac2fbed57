import type { Secrets } from "../engine/secrets/index.ts";
import { isSecretName } from "../text/secret-names.ts";
import { runsCommands } from "../tools/index.ts";
import type { ToolInput } from "../tools/tool.ts";

// How much of a call is stored or listed.

const HEREDOC = /(?<!<)<<-?[ \t]*\\?["']?([a-z_][^\s"'<>;&|)]*)/gi;

/** A heredoc is a file's contents more often than not. One that is never closed takes the rest. */
export function withoutHeredocs(command: string): string {
  if (!command.includes("<<")) return command;
  const kept: string[] = [];
  const open: string[] = [];
  let length = 0;
  for (const line of command.split("\n")) {
    const isEnd = open[0] !== undefined && line.trim().replace(/\)["\s]*$/, "") === open[0];
    if (open.length && !isEnd) {
      length += line.length + 1;
      continue;
    }
    if (isEnd) kept.push(`[${length} characters]`);
    if (isEnd) open.shift();
    else for (const [, delimiter = ""] of line.matchAll(HEREDOC)) open.push(delimiter);
    kept.push(line);
    length = 0;
  }
  return [...kept, ...(length ? [`[${length} characters]`] : [])].join("\n");
}

/** Fields that say what a call is aimed at. Any other text may be a file's contents, and only its length is kept. */
const TELLING_FIELD =
  /^(?:command|description|file_path|notebook_path|path|pattern|glob|url|query|skill|subagent_type)$/;

const MAX_ARGUMENT = 200;
const ABOUT_SECRETS =
  /secret|passw|passphrase|token|credential|api.?key|private.?key|(?:^|[^a-z])(?:env|otp|pin|cvc|cvv|card|vars?|variables?)(?![a-z])/i;
/** What is typed into a page may be a password, with nothing beside it to say so. */
const TYPES = /type|fill|input|keys?$|form/i;
const HOLDS_VALUE = /value|text|data|content|body|input|fields|keys?$/i;

/** An MCP call's argument that is short, on one line, and shows no sign of a secret. */
function isPlainArgument(field: string, input: ToolInput, tool: string, secrets: Secrets): boolean {
  const value = input[field];
  const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
  if (text.length > MAX_ARGUMENT || text.includes("\n") || isSecretName(field)) return false;
  const action = tool.slice(tool.lastIndexOf("__") + 2);
  const labels = [
    action,
    ...Object.entries(input).flatMap(([name, each]) =>
      typeof each === "string" && name !== field ? each.slice(0, MAX_ARGUMENT) : [],
    ),
  ];
  const mayBeSecret = TYPES.test(action) || labels.some((label) => ABOUT_SECRETS.test(label) || isSecretName(label));
  if (
    (mayBeSecret && HOLDS_VALUE.test(field)) ||
    (typeof value === "object" && (mayBeSecret || ABOUT_SECRETS.test(text)))
  )
    return false;
  const line = `${field}=${text}`;
  return secrets.hide(line) === line;
}

export function storedInput(input: ToolInput, secrets: Secrets | undefined, tool = ""): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(input).slice(0, 50)) {
    if (secrets && typeof value === "string" && TELLING_FIELD.test(field))
      kept[field] = secrets.hide(withoutHeredocs(value));
    else if (
      typeof value === "boolean" ||
      (secrets && tool.startsWith("mcp__") && isPlainArgument(field, input, tool, secrets))
    )
      kept[field] = value;
    else kept[field] = `[${(typeof value === "string" ? value : JSON.stringify(value ?? "")).length} characters]`;
  }
  return kept;
}

/** A stored call in one line, for people. */
export function summaryOf(
  tool: string,
  { command, file_path, notebook_path, url, path, pattern, query }: ToolInput,
): string {
  const target = command ?? file_path ?? notebook_path ?? url ?? path ?? pattern ?? query ?? "";
  return runsCommands(tool) && command ? String(command) : `${tool} ${target}`.trim();
}
