import type { Copy, Undo } from "../engine/call.ts";
import { memoised, once } from "../text/memoised.ts";
import { pastLimits } from "./copier.ts";
import { listNamed } from "./listing.ts";
import { limitsOf, type Project } from "./store.ts";

const owners = (): typeof import("./ownership.ts") => require("./ownership.ts");

/** Tells the engine what a copy would hold, before one is made, and what the session has made so far. */
export function foresee(project: Project, session: string | undefined): Undo {
  const copies = memoised((key): Copy => {
    const named = { path: key.slice(1), recursive: key[0] === "r", access: "delete" } as const;
    const { found, leftOut, crowded } = listNamed([named], project.machine);
    if (crowded.length || pastLimits(found, limitsOf(project)).size) return "too large";
    return leftOut.length && ![...found.values()].some(Boolean) ? "left out" : "kept";
  });
  const ownership = once(() => (session === undefined ? undefined : new (owners().Ownership)(project, session)));
  return {
    copyOf: (path, recursive) => copies((recursive ? "r" : "-") + path),
    usersAmong: (paths) => (paths.length && ownership()?.usersAmong(paths)) || paths,
  };
}
