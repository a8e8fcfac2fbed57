import { rmSync } from "node:fs";
import { join } from "node:path";
import type { CallEvent, EndEvent } from "../agents/agent.ts";
import { entriesOf, readRecord, sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { type Grant, withdraw } from "./grants.ts";
import { essenceOf } from "./requests.ts";

// The hook that waits beside a prompt is told neither whose prompt it is, nor the call's id, nor when it is answered.
// The hooks before and after the call tell it through these notes.

export interface Raised {
  readonly version: 1;
  readonly callId: string | undefined;
  /** It is dropped once the call has ended, since its text may hold a secret. */
  readonly request?: Grant;
  readonly time: number;
}

/** The client shows a prompt right after the hook has asked for it. */
const FRESH_FOR_MS = 300_000;

function directoryOf({ state }: Places): string {
  return join(state, "grants", "raised");
}

function pathOf(event: CallEvent, places: Places): string {
  const key = sha256(JSON.stringify([event.session, event.transcript, event.call.tool, essenceOf(event)]));
  return join(directoryOf(places), `${key.slice(0, 16)}.json`);
}

export function noteRaised(request: Grant, event: CallEvent, places: Places): void {
  const note: Raised = { version: 1, callId: event.id, request, time: Date.now() };
  writeRecord(pathOf(event, places), note);
}

export function raisedFor(event: CallEvent, places: Places, since = Date.now() - FRESH_FOR_MS): Raised | undefined {
  const note = readRecord<Raised>(pathOf(event, places), 1);
  return note && note.time >= since ? note : undefined;
}

export function forgetRaised(event: CallEvent, places: Places): void {
  rmSync(pathOf(event, places), { force: true });
}

/** A call that has run was answered, however long ago its prompt seemed to time out. */
export function noteEnded({ id, session }: EndEvent, places: Places): void {
  for (const name of id ? entriesOf(directoryOf(places)) : []) {
    const path = join(directoryOf(places), name);
    const note = readRecord<Raised>(path, 1);
    if (!note?.request || note.callId !== id || note.request.session !== session) continue;
    const ended: Raised = { ...note, request: undefined };
    writeRecord(path, ended);
    withdraw(note.request.code, places);
  }
}
