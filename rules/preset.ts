import type { DeclarativeRule, Match } from "../src/engine/rule.ts";
import { listOf, type OneOf } from "../src/text/lists.ts";

/** A shipped rule: it has a name, a reason and examples, and is never a function. */
export interface PresetRule extends DeclarativeRule {
  readonly name: string;
  readonly reason: string;
  readonly match: OneOf<Match>;
}

export type Preset = readonly PresetRule[];

const shipped = new WeakSet<object>();

/** Shipped rules are tested before release, so a hook call does not validate them again. */
export function isShipped(rule: unknown): boolean {
  return shipped.has(rule as object);
}

function ship(rules: Preset): Preset {
  for (const rule of rules) shipped.add(rule);
  return rules;
}

/** Rules that stop something. None of them stops a command's `--help` or dry run. */
export function guards(category: string, rules: Preset): Preset {
  return ship(
    rules.map((rule) => ({
      category,
      ...rule,
      match: listOf(rule.match).map((match) => (match.program ? { ...match, dryRun: false } : match)),
    })),
  );
}

/** Rules that approve parts of shell commands. They yield, so that none hides a guard in any order. */
export function approvals(
  category: string,
  rules: readonly Omit<PresetRule, "action">[],
  shared?: Partial<DeclarativeRule>,
): Preset {
  return ship(rules.map((rule) => ({ category, tool: "Bash", action: "allow", yields: true, ...shared, ...rule })));
}

/** Turns a list that is separated by white space into alternatives: `a|b|c`. */
export function anyOf(names: string): string {
  return names.trim().split(/\s+/).join("|");
}

export const CHANGES = ["write", "move", "delete"] as const;
export const OUTSIDE = ["home", "system"] as const;
export const NOT_TEMP = ["project", "home", "system", "unknown"] as const;
