import type { Effect } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { unfollowed } from "../../../languages/tasks/files.ts";
import { purposeOf } from "../../../languages/tasks/names.ts";
import type { Invocation } from "../../invocation.ts";
import type { Program } from "../../program.ts";

const manifests = (): typeof import("../../../languages/tasks/manifests.ts") =>
  require("../../../languages/tasks/manifests.ts");

function taskOf({ program, rest: [name, ...args] }: Invocation, surroundings: Surroundings): Effect[] | undefined {
  const task = name && manifests().manifestTask(program, name.shape, surroundings);
  // Where there is no such task, a bare `test` is the program that does nothing.
  return task ?? (name?.shape === "test" && !args.length ? [] : undefined);
}

function effects(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { rest, facts } = invocation;
  const task = taskOf(invocation, surroundings);
  if (!task) return rest.length ? [{ kind: "run", words: rest, place: facts?.runsIn }] : [];
  const isFound = task.some(({ kind }) => kind === "code");
  if (rest.length < 2 && (isFound || !task.length)) return task;
  // The task may hand its arguments to the program of its name, and one that was not found may be that program.
  return [...task, unfollowed("the rest of the task"), { kind: "run", words: rest, counts: "to stop" }];
}

/** Runs the task of that name in the project's manifest, or else the program. */
export const runsTaskOrCommand: Program = {
  does: (invocation, surroundings) =>
    taskOf(invocation, surroundings) && purposeOf(invocation.rest[0]?.shape.replace(/^(?:default|test):/, "") ?? ""),
  operands: "command",
  ownsCommand: true,
  transparent: true,
  effects,
};
