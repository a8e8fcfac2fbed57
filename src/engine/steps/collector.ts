import { Budget, LimitExceeded } from "../../text/limits.ts";
import { UNKNOWN, unknown, type Word } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import type { Policy } from "../policy.ts";
import { type RunStep, type Step, typedCommand } from "../step.ts";
import { FileView } from "./file-view.ts";

/** A step is filled in as the code that it runs is read. */
export type Draft<T> = { -readonly [Key in keyof T]: T[Key] };

/** A script is full of variables that can't be resolved, so only what is known counts there. */
function isKnown(step: Step): boolean {
  if (step.kind === "file") return !step.path.includes(UNKNOWN) && step.location !== "unknown" && !step.counts;
  return step.kind !== "unreadable" && step.kind !== "opaque";
}

/** Withholds the presets' approval from the command in the line that leads to this one. */
export function addDoubt(command: RunStep, cause: string): void {
  const typed: Draft<RunStep> = typedCommand(command);
  typed.doubt ??= cause;
}

/** Gathers the steps of one call. */
export class Collector {
  readonly steps: Step[] = [];
  readonly view: FileView;
  budget: Budget;
  /** The command whose script is being read. */
  inside: RunStep | undefined;
  /** The line may go another way in zsh. */
  dependsOnShell = false;
  /** The commands whose passed-on options have reached a program. */
  readonly received = new Set<RunStep>();
  private readonly scriptBudget: Budget;
  private readonly printed = new Map<string, Word>();

  constructor(
    readonly machine: Machine,
    readonly policy: Policy,
    /** The call is read as zsh would run it. */
    readonly asZsh: boolean,
  ) {
    this.view = new FileView(machine);
    this.budget = new Budget(machine.deadline);
    this.scriptBudget = this.budget.forScripts();
  }

  add<T extends Step>(step: T): T {
    this.budget.spend(1);
    const { inside } = this;
    if (inside && !isKnown(step)) return step;
    if (inside) Object.assign(step, { inside, counts: "to stop" });
    this.steps.push(step);
    return step;
  }

  /** Reads code once for each key, so that a script which runs itself comes to an end. */
  once(key: string, read: () => Word): Word {
    if (!this.printed.has(key)) this.printed.set(key, unknown()).set(key, read());
    return this.printed.get(key) ?? unknown();
  }

  /** The steps that this adds count only to stop the call. */
  guessing(read: () => Word): Word {
    const start = this.steps.length;
    read();
    for (const step of this.steps.slice(start)) Object.assign(step, { counts: "to stop" });
    return unknown();
  }

  /** The steps that this adds belong to the line itself. */
  outside(add: () => void): void {
    const { inside } = this;
    this.inside = undefined;
    try {
      add();
    } finally {
      this.inside = inside;
    }
  }

  /** Reads what `command` runs. Scripts have a budget of their own, past which they are not read. */
  follow(command: RunStep, read: () => Word): Word {
    const { inside, budget } = this;
    [this.inside, this.budget] = [command, this.scriptBudget];
    try {
      return this.budget.nested(read);
    } catch (error) {
      if (inside || !(error instanceof LimitExceeded)) throw error;
      const cause = `what it runs was not all read: ${error.message}`;
      // Past the deadline the rest of the line is not read either.
      budget.spend(0);
      this.steps.push({ kind: "opaque", source: command.source, parent: command, cause });
      return unknown();
    } finally {
      [this.inside, this.budget] = [inside, budget];
    }
  }
}
