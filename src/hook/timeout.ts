import { type Agent, type CallEvent, PROMPT_TIMEOUT_SECONDS } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import { isUnattended } from "../engine/call.ts";

const DEFAULT_SECONDS = 120;
/** The answer must come before the client gives up on the hook. */
export const LONGEST_SECONDS = PROMPT_TIMEOUT_SECONDS - 30;

/** Nothing, where the prompt stays open for as long as the client likes. */
export function secondsFor({ call }: CallEvent, { policy }: Config): number | undefined {
  const { askTimeout = DEFAULT_SECONDS } = policy.settings;
  return askTimeout !== false && isUnattended(call.mode) ? Math.min(askTimeout, LONGEST_SECONDS) : undefined;
}

/** Whether a hook waits beside this prompt. One that would hide it does so only for a limited time. */
export function waitsBeside(event: CallEvent, agent: Agent, config: Config): boolean {
  return agent.closesPrompts !== undefined && (!event.holdsPrompt || secondsFor(event, config) !== undefined);
}
