import type { Machine } from "../engine/call.ts";
import { worktreeOf } from "../engine/locations.ts";
import { FileView } from "../engine/steps/file-view.ts";
import { expandGlob } from "../engine/steps/globs.ts";
import { findDeep, ignoredAt } from "../engine/steps/tree.ts";
import { gitDirectoryOf, isLinkedWorktree } from "../engine/worktrees.ts";
import { isDisposable } from "../text/disposable.ts";
import { Budget } from "../text/limits.ts";
import { below, childOf, isWithin, nameOf, parentOf } from "../text/paths.ts";
import { DEEP, hasGlob, knownStart } from "../text/word.ts";
import { type Found, look, MAX_FILES } from "./copier.ts";
import type { Named } from "./record.ts";

// Finds the files to copy, without reading any.

export const HOLDS_A_REPOSITORY = "it is a repository or a worktree";

export class Listing {
  readonly found: Found = new Map();
  readonly unseen: string[] = [];
  /** Directories that hold too many entries to look through. */
  readonly crowded: string[] = [];
  /** What is only noted, with the reason why undo does not touch it. */
  readonly noted = new Map<string, string>();
  /** What tools make again, among the paths that were named. */
  readonly leftOut: string[] = [];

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

/**
 * Whether tools surely make a path again: a cache, or build output that git ignores. It asks no git, and so goes by the
 * plain lines of `.gitignore`.
 */
function isRegenerated(path: string, isDirectory: boolean, view: FileView, machine: Machine): boolean {
  const start = worktreeOf(path, machine) ?? [machine.projectRoot, machine.home].find((each) => isWithin(each, path));
  const name = (below(start, path) ?? path) + (isDirectory ? "/" : "");
  if (!isDisposable(name, "unwatched") || name.includes(".git/")) return false;
  return isDisposable(name, "watched") || Boolean(ignoredAt(path, isDirectory, view));
}

export function pathsFor({ path }: Named, view: FileView): string[] | undefined {
  if (path.includes(DEEP)) return findDeep(path, view);
  return hasGlob(path) ? expandGlob(path, view, new Budget(undefined)) : [path];
}

/** The files that these paths name now, and the directories that would have to be made for them. */
export function listNamed(named: readonly Named[], machine: Machine, most = MAX_FILES): Listing {
  const view = new FileView(machine);
  const listing = new Listing();
  const add = (path: string, { path: spelled, recursive, access }: Named): void => {
    const stats = look(path);
    const isDirectory = stats?.isDirectory() === true;
    const isOutput = isRegenerated(path, isDirectory, view, machine);
    const leavesOut = (each: string, isInnerDirectory: boolean): boolean =>
      (!access && nameOf(each) === ".git") || (!isOutput && isRegenerated(each, isInnerDirectory, view, machine));
    if (stats && isOutput && access === "delete" && (isDirectory || hasGlob(spelled))) {
      listing.unseen.push(path);
      listing.leftOut.push(path);
    } else if (isDirectory && recursive) listing.addTree(path, most - listing.found.size, machine, leavesOut);
    else if (isDirectory && look(childOf(path, ".git"))) listing.noted.set(path, HOLDS_A_REPOSITORY);
    else listing.found.set(path, stats);
    for (let above = parentOf(path); !stats && above !== "/" && !look(above); above = parentOf(above))
      listing.found.set(above, undefined);
  };
  for (const each of named) {
    const paths = pathsFor(each, view);
    if (!paths) listing.crowded.push(parentOf(knownStart(each.path)));
    for (const path of paths ?? []) add(view.real(path, false), each);
  }
  for (const path of listing.crowded) listing.unseen.push(path);
  return listing;
}

/** What changes along with these paths: the files that a write reaches through links, and git's files on a worktree. */
export function namedAlongWith(named: readonly Named[], { found }: Listing, machine: Machine): Named[] {
  const view = new FileView(machine);
  const isNamedFor = (access: Named["access"], path: string): boolean =>
    named.some((each) => each.access === access && path.startsWith(knownStart(each.path)));
  return [...found].flatMap(([path, stats]): Named[] => {
    if (stats?.isSymbolicLink() && view.kindOf(path) === "file" && isNamedFor(undefined, path))
      return [{ path: view.real(path), recursive: false }];
    const root = parentOf(path);
    const goes = nameOf(path) === ".git" && isNamedFor("delete", path) && isLinkedWorktree(root, machine.disk);
    const directory = goes && gitDirectoryOf(root, machine.disk);
    return directory ? [{ path: directory, recursive: true, access: "delete" }] : [];
  });
}
