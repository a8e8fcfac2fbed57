import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { codeOf } from "../system/files.ts";
import { native } from "../system/machine.ts";
import type { Deadline } from "../text/deadline.ts";
import { hasSettled, Memory, stampOf } from "./memory.ts";
import type { FileState } from "./record.ts";
import { type Limits, limitsOf, type Project, type Store } from "./store.ts";

/** A call keeps copies of no more files than this. */
export const MAX_FILES = 20_000;
/** Reading a smaller file takes less time than looking it up. */
const WORTH_REMEMBERING_BYTES = 64_000;
/** One call may fill this much of the store. */
const SHARE_OF_STORE = 1 / 4;

/** The paths that a call may change, with what is there. */
export type Found = Map<string, Stats | undefined>;

export function look(path: string): Stats | undefined {
  try {
    return lstatSync(native(path), { throwIfNoEntry: false });
  } catch (error) {
    if (!/^(?:ENOTDIR|ELOOP|ENAMETOOLONG|EACCES|ERR_INVALID_ARG_VALUE)$/.test(codeOf(error) ?? "")) throw error;
    return undefined;
  }
}

/** The files that are past a limit, with the cause. The smallest are kept first. */
export function pastLimits(found: Found, { fileBytes, storeBytes }: Limits): Map<string, string> {
  const files = [...found].flatMap(([path, stats]) => (stats?.isFile() ? { path, size: stats.size } : []));
  const past = new Map<string, string>();
  let total = 0;
  for (const [index, { path, size }] of files.sort((a, b) => a.size - b.size).entries()) {
    total += size;
    if (size > fileBytes) past.set(path, `it is over ${fileBytes / 1e6} MB`);
    else if (total > storeBytes * SHARE_OF_STORE)
      past.set(path, `one call may copy ${(storeBytes * SHARE_OF_STORE) / 1e6} MB`);
    else if (index >= MAX_FILES) past.set(path, `one call may copy ${MAX_FILES} files`);
  }
  return past;
}

export function marksOf(stats: Stats): string {
  return stats.isDirectory() ? `${stats.ino} ${stats.birthtimeMs}` : stampOf(stats);
}

/** For what undo neither copies nor removes. Of a directory it can only tell that it has come, gone or moved. */
export function uncopied(stats: Stats, cause: string): FileState {
  return { kind: "skipped", cause, stamp: marksOf(stats), stays: true };
}

/** Turns what is on the disk into states, and keeps a copy of each file. */
export class Copier {
  readonly memory: Memory;

  constructor(
    readonly store: Store,
    readonly project: Project,
    readonly deadline?: Deadline,
  ) {
    this.memory = new Memory(store);
  }

  private idOf(path: string, stats: Stats, remembers: boolean): string | undefined {
    const { objects } = this.store;
    const known = remembers ? this.memory.recall<string>(path, stampOf(stats)) : undefined;
    if (known && objects.has(known, stats.size)) return known;
    if (this.deadline && this.deadline.spare <= 0) return undefined;
    const isSettled = hasSettled(stats);
    const id = objects.put(readFileSync(native(path)));
    if (remembers && isSettled) this.memory.note(path, stampOf(stats), id);
    return id;
  }

  stateOf(
    path: string,
    stats: Stats | undefined,
    cause?: string,
    remembers = (stats?.size ?? 0) > WORTH_REMEMBERING_BYTES,
  ): FileState {
    if (!stats) return null;
    const mode = stats.mode & 0o7777;
    const skipped = (why: string): FileState => ({ kind: "skipped", cause: why, stamp: stampOf(stats) });
    if (stats.isDirectory()) return { kind: "directory", mode };
    if (!stats.isFile() && !stats.isSymbolicLink())
      return { kind: "skipped", cause: "it is no regular file", stamp: "" };
    if (cause) return skipped(cause);
    try {
      if (stats.isSymbolicLink()) return { kind: "link", target: readlinkSync(native(path)) };
      const id = this.idOf(path, stats, remembers);
      if (!id) return skipped("there was no time to copy it");
      return { kind: "file", id, mode, inode: stats.ino, hasOtherNames: stats.nlink > 1 || undefined };
    } catch (error) {
      // Any other error is the store's, and fails the whole copy.
      if (codeOf(error) === "ENOENT") return null;
      if (codeOf(error) !== "EACCES" && codeOf(error) !== "EPERM") throw error;
      return skipped("it can't be read");
    }
  }

  statesOf(found: Found, remembers?: boolean): Record<string, FileState> {
    const past = pastLimits(found, limitsOf(this.project));
    return Object.fromEntries(
      [...found].map(([path, stats]) => [path, this.stateOf(path, stats, past.get(path), remembers)]),
    );
  }
}
