import { findUpwards, parentOf } from "../text/paths.ts";
import { look, marksOf } from "./copier.ts";
import { idOf } from "./objects.ts";
import type { Change, FileChange, FileState } from "./record.ts";
import type { Store } from "./store.ts";

// To undo a move is to remove its destination, which is safe only if the source comes back.

/** A file's times come from a clock that lags by up to this much, or by 2 seconds where they have no fractions. */
const CLOCK_LAG_MS = 15;

/** A rename changes only the last part of a file's stamp. */
function identityIn(stamp: string): string {
  return stamp.split(" ").slice(0, 3).join(" ");
}

function identityOf(state: FileState): string | undefined {
  return state?.kind === "skipped" && state.stamp.includes(" ") ? identityIn(state.stamp) : undefined;
}

/** Marks what a call has made out of something that has no copy. `since` is when it started. */
export function withOnlyCopies(changes: readonly Change[], since: number, { objects }: Store): Change[] {
  const files = changes.filter((change) => change.kind === "file");
  const keysOf = (side: "before" | "after"): Set<string | undefined> =>
    new Set(files.flatMap((change) => idOf(change[side]) ?? identityOf(change[side]) ?? []));
  const [sources, results] = [keysOf("before"), keysOf("after")];
  const gone = files.filter(({ before, after }) => before && before.kind !== "directory" && after === null);
  // It may live on in an archive, in a stash, or on another disk.
  const losesUncopied = gone.some(({ before }) => identityOf(before) && !results.has(identityOf(before)));
  const isOlder = (time: number): boolean => time < since - (time % 1_000 ? CLOCK_LAG_MS : 2_000);
  const isOnlyCopy = ({ name, before, after }: FileChange): boolean => {
    if (!after || after.kind === "directory" || sources.has(idOf(after) ?? identityOf(after))) return false;
    if (losesUncopied && before === null) return true;
    const stats = look(name);
    if (!stats || stats.nlink > 1 || !isOlder(stats.birthtimeMs)) return false;
    if (before?.kind === "file" && before.inode === stats.ino) return false;
    const wasMoved = isOlder(stats.mtimeMs) || (before === null && stats.birthtimeMs > 0 && !gone.length);
    return wasMoved && !(after.kind === "file" && sources.has(objects.idWithUnixLineEnds(after.id)));
  };
  return changes.map((change) => {
    const isIt =
      change.kind === "file" ? isOnlyCopy(change) : change.kind === "stash" && losesUncopied && !change.before;
    return isIt ? { ...change, isOnlyCopy: true } : change;
  });
}

/** For each wish for something that has no copy but was only moved, where that is now. */
export function movesBack(wishes: readonly FileChange[], isAsLeft: (wish: FileChange) => boolean): Map<string, string> {
  const places = new Map(
    wishes.flatMap(({ name, before }) => {
      const stats = identityOf(before) && look(name);
      return stats && identityIn(marksOf(stats)) === identityOf(before) ? [[identityOf(before), name]] : [];
    }),
  );
  const hasRoom = (wish: FileChange): boolean =>
    look(wish.name)
      ? wish.before?.kind === "file" && isAsLeft(wish)
      : findUpwards(parentOf(wish.name), look)?.isDirectory() === true;
  return new Map(
    wishes.flatMap((wish) => {
      const place = places.get(identityOf(wish.after));
      return place && place !== wish.name && hasRoom(wish) ? [[wish.name, place]] : [];
    }),
  );
}
