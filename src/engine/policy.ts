import type { Programs } from "../programs/program.ts";
import type { Action, Rule, Settings } from "./rule.ts";
import type { Step } from "./step.ts";

export interface SourcedRule {
  readonly rule: Rule;
  /** The config file, or `recommended` for the built-in defaults. */
  readonly source: string;
}

/** Something wrong with a config. While there is one, every call gets at least ask. */
export interface Problem {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

export interface Policy {
  /** In order. The first one that matches a step wins. */
  readonly rules: readonly SourcedRule[];
  /** Yielding approvals that are being tried out, for the steps that no rule matches. */
  readonly added?: readonly SourcedRule[];
  /** Rules of configs that are untrusted or broken. Their asks and denies hold where they are stricter. */
  readonly waiting: readonly SourcedRule[];
  /** Configs that are read without being run, until they are trusted. */
  readonly untrusted: readonly string[];
  readonly problems: readonly Problem[];
  readonly settings: Settings;
  /** Tables of the user's own programs. */
  readonly programs: readonly Programs[];
}

export interface Finding {
  readonly step: Step;
  readonly action: Action;
  /** Absent when no rule matched. */
  readonly rule?: string;
  readonly source?: string;
  readonly reason?: string;
  readonly instead?: string;
  /** What would be lost, as git tells it. */
  readonly stake?: string;
}

export interface Verdict {
  readonly decision: Action;
  /** For the agent or the user. Empty for a pass. */
  readonly reason: string;
  /** What each step got, in the order in which the steps would run. */
  readonly findings: readonly Finding[];
  /** Says so if a config that waits for trust would have spared this prompt. */
  readonly note?: string;
}

// "pass" outranks "allow": one approved command must not approve its neighbours.
export const SEVERITY: Readonly<Record<Action, number>> = { allow: 0, pass: 1, ask: 2, deny: 3 };

export function stops(action: Action): boolean {
  return SEVERITY[action] > SEVERITY.pass;
}

export function strictest(findings: readonly Finding[]): Action {
  let decision: Action = findings.length ? "allow" : "pass";
  for (const { action } of findings) if (SEVERITY[action] > SEVERITY[decision]) decision = action;
  return decision;
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}
