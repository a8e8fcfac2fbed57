import { parentOf } from "../../text/paths.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { activateGlobs, hasGap, type Word } from "../../text/word.ts";
import type { Effect } from "../effect.ts";
import type { Reader, Surroundings } from "../reader.ts";
import { entriesIn, itemsIn, parseData, readData } from "./data.ts";
import { recipeWith, unfollowed } from "./files.ts";
import { Packages } from "./packages.ts";

/** Reads the `tasks` of a deno.json. A task that is not there is left to the package.json beside it. */
export const readDenoTasks: Reader = ({ text, path = "", args = [] }, surroundings, report) => {
  const tasks = entriesIn(parseData("json", text.shape, path, report).tasks);
  const done = new Set<string>();
  const run = (pattern: string, passed: readonly Word[]): void => {
    const found = tasks.filter(([name]) => matchesWildcard(pattern, name));
    for (const [name, task] of found) {
      if (done.has(name)) continue;
      done.add(name);
      for (const needed of itemsIn(task?.dependencies)) surroundings.budget.nested(() => run(String(needed), []));
      const command = typeof task === "string" ? task : task?.command;
      if (typeof command === "string") report(recipeWith(command, parentOf(path), passed));
    }
    if (found.length) return;
    const packages = new Packages(surroundings);
    for (const each of packages.nearest()) packages.run(each, pattern, passed);
    for (const effect of packages.effects) report(effect);
  };
  const [, task, ...passed] = args;
  if (task && hasGap(task.shape)) report(unfollowed("a task whose name is not known"));
  else if (task) run(task.shape, passed);
  return undefined;
};

/** The directories of a deno workspace: its root's, and each member's. */
export function denoMembers(path: string, surroundings: Surroundings, report: (effect: Effect) => void): string[] {
  const { workspace } = readData("json", path, surroundings, report) ?? {};
  const root = parentOf(path);
  const members = itemsIn(workspace?.members ?? workspace).flatMap((pattern) => {
    const found = surroundings.glob(`${root}/${activateGlobs(String(pattern))}`);
    if (!found) report(unfollowed(`the workspace pattern ${pattern}`));
    return found ?? [];
  });
  if (!workspace) report(unfollowed("a workspace that lies above this directory"));
  return [root, ...members];
}
