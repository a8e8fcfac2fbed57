import type { Programs } from "../../programs/program.ts";
import { Budget, LimitExceeded } from "../../text/limits.ts";
import { UNKNOWN } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import type { RunStep, Step } from "../step.ts";
import { FileView } from "./file-view.ts";

/** A script is full of variables that can't be resolved, so only what is known counts there. */
function isKnown(step: Step): boolean {
  if (step.kind === "file") return !step.path.includes(UNKNOWN) && step.location !== "unknown" && !step.certainty;
  return step.kind !== "unreadable" && step.kind !== "doubtful";
}

/** Gathers the steps of one call. */
export class Collector {
  readonly steps: Step[] = [];
  readonly view: FileView;
  budget = new Budget();
  /** The command whose script is being read. */
  inside: RunStep | undefined;
  /** The line may go another way in zsh. */
  dependsOnShell = false;
  private readonly scriptBudget = new Budget();
  private readonly followed = new Set<string>();

  constructor(
    readonly machine: Machine,
    readonly programs: readonly Programs[],
    /** The call is read as zsh would run it. */
    readonly asZsh: boolean,
  ) {
    this.view = new FileView(machine);
  }

  add<T extends Step>(step: T): T {
    this.budget.spend(1);
    if (this.inside) Object.assign(step, { inside: this.inside });
    if (!this.inside || isKnown(step)) this.steps.push(step);
    return step;
  }

  /** Reads what `command` runs, once for each `key`. Scripts have a budget of their own, past which they are not read. */
  follow(command: RunStep, key: string, read: () => void): void {
    if (this.followed.has(key)) return;
    this.followed.add(key);
    const { inside, budget } = this;
    [this.inside, this.budget] = [command, this.scriptBudget];
    try {
      this.budget.nested(read);
    } catch (error) {
      if (inside || !(error instanceof LimitExceeded)) throw error;
      this.steps.push({
        kind: "doubtful",
        source: command.source,
        parent: command,
        cause: `what it runs was not all read: ${error.message}`,
      });
    } finally {
      [this.inside, this.budget] = [inside, budget];
    }
  }
}

/** Where in a call a step arises. */
export interface Site {
  readonly source: string;
  readonly parent: RunStep | undefined;
  readonly cwd: string;
  readonly remote: boolean;
}
