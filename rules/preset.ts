import type { DeclarativeRule, MatchFields } from "../src/engine/rule.ts";
import type { Family } from "../src/programs/families/index.ts";
import { listOf, type OneOf } from "../src/text/lists.ts";

/** Unlike a user's, a shipped match has no other keys, so that a mistyped one does not compile. */
export type Clause = { readonly [Key in keyof Omit<MatchFields<never>, "not" | "family">]: MatchFields<never>[Key] } & {
  readonly family?: OneOf<Family | "own">;
  readonly not?: OneOf<Clause>;
};

/** A shipped rule: it has a name, a reason and examples, and is never a function. */
export interface PresetRule extends DeclarativeRule {
  readonly name: string;
  readonly reason: string;
  readonly match: OneOf<Clause>;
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

export function withAction(rule: DeclarativeRule, action: DeclarativeRule["action"]): DeclarativeRule {
  const changed = { ...rule, action };
  if (isShipped(rule)) shipped.add(changed);
  return changed;
}

function isAboutAProgram({ program, family, does }: Clause): boolean {
  return (program ?? family ?? does) !== undefined;
}

/** Rules that stop something. None of them stops a command's `--help` or dry run. */
export function guards(category: string, rules: Preset): Preset {
  const sparing = (match: Clause): Clause => (isAboutAProgram(match) ? { ...match, dryRun: false } : match);
  return ship(rules.map((rule) => ({ category, ...rule, match: listOf(rule.match).map(sparing) })));
}

/**
 * Rules that approve parts of shell commands, where those are wholly understood. They yield, so that none hides a guard
 * in any order.
 */
export function approvals(
  category: string,
  rules: readonly Omit<PresetRule, "action">[],
  shared?: Omit<Partial<DeclarativeRule>, "match">,
): Preset {
  const careful = (match: Clause): Clause =>
    !match.does && (isAboutAProgram(match) || match.script) ? { ...match, understood: true } : match;
  return ship(
    rules.map((rule) => ({
      category,
      tool: "Bash",
      action: "allow",
      yields: true,
      ...shared,
      ...rule,
      match: listOf(rule.match).map(careful),
    })),
  );
}

export function except(match: Clause, exceptions: OneOf<Clause>): Clause {
  return { ...match, not: [...listOf(match.not ?? []), ...listOf(exceptions)] };
}

/** Turns a list that is separated by white space into alternatives: `a|b|c`. */
export function anyOf(names: string): string {
  return names.trim().split(/\s+/).join("|");
}

export const CHANGES = ["write", "move", "delete"] as const;
export const OUTSIDE = ["home", "system"] as const;
export const NOT_TEMP = ["project", "home", "system", "unknown"] as const;
