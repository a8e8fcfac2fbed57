import { findIn } from "../programs/tables.ts";
import { once } from "../text/memoised.ts";
import type { Machine, ToolCall } from "./call.ts";
import { Judge, losses } from "./judge.ts";
import { isFixed } from "./layer.ts";
import { usersWork } from "./match/field.ts";
import type { Scene } from "./match/query.ts";
import { MAX_LISTED, reasonFor } from "./message.ts";
import { describeProblem, type Finding, type Policy, strictest, type Verdict } from "./policy.ts";
import { type Action, SEVERITY } from "./rule.ts";
import { Secrets } from "./secrets/index.ts";
import { commandFor } from "./step.ts";
import { stepsOf } from "./steps/index.ts";

/** Git is asked only about the few findings that a prompt has room for. */
function withLosses(findings: readonly Finding[], scene: Scene): Finding[] {
  let asked = 0;
  return findings.map((finding) => {
    const { step, action } = finding;
    const losesFile = step.kind === "file" && /^(?:delete|overwrite|move)$/.test(step.access) && !step.isNew;
    if (action !== "ask" || !(losesFile || commandFor(step)?.invocation.facts?.loses) || asked++ >= MAX_LISTED)
      return finding;
    const loss = usersWork().lossOf(step, scene);
    return {
      ...finding,
      loss,
      undoable: losesFile || loss ? losses().isUndoable(step, loss, scene.machine) : undefined,
    };
  });
}

/** Says so if a config that waits for trust would have spared the prompt. */
function noteOnTrust(decision: Action, judge: Judge, { onceTrusted, untrusted, problems }: Policy): string | undefined {
  if (!untrusted.length || problems.length || decision === "allow") return undefined;
  const later = strictest(judge.findings(onceTrusted()));
  return SEVERITY[later] < SEVERITY[decision]
    ? `${untrusted.join(" and ")} would let this through, but waits for \`nyolo trust\`.`
    : undefined;
}

/** A user's table changes what a program is taken to do, so the fixed layers also judge the call without each. */
function hiddenByTables({ call, machine, policy, steps }: Judge): Finding[] {
  const fixed = policy.programs.length ? policy.floor.filter(isFixed) : [];
  return policy.programs.flatMap((table, index) => {
    if (!fixed.length || !steps.some((step) => step.kind === "run" && findIn(table, step.program))) return [];
    const farther = { ...policy, programs: policy.programs.slice(index + 1) };
    return new Judge(call, machine, farther, stepsOf(call, machine, farther).steps).stopsOf(fixed);
  });
}

/** Several rules, and both shells' readings, may put the same question. */
function askingOnce({ git, deadline }: Machine): Machine["git"] {
  const answers = new Map<string, string | undefined>();
  return (directory, args) => {
    const key = [directory, ...args].join("\0");
    if (!answers.has(key)) answers.set(key, git(directory, args, deadline));
    return answers.get(key);
  };
}

/** Judges every step of a call. The strictest finding is the decision. */
export function evaluateCall(call: ToolCall, policy: Policy, where: Machine): Verdict {
  // What git says is cached by machine, and must not outlive the call.
  const machine: Machine = {
    ...where,
    git: askingOnce(where),
    worktrees: once(where.worktrees),
  };
  const { steps, texts } = stepsOf(call, machine, policy);
  const judge = new Judge(call, machine, policy, steps);
  const withoutTables = hiddenByTables(judge);
  const found = judge.findings(policy);
  const hidden = withoutTables.filter(({ action }) => SEVERITY[action] > SEVERITY[strictest(found)]);
  const own = [...found, ...hidden];
  const judged = policy.client.length && steps.length ? [...own, ...judge.leftToClient(policy.client)] : own;
  const findings = strictest(judged) === "ask" ? withLosses(judged, judge) : judged;
  const secrets = new Secrets(call, steps, machine, findings.some(({ step }) => step.inside) ? texts : undefined);
  const byRules = strictest(findings);
  const decision = policy.problems.length && byRules !== "deny" ? "ask" : byRules;
  const note = noteOnTrust(decision, judge, policy);
  const reasons = [
    ...(decision === byRules ? reasonFor(decision, findings, secrets) : []),
    ...policy.problems.slice(0, 3).map(describeProblem),
  ];
  if (note && reasons.length) reasons.push(note);
  return { decision, reason: reasons.length ? `nyolo: ${reasons.join("\n")}` : "", steps, findings, secrets, note };
}
