import { childOf, joinPath, nameOf, normalise, parentOf } from "../text/paths.ts";
import type { Disk } from "./call.ts";

const MAX_BYTES = 4_096;

/** The directory that holds the history which all of a repository's worktrees share. */
export function commonDirectoryOf(root: string, disk: Disk): string | undefined {
  const own = childOf(root, ".git");
  if (disk.entry(own)?.kind !== "file") return disk.entry(own) && own;
  const target = /^gitdir: (.+)/.exec(disk.read(own, MAX_BYTES) ?? "")?.[1];
  const directory = target && normalise(joinPath(root, target.trim()));
  // A submodule has such a file too, but its directory is not under `worktrees`.
  return directory && nameOf(parentOf(directory)) === "worktrees" ? parentOf(parentOf(directory)) : directory;
}

/** The worktrees of a repository, besides this one. Each must point back at it, since any file could claim one. */
export function otherWorktreesOf(root: string, disk: Disk): string[] {
  const common = commonDirectoryOf(root, disk);
  if (!common || !disk.entry(childOf(common, "worktrees"))) return [];
  const linked = disk.list(childOf(common, "worktrees")).flatMap(({ name }) => {
    const directory = `${common}/worktrees/${name}`;
    const link = disk.read(`${directory}/gitdir`, MAX_BYTES)?.trim();
    return link ? parentOf(normalise(joinPath(directory, link))) : [];
  });
  const all = [parentOf(common), ...linked].filter((each) => commonDirectoryOf(each, disk) === common);
  return all.includes(root) || nameOf(common) !== ".git" ? all.filter((each) => each !== root) : [];
}
