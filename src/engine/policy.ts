import type { Loss, Programs } from "../programs/program.ts";
import type { Layer, LayerKind } from "./layer.ts";
import type { Action, Settings } from "./rule.ts";
import { SEVERITY } from "./rule.ts";
import type { Secrets } from "./secrets/index.ts";
import type { Step } from "./step.ts";

/** Something wrong with a config. While there is one, every call gets at least ask. */
export interface Problem {
  readonly file: string;
  readonly line?: number;
  readonly message: string;
}

/** The configs that hold in one directory, compiled. */
export interface Policy {
  /** The strictest answer of these holds, whatever the ordered layers say. Only their asks and denies count. */
  readonly floor: readonly Layer[];
  /** The first rule that matches a step wins. */
  readonly ordered: readonly Layer[];
  /** The layers once every config is trusted, as far as that can be told. */
  readonly onceTrusted: () => Pick<Policy, "floor" | "ordered">;
  /** The client's own asks and denies. It can't enforce them on a call that we approve, so they end an approval. */
  readonly client: readonly Layer[];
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
  readonly layer?: LayerKind;
  readonly reason?: string;
  readonly advice?: string;
  readonly instead?: string;
  /** For a loss: whether `nyolo undo` could bring it back. */
  readonly undoable?: boolean;
  /** The rule is one of the client's own. */
  readonly isClients?: boolean;
  /** What would be lost, as git tells it. */
  readonly loss?: Loss;
}

export interface Verdict {
  readonly decision: Action;
  /** For the agent or the user. Empty for a pass. */
  readonly reason: string;
  /** All that the call would do, in order. */
  readonly steps: readonly Step[];
  /** What the steps that count got, in the order in which the steps would run. */
  readonly findings: readonly Finding[];
  /** Hides the secrets that text about this call may hold. */
  readonly secrets: Secrets;
  /** Says so if a config that waits for trust would have spared this prompt. */
  readonly note?: string;
}

export function strictest(findings: readonly Finding[]): Action {
  let decision: Action = findings.length ? "allow" : "pass";
  for (const { action } of findings) if (SEVERITY[action] > SEVERITY[decision]) decision = action;
  return decision;
}

export function describeProblem({ file, line, message }: Problem): string {
  return `${file}${line === undefined ? "" : `:${line}`}: ${message}`;
}

export function decidingRule({ findings, decision }: Verdict): string | undefined {
  return findings.find(({ action, rule }) => action === decision && rule)?.rule;
}
