import { Budget } from "../../shell/limits.ts";
import type { Machine } from "../call.ts";
import type { RunStep, Step } from "../step.ts";
import { FileView } from "./file-view.ts";

/** Gathers the steps of one call. */
export class Collector {
  readonly steps: Step[] = [];
  readonly budget = new Budget();
  readonly view: FileView;

  constructor(readonly machine: Machine) {
    this.view = new FileView(machine);
  }

  add<T extends Step>(step: T): T {
    this.budget.spend(1);
    this.steps.push(step);
    return step;
  }
}

/** Where in a call a step arises. */
export interface Site {
  readonly source: string;
  readonly parent: RunStep | undefined;
  readonly cwd: string;
  readonly remote: boolean;
}
