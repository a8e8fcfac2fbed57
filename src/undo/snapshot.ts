import { statSync } from "node:fs";
import type { Machine } from "../engine/call.ts";
import type { Extent } from "../engine/extent.ts";
import type { FileStep } from "../engine/step.ts";
import { repositoryOf } from "../engine/work.ts";
import { isLinkedWorktree } from "../engine/worktrees.ts";
import { codeOf } from "../system/files.ts";
import { native } from "../system/machine.ts";
import { isDisposable, type Standing } from "../text/disposable.ts";
import { below, childOf, findUpwards, isWithin, nameOf, parentOf } from "../text/paths.ts";
import { knownStart } from "../text/word.ts";
import { type Copier, look, MAX_FILES, pastLimits } from "./copier.ts";
import { Listing, listNamed } from "./listing.ts";
import type { Named, Part, Repository, Skipped, Snapshot } from "./record.ts";
import { Git, repositoryAt } from "./repository.ts";
import { limitsOf } from "./store.ts";

/** An ignored directory with more entries than this holds data or packages, and is not looked through. */
const MAX_IN_IGNORED = 5_000;
/** Past this many files in a repository, it is cheaper to ask git which of them it has. */
const MAX_NAMED_IN_REPOSITORY = 500;
const MAX_UNWATCHED = 500;

export interface Taken {
  readonly snapshot: Snapshot;
  readonly skipped: readonly Skipped[];
  /** Something that git does not ignore has no copy. */
  readonly isIncomplete: boolean;
}

class Camera {
  readonly areas: Record<string, Part> = {};
  readonly skipped: Skipped[] = [];
  isIncomplete = false;
  private readonly machine: Machine;

  constructor(
    private readonly copier: Copier,
    /** Whether the repositories that lie inside an area become areas too. */
    private readonly descends: boolean,
  ) {
    this.machine = copier.project.machine;
  }

  partOf({ found, unseen, crowded }: Listing, isIgnored: (path: string) => boolean, remembers?: boolean): Part {
    const files = this.copier.statesOf(found, remembers);
    const skipped = [
      ...crowded.map((path) => ({ path, cause: "it holds too many files" })),
      ...Object.entries(files).flatMap(([path, state]) =>
        state?.kind === "skipped" && state.stamp ? { path, cause: state.cause } : [],
      ),
    ];
    for (const each of skipped) this.skipped.push(each);
    this.isIncomplete ||= skipped.some(({ path }) => !isIgnored(path));
    return { files, unseen };
  }

  /** A linked worktree has sessions of its own, whose changes are not this call's. */
  private isRepository(directory: string, inner: string[]): boolean {
    if (!repositoryAt(directory, this.machine)) return false;
    if (!isLinkedWorktree(directory, this.machine.disk)) inner.push(directory);
    return true;
  }

  private withoutGit(root: string, inner: string[]): Part {
    const listing = new Listing();
    const leavesOut = (path: string, isDirectory: boolean): boolean =>
      nameOf(path) === ".git" ||
      isDisposable(below(root, path) + (isDirectory ? "/" : ""), "unwatched") ||
      (isDirectory && this.isRepository(path, inner));
    // Each directory at the top has a limit of its own, so that a crowded one does not cost the others their copy.
    for (const { name, kind } of this.machine.disk.list(root)) {
      const path = childOf(root, name);
      if (leavesOut(path, kind === "directory")) listing.unseen.push(path);
      else if (kind === "directory") listing.addTree(path, MAX_FILES - listing.found.size, this.machine, leavesOut);
      else listing.found.set(path, look(path));
    }
    return this.partOf(listing, () => false, true);
  }

  private withGit(repository: Repository, inner: string[]): Part {
    const { root } = repository;
    const git = new Git(repository, this.copier);
    const { state, listed } = git.survey();
    const { submodules, unwatched } = git.unreported();
    const listing = new Listing();
    const ignored = new Set<string>();
    for (const { path: spelled, kind } of listed) {
      const path = spelled.replace(/\/$/, "");
      const standing = (each: string): Standing =>
        kind !== "ignored" ? "watched" : each === path ? "ignored" : "in ignored";
      const leavesOut = (each: string, isDirectory: boolean): boolean =>
        isDisposable(below(root, each) + (isDirectory ? "/" : ""), standing(each)) ||
        (isDirectory && this.isRepository(each, inner));
      if (kind === "ignored") ignored.add(path);
      if (kind !== "differs" && leavesOut(path, spelled !== path)) listing.unseen.push(path);
      else if (spelled !== path) listing.addTree(path, MAX_IN_IGNORED, this.machine, leavesOut);
      // Below what has become a link or a file, there is nothing.
      else listing.found.set(path, kind === "differs" && !isReachable(path, root) ? undefined : look(path));
    }
    const entries = { ...state.entries };
    for (const [name, id] of unwatched.filter(([each]) => look(childOf(root, each))).slice(0, MAX_UNWATCHED)) {
      listing.found.set(childOf(root, name), look(childOf(root, name)));
      entries[childOf(root, name)] ??= { committed: `100644 ${id}`, staged: `100644 ${id} 0` };
    }
    for (const { path } of listed.filter(
      (each) => each.kind === "untracked" && listing.found.get(each.path)?.isSymbolicLink(),
    )) {
      // Git can't tell that the files behind a link that leads in a circle are gone.
      for (const [name, entry] of leadsInCircle(path) ? git.indexBelow(path) : []) {
        listing.found.set(name, undefined);
        entries[name] ??= { committed: entry.replace(/ \d$/, ""), staged: entry };
      }
    }
    for (const name of submodules)
      if (this.isRepository(childOf(root, name), inner)) listing.unseen.push(childOf(root, name));
    // A submodule that is deleted needs this file back too.
    if (look(`${root}/.git`)?.isFile()) listing.found.set(`${root}/.git`, look(`${root}/.git`));
    const part = this.partOf(
      listing,
      (path) => findUpwards(path, (each) => ignored.has(each) || undefined) === true,
      true,
    );
    return { ...part, git: { ...state, entries } };
  }

  addArea(root: string): void {
    if (this.areas[root]) return;
    const inner: string[] = [];
    const repository = repositoryAt(root, this.machine);
    this.areas[root] = repository ? this.withGit(repository, inner) : this.withoutGit(root, inner);
    if (this.descends) for (const each of inner) this.addArea(each);
  }
}

function leadsInCircle(link: string): boolean {
  try {
    statSync(native(link));
    return false;
  } catch (error) {
    return codeOf(error) === "ELOOP";
  }
}

function isReachable(path: string, root: string): boolean {
  const above = parentOf(path);
  return above === root || (look(above)?.isDirectory() === true && isReachable(above, root));
}

/** The repository or project that a directory belongs to. A home directory is none. */
function areaOf(directory: string, machine: Machine): string | undefined {
  const { projectRoot, home, disk } = machine;
  const repository = repositoryOf(directory, machine);
  if (repository && isLinkedWorktree(repository, disk)) return repository;
  if (isWithin(projectRoot, directory)) return projectRoot;
  return repository && !isWithin(repository, home) ? repository : undefined;
}

function namedBy(files: readonly FileStep[]): Named[] {
  const recursive = new Map<string, boolean>();
  // A directory that is written to may get a whole tree, as from `mv` or `tar`.
  for (const { path, access } of files) recursive.set(path, recursive.get(path) === true || access !== "create");
  return [...recursive].map(([path, isRecursive]) => ({ path, recursive: isRecursive }));
}

/** Keeps what is needed to put back whatever a call of this extent does. */
export function takeSnapshot({ files, directories }: Extent, copier: Copier): Taken {
  const { machine } = copier.project;
  const camera = new Camera(copier, true);
  let named = namedBy(files);
  let listing = directories.length ? undefined : listNamed(named, machine);
  const isMuch =
    listing &&
    (listing.found.size > MAX_NAMED_IN_REPOSITORY ||
      listing.crowded.length ||
      pastLimits(listing.found, limitsOf(copier.project)).size);
  const placeOf = ({ path }: Named): string => parentOf(`${knownStart(path)}`);
  const roots = [
    ...directories.map((directory) => areaOf(directory, machine) ?? machine.projectRoot),
    ...(isMuch
      ? named.map((each) => areaOf(placeOf(each), machine)).filter((root) => root && repositoryAt(root, machine))
      : []),
  ];
  for (const root of roots) if (root) camera.addArea(root);
  if (roots.some(Boolean)) {
    const isCovered = (each: Named): boolean =>
      camera.areas[areaOf(placeOf(each), machine) ?? ""] !== undefined &&
      !/\/\.git(?:\/|$)/.test(each.path) &&
      !machine.worktrees().some((root) => isWithin(each.path, root));
    named = named.filter((each) => !isCovered(each));
    listing = undefined;
  }
  const ofNamed = camera.partOf(listing ?? listNamed(named, machine), () => false);
  copier.memory.save(Object.keys(camera.areas).length > 0);
  return {
    snapshot: { named, ofNamed, areas: camera.areas },
    skipped: camera.skipped,
    isIncomplete: camera.isIncomplete,
  };
}

/** The same files, as they are now. `fresh` has the areas that this process has just looked at. */
export function retake({ named, ofNamed, areas }: Snapshot, copier: Copier, fresh: Snapshot["areas"] = {}): Snapshot {
  const camera = new Camera(copier, false);
  for (const root in areas) {
    const known = fresh[root];
    if (known) camera.areas[root] = known;
    else camera.addArea(root);
  }
  const listing = listNamed(named, copier.project.machine);
  // The directories that were to be made are no longer missing.
  for (const path in ofNamed.files)
    if (ofNamed.files[path] === null && !listing.found.has(path)) listing.found.set(path, look(path));
  const now = { named, ofNamed: camera.partOf(listing, () => false), areas: camera.areas };
  copier.memory.save(false);
  return now;
}
