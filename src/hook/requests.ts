import type { Answer, CallEvent } from "../agents/agent.ts";
import type { Config } from "../config/load.ts";
import { commandOf, isUnattended } from "../engine/call.ts";
import { reasonFor } from "../engine/message.ts";
import { describeProblem, type Verdict } from "../engine/policy.ts";
import { storedInput, summaryOf } from "../history/stored-input.ts";
import { messageOf, sha256 } from "../system/files.ts";
import { forgetExpired, type Grant, leave, use, wasJustUsed } from "./grants.ts";

// An ask as a request for a grant, and what the agent is told about it.

/** The words around a call, which the agent may put differently when it tries again. */
const INCIDENTAL = new Set(["description", "timeout", "timeout_ms", "justification"]);

export function essenceOf({ call }: CallEvent): unknown {
  return (
    commandOf(call) ??
    Object.entries(call.input)
      .filter(([field]) => !INCIDENTAL.has(field))
      .sort(([a], [b]) => a.localeCompare(b))
  );
}

export function requestFor(verdict: Verdict, event: CallEvent, { root, cwd }: Config): Grant {
  const { tool, input, leavesSandbox = false } = event.call;
  // The consent is to what its scripts hold now.
  const followed = verdict.findings.flatMap(({ step }) => (step.inside ? step.source : []));
  const digest = sha256(JSON.stringify([root, cwd, tool, essenceOf(event), leavesSandbox, ...followed]));
  return {
    version: 1,
    code: digest.slice(0, 8),
    digest,
    project: root,
    cwd,
    call:
      (commandOf(event.call) ?? `${tool} ${JSON.stringify(input, null, 2)}`) +
      (leavesSandbox ? "\n(outside the client's sandbox)" : ""),
    summary: summaryOf(tool, storedInput(input, verdict.secrets)),
    reason: verdict.reason,
    requestedAt: new Date().toISOString(),
    session: event.session,
  };
}

export function granted({ code }: Grant): Answer {
  return { decision: "allow", reason: `nyolo: The user granted this call (${code}).`, code };
}

/** Uses the user's grant for this call, if there is one. */
export function byGrant(request: Grant, verdict: Verdict, event: CallEvent, { places }: Config): Answer | undefined {
  if (!wasJustUsed(request, event, places) && !use(request, event, places)) return undefined;
  return { ...granted(request), decision: verdict.findings.some(({ isClients }) => isClients) ? "pass" : "allow" };
}

/** An ask's reason, for the agent and not for a person. */
export function reasonForAgent({ findings, secrets, reason }: Verdict, { policy }: Config): string {
  const stopped = reasonFor("ask", findings, secrets, "agent");
  return stopped.length
    ? `nyolo: ${[...stopped, ...policy.problems.slice(0, 3).map(describeProblem)].join("\n")}`
    : reason;
}

export function carryOn({ code }: Grant): string {
  return `Leave this step, do not work round it, and carry on with the rest. When you finish, tell the user that it waits for \`nyolo grant ${code}\`. Once they have run that, make exactly the same call again.`;
}

export function notStored(error: unknown): string {
  return `Leave this step to the user, since no grant can be stored: ${messageOf(error)}`;
}

/** Refuses the call, and leaves a request that the user can grant. */
export function refuseWithCode(request: Grant, verdict: Verdict, event: CallEvent, config: Config): Answer {
  const reason = reasonForAgent(verdict, config);
  try {
    leave(request, config.places);
    forgetExpired(config.places);
  } catch (error) {
    return { decision: "deny", reason: `${reason}\n${notStored(error)}` };
  }
  const { code } = request;
  const how = isUnattended(event.call.mode)
    ? carryOn(request)
    : `If no prompt was shown, do not work round it: ask the user to run \`nyolo grant ${code}\` in their own terminal, then make exactly the same call again.`;
  const decision = event.hostMayAsk && !event.canAsk ? "ask" : "deny";
  return { decision, reason: `${reason}\nThis needs the user's consent. ${how}`, code };
}
