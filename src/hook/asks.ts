import type { Agent, Answer, CallEvent } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import { isUnattended } from "../engine/call.ts";
import type { Verdict } from "../engine/policy.ts";
import { notify, playSound } from "./call-user.ts";
import { noteRaised } from "./raised.ts";
import { byGrant, refuseWithCode, requestFor } from "./requests.ts";
import { secondsFor, waitsBeside } from "./timeout.ts";

/** A client that reports no mode may be in any. */
function refusesAtOnce({ call: { mode } }: CallEvent, { policy }: Config): boolean {
  return policy.settings.askTimeout === 0 && (mode === undefined || isUnattended(mode));
}

/** What a client is told about a call that needs the user: a prompt, a refusal with a code, or that it was granted. */
export function answerAsk(verdict: Verdict, event: CallEvent, agent: Agent, config: Config): Answer {
  // The hook before it has had its say, and the client now prompts by itself.
  if (event.kind === "approval") {
    playSound(config);
    return verdict;
  }
  const request = requestFor(verdict, event, config);
  const prompts = event.canAsk && !refusesAtOnce(event, config);
  let hasCode = !prompts;
  try {
    const answer = byGrant(request, verdict, event, config);
    if (answer) return answer;
    if (prompts && agent.closesPrompts) noteRaised(request, event, config.places);
    hasCode ||= waitsBeside(event, agent, config);
  } catch {
    // A prompt needs nothing stored, and a refusal says why it has no code.
  }
  playSound(config);
  notify(request, hasCode, config);
  if (!prompts) return refuseWithCode(request, verdict, event, config);
  const seconds = hasCode ? secondsFor(event, config) : undefined;
  return seconds
    ? { ...verdict, reason: `${verdict.reason}\nUnanswered, it is refused in ${seconds} seconds.` }
    : verdict;
}
