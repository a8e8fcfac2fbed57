import { parentOf } from "../../text/paths.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import type { Word } from "../../text/word.ts";
import type { Reader } from "../reader.ts";
import { entriesIn, itemsIn, parseData } from "./data.ts";
import { recipeWith } from "./files.ts";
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
  if (task) run(task.shape, passed);
  return undefined;
};
