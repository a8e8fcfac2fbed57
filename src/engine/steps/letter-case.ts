import { childOf, isWithin } from "../../text/paths.ts";
import { hasGap } from "../../text/word.ts";
import type { Collector } from "./collector.ts";

/** An absolute path with each name in the case that it has on the disk, which is what Windows would open. */
export function asStored(path: string, { machine, view, budget }: Collector): string {
  if (!path.startsWith("/")) return path;
  const start = [machine.projectRoot, machine.home].find((each) => isWithin(each?.toLowerCase(), path.toLowerCase()));
  const names = path.slice(start?.length).split("/").filter(Boolean);
  let stored = start ?? "/";
  for (const [index, name] of names.entries()) {
    budget.spend(1);
    const fitting = hasGap(name)
      ? []
      : view.list(stored).filter((each) => each.name.toLowerCase() === name.toLowerCase());
    const found = fitting.find((each) => each.name === name) ?? fitting[0];
    if (!found) return childOf(stored, names.slice(index).join("/"));
    stored = childOf(stored, found.name);
  }
  return stored;
}
