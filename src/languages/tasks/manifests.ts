import { nameOf, parentOf } from "../../text/paths.ts";
import type { Effect } from "../effect.ts";
import type { Surroundings } from "../reader.ts";
import { type Data, entriesIn, itemsIn, readData } from "./data.ts";
import { nearestFile, recipe, unfollowed } from "./files.ts";

// pixi, PDM, Hatch, Rye, Pipenv, Poe and devbox keep named commands in their manifests, and prefer one to a program.

const OWN_FILES: Readonly<Record<string, string>> = {
  pixi: "pixi.toml",
  hatch: "hatch.toml",
  pipenv: "Pipfile",
  poe: "poe_tasks.toml poe_tasks.yaml poe_tasks.json",
  devbox: "devbox.json",
};

const COMMANDS = /^(?:cmd|shell|composite|chain|sequence|ref|depends[-_]on|deps)$/;
const DESCRIPTIONS = /^(?:help|description|inputs|outputs|keep_going)$/;

function formatOf(name: string): "json" | "yaml" | "toml" {
  if (name.endsWith(".json")) return "json";
  return name.endsWith(".yaml") ? "yaml" : "toml";
}

/** The definitions of a name in every table of tasks, whichever environment or platform it is for. */
function definitions(data: Data, name: string): Data[string][] {
  return entriesIn(data).flatMap(([key, inner]) =>
    key === "tasks" || key === "scripts"
      ? entriesIn(inner).flatMap(([each, task]) => (each === name ? [task] : []))
      : definitions(inner, name),
  );
}

/** What `runner run name` runs. Nothing, if there surely is no such task. */
export function manifestTask(runner: string, name: string, surroundings: Surroundings): Effect[] | undefined {
  const effects: Effect[] = [];
  const manifests = [...(OWN_FILES[runner]?.split(" ") ?? []), "pyproject.toml"].flatMap((file) => {
    const path = nearestFile([file], surroundings);
    const data = path && readData(formatOf(file), path, surroundings, (each) => effects.push(each));
    return data ? { path, data: file === "pyproject.toml" ? data.tool?.[runner] : data } : [];
  });
  for (const { path, data } of manifests) if (data?.include) effects.push(unfollowed(`what ${nameOf(path)} includes`));
  const done = new Set<string>();
  const follow = (task: Data[string], path: string): void => {
    if (Array.isArray(task)) for (const each of task) follow(each, path);
    else if (typeof task === "string") {
      // A command may start with the name of another task.
      const [first = ""] = task.trim().split(/\s/);
      if (!run(first) || task.trim() !== first) effects.push(recipe(task, parentOf(path)));
    } else
      for (const [key, value] of entriesIn(task)) {
        // As a list, `cmd` holds the words of one command.
        if (COMMANDS.test(key)) follow(key === "cmd" ? itemsIn(value).join(" ") : value, path);
        else if (!DESCRIPTIONS.test(key)) effects.push(unfollowed(`\`${key}\` in ${nameOf(path)}`));
      }
  };
  const run = (task: string): boolean => {
    if (done.has(task)) return false;
    const found = manifests.flatMap(({ path, data }) => definitions(data, task).map((each) => ({ path, each })));
    if (found.length) done.add(task);
    for (const { path, each } of found) surroundings.budget.nested(() => follow(each, path));
    return found.length > 0;
  };
  // Hatch names an environment before the colon.
  const task = runner === "hatch" ? name.replace(/.*:/, "") : name;
  if (run(task)) for (const hook of [`pre_${task}`, `post_${task}`]) run(hook);
  return done.size || effects.length ? effects : undefined;
}
