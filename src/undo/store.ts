import { linkSync, realpathSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "../engine/call.ts";
import type { Policy } from "../engine/policy.ts";
import { codeOf, entriesOf, readRecord, sha256, writeRecord } from "../system/files.ts";
import { PLATFORM } from "../system/machine.ts";
import type { Places } from "../system/places.ts";
import { DEADLINE_MS } from "../text/deadline.ts";
import { toPortable } from "../text/platform.ts";
import { Objects } from "./objects.ts";
import { type CallRecord, type UndoRecord, VERSION } from "./record.ts";

/** What undo needs of a loaded config. */
export interface Project {
  readonly root: string;
  readonly places: Places;
  readonly machine: Machine;
  readonly policy: Policy;
}

export interface Limits {
  readonly keptMs: number;
  readonly storeBytes: number;
  readonly fileBytes: number;
}

export function limitsOf({ policy: { settings } }: Project): Limits {
  const {
    days = 14,
    maxMegabytes = 2_000,
    maxFileMegabytes = 100,
  } = typeof settings.undo === "object" ? settings.undo : {};
  return { keptMs: days * 86_400_000, storeBytes: maxMegabytes * 1e6, fileBytes: maxFileMegabytes * 1e6 };
}

export function storesIn({ state }: Places): string {
  return join(state, "undo");
}

interface Shelves {
  readonly open: CallRecord;
  readonly closed: CallRecord;
  readonly undone: UndoRecord;
}

export const SHELVES = ["open", "closed", "undone"] as const;

function physical(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}

/** A project may be reached through a symlink, or be renamed. What a link in it says stays as it is. */
function respelled<T>(record: T, from: string, to: string): T {
  const [old, now] = [from, to].map((root) => JSON.stringify(root).slice(0, -1)) as [string, string];
  const text = JSON.stringify(record);
  const isRoot = (at: number): boolean => /["/]/.test(text[at + old.length] ?? "") && !text.endsWith('"target":', at);
  return JSON.parse(text.replaceAll(old, (found, at: number) => (isRoot(at) ? now : found)));
}

/** One project's records and copies. Hooks share it without a lock: each file appears whole, and has one owner. */
export class Store {
  readonly objects: Objects;

  constructor(
    readonly directory: string,
    /** How the paths in its records start. */
    private readonly root?: string,
  ) {
    this.objects = new Objects(join(directory, "objects"));
  }

  static of(root: string, places: Places): Store {
    return new Store(join(storesIn(places), sha256(physical(root)).slice(0, 24)), toPortable(root, PLATFORM));
  }

  pathOf(shelf: keyof Shelves, name: string): string {
    return join(this.directory, shelf, `${name}.json`);
  }

  /** Oldest first. */
  names(shelf: keyof Shelves): string[] {
    return entriesOf(join(this.directory, shelf)).flatMap((file) => (file.endsWith(".json") ? file.slice(0, -5) : []));
  }

  /** Nothing, if it is gone or damaged. */
  read<Shelf extends keyof Shelves>(shelf: Shelf, name: string): Shelves[Shelf] | undefined {
    const record = readRecord<Shelves[Shelf] & { root?: string }>(this.pathOf(shelf, name), VERSION);
    if (record?.name !== name || !Array.isArray(record.changes) || !Array.isArray(record.packs)) return undefined;
    return record.root && this.root && record.root !== this.root ? respelled(record, record.root, this.root) : record;
  }

  all<Shelf extends keyof Shelves>(shelf: Shelf, wanted: (name: string) => boolean = () => true): Shelves[Shelf][] {
    return this.names(shelf).flatMap((name) => (wanted(name) && this.read(shelf, name)) || []);
  }

  write<Shelf extends keyof Shelves>(shelf: Shelf, record: Shelves[Shelf]): void {
    this.writeAt(this.pathOf(shelf, record.name), record);
  }

  private writeAt(path: string, record: CallRecord | UndoRecord): void {
    const stored = { ...record, root: this.root };
    writeRecord(path, stored);
  }

  /** Returns whether it was this process that removed it. */
  remove(shelf: keyof Shelves, name: string): boolean {
    try {
      unlinkSync(this.pathOf(shelf, name));
      return true;
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
      return false;
    }
  }

  /** Two hooks may close a call at once. The first one's view of it counts, since the next call waits for that. */
  close(record: CallRecord, isWorthKeeping: boolean): boolean {
    if (!isWorthKeeping) return this.remove("open", record.name);
    const path = this.pathOf("closed", record.name);
    const draft = `${path}.${process.pid}`;
    this.writeAt(draft, record);
    try {
      linkSync(draft, path);
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      // Whoever was first may have been killed before it got further.
      if (Date.now() - statSync(path).mtimeMs > DEADLINE_MS) this.remove("open", record.name);
      return false;
    } finally {
      unlinkSync(draft);
    }
    const isFirst = this.remove("open", record.name);
    if (!isFirst) this.remove("closed", record.name);
    return isFirst;
  }
}

export function allStores(places: Places): Store[] {
  return entriesOf(storesIn(places)).flatMap((name) =>
    /^[\da-f]{24}$/.test(name) ? new Store(join(storesIn(places), name)) : [],
  );
}

export function shortHash(text: string | undefined): string {
  return sha256(text ?? "").slice(0, 8);
}

/** A call's file can be found by its session and by the client's id for it without being read. */
export function nameForCall(time: number, session: string | undefined, callId: string | undefined): string {
  return [Math.floor(time * 1_000).toString(36), shortHash(session), shortHash(callId), process.pid].join("-");
}

export function timeIn(name: string): number {
  return Number.parseInt(name, 36) / 1_000;
}

export function isOfSession(name: string, session: string | undefined): boolean {
  return name.split("-")[1] === shortHash(session);
}

export function isOfCall(name: string, session: string | undefined, callId: string): boolean {
  return isOfSession(name, session) && name.split("-")[2] === shortHash(callId);
}
