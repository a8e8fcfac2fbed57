import { join } from "node:path";
import { readRecord, removeOlderThan, writeRecord } from "../../system/files.ts";
import type { Places } from "../../system/places.ts";
import { isRunning } from "../../system/processes.ts";

// A server and a hook of one client have the same parent process.

const KEPT_FOR_MS = 30 * 24 * 3_600_000;

interface Presence {
  readonly version: 1;
  readonly pid: number;
}

function pathOf({ state }: Places): string {
  return join(state, "servers", `${process.ppid}.json`);
}

export function notePresence(places: Places): void {
  const record: Presence = { version: 1, pid: process.pid };
  try {
    writeRecord(pathOf(places), record);
    removeOlderThan(join(places.state, "servers"), KEPT_FOR_MS);
  } catch {
    // The session then only keeps its present settings.
  }
}

export function clientHasServer(places: Places): boolean {
  const record = readRecord<Presence>(pathOf(places), 1);
  return record !== undefined && isRunning(record.pid);
}
