import { changesIn, editedAmong, type Git, type Uncommitted, unreportedIn } from "../programs/families/git/changes.ts";
import { isDisposable } from "../text/disposable.ts";
import { childOf, findUpwards } from "../text/paths.ts";
import type { Machine } from "./call.ts";

// The files that git has no copy of, also where `git status` is silent: in submodules, in nested repositories, in
// ignored directories, and in files that it was told not to watch.

/** An ignored directory with more entries than this is not looked through, and counts as a whole. */
const MAX_ENTRIES = 2_000;

export function repositoryOf(path: string, machine: Machine): string | undefined {
  return findUpwards(path, (directory) => (machine.disk.entry(childOf(directory, ".git")) ? directory : undefined));
}

function entry(kind: Uncommitted["kind"], name: string): Uncommitted {
  return { kind, name, unstaged: true, conflicted: false };
}

/** It has commits or stashes that no remote has. A worktree or submodule keeps its history elsewhere. */
export function holdsOnlyHistory(root: string, machine: Machine): boolean {
  if (machine.disk.entry(childOf(root, ".git"))?.kind !== "directory") return false;
  return machine.git(root, ["rev-list", "-1", "--all", "--not", "--remotes"]) !== "";
}

function inNested(root: string, name: string, machine: Machine): Uncommitted[] {
  const directory = childOf(root, name);
  if (!machine.disk.entry(childOf(directory, ".git"))) return [];
  const inside = holdsOnlyHistory(directory, machine) ? undefined : workIn(directory, "", machine);
  return inside?.map((each) => ({ ...each, name: `${name}/${each.name}` })) ?? [entry("untracked", `${name}/`)];
}

function inDirectory(root: string, { kind, name: top }: Uncommitted, machine: Machine): Uncommitted[] {
  const found: Uncommitted[] = [];
  const pending = [top.slice(0, -1)];
  let count = 0;
  for (const directory of pending) {
    const entries = machine.disk.list(childOf(root, directory));
    count += entries.length;
    if (count > MAX_ENTRIES) return [entry(kind, top)];
    if (entries.some(({ name }) => name === ".git")) {
      found.push(...inNested(root, directory, machine));
      continue;
    }
    for (const { name, kind: type } of entries) {
      if (type !== "directory") found.push(entry(kind, `${directory}/${name}`));
      else if (!isDisposable(`${name}/`, "in ignored")) pending.push(`${directory}/${name}`);
    }
  }
  return found;
}

/** The work under `part` of a repository. Ignored output is left out. Nothing, if git can't tell. */
export function workIn(root: string, part: string, machine: Machine): Uncommitted[] | undefined {
  const git: Git = (args) => machine.git(root, args);
  const pathspecs = part ? [`:(literal)${part}`] : [];
  const reported = changesIn(pathspecs, git, true);
  const unreported = reported && unreportedIn(pathspecs, git);
  if (!unreported) return undefined;
  const isOutput = ({ kind, name }: Uncommitted): boolean => kind === "ignored" && isDisposable(name);
  const opened = (each: Uncommitted): Uncommitted[] => {
    if (isOutput(each)) return [];
    // Git names the ignored directory that a path lies in, however deep.
    const name = part.startsWith(each.name)
      ? part + (machine.disk.entry(childOf(root, part))?.kind === "directory" ? "/" : "")
      : each.name;
    return name.endsWith("/") ? inDirectory(root, { ...each, name }, machine) : [{ ...each, name }];
  };
  return [
    ...reported.flatMap(opened).filter(({ kind, name }) => kind !== "ignored" || !isDisposable(name, "in ignored")),
    ...editedAmong(unreported, git, (name) => machine.disk.entry(childOf(root, name))?.kind === "file").map((name) =>
      entry("changed", name),
    ),
    ...unreported.submodules.flatMap((name) => inNested(root, name, machine)),
  ];
}

/** Every file at or below an absolute path, where no repository says which of them are work. */
export function filesAt(path: string, machine: Machine): Uncommitted[] {
  const kind = machine.disk.entry(path)?.kind;
  if (kind !== "directory") return kind ? [entry("untracked", path)] : [];
  const found = inDirectory("/", entry("untracked", `${path.slice(1)}/`), machine);
  return found.map((each) => ({ ...each, name: `/${each.name}` }));
}
