import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { codeOf } from "./files.ts";
import type { Places } from "./places.ts";

/** A lock that is this old was left by a process that was killed. */
const STALE_MS = 20_000;
const RETRY_MS = 50;

/** Runs a change of the user's configs, trust records or hook entries while no other nyolo does. */
export async function withLock<T>({ state }: Places, change: () => T | Promise<T>): Promise<T> {
  mkdirSync(state, { recursive: true, mode: 0o700 });
  const retries = { retries: (2 * STALE_MS) / RETRY_MS, factor: 1, minTimeout: RETRY_MS, randomize: true };
  const release = await lock(join(state, "changes"), { realpath: false, stale: STALE_MS, retries }).catch((error) => {
    throw codeOf(error) === "ELOCKED"
      ? new Error("another nyolo is still making changes. Try again when it is done")
      : error;
  });
  try {
    return await change();
  } finally {
    await release();
  }
}
