import { FileView } from "../engine/steps/file-view.ts";
import { nameOf, parentOf } from "../text/paths.ts";
import { copiesOfCommitted } from "./committed.ts";
import { isSameState, isSameValue, valuesOfGit } from "./compare.ts";
import { type Copier, look, MAX_FILES } from "./copier.ts";
import { Listing } from "./listing.ts";
import { stampOf } from "./memory.ts";
import { unpackIfNeeded } from "./packs.ts";
import { type Change, type FileChange, type FileState, type GitChange, keyOfChange } from "./record.ts";
import { Git } from "./repository.ts";

// Works out what a restore would do, by comparing what a call left with what is there now.

/** A change to make: `before` is what should be there now, and `after` what is put there. */
export type Wish = Change & {
  /** Someone else changed it between two of the calls. With `force`, it goes back to this. */
  readonly earliest?: Change["after"];
};

export interface LeftAlone {
  readonly change: Change;
  readonly cause: string;
  readonly isForceable: boolean;
}

export interface Plan {
  /** Each has what is really there now as its `before`, and only copies as its states. */
  readonly changes: Change[];
  readonly leftAlone: LeftAlone[];
}

const CHANGED_SINCE = "it has changed again since";

/** What takes these changes back. They come oldest first, and a file goes back only as far as they follow on each other. */
export function reversed(changes: readonly Change[]): Wish[] {
  const wishes = new Map<string, Wish>();
  for (const change of changes.toReversed()) {
    const later = wishes.get(keyOfChange(change));
    const followsOn = later && later.earliest === undefined && isSameValue(change.kind, later.after, change.after);
    const wish = !later
      ? { ...change, before: change.after, after: change.before }
      : {
          ...later,
          repository: change.repository ?? later.repository,
          unsure: later.unsure || change.unsure,
          [followsOn ? "after" : "earliest"]: change.before,
        };
    wishes.set(keyOfChange(change), wish as Wish);
  }
  return [...wishes.values()];
}

class Planner implements Plan {
  readonly changes: Change[] = [];
  readonly leftAlone: LeftAlone[] = [];
  private readonly view: FileView;

  constructor(
    private readonly copier: Copier,
    private readonly force: boolean,
  ) {
    this.view = new FileView(copier.project.machine);
  }

  private leave(change: Change, cause: string, isForceable = false): void {
    this.leftAlone.push({ change, cause, isForceable });
  }

  /** Through a directory that has become a link, a path would name another file. */
  private current(path: string): FileState {
    return this.view.real(path, false) === path ? this.copier.stateOf(path, look(path)) : null;
  }

  private addFile(wish: FileChange, now: FileState, isAsLeft: boolean): void {
    const { after } = wish;
    if (
      isSameState(now, after) ||
      (now?.kind === "directory" && after?.kind === "directory" && wish.before?.kind !== "directory")
    )
      return;
    if (after?.kind === "committed") return this.leave(wish, "the repository that had it is gone");
    if (after?.kind === "skipped") return this.leave(wish, `there is no copy, because ${after.cause}`);
    if (now?.kind === "skipped") return this.leave(wish, `what is there now can't be copied, because ${now.cause}`);
    if (after?.kind === "file" && !this.copier.store.objects.get(after.id))
      return this.leave(wish, "its copy is damaged, or no longer kept");
    if (isAsLeft || this.force) this.changes.push({ ...wish, before: now });
    else this.leave(wish, CHANGED_SINCE, true);
  }

  addFiles(wishes: readonly FileChange[], git: Git | undefined): void {
    const now = new Map(wishes.map(({ name }) => [name, this.current(name)]));
    const copiesOf = (side: "before" | "after"): Map<string, FileState> => {
      const wanted = wishes.flatMap(({ name: path, [side]: state }) =>
        state?.kind === "committed" && !isSameState(state, now.get(path) ?? null) ? { path, state } : [],
      );
      return git ? copiesOfCommitted(wanted, git, this.copier) : new Map();
    };
    const [expected, targets] = [copiesOf("before"), copiesOf("after")];
    for (const wish of wishes) {
      const { name, before } = wish;
      const found = now.get(name) ?? null;
      const stats = before?.kind === "skipped" ? look(name) : undefined;
      const asLeft = expected.get(name) ?? before;
      const isAsLeft =
        isSameState(found, withModeOf(found, asLeft, expected.has(name))) ||
        (before?.kind === "skipped" && stats && stampOf(stats) === before.stamp) ||
        (found?.kind === "directory" && (before?.kind ?? "directory") === "directory");
      this.addFile(
        { ...wish, after: withModeOf(found, targets.get(name) ?? wish.after, targets.has(name)) },
        found,
        isAsLeft === true,
      );
    }
  }

  addHistory(wishes: readonly GitChange[], git: Git): void {
    const { state } = git.survey();
    const values = {
      ...valuesOfGit(state),
      staged: wishes.some(({ kind }) => kind === "staged")
        ? Object.fromEntries(git.indexBelow(git.repository.root))
        : {},
    };
    for (const wish of wishes) {
      const now = values[wish.kind][wish.name] ?? null;
      if (isSameValue(wish.kind, now, wish.after)) continue;
      if (wish.kind === "operation" && wish.after !== null) this.leave(wish, "git can't take it up again");
      else if (wish.kind === "ref" && state.busy.includes(wish.name))
        this.leave(wish, "another worktree has it checked out");
      else if (isSameValue(wish.kind, now, wish.before) || this.force) this.changes.push({ ...wish, before: now });
      else this.leave(wish, CHANGED_SINCE, true);
    }
  }

  /** A directory can only go, or give way to a file, once nothing is left in it. */
  checkDirectories(): void {
    const removed = new Set(
      this.changes.flatMap(({ kind, name, after }) => (kind === "file" && after === null ? name : [])),
    );
    const filled = new Set(
      this.changes.flatMap(({ kind, name, after }) => (kind === "file" && after !== null ? ancestorsIn(name) : [])),
    );
    for (const change of this.changes.toSorted((a, b) => b.name.length - a.name.length)) {
      if (change.kind !== "file" || change.before?.kind !== "directory" || change.after?.kind === "directory") continue;
      const listing = new Listing();
      listing.addTree(change.name, MAX_FILES, this.copier.project.machine, () => false);
      const others = [...listing.found].filter(([path]) => path !== change.name && !removed.has(path));
      const isEmptied =
        !listing.crowded.length &&
        !filled.has(change.name) &&
        others.every(([, stats]) => stats?.isDirectory() && change.after !== null);
      if (isEmptied || (change.after && this.force && !listing.crowded.length)) {
        for (const [name] of others) this.changes.push({ kind: "file", name, before: this.current(name), after: null });
        for (const [name] of others) removed.add(name);
        continue;
      }
      this.changes.splice(this.changes.indexOf(change), 1);
      removed.delete(change.name);
      if (change.after) this.leave(change, "a directory with other files is in its place", true);
    }
  }

  /** The directories that have to be made are changes too, so that a redo removes them again. */
  addParents(): void {
    const planned = new Set(this.changes.map(keyOfChange));
    for (const { kind, name: path, after } of [...this.changes]) {
      for (let name = parentOf(path); kind === "file" && after && !planned.has(name); name = parentOf(name)) {
        planned.add(name);
        if (this.current(name)) break;
        this.changes.push({ kind, name, before: null, after: { kind: "directory", mode: 0o777 & ~process.umask() } });
      }
    }
  }

  /** A file can't be put below what is now a file or a link, unless that goes too. */
  checkParents(): void {
    const replaced = new Set(this.changes.flatMap(({ kind, name }) => (kind === "file" ? name : [])));
    for (const change of [...this.changes]) {
      const above = change.kind === "file" && change.after ? ancestorsIn(change.name).reverse() : [];
      const obstacle = above.find(
        (path) => look(path) && (this.view.real(path) !== path || this.view.kindOf(path) !== "directory"),
      );
      if (!obstacle || replaced.has(obstacle)) continue;
      if (this.force) this.changes.push({ kind: "file", name: obstacle, before: this.current(obstacle), after: null });
      if (this.force) replaced.add(obstacle);
      else
        this.leave(
          ...(this.changes.splice(this.changes.indexOf(change), 1) as [Change]),
          `${nameOf(obstacle)} is no longer a directory`,
          true,
        );
    }
  }
}

function ancestorsIn(path: string): string[] {
  const above = parentOf(path);
  return above === "/" ? [] : [above, ...ancestorsIn(above)];
}

/** Git knows only whether a file is executable, so one that comes from it keeps the rest of the mode that is there. */
function withModeOf(found: FileState, state: FileState, isFromGit: boolean): FileState {
  const keeps =
    isFromGit && found?.kind === "file" && state?.kind === "file" && (found.mode & 0o100) === (state.mode & 0o100);
  return keeps ? { ...state, mode: found.mode } : state;
}

export function planFor(wishes: readonly Wish[], force: boolean, copier: Copier): Plan {
  const planner = new Planner(copier, force);
  const wanted = wishes.map(
    ({ earliest, ...wish }) => (force && earliest !== undefined ? { ...wish, after: earliest } : wish) as Change,
  );
  for (const group of Map.groupBy(wanted, ({ repository }) => repository?.root).values()) {
    const repository = group[0]?.repository;
    const git = repository && look(repository.gitDirectory) ? new Git(repository, copier) : undefined;
    const ofGit = group.filter((wish) => wish.kind !== "file");
    if (git) unpackIfNeeded(git, group, copier.store);
    planner.addFiles(
      group.filter((wish) => wish.kind === "file"),
      git,
    );
    if (git && ofGit.length) planner.addHistory(ofGit, git);
    for (const change of git ? [] : ofGit)
      planner.leftAlone.push({ change, cause: "the repository is gone", isForceable: false });
  }
  planner.checkDirectories();
  planner.checkParents();
  planner.addParents();
  const broken = force ? [] : wishes.filter(({ earliest }) => earliest !== undefined);
  const cause = "someone else changed it between two calls, so it goes back only to their version";
  return {
    changes: planner.changes,
    leftAlone: [...planner.leftAlone, ...broken.map((change) => ({ change, cause, isForceable: true }))],
  };
}
