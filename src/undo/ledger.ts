import type { Machine } from "../engine/call.ts";
import { worktreeOf } from "../engine/locations.ts";
import { FileView } from "../engine/steps/file-view.ts";
import { ignoredAt } from "../engine/steps/tree.ts";
import { isDisposable, isNamedLikeOutput, looksAuthored, looksGenerated } from "../text/disposable.ts";
import { addTo } from "../text/lists.ts";
import { below, nameOf } from "../text/paths.ts";
import { isSameState } from "./compare.ts";
import { idOf } from "./objects.ts";
import { type CallRecord, type FileChange, type FileState, isSure } from "./record.ts";

// A file's uncommitted work is the session's if an unbroken line of its calls leads there from nothing, or from what is
// committed. What a call writes while it removes the user's work may hold that work, and so is the user's too.

/** It sorts after the name of every call. */
const NOW = "~";
const MAX_COMPARED_BYTES = 1_000_000;

interface Entry {
  readonly call: CallRecord;
  readonly change: FileChange;
}

export interface Present {
  stateOf(path: string): FileState;
  /** HEAD has these contents at this path. */
  isCommitted(path: string, id: string): boolean;
}

/** Traces files back through a session's calls. A file's origin is the path at which the user's work in it began. */
export class Ledger {
  /** Oldest first. */
  private readonly byPath = new Map<string, Entry[]>();
  /** The changes that replaced some contents, by the id of those. */
  private readonly byOldContents = new Map<string, Entry[]>();
  private readonly removedOrigins = new Map<CallRecord, string | undefined>();
  private readonly view: FileView;

  constructor(
    calls: readonly CallRecord[],
    private readonly machine: Machine,
    private readonly present: Present,
  ) {
    this.view = new FileView(machine);
    for (const call of calls) {
      for (const change of call.changes) {
        if (change.kind !== "file") continue;
        addTo(this.byPath, change.name, { call, change });
        const id = idOf(change.before);
        if (id) addTo(this.byOldContents, id, { call, change });
      }
    }
  }

  paths(): string[] {
    return [...this.byPath.keys()];
  }

  isUsers(path: string): boolean {
    if (!this.byPath.has(path)) return true;
    const state = this.present.stateOf(path);
    return this.originOf(path, state, NOW) !== undefined || this.isLastCopy(path, state);
  }

  /** The session has put the user's work there from another path. */
  isHeir(path: string): boolean {
    const state = this.byPath.get(path)?.at(-1)?.change.after ?? null;
    if (state?.kind === "directory") return false;
    const origin = this.originOf(path, state, NOW);
    return origin === undefined ? this.isLastCopy(path, state) : origin !== path && this.mayBeWork(origin);
  }

  private mayBeWork(path: string): boolean {
    const name = below(worktreeOf(path, this.machine) ?? this.machine.projectRoot, path) ?? nameOf(path);
    if (ignoredAt(path, false, this.view)) return !isDisposable(name) && !looksGenerated(nameOf(name), true);
    if (isDisposable(name, "watched") || isDisposable(nameOf(name), "in ignored")) return false;
    return !isNamedLikeOutput(name) || looksAuthored(name);
  }

  /** Of the state that a path had before the call named `until`. Nothing, if the session has made all of it. */
  private originOf(path: string, state: FileState, until: string, mayLeap = false): string | undefined {
    if (state === null || state.kind === "committed") return undefined;
    const entry = this.byPath
      .get(path)
      ?.findLast(({ call, change }) => call.name < until && (!mayLeap || isSameState(change.after, state)));
    if (!entry || !isSameState(entry.change.after, state)) return path;
    const { call, change } = entry;
    const ifUnsure = isSure(call, change) && !change.isOnlyCopy ? undefined : path;
    // What comes out of a stash is whoever's it was when it went in.
    if (call.uncommits) return ifUnsure ?? this.originOf(path, state, call.name, true);
    const source = this.byOldContents.get(idOf(state) ?? "")?.findLast((each) => each.call === call);
    const origin = source ? this.originBefore(source) : (this.originOfRemoved(call) ?? this.originBefore(entry));
    return origin ?? ifUnsure;
  }

  private originBefore({ call, change: { name, before } }: Entry): string | undefined {
    const isCommitted = before?.kind === "file" && this.present.isCommitted(name, before.id);
    return isCommitted ? undefined : this.originOf(name, before, call.name);
  }

  /** The user's work that a call has removed, and has not just renamed or stashed. */
  private originOfRemoved(call: CallRecord): string | undefined {
    if (this.removedOrigins.has(call)) return this.removedOrigins.get(call);
    const files = call.changes.filter((change) => change.kind === "file");
    const kept = new Set(files.flatMap(({ after }) => idOf(after) ?? []));
    const isRemoved = ({ before, after }: FileChange): boolean =>
      after === null && (before?.kind === "skipped" || (before?.kind === "file" && !kept.has(before.id)));
    const origin = (call.changes.some(({ kind }) => kind === "stash") ? [] : files.filter(isRemoved))
      .flatMap((change) => this.originBefore({ call, change }) ?? [])
      .find((each) => this.mayBeWork(each));
    this.removedOrigins.set(call, origin);
    return origin;
  }

  /** It is a copy of the user's work, whose original the session has since removed or overwritten. */
  private isLastCopy(path: string, state: FileState): boolean {
    if (state?.kind !== "file") return false;
    return (this.byOldContents.get(state.id) ?? []).some((entry) => {
      const original = entry.change.name;
      const origin = original === path ? undefined : this.originBefore(entry);
      return origin !== undefined && this.mayBeWork(origin) && !this.livesOn(path, state.id, original);
    });
  }

  /** The original is as it was, or has only been edited. */
  private livesOn(copy: string, id: string, original: string): boolean {
    const now = this.present.stateOf(original);
    if (now?.kind !== "file" || this.present.isCommitted(original, now.id)) return false;
    if (now.id === id) return true;
    const [old = [], current = []] = [copy, original].map((path) =>
      this.machine.disk.read(path, MAX_COMPARED_BYTES)?.split("\n").filter(Boolean),
    );
    const left = new Set(current);
    return old.filter((line) => left.has(line)).length * 2 > old.length;
  }
}
