import { rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { CallEvent } from "../agents/agent.ts";
import { entriesOf, readRecord, removeOlderThan, sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { isRunning } from "../system/processes.ts";

// An ask that nobody answers in the client has a code, which the user grants in their own terminal.
// A request is one file, which moves from `requested` to `granted` and then to `used`.

export interface Grant {
  readonly version: 1;
  readonly code: string;
  /** Of the project, the directory and the call. The code is only its start. */
  readonly digest: string;
  readonly project: string;
  readonly cwd: string;
  /** All of it, so that the user knows what they consent to. It is dropped once the grant is used. */
  readonly call: string;
  /** The same in one line, without secrets. */
  readonly summary?: string;
  readonly reason: string;
  readonly requestedAt: string;
  readonly session?: string;
  /** While its prompt is open: the process of the hook that waits to answer it. */
  readonly waiter?: number;
  /** Until then it holds any number of times. Without it, once. */
  readonly until?: string;
  /** The client's id for the call that used it. */
  readonly usedBy?: string;
  /** The event through which it did. A client may report one call through two. */
  readonly usedAs?: string;
}

type Stage = "requested" | "granted" | "used" | "refused";

const CODE = /^[0-9a-f]{8}$/;
const KEPT_FOR_MS = 7 * 24 * 3_600_000;

function pathOf(stage: Stage, code: string, places: Places): string {
  return join(places.state, "grants", stage, `${code}.json`);
}

export function grantAt(stage: Stage, code: string, places: Places): Grant | undefined {
  return CODE.test(code) ? readRecord<Grant>(pathOf(stage, code, places), 1) : undefined;
}

function isLive({ until }: Grant): boolean {
  return until === undefined || Date.parse(until) > Date.now();
}

export function grantsAt(stage: Stage, places: Places): Grant[] {
  const names = entriesOf(join(places.state, "grants", stage));
  return names.flatMap((name) => grantAt(stage, name.replace(/\.json$/, ""), places) ?? []);
}

/** A call's text may hold a secret, so it is not kept once it can no longer be granted or used. */
export function forgetExpired(places: Places): void {
  for (const stage of ["requested", "used", "refused", "raised"])
    removeOlderThan(join(places.state, "grants", stage), KEPT_FOR_MS);
  for (const grant of grantsAt("granted", places)) if (!isLive(grant)) revoke(grant, places);
}

export function leave(request: Grant, places: Places): void {
  writeRecord(pathOf("requested", request.code, places), request);
}

export function withdraw(code: string, places: Places): void {
  rmSync(pathOf("requested", code, places), { force: true });
}

/** A hook that waits beside the call's prompt then closes it. */
export function refuse(request: Grant, places: Places): void {
  const refusal: Grant = { ...request, call: "", requestedAt: new Date().toISOString() };
  writeRecord(pathOf("refused", request.code, places), refusal);
  withdraw(request.code, places);
}

export function isRefusedSince({ code, requestedAt }: Grant, places: Places): boolean {
  return (grantAt("refused", code, places)?.requestedAt ?? "") >= requestedAt;
}

/** A client kills the waiting hook when the user interrupts the agent or quits. */
function wasDismissed({ waiter }: Grant): boolean {
  return waiter !== undefined && !isRunning(waiter);
}

/** Oldest first. */
export function waitingIn(project: string | undefined, places: Places): Grant[] {
  // An earlier release kept the request beside its grant, and the call without secrets in place of a summary.
  const isSettled = ({ code, requestedAt }: Grant): boolean =>
    (["granted", "used"] as const).some((stage) => grantAt(stage, code, places)?.requestedAt === requestedAt);
  return grantsAt("requested", places)
    .filter((request) => request.waiter !== undefined || !isSettled(request))
    .map((request) => ({ summary: request.call, ...request }))
    .filter((request) => (project === undefined || request.project === project) && !wasDismissed(request))
    .sort((a, b) => a.requestedAt.localeCompare(b.requestedAt));
}

export function give(request: Grant, until: Date | undefined, places: Places): void {
  const grant: Grant = { ...request, until: until?.toISOString() };
  writeRecord(pathOf("granted", request.code, places), grant);
  withdraw(request.code, places);
}

export function revoke({ code }: Grant, places: Places): void {
  rmSync(pathOf("granted", code, places), { force: true });
}

export function use(request: Grant, event: CallEvent, places: Places): boolean {
  const grant = grantAt("granted", request.code, places);
  if (grant?.digest !== request.digest || !isLive(grant)) return false;
  if (grant.until) return true;
  try {
    // Of several hooks that run at once, only one can remove it.
    unlinkSync(pathOf("granted", grant.code, places));
  } catch {
    return false;
  }
  const used: Grant = { ...grant, call: "", usedBy: event.id, usedAs: event.name };
  for (const name of [grant.code, ...(event.id ? [callCode(event.id, event)] : [])])
    writeRecord(pathOf("used", name, places), used);
  return true;
}

function callCode(id: string, { session }: CallEvent): string {
  return sha256(`${session}\0${id}`).slice(0, 8);
}

/** The hook has fired again for a call that was let through: under another event, or for a patch that its shell applies. */
export function wasJustUsed(request: Grant, event: CallEvent, places: Places): boolean {
  const { id, partOf, call } = event;
  const used = partOf ? grantAt("used", callCode(partOf, event), places) : grantAt("used", request.code, places);
  if (partOf)
    return used?.usedBy === partOf && used.project === request.project && typeof call.input.patch === "string";
  return id !== undefined && used?.usedBy === id && used.digest === request.digest && used.usedAs !== event.name;
}
