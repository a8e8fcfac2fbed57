import { resolve } from "node:path";
import type { Answer, CallEvent } from "../agents/agent.ts";
import { auditFileOf, type Config } from "../config/load.ts";
import { commandOf } from "../engine/call.ts";
import { detailOf } from "../engine/message.ts";
import type { Finding, Verdict } from "../engine/policy.ts";
import type { Action } from "../engine/rule.ts";
import { SEVERITY, stops } from "../engine/rule.ts";
import type { Secrets } from "../engine/secrets/index.ts";
import { commandFor, wrappersOf } from "../engine/step.ts";
import { whoAndWhere } from "../system/identity.ts";
import { DEADLINE_MS } from "../text/deadline.ts";
import { appendToLog } from "./append.ts";
import type { Outcome } from "./outcomes.ts";
import { storedInput, withoutHeredocs } from "./stored-input.ts";

export interface AuditStep {
  readonly kind: string;
  readonly text: string;
  readonly program?: string;
  readonly subcommand?: string;
  readonly detail?: string;
  readonly wrappers: readonly string[];
  readonly family?: string;
  readonly does?: readonly string[];
  /** It happens on another machine. */
  readonly remote?: boolean;
  readonly dryRun?: boolean;
  readonly action: Action;
  readonly rule?: string;
  readonly reason?: string;
}

export interface AuditRecord {
  readonly version: 1;
  readonly time: string;
  /** The account and the machine. Older records have neither. */
  readonly user?: string;
  readonly host?: string;
  readonly agent: string;
  readonly event: "call" | "approval";
  readonly sessionId?: string;
  readonly callId?: string;
  readonly mode?: string;
  readonly cwd: string;
  readonly project: string;
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  readonly verdict: Action;
  /** What the client was told, where a grant or the lack of a prompt made that differ. */
  readonly answered?: Action;
  /** That of the grant which the call used, or was told to wait for. */
  readonly code?: string;
  readonly reason: string;
  readonly durationMs: number;
  /** Why undo has no complete copy from before the call. */
  readonly uncopied?: string;
  readonly configs: readonly string[];
  readonly steps: readonly AuditStep[];
  /** How the call ended. It is stored apart, and joined in when the log is read. */
  readonly outcome?: Outcome;
}

interface Judged {
  readonly agent: string;
  readonly event: CallEvent;
  readonly verdict: Verdict;
  readonly answer: Answer;
  readonly config: Config;
  readonly uncopied?: string;
  readonly startedAt?: number;
}

/** The session of the calls that `doctor` makes up, which are not logged. */
export const PROBE_SESSION = "nyolo-doctor";

const MAX_STEPS = 500;
const MAX_STEP_TEXT = 500;

function auditStep(
  { step, action, rule, reason }: Finding,
  secrets: Secrets,
  isStored: (text: string) => boolean,
): AuditStep {
  const command = commandFor(step);
  const program = command && secrets.hide(command.program);
  const subcommand = command?.invocation.subcommand.join(" ") || undefined;
  const source = withoutHeredocs(step.written ?? step.source);
  const isShown = stops(action) || isStored(source);
  return {
    kind: step.kind,
    text: isShown ? secrets.hide(source).slice(0, MAX_STEP_TEXT) : `${[program, subcommand].join(" ").trim()} …`,
    program,
    subcommand,
    detail: isShown ? detailOf(step, secrets) : undefined,
    wrappers: command ? wrappersOf(command).map((each) => each.program) : [],
    family: step.kind === "run" ? step.family : undefined,
    does: "does" in step && step.does.length ? step.does : undefined,
    dryRun: command?.dryRun || undefined,
    remote: ("remote" in step && step.remote) || undefined,
    action,
    rule,
    reason: reason && (rule ? reason : secrets.hide(reason)),
  };
}

function headOf(
  agent: string,
  { kind, session, id, cwd, call }: CallEvent,
  project: string,
): Omit<AuditRecord, "input" | "verdict" | "reason" | "durationMs" | "configs" | "steps"> {
  const time = new Date().toISOString();
  return {
    version: 1,
    time,
    ...whoAndWhere(),
    agent,
    event: kind,
    sessionId: session,
    callId: id,
    mode: call.mode,
    cwd: resolve(cwd),
    project,
    tool: call.tool,
  };
}

function recordOf({ agent, event, verdict, answer, config, uncopied, startedAt = 0 }: Judged): AuditRecord {
  const { findings, secrets } = verdict;
  const line = commandOf(event.call) ?? "";
  const stored = withoutHeredocs(line);
  // A heredoc's lines stay out of the steps too, unless one of them stops the call.
  const isStored = (text: string): boolean => stored === line || stored.includes(text.split("\n", 1)[0] ?? "");
  const kept =
    findings.length > MAX_STEPS
      ? findings.toSorted((a, b) => SEVERITY[b.action] - SEVERITY[a.action]).slice(0, MAX_STEPS)
      : findings;
  return {
    ...headOf(agent, event, config.root),
    input: storedInput(event.call.input, secrets, event.call.tool),
    verdict: verdict.decision,
    answered: answer.decision === verdict.decision ? undefined : answer.decision,
    code: answer.code,
    reason: verdict.decision === "allow" ? "" : secrets.hide(verdict.reason),
    durationMs: Math.round((performance.now() - startedAt) * 10) / 10,
    uncopied,
    configs: [...new Set(config.files.map(({ path }) => path))],
    steps: kept.map((finding) => auditStep(finding, secrets, isStored)),
  };
}

export function writeAudit(judged: Judged): void {
  const { policy, places } = judged.config;
  const { level = "all" } = policy.settings.audit ?? {};
  const { decision } = judged.verdict;
  if (judged.event.session === PROBE_SESSION) return;
  if ((level !== "all" && decision === "pass") || (level === "stopped" && decision === "allow")) return;
  appendToLog(auditFileOf(policy, places), () => recordOf(judged), policy.settings);
}

/** For a call that could not be judged. Without its steps, its secrets can't be told, so none of its text is kept. */
export function unjudgedRecord(agent: string, event: CallEvent, reason: string, project: string): AuditRecord {
  return {
    ...headOf(agent, event, project),
    input: storedInput(event.call.input, undefined),
    verdict: "deny",
    reason,
    durationMs: DEADLINE_MS,
    configs: [],
    steps: [],
  };
}
