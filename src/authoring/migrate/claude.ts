import type { DeclarativeRule, Match } from "../../engine/rule.ts";
import { JsonDocument } from "../../system/json-document.ts";
import { tooWide } from "../addition.ts";
import { type Migration, strings } from "./migration.ts";

const TOOLS: Readonly<Record<string, string>> = {
  Edit: "Write|Edit|NotebookEdit",
  Task: "Task|Agent",
  Agent: "Task|Agent",
};

/** In Claude Code's rules `//` starts an absolute path, and `/` one in the project. */
function pathFrom(specifier: string): string {
  return specifier.startsWith("//") ? specifier.slice(1) : specifier.startsWith("/") ? `.${specifier}` : specifier;
}

function commandFrom(specifier: string): Match {
  // Only `*` is a wildcard there. A last one after a space or colon also matches the bare command.
  const glob = specifier.replace(/[?[\]{}\\]|(?<=[@+*!])\(/g, "\\$&");
  const prefix = /^(.*)[ :]\*$/s.exec(glob)?.[1];
  return { command: prefix ? [prefix, `${prefix} *`] : glob };
}

function matchFrom(tool: string, specifier: string | undefined): Match | undefined {
  if (specifier === undefined || specifier === "*") return {};
  if (tool === "Bash" || tool === "PowerShell") return commandFrom(specifier);
  if (/^(?:Read|Edit|Write|NotebookEdit)$/.test(tool)) return { file_path: pathFrom(specifier) };
  if (tool === "WebFetch" && specifier.startsWith("domain:")) return { host: specifier.slice("domain:".length) };
  if (tool === "Task" || tool === "Agent") return { subagent_type: specifier };
  return tool === "Skill" ? { skill: specifier.replace(/[ :]\*$/, "*") } : undefined;
}

function migrateRule(text: string, action: DeclarativeRule["action"], into: Migration): void {
  const [, name = "", specifier] = /^([\w*-]+)(?:\((.+)\))?$/s.exec(text.trim()) ?? [];
  const match = name ? matchFrom(name, specifier) : undefined;
  if (!match) return into.leaveOut(text, "nyolo has no such rule");
  const isOpen = action === "allow" && name === "Bash" && (specifier ?? "*").endsWith("*");
  const words = (specifier ?? "")
    .replace(/[ :]?\*$/, "")
    .split(" ")
    .filter(Boolean);
  const cause = isOpen && (words.length ? tooWide(words) : "it would approve every command");
  if (cause) return into.leaveOut(text, cause);
  const isServer = name.startsWith("mcp__") && name.split("__").length === 2;
  const tool = TOOLS[name] ?? (isServer ? `${name}__*` : name).replaceAll("*", ".*");
  into.addRule({ name: text, tool, match, action, yields: action === "allow" || undefined });
}

export function migrateClaude(path: string, into: Migration): void {
  const { deny, ask, allow, additionalDirectories, ...others } = Object(new JsonDocument(path).get(["permissions"]));
  for (const [action, rules] of [
    ["deny", deny],
    ["ask", ask],
    ["allow", allow],
  ] as const)
    for (const text of strings(rules)) migrateRule(text, action, into);
  if (strings(additionalDirectories).length)
    into.addPreset("readDirectories", { paths: strings(additionalDirectories) });
  for (const key of Object.keys(others)) into.leaveOut(`permissions.${key}`, "it stays Claude Code's own setting");
}
