import type { DeclarativeRule } from "../../engine/rule.ts";
import { asPattern } from "../../system/machine.ts";
import type { OwnRules } from "../agent.ts";
import type { SettingsFile } from "./files.ts";
import { readPermission, rulesInList } from "./permissions.ts";

const cmdlets = (): typeof import("../../languages/powershell/names.ts") =>
  require("../../languages/powershell/names.ts");

function permissionsIn(text: string): unknown {
  try {
    return JSON.parse(text)?.permissions;
  } catch {
    // Claude Code drops such a file too.
    return undefined;
  }
}

/** A rule for a whole file tool is about every file. One that keeps a directory from being read covers a listing of it too. */
function withListings(rule: DeclarativeRule): DeclarativeRule[] {
  const { tool, match } = rule;
  if (!Object(match).file_path && /^(?:Read|Edit|Write)$/.test(String(tool)))
    return [{ ...rule, match: { file_path: "/**" } }];
  if (typeof tool !== "string" || !tool.startsWith("Read") || !Object(match).file_path) return [rule];
  return [rule, { ...rule, tool: undefined, match: { ...match, access: "list" } }];
}

/** PowerShell ignores case, and an alias is the same command as its cmdlet. */
function inAnySpelling(rule: DeclarativeRule): DeclarativeRule {
  const globs: string[] = [Object(rule.match).command ?? []].flat();
  if (rule.tool !== "PowerShell" || !globs.length) return rule;
  const withCmdlet = (glob: string): string =>
    glob.replace(/^[^\s*]+/, (name) => cmdlets().cmdletNamed(name, []) ?? name);
  const command = [...globs, ...globs.map(withCmdlet)].map((pattern) => ({ pattern, flags: "i" }));
  return { ...rule, match: { command } };
}

export function stoppingRules({ path, base }: SettingsFile, text: string, directories: readonly string[]): OwnRules {
  const permissions = permissionsIn(text);
  const bases = { settings: asPattern(base), session: directories.map(asPattern) };
  const rules = (["deny", "ask"] as const).flatMap((list) =>
    rulesInList(permissions, list).flatMap((each) => readPermission(each, list, bases).rule ?? []),
  );
  return { file: path, rules: rules.map(inAnySpelling).flatMap(withListings) };
}
