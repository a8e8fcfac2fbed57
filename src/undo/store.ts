import { linkSync, statSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { Machine } from "../engine/call.ts";
import type { Policy } from "../engine/policy.ts";
import { codeOf, entriesOf, readRecord, sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { DEADLINE_MS } from "../text/deadline.ts";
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

/** One project's records and copies. Hooks share it without a lock: each file appears whole, and has one owner. */
export class Store {
  readonly objects: Objects;

  constructor(readonly directory: string) {
    this.objects = new Objects(join(directory, "objects"));
  }

  static of(root: string, places: Places): Store {
    return new Store(join(storesIn(places), sha256(root).slice(0, 24)));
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
    const record = readRecord<Shelves[Shelf]>(this.pathOf(shelf, name), VERSION);
    return record?.name === name && Array.isArray(record.changes) && Array.isArray(record.packs) ? record : undefined;
  }

  all<Shelf extends keyof Shelves>(shelf: Shelf, wanted: (name: string) => boolean = () => true): Shelves[Shelf][] {
    return this.names(shelf).flatMap((name) => (wanted(name) && this.read(shelf, name)) || []);
  }

  write<Shelf extends keyof Shelves>(shelf: Shelf, record: Shelves[Shelf]): void {
    writeRecord(this.pathOf(shelf, record.name), record);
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
    writeRecord(draft, record);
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
