import { LimitExceeded } from "../text/limits.ts";
import { type Callbacks, runsCode } from "./callbacks.ts";
import type { Scene } from "./match/command.ts";
import type { Subject } from "./match/fields.ts";
import { matches, mayConcern, subjectOf } from "./match/rule.ts";
import { type Finding, type SourcedRule, stops } from "./policy.ts";
import { type CallbackAnswer, listOf, type Match, type Rule, type Settings } from "./rule.ts";
import { commandFor, type Step } from "./step.ts";

/** One alternative of a rule's `match`. A rule that is a function has none. */
interface Clause extends SourcedRule {
  readonly match: Match | undefined;
  readonly subject: Subject;
}

interface Index {
  readonly clauses: readonly Clause[];
  /** Those that may concern a kind of step and a program. */
  readonly shortlists: Partial<Record<Step["kind"], Map<string | undefined, readonly Clause[]>>>;
}

export interface Court extends Scene {
  readonly callbacks: Callbacks;
  readonly settings: Settings;
  readonly added: readonly SourcedRule[] | undefined;
}

const MAX_INDEXED_PROGRAMS = 5_000;
const indexes = new WeakMap<readonly SourcedRule[], Index>();

function indexOf(rules: readonly SourcedRule[]): Index {
  const known = indexes.get(rules);
  if (known) return known;
  const clauses: Clause[] = [];
  for (const { rule, source } of rules) {
    if (typeof rule === "function" || typeof rule.match === "function")
      clauses.push({ rule, source, match: undefined, subject: "any" });
    else for (const match of listOf(rule.match ?? {})) clauses.push({ rule, source, match, subject: subjectOf(match) });
  }
  const index = { clauses, shortlists: {} };
  indexes.set(rules, index);
  return index;
}

function clausesFor(step: Step, rules: readonly SourcedRule[]): readonly Clause[] {
  const { clauses, shortlists } = indexOf(rules);
  const program = commandFor(step)?.program;
  const byProgram = shortlists[step.kind] ?? new Map<string | undefined, readonly Clause[]>();
  shortlists[step.kind] = byProgram;
  let shortlist = byProgram.get(program);
  if (!shortlist) {
    shortlist = clauses.filter(
      ({ rule, match, subject }) =>
        typeof rule === "function" || !match || mayConcern(rule, match, subject, step.kind, program),
    );
    if (byProgram.size < MAX_INDEXED_PROGRAMS) byProgram.set(program, shortlist);
  }
  return shortlist;
}

export function nameOfRule(rule: Rule): string {
  return rule.name || (runsCode(rule) ? "callback" : "unnamed rule");
}

export const stakes = (): typeof import("./stake.ts") => require("./stake.ts");

/** A closing "and nothing else" is about what the agent types, not about the inside of a script that it may run. */
export function isCatchAll(match: Match): boolean {
  return Object.entries(match).every(([field, value]) => field === "command" && (value === "*" || value === "**"));
}

function answerOf({ rule, match, subject }: Clause, step: Step, court: Court): CallbackAnswer | undefined {
  if (typeof rule === "function" || !match) return court.callbacks.answer(rule, step);
  if (rule.runsProjectCode && court.call.leavesSandbox && !court.settings.approveOutsideSandbox) return undefined;
  if (step.inside && isCatchAll(match)) return undefined;
  try {
    if (!matches(rule, match, subject, step, court)) return undefined;
    return rule.discards && court.settings.discardInWorktrees && stakes().isInLinkedWorktree(step, court.machine)
      ? undefined
      : rule;
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return { action: "ask", reason: `The rule's pattern was not tried, because ${error.message}.` };
  }
}

/** The first rule that matches the step. An allow that yields holds only if no later rule stops the step. */
export function firstMatch(step: Step, rules: readonly SourcedRule[], court: Court): Finding | undefined {
  let yielding: Finding | undefined;
  for (const clause of clausesFor(step, rules)) {
    const { rule, source } = clause;
    const declared = typeof rule === "function" ? undefined : rule;
    if (yielding && declared?.yields) continue;
    const answer = answerOf(clause, step, court);
    if (!answer) continue;
    const instead =
      declared?.instead && /\{args\}|\$\d/.test(declared.instead)
        ? require("./rewrite.ts").rewrite(declared.instead, clause.match, step)
        : declared?.instead;
    const finding = { step, action: answer.action, rule: nameOfRule(rule), source, reason: answer.reason, instead };
    if (stops(answer.action)) return finding;
    if (!declared?.yields) return yielding ?? finding;
    yielding = finding;
  }
  return yielding;
}
