import { absenceOf } from "../../languages/shell/state.ts";
import { nameOf, parentOf } from "../../text/paths.ts";
import { hasGap } from "../../text/word.ts";
import type { FileStep } from "../step.ts";
import type { Scene } from "./query.ts";

// What tells a file of settings from one of secrets.

const EXAMPLES = ["example", "sample", "template", "dist"];

export function isTracked({ path, remote }: FileStep, { machine }: Scene): boolean {
  if (remote || hasGap(path) || machine.disk.entry(path)?.kind !== "file") return false;
  // A file that has only just been added may be there by mistake.
  return Boolean(machine.git(parentOf(path), ["ls-tree", "--name-only", "HEAD", "--", `:(literal)${nameOf(path)}`]));
}

/** In another worktree, a file of the same name is as good as an example. */
export function hasExample({ path, isNew, parent }: FileStep, { machine, steps }: Scene): boolean {
  const isExample = (name: string): boolean => name === nameOf(path) || EXAMPLES.some((word) => name.includes(word));
  return (
    (isNew || parent?.variables.has(absenceOf(path)) === true) &&
    (EXAMPLES.some((word) => machine.disk.entry(`${path}.${word}`)) ||
      steps.some(
        (each) => each.kind === "file" && each.access === "read" && each.path !== path && isExample(nameOf(each.path)),
      ))
  );
}
