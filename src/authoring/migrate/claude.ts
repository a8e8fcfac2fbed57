import { dirname } from "node:path";
import { type Bases, type List, readPermission, rulesInList } from "../../agents/claude/permissions.ts";
import { spellsOperator } from "../../engine/match/command.ts";
import type { DeclarativeRule } from "../../engine/rule.ts";
import { JsonDocument } from "../../system/json-document.ts";
import { asPattern } from "../../system/machine.ts";
import { placesOf } from "../../system/places.ts";
import { listOf } from "../../text/lists.ts";
import { below } from "../../text/paths.ts";
import { tooWide } from "../addition.ts";
import { type Migration, strings } from "./migration.ts";

/** Claude Code stores an approval for each piece of a loop, such as `Bash(done)`. */
const SHELL_SYNTAX = /^(?:do|done|then|else|elif|fi|for|while|until|if|case|esac|[{}])(?:[ :]|$)/;

function whyNotCommand(specifier: string, rule: DeclarativeRule): string | undefined {
  if (SHELL_SYNTAX.test(specifier) || listOf(Object(rule.match).command ?? []).some(spellsOperator))
    return "it is a piece of a longer line, and nyolo judges each command in a line by itself";
  const words = specifier
    .replace(/[ :]?\*$/, "")
    .split(" ")
    .filter(Boolean);
  if (!words.length) return "it would approve every command";
  return specifier.endsWith("*") ? tooWide(words) : undefined;
}

function migrateRule(text: string, list: List, bases: Bases, into: Migration): void {
  const { rule, caveat = "" } = readPermission(text, list, bases);
  if (caveat || !rule) return into.leaveOut(text, caveat);
  if (list !== "allow") return into.addRule(rule);
  const cause = rule.tool === "Bash" && whyNotCommand(/\((.*)\)/s.exec(text)?.[1] ?? "", rule);
  if (cause) into.leaveOut(text, cause);
  else into.addRule({ ...rule, yields: true });
}

/** In a project's settings, a path with one leading slash starts at the project. In the user's, it starts beside them. */
function basesFor(path: string): Bases {
  const { configs, home } = placesOf();
  const inHome = below(asPattern(home), asPattern(configs));
  const settings = dirname(path) !== configs ? "." : inHome ? `~/${inHome}` : asPattern(configs);
  return { settings, session: ["."] };
}

export function migrateClaude(path: string, into: Migration): void {
  const permissions = new JsonDocument(path).get(["permissions"]);
  const { deny: _deny, ask: _ask, allow: _allow, additionalDirectories, ...others } = Object(permissions);
  for (const list of ["deny", "ask", "allow"] as const)
    for (const text of rulesInList(permissions, list)) migrateRule(text, list, basesFor(path), into);
  if (strings(additionalDirectories).length)
    into.addPreset("readDirectories", { paths: strings(additionalDirectories) });
  for (const key of Object.keys(others)) into.leaveOut(`permissions.${key}`, "it stays Claude Code's own setting");
}
