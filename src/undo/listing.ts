import type { Machine } from "../engine/call.ts";
import { worktreeOf } from "../engine/locations.ts";
import { FileView } from "../engine/steps/file-view.ts";
import { expandGlob } from "../engine/steps/globs.ts";
import { findDeep, ignoredAt } from "../engine/steps/tree.ts";
import { isDisposable } from "../text/disposable.ts";
import { Budget } from "../text/limits.ts";
import { below, childOf, isWithin, parentOf } from "../text/paths.ts";
import { DEEP, hasGlob, knownStart } from "../text/word.ts";
import { type Found, look, MAX_FILES } from "./copier.ts";
import type { Named } from "./record.ts";

// Finds the files to copy, without reading any.

export class Listing {
  readonly found: Found = new Map();
  readonly unseen: string[] = [];
  /** Directories that hold too many entries to look through. */
  readonly crowded: string[] = [];

  /**
   * Adds a directory's tree, unless it has more entries than `most`. `leavesOut` is asked about each entry, and then
   * that is not looked at.
   */
  addTree(
    top: string,
    most: number,
    { disk }: Machine,
    leavesOut: (path: string, isDirectory: boolean) => boolean,
  ): void {
    const paths = [top];
    const directories = [top];
    const unseen: string[] = [];
    for (const directory of directories) {
      for (const { name, kind } of disk.list(directory)) {
        const path = childOf(directory, name);
        const isSeen = !leavesOut(path, kind === "directory");
        (isSeen ? paths : unseen).push(path);
        if (isSeen && kind === "directory") directories.push(path);
      }
      if (paths.length <= most) continue;
      this.crowded.push(top);
      this.unseen.push(top);
      return;
    }
    for (const path of unseen) this.unseen.push(path);
    for (const path of paths) this.found.set(path, look(path));
  }
}

/** Whether a path is build output or a cache. It asks no git, and so goes by the plain lines of `.gitignore`. */
export function isOutput(path: string, isDirectory: boolean, view: FileView, machine: Machine): boolean {
  const start = worktreeOf(path, machine) ?? [machine.projectRoot, machine.home].find((each) => isWithin(each, path));
  const name = (below(start, path) ?? path) + (isDirectory ? "/" : "");
  // Git's own directories have names such as `logs`.
  if (!isDisposable(name) || name.includes(".git/")) return false;
  const ignored = ignoredAt(path, isDirectory, view);
  const top = ignored && (below(start, ignored) ?? ignored) + (ignored !== path || isDirectory ? "/" : "");
  return top
    ? isDisposable(top) || isDisposable(name, "in ignored")
    : isDisposable(name, ignored === undefined ? "unwatched" : "watched");
}

function pathsFor({ path }: Named, view: FileView): string[] | undefined {
  if (path.includes(DEEP)) return findDeep(path, view);
  return hasGlob(path) ? expandGlob(path, view, new Budget(undefined)) : [path];
}

/** The files that these paths name now, and the directories that would have to be made for them. */
export function listNamed(named: readonly Named[], machine: Machine): Listing {
  const view = new FileView(machine);
  const listing = new Listing();
  const leavesOut = (path: string, isDirectory: boolean): boolean => isOutput(path, isDirectory, view, machine);
  for (const each of named) {
    const paths = pathsFor(each, view);
    if (!paths) listing.crowded.push(parentOf(knownStart(each.path)));
    for (const path of paths?.map((spelled) => view.real(spelled, false)) ?? []) {
      const stats = look(path);
      const isTree = each.recursive && stats?.isDirectory() === true;
      if (leavesOut(path, stats?.isDirectory() ?? each.recursive)) listing.unseen.push(path);
      else if (isTree) listing.addTree(path, MAX_FILES - listing.found.size, machine, leavesOut);
      else listing.found.set(path, stats);
      for (let above = parentOf(path); !stats && above !== "/" && !look(above); above = parentOf(above))
        listing.found.set(above, undefined);
    }
  }
  for (const path of listing.crowded) listing.unseen.push(path);
  return listing;
}
