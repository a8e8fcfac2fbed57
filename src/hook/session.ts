import { join } from "node:path";
import type { AgentEvent } from "../agents/agent.ts";
import { exists, readRecord, removeOlderThan, sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";

interface Session {
  readonly version: 1;
  readonly openedIn?: string;
  /** Hashes of the notices that the user has seen. */
  readonly shown?: readonly string[];
}

const KEPT_FOR_MS = 30 * 24 * 3_600_000;

function pathOf(id: string, places: Places): string {
  return join(places.state, "sessions", `${sha256(id).slice(0, 32)}.json`);
}

function update(id: string, session: Session, places: Places): boolean {
  const path = pathOf(id, places);
  try {
    const isFirst = !exists(path);
    writeRecord(path, session);
    if (isFirst) removeOlderThan(join(places.state, "sessions"), KEPT_FOR_MS);
    return true;
  } catch {
    return false;
  }
}

/** For a client whose events carry only each call's own directory: the first one that the session showed. */
export function whereOpened({ session: id, openedIn, cwd }: AgentEvent, places: Places): string {
  const session = id ? readRecord<Session>(pathOf(id, places), 1) : undefined;
  if (session?.openedIn) return session.openedIn;
  if (id) update(id, { ...session, version: 1, openedIn: openedIn ?? cwd }, places);
  return openedIn ?? cwd;
}

/** True once for each text in a session. */
export function isNews(text: string, { session: id }: AgentEvent, places: Places): boolean {
  if (!id) return true;
  const session = readRecord<Session>(pathOf(id, places), 1);
  const [shown = [], hash] = [session?.shown, sha256(text).slice(0, 12)];
  return !shown.includes(hash) && update(id, { ...session, version: 1, shown: [...shown.slice(-500), hash] }, places);
}
