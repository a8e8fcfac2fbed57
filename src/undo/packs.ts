import type { Copier } from "./copier.ts";
import type { CallRecord, Change, GitState, Snapshot } from "./record.ts";
import { Git, tipsOf } from "./repository.ts";
import { limitsOf, type Store } from "./store.ts";

// Git deletes the objects that nothing refers to any more, so undo keeps those of what a call drops.

type Packs = CallRecord["packs"];

function stagedIds(lines: string | null): string[] {
  return lines?.split("\n").flatMap((line) => (line.startsWith("160000") ? [] : (line.split(" ")[1] ?? []))) ?? [];
}

function packed(state: GitState, tips: readonly string[], held: readonly string[], copier: Copier): Packs {
  const repository = { root: state.root, gitDirectory: state.gitDirectory };
  const pack = new Git(repository, copier).pack(tips, held);
  return pack && pack.length <= limitsOf(copier.project).fileBytes
    ? [{ repository, id: copier.store.objects.put(pack) }]
    : [];
}

/** For the tips and staged files that one snapshot has and a later one has not. */
export function packDropped(before: Snapshot, after: Snapshot, copier: Copier): Packs {
  return Object.entries(before.areas).flatMap(([root, { git }]) => {
    const now = after.areas[root]?.git;
    if (!git || !now) return [];
    const held = tipsOf(now);
    const staged = Object.entries(git.entries).flatMap(([path, entry]) =>
      entry.staged === now.entries[path]?.staged || entry.staged === `${entry.committed} 0`
        ? []
        : stagedIds(entry.staged),
    );
    const dropped = [
      ...tipsOf(git).filter((id) => !held.includes(id)),
      ...staged.filter((id) => !copier.store.objects.has(id)),
    ];
    return packed(git, dropped, held, copier);
  });
}

/** For a call that may drop something and then prune it: all that no remote has. */
export function packUnpushed({ areas }: Snapshot, copier: Copier): Packs {
  return Object.values(areas).flatMap(({ git }) => {
    if (!git) return [];
    const remotes = new Git(git, copier)
      .run(["for-each-ref", "--format=%(objectname)", "refs/remotes"])
      .split("\n")
      .filter(Boolean);
    const staged = Object.values(git.entries).flatMap((entry) => stagedIds(entry.staged));
    return packed(git, [...tipsOf(git), ...staged], remotes, copier);
  });
}

/** Puts back into a repository the objects that a restore needs, if git has pruned any. */
export function unpackIfNeeded(git: Git, changes: readonly Change[], store: Store): void {
  const ids = changes.flatMap((change) => {
    if (change.kind === "file")
      return [change.before, change.after].flatMap((state) => (state?.kind === "committed" ? state.id : []));
    if (change.after === null || change.kind === "operation" || change.after.startsWith("ref: ")) return [];
    return change.kind === "staged" ? stagedIds(change.after) : change.kind === "stash" ? change.name : change.after;
  });
  const isWhole = (): boolean =>
    git.attempt(["rev-list", "--objects", "--quiet", "--stdin", "--not", "--all"], { input: `${ids.join("\n")}\n` }) !==
    undefined;
  if (!ids.length || isWhole()) return;
  const packs = [...store.all("open"), ...store.all("closed"), ...store.all("undone")].flatMap(
    (record) => record.packs,
  );
  for (const { repository, id } of packs) {
    const input = repository.root === git.repository.root ? store.objects.get(id) : undefined;
    if (input) git.attempt(["unpack-objects", "-q"], { input });
  }
  for (const id of changes.flatMap((change) => (change.kind === "staged" ? stagedIds(change.after) : []))) {
    const input = git.attempt(["cat-file", "-e", id]) ? undefined : store.objects.get(id);
    if (input) git.run(["hash-object", "-w", "--stdin"], { input });
  }
}
