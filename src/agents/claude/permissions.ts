import type { DeclarativeRule, Match, Pattern } from "../../engine/rule.ts";

// What Claude Code's permission rules mean, as rules of nyolo's. The end-to-end tests hold this against the real client.

export type List = "allow" | "ask" | "deny";

/** Where the paths of one settings file start, as path patterns. */
export interface Bases {
  /** For `/path`. */
  readonly settings: string;
  /** For `path` and `./path`. */
  readonly session: readonly string[];
}

export interface Permission {
  readonly rule?: DeclarativeRule;
  /** Why the rule does nothing in Claude Code, or can't be carried over. */
  readonly caveat?: string;
}

const EDITS = "Write|Edit|NotebookEdit";

/** Paths are matched as in a .gitignore, in any case, and a directory stands for all that it holds. */
function pathsFrom(specifier: string, list: List, { settings, session }: Bases): Pattern[] {
  const glob = specifier.replace(/[{}]/g, "\\$&");
  const [start = ""] = /^(?:\/\/|~\/|\/|\.\/)?/.exec(glob) ?? [];
  const path = glob.slice(start.length).replace(/\/(?:\*\*)?$/, "");
  const isRelative = start === "" || start === "./";
  // One name lies at any depth. So does `name/**`, except in an allow.
  const floats = isRelative && !path.includes("/") && (list !== "allow" || !glob.endsWith("/**"));
  const bases = isRelative ? session : [start === "/" ? settings : start.slice(0, -1).replace("/", "")];
  return bases.map((base) => ({ pattern: `${base}/${floats ? "**/" : ""}${path ? `${path}/` : ""}**`, flags: "i" }));
}

function commandFrom(specifier: string): Match {
  // Only `*` is a wildcard there. A last one after a space or colon also matches the bare command.
  const glob = specifier.replace(/\\([()])/g, "$1").replace(/[?[\]{}\\]|(?<=[@+*!])\(/g, "\\$&");
  const prefix = /^(.*)[ :]\*$/s.exec(glob)?.[1];
  return { command: prefix ? [prefix, `${prefix} *`] : glob };
}

function aboutFiles(name: string, specifier: string, list: List, bases: Bases): Permission {
  if (specifier.startsWith("!"))
    return { caveat: "nyolo does not carry exceptions over, so the rules around it hold in full" };
  const file_path = pathsFrom(specifier, list, bases);
  const edits: DeclarativeRule = { tool: EDITS, match: { file_path }, action: list };
  const reads: DeclarativeRule = { tool: "Read", match: { file_path }, action: list };
  // What may not be read may not be changed either.
  if (name === "Read") return { rule: list === "deny" ? { ...reads, tool: `Read|${EDITS}` } : reads };
  if (name === "Edit") return { rule: edits };
  const caveat = "Claude Code consults paths only in Read and Edit rules";
  return list === "allow" ? { caveat } : { caveat, rule: name === "Glob" || name === "Grep" ? reads : edits };
}

function matchFrom(name: string, specifier: string): Match | undefined {
  if (name === "Bash" || name === "PowerShell") return commandFrom(specifier);
  if (name === "WebFetch" && specifier.startsWith("domain:")) return { host: specifier.slice("domain:".length) };
  if (name === "Task" || name === "Agent") return { subagent_type: specifier };
  return name === "Skill" ? { skill: specifier.replace(/[ :]\*$/, "*") } : undefined;
}

function meaningOf(text: string, list: List, bases: Bases): Permission {
  const [, name, specifier] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (!name) return { caveat: "it is no permission rule" };
  if (list === "allow" && name.includes("*") && !/^mcp__[\w-]+?__/.test(name))
    return { caveat: "Claude Code skips an allow whose wildcard is not inside one server's tools" };
  const isServer = name.startsWith("mcp__") && name.split("__").length === 2 && !name.includes("*");
  const names = name === "Task" || name === "Agent" ? "Task|Agent" : isServer ? `${name}__*` : name;
  const whole: DeclarativeRule = { tool: names.replaceAll("*", ".*"), match: {}, action: list };
  if (!specifier || specifier === "*") return { rule: whole };
  if (/^(?:Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)$/.test(name))
    return aboutFiles(name, specifier, list, bases);
  const match = matchFrom(name, specifier);
  if (match) return { rule: { ...whole, match } };
  return { caveat: "nyolo has no such rule", rule: list === "allow" ? undefined : whole };
}

/** With a caveat, the rule is only a cautious stand-in. */
export function readPermission(text: string, list: List, bases: Bases): Permission {
  const { rule, caveat } = meaningOf(text, list, bases);
  return { rule: rule && { name: text, ...rule }, caveat };
}

export function rulesInList(permissions: unknown, list: List): string[] {
  return [Object(permissions)[list] ?? []].flat().filter((each) => typeof each === "string" && each !== "");
}
