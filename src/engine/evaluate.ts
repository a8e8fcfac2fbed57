import { commandOf, type Machine, type ToolCall } from "./call.ts";
import { Callbacks } from "./callbacks.ts";
import { type Court, firstMatch, stakes } from "./judge.ts";
import { MAX_LISTED, reasonFor } from "./message.ts";
import {
  describeProblem,
  type Finding,
  type Policy,
  SEVERITY,
  type SourcedRule,
  stops,
  strictest,
  type Verdict,
} from "./policy.ts";
import { commandFor, type Step } from "./step.ts";
import { stepsOf } from "./steps/index.ts";

function unmatched(step: Step, { call, settings }: Court): Finding | undefined {
  // These are offered to rules as extra views of a command that has a step of its own.
  if (step.kind === "line" || step.kind === "statement") return undefined;
  if (step.kind === "run" && step.transparent) return { step, action: "allow", reason: "It only runs the next step." };
  const action = commandOf(call) === undefined ? "pass" : (settings.unmatched ?? "pass");
  if (action === "pass")
    return { step, action, reason: step.kind === "doubtful" ? `Not approved, because ${step.cause}.` : undefined };
  return { step, action, rule: "unmatched", reason: "No rule approves this. Use a command that the policy allows." };
}

function judge(
  step: Step,
  rules: readonly SourcedRule[],
  tightening: readonly SourcedRule[],
  court: Court,
): Finding | undefined {
  if (step.kind === "unreadable") {
    return {
      step,
      action: "ask",
      rule: "unreadable",
      reason: `This can't be judged, because ${step.cause}. Write it more plainly.`,
    };
  }
  if (step.kind === "doubtful") return unmatched(step, court);
  const certainty = step.kind === "file" ? step.certainty : undefined;
  const onlyStops = certainty === "guessed" || step.inside !== undefined;
  let finding =
    firstMatch(step, rules, court) ??
    (onlyStops ? undefined : ((court.added && firstMatch(step, court.added, court)) ?? unmatched(step, court)));
  const stricter = tightening.length ? firstMatch(step, tightening, court) : undefined;
  if (stricter && SEVERITY[stricter.action] > SEVERITY[finding?.action ?? "allow"]) finding = stricter;

  if (!finding) return undefined;
  if (onlyStops) return stops(finding.action) ? finding : undefined;
  if (certainty === "incidental" && stops(finding.action))
    return { ...finding, action: "pass", reason: "Not approved, because it may reach this file." };
  const addsNothing = step.kind === "file" && step.derived && finding.action === "allow";
  return addsNothing ? undefined : finding;
}

function judgeAll(
  steps: readonly Step[],
  rules: readonly SourcedRule[],
  tightening: readonly SourcedRule[],
  court: Court,
): Finding[] {
  const findings: Finding[] = [];
  for (const step of steps) {
    const finding = judge(step, rules, tightening, court);
    if (finding) findings.push(finding);
  }
  return findings;
}

/** Git is asked only about the few findings that a prompt has room for. */
function withStakes(findings: readonly Finding[], machine: Machine): Finding[] {
  let asked = 0;
  return findings.map((finding) => {
    const { step, action } = finding;
    const mayLose = commandFor(step)?.program === "git" || (step.kind === "file" && step.access === "delete");
    return action === "ask" && mayLose && asked++ < MAX_LISTED
      ? { ...finding, stake: stakes().stakeOf(step, machine) }
      : finding;
  });
}

const stoppingRules = new WeakMap<Policy, readonly SourcedRule[]>();

function tighteningOf(policy: Policy): readonly SourcedRule[] {
  const rules =
    stoppingRules.get(policy) ?? policy.waiting.filter(({ rule }) => typeof rule !== "function" && stops(rule.action));
  stoppingRules.set(policy, rules);
  return rules;
}

/** Judges every step of a call. The strictest finding is the decision. */
export function evaluateCall(call: ToolCall, policy: Policy, where: Machine): Verdict {
  // What git says is cached by machine, and must not outlive the call.
  const machine = { ...where };
  const steps = stepsOf(call, machine, policy.programs);
  const line = commandOf(call);
  if (line !== undefined) steps.push({ kind: "line", source: line, parent: undefined });
  const court = {
    call,
    machine,
    settings: policy.settings,
    added: policy.added,
    callbacks: new Callbacks(call, steps),
  };
  const findings = withStakes(judgeAll(steps, policy.rules, tighteningOf(policy), court), machine);
  const found = strictest(findings);
  const decision = policy.problems.length && found !== "deny" ? "ask" : found;

  const mayBeSpared = policy.untrusted.length > 0 && !policy.problems.length && decision !== "allow";
  const onceTrusted = mayBeSpared
    ? strictest(judgeAll(steps, [...policy.waiting, ...policy.rules], [], court))
    : decision;
  const note =
    SEVERITY[onceTrusted] < SEVERITY[decision]
      ? `${policy.untrusted.join(" and ")} would let this through, but waits for \`nyolo trust\`.`
      : undefined;
  const reasons = [
    ...(decision === found ? reasonFor(decision, findings) : []),
    ...policy.problems.slice(0, 3).map(describeProblem),
  ];
  if (note && reasons.length) reasons.push(note);
  return { decision, reason: reasons.length ? `nyolo: ${reasons.join("\n")}` : "", findings, note };
}
