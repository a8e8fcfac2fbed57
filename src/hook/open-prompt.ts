import type { Agent, Answer, CallEvent } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import type { Verdict } from "../engine/policy.ts";
import { TranscriptTail } from "../history/transcript-tail.ts";
import { notify } from "./call-user.ts";
import { type Grant, grantAt, isRefusedSince, leave, use, withdraw } from "./grants.ts";
import { forgetRaised, noteRaised, raisedFor } from "./raised.ts";
import { carryOn, granted, notStored, reasonForAgent, requestFor } from "./requests.ts";
import { LONGEST_SECONDS, secondsFor, waitsBeside } from "./timeout.ts";

// The hook that runs beside an open prompt. It answers one that nyolo raised, once the user grants it or time is up.

const POLL_MS = 200;

type Ending = "answered" | "granted" | "refused" | "timed out" | "abandoned";

async function wait(
  request: Grant,
  isStored: boolean,
  event: CallEvent,
  agent: Agent,
  config: Config,
): Promise<Ending> {
  const { places } = config;
  const seconds = secondsFor(event, config);
  const [until, client] = [Date.now() + (seconds ?? LONGEST_SECONDS) * 1000, process.ppid];
  const transcript = new TranscriptTail(event.transcript ?? "");
  const showsAnswer = agent.closesPrompts?.(event);
  for (;;) {
    // A grant takes the request's place, so it is looked for after that.
    const isRequested = !isStored || grantAt("requested", request.code, places) !== undefined;
    const note = raisedFor(event, places, 0);
    if ((note && !note.request) || showsAnswer?.(transcript.next())) return "answered";
    if (use(request, event, places)) return "granted";
    if (isRefusedSince(request, places)) return "refused";
    // The prompt for an identical call has the same code, and may have taken the request along.
    if (!isRequested) leave({ ...request, waiter: process.pid }, places);
    if (Date.now() >= until) return seconds === undefined ? "abandoned" : "timed out";
    if (process.ppid !== client) return "abandoned";
    await Bun.sleep(Math.min(POLL_MS, until - Date.now()));
  }
}

/** Nothing leaves the prompt to the user. `id` is that of the call, which the event lacks. */
export async function attend(
  verdict: Verdict,
  event: CallEvent,
  agent: Agent,
  config: Config,
): Promise<(Answer & { id?: string }) | undefined> {
  const { places } = config;
  if (verdict.decision === "deny") return verdict;
  const note = event.canAsk ? raisedFor(event, places) : undefined;
  if (!event.canAsk || (note && !note.request)) return undefined;
  const request = note?.request ?? requestFor(verdict, event, config);
  if (!note && verdict.decision !== "ask") return void notify(request, false, config);
  if (!waitsBeside(event, agent, config)) return undefined;
  const id = note?.callId;
  let failure: string | undefined;
  try {
    if (!note) noteRaised(request, event, places);
    leave({ ...request, waiter: process.pid }, places);
  } catch (error) {
    failure = notStored(error);
  }
  const ending = await wait(request, !failure, { ...event, id }, agent, config);
  if (ending === "timed out" || ending === "abandoned") {
    if (!failure) leave(request, places);
  } else if (!failure) {
    withdraw(request.code, places);
    forgetRaised(event, places);
  }
  if (ending === "answered" || ending === "abandoned") return undefined;
  if (ending === "granted") return { ...granted(request), id };
  const next =
    ending === "refused"
      ? "The user refused this. Leave this step, do not work round it, and carry on with the rest."
      : `The user did not consent to this in time. ${failure ?? carryOn(request)}`;
  const reason = reasonForAgent({ ...verdict, reason: request.reason }, config);
  return { decision: "deny", reason: `${reason}\n${next}`, code: ending === "refused" ? undefined : request.code, id };
}
