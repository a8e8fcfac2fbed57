import type { Extent } from "../engine/extent.ts";
import { messageOf } from "../system/files.ts";
import type { Deadline } from "../text/deadline.ts";
import { knownStart } from "../text/word.ts";
import { cleanIfDue } from "./cleaning.ts";
import { changesBetween } from "./compare.ts";
import { Copier, look } from "./copier.ts";
import { packDropped, packUnpushed } from "./packs.ts";
import { type CallRecord, type Change, keyOfChange, type Snapshot, VERSION } from "./record.ts";
import { retake, takeSnapshot } from "./snapshot.ts";
import { isOfCall, isOfSession, nameForCall, type Project, Store, shortHash, timeIn } from "./store.ts";

// A call is opened with a snapshot, and closed by the event after it or by the next call that changes something.

/** Clients stop a command long before this, so a call that is still open was declined or cut off. */
const ABANDONED_AFTER_MS = 30 * 60_000;
/** The event after a call runs in the background, and may take this long to be heard. */
const LAG_MS = 2_000;
const MAX_SKIPPED = 100;

export interface Starting
  extends Pick<CallRecord, "agent" | "session" | "command" | "reportsEnd" | "inBackground" | "uncommits"> {
  readonly callId: string | undefined;
  /** The client's id for the call that this one is part of. */
  readonly partOf: string | undefined;
  /** It may have git delete unreachable objects. */
  readonly prunes: boolean;
}

function now(): number {
  return performance.timeOrigin + performance.now();
}

function mayHaveChanged({ before, changes }: CallRecord, change: Change): boolean {
  if (!before) return changes.some((each) => keyOfChange(each) === keyOfChange(change));
  const path = change.kind === "file" ? change.name : change.repository.root;
  return [...Object.keys(before.areas), ...before.named.map((each) => knownStart(each.path))].some((each) =>
    path.startsWith(each),
  );
}

/** The calls of other sessions that ran at some time since this one started. */
function rivalsOf(call: CallRecord, store: Store): CallRecord[] {
  const isRival = (name: string): boolean =>
    !isOfSession(name, call.session) && timeIn(name) > call.time - ABANDONED_AFTER_MS;
  const closed = store.all("closed", isRival).filter(({ closedAt = 0 }) => closedAt > call.time);
  return [...store.all("open", isRival), ...closed.map((each) => ({ ...each, before: undefined }))];
}

/** What has changed since the call was opened. `ranFrom` is when it really started, after any prompt. */
function closing(call: CallRecord, copier: Copier, fresh?: Snapshot["areas"], ranFrom = 0): CallRecord {
  const { before } = call;
  if (!before) return call;
  const after = retake(before, copier, fresh);
  const found = changesBetween(before, after, call.time, copier);
  const rivals = found.length ? rivalsOf(call, copier.store) : [];
  const isUnsure = (change: Change): boolean => {
    if (change.kind === "file" && (look(change.name)?.ctimeMs ?? Infinity) < ranFrom && ranFrom > call.time)
      return true;
    const isNamed = change.kind === "file" && !change.repository && !Object.keys(before.areas).length;
    return rivals.some(
      (rival) => !(isNamed && Object.keys(rival.before?.areas ?? {}).length) && mayHaveChanged(rival, change),
    );
  };
  const changes = found.map((change) => (isUnsure(change) ? { ...change, unsure: true } : change));
  return { ...call, changes, packs: [...call.packs, ...packDropped(before, after, copier)], closedAt: now() };
}

/** Its snapshot stays, in case the event after it shows that it was still running. */
function closeEarly(name: string, copier: Copier, fresh?: Snapshot["areas"]): void {
  const call = copier.store.read("open", name);
  if (!call) return void copier.store.remove("open", name);
  const closed = closing(call, copier, fresh);
  const awaitsEnd = call.reportsEnd && !call.ended;
  copier.store.close(awaitsEnd ? closed : { ...closed, before: undefined }, awaitsEnd || closed.changes.length > 0);
}

/** Closes every call that is still open, so that what it has done so far can be seen. */
export function settle(copier: Copier): void {
  for (const name of copier.store.names("open")) closeEarly(name, copier);
}

/** Keeps a copy for a call that is about to run. Returns why it is not complete, if it is not. */
export function openCall(
  { callId, partOf, prunes, ...call }: Starting,
  extent: Extent,
  project: Project,
  deadline: Deadline,
): string | undefined {
  const store = Store.of(project.root, project.places);
  const copier = new Copier(store, project, deadline);
  const open = store.names("open");
  if (partOf && open.some((name) => isOfCall(name, call.session, partOf))) return undefined;
  const time = now();
  const { snapshot, skipped, isIncomplete } = takeSnapshot(extent, copier);
  const name = nameForCall(time, call.session, callId);
  const packs = prunes ? packUnpushed(snapshot, copier) : [];
  const id = shortHash(name).slice(0, 7);
  store.write("open", {
    version: VERSION,
    name,
    id,
    time,
    ...call,
    skipped: skipped.slice(0, MAX_SKIPPED),
    before: snapshot,
    packs,
    changes: [],
  });
  for (const earlier of open) {
    const isOver =
      isOfSession(earlier, call.session) ||
      timeIn(earlier) < time - ABANDONED_AFTER_MS ||
      store.read("open", earlier)?.reportsEnd === false;
    try {
      if (isOver) closeEarly(earlier, copier, snapshot.areas);
    } catch (error) {
      // This call has its copy. The other stays open, and is closed later.
      console.error(`nyolo: an earlier call was not closed: ${messageOf(error)}`);
    }
  }
  cleanIfDue(store, project);
  return isIncomplete ? `${skipped[0]?.path} was not copied, because ${skipped[0]?.cause}` : undefined;
}

/** The call was closed by a later one. If it ran on, what changed meanwhile and is no other call's may be its doing. */
function endLate(call: CallRecord, ranUntil: number, copier: Copier): void {
  const { store } = copier;
  // Clients may ask about several calls before they start any.
  const ranOn = !call.changes.length || ranUntil > (call.closedAt ?? 0) + LAG_MS;
  const unsure = Object.keys(call.before?.areas ?? {}).length > 0;
  const later = ranOn
    ? [...store.all("closed", (name) => name > call.name), ...store.all("open", (name) => name > call.name)]
    : [];
  const again = ranOn ? closing(call, copier) : call;
  const known = new Set(call.changes.map((change) => JSON.stringify(change)));
  const more = again.changes.filter(
    (change) => !known.has(JSON.stringify(change)) && !later.some((each) => mayHaveChanged(each, change)),
  );
  const changes = [
    ...new Map(
      [...call.changes, ...more.map((change) => ({ ...change, unsure: unsure || change.unsure }))].map((each) => [
        keyOfChange(each),
        each,
      ]),
    ).values(),
  ];
  if (changes.length) store.write("closed", { ...call, packs: again.packs, changes, before: undefined, ended: true });
  else store.remove("closed", call.name);
}

export interface Ending {
  readonly session: string | undefined;
  readonly callId: string;
  readonly durationMs: number | undefined;
}

export function endCall({ session, callId, durationMs }: Ending, project: Project): void {
  const store = Store.of(project.root, project.places);
  const copier = new Copier(store, project);
  const isIt = (name: string): boolean => isOfCall(name, session, callId);
  const [call] = store.all("open", isIt);
  const heardAt = now();
  if (call?.inBackground) return store.write("open", { ...call, ended: true });
  if (call) {
    const closed = closing(call, copier, undefined, durationMs === undefined ? 0 : heardAt - durationMs - LAG_MS);
    if (store.close({ ...closed, before: undefined, ended: true }, closed.changes.length > 0))
      return cleanIfDue(store, project);
  }
  const early = store.all("closed", isIt).findLast(({ before }) => before);
  if (early) endLate(early, heardAt, copier);
}
