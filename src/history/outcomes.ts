import { join } from "node:path";
import type { EndEvent } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import { jsonLines } from "../system/json-lines.ts";
import type { Places } from "../system/places.ts";
import { appendToLog } from "./append.ts";
import { partsOfLog } from "./log-files.ts";

// How each call ended. It has a file of its own, so that the audit log keeps one record for each call.

export type Outcome = EndEvent["outcome"];

interface OutcomeRecord {
  readonly version: 1;
  readonly time: string;
  readonly sessionId: string | undefined;
  readonly callId: string;
  readonly outcome: Outcome;
}

/** An outcome is this much smaller than the record of its call, or more. */
const SHARE = 1 / 4;

function pathOf({ state }: Places): string {
  return join(state, "outcomes.jsonl");
}

export function writeOutcome({ session, id, outcome }: EndEvent, { places, policy }: Config): void {
  if (!id) return;
  const record: OutcomeRecord = { version: 1, time: new Date().toISOString(), sessionId: session, callId: id, outcome };
  appendToLog(pathOf(places), () => record, policy.settings, SHARE);
}

export type OutcomeOf = (call: { readonly sessionId?: string; readonly callId?: string }) => Outcome | undefined;

export async function readOutcomes(places: Places): Promise<OutcomeOf> {
  const outcomes = new Map<string, Outcome>();
  for (const file of partsOfLog(pathOf(places))) {
    for await (const rows of jsonLines(file, /"outcome"/)) {
      for (const { version, sessionId, callId, outcome } of rows)
        if (version === 1 && (outcome === "ran" || outcome === "failed"))
          outcomes.set(`${sessionId} ${callId}`, outcome);
    }
  }
  return ({ sessionId, callId }) => outcomes.get(`${sessionId} ${callId}`);
}
