import { join } from "node:path";
import { exists } from "../system/files.ts";
import { native } from "../system/machine.ts";
import { ancestorsOf } from "../system/places.ts";
import { isWithin } from "../text/paths.ts";
import { Copier } from "./copier.ts";
import { settle } from "./journal.ts";
import { type Plan, planFor, reversed, type Wish } from "./plan.ts";
import {
  type CallRecord,
  type Change,
  type GitChange,
  isSure,
  keyOfChange,
  type UndoRecord,
  VERSION,
} from "./record.ts";
import { Git, tipsOf } from "./repository.ts";
import { restore } from "./restore.ts";
import { nameForCall, type Project, Store } from "./store.ts";

/** One undo or redo, from choosing what to take back to recording that it is done. */
export interface Proposal extends Pick<UndoRecord, "calls" | "partial" | "description">, Plan {
  readonly wishes: readonly Wish[];
  /** For a redo, the undo that it reverses. */
  readonly reverses?: UndoRecord;
  readonly about: readonly CallRecord[];
}

/** The calls of one project that changed something. */
export class History {
  readonly copier: Copier;
  readonly store: Store;

  constructor(readonly project: Project) {
    // A project without a repository has no root to find, so a directory above may be it.
    const stores = ancestorsOf(project.root).map((root) => Store.of(root, project.places));
    const own = exists(join(project.root, ".git")) ? undefined : stores.find(({ directory }) => exists(directory));
    this.store = own ?? Store.of(project.root, project.places);
    this.copier = new Copier(this.store, project);
  }

  /** Oldest first. */
  calls(): CallRecord[] {
    settle(this.copier);
    return this.store.all("closed").filter(({ changes }) => changes.length);
  }

  /** The files of records that can't be read. */
  damaged(): string[] {
    return this.store
      .names("closed")
      .flatMap((name) => (this.store.read("closed", name) ? [] : this.store.pathOf("closed", name)));
  }

  undone(): Set<string> {
    return new Set(
      this.store.all("undone").flatMap(({ state, partial, calls }) => (state === "done" && !partial ? calls : [])),
    );
  }

  /** With `paths`, only the files at or below those. */
  undoing(about: readonly CallRecord[], description: string, paths: readonly string[], force: boolean): Proposal {
    const all = about.flatMap((call) => call.changes.map((change) => ({ ...change, unsure: !isSure(call, change) })));
    const isWanted = ({ kind, name }: Change): boolean =>
      (kind === "file" || kind === "staged") && paths.some((path) => isWithin(path, name));
    const untouched = paths.find((path) => !all.some(({ name }) => isWithin(path, name)));
    if (untouched) throw new Error(`${description} did not change ${native(untouched)}`);
    const wishes = reversed(paths.length ? all.filter(isWanted) : all);
    return {
      ...planFor(wishes, force, this.copier),
      wishes,
      about,
      calls: about.map(({ id }) => id),
      partial: paths.length > 0,
      description,
    };
  }

  redoing(force: boolean): Proposal | undefined {
    settle(this.copier);
    const reverses = this.store.all("undone").findLast(({ state }) => state !== "redone");
    const wishes = reversed(reverses?.changes ?? []);
    return reverses && { ...reverses, ...planFor(wishes, force, this.copier), wishes, about: [], reverses };
  }

  /** Git may prune the commits that a restore leaves behind, and a redo would need them. */
  private packLeftBehind(changes: readonly Change[]): UndoRecord["packs"] {
    const moved = changes.filter((change): change is GitChange => change.kind === "ref" || change.kind === "stash");
    return [...Map.groupBy(moved, ({ repository }) => repository.root).values()].flatMap((group) => {
      const git = new Git((group[0] as GitChange).repository, this.copier);
      const tipsAt = (side: "before" | "after"): string[] =>
        group.flatMap((each) => (each.kind === "stash" ? each[side] && each.name : each[side])?.match(/^\w+$/) ?? []);
      const staying = tipsOf(git.survey().state).filter((id) => !tipsAt("before").includes(id));
      const pack = git.pack(tipsAt("before"), [...staying, ...tipsAt("after")]);
      return pack ? { repository: git.repository, id: this.store.objects.put(pack) } : [];
    });
  }

  /** Plans again, since files may have changed while the user was asked. What it replaces is on record before it goes. */
  carryOut(
    { wishes, calls, partial, description, reverses }: Proposal,
    force: boolean,
    onProgress: (done: number, all: number) => void,
  ): Plan {
    const plan = planFor(wishes, force, this.copier);
    const last = this.store.all("undone").at(-1);
    const cutOff = !reverses && last?.state === "started" && last.description === description ? last : undefined;
    const changes = [
      ...new Map([...plan.changes, ...(cutOff?.changes ?? [])].map((each) => [keyOfChange(each), each])).values(),
    ];
    const time = Date.now();
    const packs = [...(cutOff?.packs ?? []), ...this.packLeftBehind(plan.changes)];
    const record: UndoRecord = {
      version: VERSION,
      name: cutOff?.name ?? nameForCall(time, "", ""),
      time,
      calls,
      partial,
      description,
      packs,
      changes,
      state: reverses ? "redone" : "started",
    };
    this.store.write("undone", record);
    restore(plan.changes, this.copier, (done) => onProgress(done, plan.changes.length));
    this.store.write("undone", reverses ? { ...reverses, state: "redone" } : { ...record, state: "done" });
    return plan;
  }
}
