import { chmodSync, copyFileSync, mkdirSync, renameSync, rmdirSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf } from "../system/files.ts";
import { native } from "../system/machine.ts";
import { below } from "../text/paths.ts";
import type { Copier } from "./copier.ts";
import type { Change, FileChange, FileState, GitChange } from "./record.ts";
import { Git } from "./repository.ts";
import type { Store } from "./store.ts";

// Carries out a plan. Each file is replaced whole, so a restore that is cut off leaves it as it was or as it should be.

const DRAFT = ".nyolo-restoring";

function clear(path: string, { before, after }: FileChange): void {
  const staysOrIsReplaced = after !== null && (before?.kind === "directory") === (after.kind === "directory");
  if (!before || staysOrIsReplaced) return;
  if (before.kind === "directory") rmdirSync(path);
  else rmSync(path, { force: true });
}

function put(path: string, state: FileState, { objects }: Store): void {
  if (!state) return;
  mkdirSync(state.kind === "directory" ? path : dirname(path), { recursive: true });
  if (state.kind === "directory") return;
  const draft = join(dirname(path), DRAFT);
  try {
    rmSync(draft, { force: true });
    if (state.kind === "link") symlinkSync(state.target, draft);
    if (state.kind === "file") {
      copyFileSync(objects.pathOf(state.id), draft);
      chmodSync(draft, state.mode);
    }
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Error(`${path} was left as it is: ${messageOf(error)}`);
  }
}

function restoreFiles(changes: readonly FileChange[], store: Store, onProgress: (done: number) => void): void {
  const outermostFirst = changes.toSorted((a, b) => a.name.length - b.name.length);
  for (const change of outermostFirst.toReversed()) clear(native(change.name), change);
  for (const [index, { name, after }] of outermostFirst.entries()) {
    put(native(name), after, store);
    onProgress(index + 1);
  }
  // A directory may be read-only.
  for (const { name, after } of outermostFirst.toReversed())
    if (after?.kind === "directory") chmodSync(native(name), after.mode);
}

function restoreRefs(changes: readonly GitChange[], git: Git): void {
  const message = ["-m", "nyolo undo"];
  const head = changes.find(({ name }) => name === "HEAD");
  const refs = changes.filter((change) => change !== head);
  const update = (lines: readonly string[]): unknown =>
    lines.length && git.run(["update-ref", ...message, "--no-deref", "--stdin"], { input: lines.join("") });
  // A branch may need the name of one that goes, as `a/b` does that of `a`.
  update(refs.flatMap(({ name, before, after }) => (after ? [] : `delete ${name} ${before}\n`)));
  update(
    refs.flatMap(({ name, before, after }) =>
      after ? (before ? `update ${name} ${after} ${before}\n` : `create ${name} ${after}\n`) : [],
    ),
  );
  if (head?.after?.startsWith("ref: ")) git.run(["symbolic-ref", ...message, "HEAD", head.after.slice("ref: ".length)]);
  else if (head?.after) update([`update HEAD ${head.after}\n`]);
}

function restoreIndex(changes: readonly GitChange[], git: Git): void {
  const lines = changes.flatMap(({ name, before, after }) => {
    const removal = before ? [`0 ${before.split(" ")[1]} 0`] : [];
    return [...removal, ...(after?.split("\n") ?? [])].map((line) => `${line}\t${below(git.repository.root, name)}\0`);
  });
  if (lines.length) git.runUnfiltered(["update-index", "-z", "--replace", "--index-info"], { input: lines.join("") });
}

/** The list can only grow at its top, so the entries from the first difference on are dropped and added again. */
function restoreStashes(changes: readonly GitChange[], git: Git): void {
  if (!changes.length) return;
  const present = git.survey().state.stashes;
  const wanted = present.filter(({ id }) => !changes.some(({ name, after }) => name === id && after === null));
  const added = changes.flatMap(({ name: id, after }) =>
    after ? { id, at: Number.parseInt(after, 10), message: after.replace(/^\d+ /, "") } : [],
  );
  for (const { at, ...stash } of added.sort((a, b) => a.at - b.at)) wanted.splice(at, 0, stash);
  const same = present.findIndex(({ id }, index) => wanted[index]?.id !== id);
  const kept = same < 0 ? present.length : same;
  for (let count = present.length; count > kept; count--) git.run(["stash", "drop", "--quiet"]);
  for (const { id, message } of wanted.slice(kept)) git.run(["stash", "store", "--quiet", "--message", message, id]);
}

export function restore(changes: readonly Change[], copier: Copier, onProgress: (done: number) => void): void {
  restoreFiles(
    changes.filter((change) => change.kind === "file"),
    copier.store,
    onProgress,
  );
  for (const group of Map.groupBy(
    changes.filter((change) => change.kind !== "file"),
    ({ repository }) => repository.root,
  ).values()) {
    const git = new Git((group[0] as GitChange).repository, copier);
    const ofKind = (kind: GitChange["kind"]): GitChange[] => group.filter((change) => change.kind === kind);
    for (const { name } of ofKind("operation")) git.runUnfiltered([name, "--quit"]);
    restoreRefs(ofKind("ref"), git);
    restoreIndex(ofKind("staged"), git);
    restoreStashes(ofKind("stash"), git);
  }
}
