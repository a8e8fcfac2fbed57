import type { Json } from "../agents/agent.ts";
import { agentNamed, senderOf } from "../agents/index.ts";
import { messageOf } from "../system/files.ts";
import { answerDescriptor } from "../system/shield.ts";
import { readInput, writeAll } from "../system/stdio.ts";
import { standDown } from "../system/watchdog.ts";
import { Deadline } from "../text/deadline.ts";
import { isObject } from "../text/schema.ts";
import { type HookOptions, respond } from "./respond.ts";

export const MAX_EVENT_BYTES = 64_000_000;
/** Every client blocks the call on this status, given a message on standard error. */
const BLOCK = 2;

function readEvent(): Json {
  const text = readInput(MAX_EVENT_BYTES);
  if (text === undefined) throw new Error(`the event is past the limit of ${MAX_EVENT_BYTES / 1e6} MB`);
  let event: unknown;
  try {
    event = JSON.parse(text);
  } catch (error) {
    throw new Error(`the event on standard input is not JSON: ${messageOf(error)}`);
  }
  if (!isObject(event)) throw new Error("the event is not a JSON object");
  return event;
}

/** Reads one event, answers it and ends the process, whatever timers or handlers a config has left behind. */
export async function runHook(options: HookOptions): Promise<never> {
  const exit: (status: number) => never = Reflect.get(process, "reallyExit");
  const deadline = new Deadline();
  try {
    const named = options.agent ? agentNamed(options.agent) : undefined;
    const event = readEvent();
    const agent = named ?? senderOf(event);
    const answer = await respond(agent, event, options, deadline);
    standDown();
    if (answer) writeAll(answerDescriptor(), `${JSON.stringify(answer)}\n`);
    return exit(0);
  } catch (error) {
    writeAll(2, `nyolo: blocked, because ${messageOf(error)}\n`);
    return exit(BLOCK);
  }
}
