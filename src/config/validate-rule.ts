import { FIELDS, type Field } from "../engine/match/fields.ts";
import { isPlainToolList } from "../engine/match/rule.ts";
import { regexOf } from "../engine/match/text.ts";
import { SEVERITY } from "../engine/policy.ts";
import type { DeclarativeRule, Pattern } from "../engine/rule.ts";
import { messageOf } from "../system/files.ts";
import {
  among,
  type Check,
  count,
  flag,
  Invalid,
  is,
  isObject,
  list,
  name,
  object,
  oneOrMore,
  text,
} from "../text/schema.ts";
import { nearest, suggestion } from "../text/spelling.ts";

/** The fields of each tool's input, besides those that `match` has for every tool. */
const TOOL_FIELDS: Readonly<Record<string, readonly string[]>> = {
  Bash: ["description", "timeout", "run_in_background", "dangerouslyDisableSandbox"],
  Monitor: ["description", "timeout_ms", "ws"],
  PowerShell: ["description", "timeout"],
  Read: ["offset", "limit", "pages"],
  Write: ["content"],
  Edit: ["old_string", "new_string", "replace_all"],
  MultiEdit: ["edits"],
  NotebookEdit: ["notebook_path", "cell_id", "cell_type", "edit_mode", "new_source"],
  WebFetch: ["url", "prompt"],
  WebSearch: ["query"],
};
const TOOLS = [...Object.keys(TOOL_FIELDS), "Grep", "Glob", "Skill", "Task", "Agent", "TodoWrite"];
const TOOL_OWN_FIELDS = [...Object.values(TOOL_FIELDS).flat(), "pattern", "path", "glob", "skill", "subagent_type"];

function compiles(compile: () => unknown, key: string, value: unknown): void {
  try {
    compile();
  } catch (error) {
    throw new Invalid(`"${key}" is not a valid regular expression: ${messageOf(error)}`, key, value);
  }
}

const patternObject = object({ pattern: name, parser: among(["glob", "regex"]), flags: text });

const pattern: Check = (value, key) => {
  if (value instanceof RegExp) return;
  if (!isObject(value)) return name(value, key);
  patternObject(value, key);
  name(value.pattern, "pattern");
  compiles(() => regexOf(value as Pattern), key, value);
};

const CHECKS: Readonly<Record<Extract<Field["type"], string>, Check | undefined>> = {
  patterns: oneOrMore(pattern),
  names: oneOrMore(name),
  string: text,
  boolean: flag,
  number: count,
  matches: undefined,
};

const tool: Check = (value, key) => {
  if (value instanceof RegExp) return;
  name(value, key);
  const names = value as string;
  if (/^[\w|-]+[, ][\w|, -]+$/.test(names))
    throw new Invalid(`"tool" separates names with "|", and has no spaces.`, key, value);
  if (!isPlainToolList(names)) return compiles(() => new RegExp(names), key, value);
  for (const each of names.split("|")) {
    const near = !TOOLS.includes(each) && (each === "Shell" ? "Bash" : nearest(each, TOOLS));
    if (near) throw new Invalid(`There is no tool "${each}". Did you mean "${near}"?`, key, value);
  }
};

/** A key that is not nyolo's is the tool's own. It is only known to be wrong where the tool's fields are known. */
function checkOwnField(key: string, value: unknown, { tool: tools }: DeclarativeRule): void {
  const names = typeof tools === "string" ? tools.split("|") : [];
  const areKnown = names.length > 0 && names.every((each) => Object.hasOwn(TOOL_FIELDS, each));
  const known = [
    ...Object.keys(FIELDS),
    ...(areKnown ? names.flatMap((each) => TOOL_FIELDS[each] ?? []) : TOOL_OWN_FIELDS),
  ];
  if (!known.includes(key) && (areKnown || (tools === undefined && nearest(key, known)))) {
    throw new Invalid(`"${key}" is not a field to match. ${suggestion(key, known)}`, key, value);
  }
  if (typeof value !== "boolean" && typeof value !== "number") CHECKS.patterns?.(value, key);
}

function checkMatch(match: unknown, under: string, rule: DeclarativeRule): void {
  if (Array.isArray(match)) {
    for (const each of match) checkMatch(each, under, rule);
    return;
  }
  if (!isObject(match)) throw new Invalid(`"${under}" must be an object, such as { command: "make *" }.`, under, match);
  for (const key in match) {
    const [value, type] = [match[key], Object.hasOwn(FIELDS, key) ? FIELDS[key]?.type : undefined];
    // Skipping it would widen the rule to every call.
    if (value === undefined) throw new Invalid(`"${key}" is undefined.`, key);
    if (type === undefined) checkOwnField(key, value, rule);
    else if (type === "matches") checkMatch(value, key, rule);
    else (typeof type === "string" ? CHECKS[type] : oneOrMore(among(type)))?.(value, key);
  }
}

const example = is(
  "a command, or { tool, input }",
  (value) => typeof value === "string" || (isObject(value) && typeof value.tool === "string" && isObject(value.input)),
);

const declarativeRule = object({
  name: text,
  description: text,
  category: text,
  tool,
  match: is(
    "an object or a function",
    (value) => typeof value === "function" || (typeof value === "object" && value !== null),
  ),
  action: among(Object.keys(SEVERITY)),
  reason: text,
  instead: text,
  yields: flag,
  runsProjectCode: flag,
  discards: flag,
  examples: object({ match: list(example), noMatch: list(example) }),
});

export function validateRule(value: unknown): void {
  if (typeof value === "function") {
    if ("parameters" in value)
      throw new Invalid(`This preset is a function. Call it: ${Reflect.get(value, "exportName")}({ … }).`);
    return;
  }
  if (!isObject(value)) throw new Invalid(`A rule must be an object or a function, not ${JSON.stringify(value)}.`);
  declarativeRule(value, "a rule");
  const rule = value as unknown as DeclarativeRule;
  if (rule.action === undefined) throw new Invalid(`It has no "action". Use one of: deny, ask, pass, allow.`);
  if (rule.match !== undefined && typeof rule.match !== "function") checkMatch(rule.match, "match", rule);
}
