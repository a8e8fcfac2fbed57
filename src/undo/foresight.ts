import type { Copy, Undo } from "../engine/call.ts";
import { memoised } from "../text/memoised.ts";
import { pastLimits } from "./copier.ts";
import { listNamed } from "./listing.ts";
import { limitsOf, type Project } from "./store.ts";

/** Tells the engine what a copy would hold, before one is made. */
export function foresee(project: Project): Undo {
  const copies = memoised((key): Copy => {
    const named = { path: key.slice(1), recursive: key[0] === "r" };
    const { found, unseen, crowded } = listNamed([named], project.machine);
    if (crowded.length || pastLimits(found, limitsOf(project)).size) return "too large";
    return unseen.length && ![...found.values()].some(Boolean) ? "left out" : "kept";
  });
  return { copyOf: (path, recursive) => copies((recursive ? "r" : "-") + path) };
}
