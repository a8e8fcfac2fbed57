import type { Agent, CallEvent } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import { type Call, commandOf } from "../engine/call.ts";
import type { Extent } from "../engine/extent.ts";
import { losses } from "../engine/judge.ts";
import type { Verdict } from "../engine/policy.ts";
import { storedInput, summaryOf, withoutHeredocs } from "../history/stored-input.ts";
import { messageOf } from "../system/files.ts";
import type { Deadline } from "../text/deadline.ts";
import { openCall, type Starting } from "../undo/journal.ts";

/** Its commands go on after the client has reported its end. */
function runsInBackground({ tool, input }: Call, { steps }: Verdict): boolean {
  const detaches = steps.some(
    (step) => step.kind === "run" && !step.inside && /^(?:nohup|setsid|disown)$/.test(step.program),
  );
  const line = commandOf({ tool, input }) ?? "";
  return (
    input.run_in_background === true ||
    tool === "Monitor" ||
    detaches ||
    (/[^&>|<]\s&(?:\s|$)/.test(withoutHeredocs(line)) && !/\bwait\b/.test(line))
  );
}

/** Keeps what undo needs. Returns why it has not kept all of that, if it has not. */
export function keepCopy(
  extent: Extent,
  verdict: Verdict,
  event: CallEvent,
  agent: Agent,
  config: Config,
  deadline: Deadline,
): string | undefined {
  const { call, session, id: callId, partOf } = event;
  const commands = verdict.steps.filter((step) => step.kind === "run");
  const starting: Starting = {
    agent: agent.name,
    session,
    callId,
    partOf,
    command: summaryOf(call.tool, storedInput(call.input, verdict.secrets)).slice(0, 500),
    reportsEnd: agent.reportsEnd === true && callId !== undefined,
    inBackground: runsInBackground(call, verdict),
    uncommits: commands.some(({ invocation }) => invocation.facts?.uncommits),
    // By itself, it takes nothing that a ref still holds.
    prunes:
      commands.some(({ invocation }) => invocation.facts?.prunes) &&
      commands.some(({ invocation, does }) => !invocation.facts?.prunes && !does.includes("inspect")),
  };
  // A prompt has said of these that undo could bring them back.
  const lost = verdict.findings.flatMap(({ step, loss, undoable }) =>
    undoable ? losses().pathsLost(step, loss, config.machine) : [],
  );
  try {
    const missing = openCall(starting, { ...extent, lost }, config, deadline);
    return missing ?? (extent.followsLinks ? "what it finds through symlinks was not copied" : undefined);
  } catch (error) {
    return messageOf(error);
  }
}
