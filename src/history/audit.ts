import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from "node:fs";
import { dirname } from "node:path";
import type { Answer, CallEvent } from "../agents/agent.ts";
import { auditFileOf, type Config } from "../config/load.ts";
import { detailOf } from "../engine/message.ts";
import type { Finding, Verdict } from "../engine/policy.ts";
import type { Action } from "../engine/rule.ts";
import { SEVERITY } from "../engine/rule.ts";
import { commandFor, wrappersOf } from "../engine/step.ts";
import { codeOf, messageOf } from "../system/files.ts";
import { redactInput, redactorFor } from "./redact.ts";

export interface AuditStep {
  readonly kind: string;
  readonly text: string;
  readonly program?: string;
  readonly subcommand?: string;
  readonly detail?: string;
  readonly wrappers: readonly string[];
  readonly action: Action;
  readonly rule?: string;
  readonly reason?: string;
}

export interface AuditRecord {
  readonly version: 1;
  readonly time: string;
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
  readonly reason: string;
  readonly durationMs: number;
  readonly configs: readonly string[];
  readonly steps: readonly AuditStep[];
}

interface Judged {
  readonly agent: string;
  readonly event: CallEvent;
  readonly verdict: Verdict;
  readonly answer: Answer;
  readonly config: Config;
}

/** The session of the calls that `doctor` makes up, which are not logged. */
export const PROBE_SESSION = "nyolo-doctor";

const logFiles = (): typeof import("./log-files.ts") => require("./log-files.ts");

const MAX_STEPS = 500;
const MAX_STEP_TEXT = 500;
const DEFAULT_MEGABYTES = 100;
/** The log is kept in about this many parts, and the oldest is dropped. */
const PARTS = 5;
const NEWLINE = 10;

function auditStep({ step, action, rule, reason }: Finding, redact: (text: string) => string): AuditStep {
  const command = commandFor(step);
  const detail = detailOf(step);
  return {
    kind: step.kind,
    text: redact(step.source.slice(0, 4 * MAX_STEP_TEXT).replace(/(<<[^\n]*)\n.*/s, "$1")).slice(0, MAX_STEP_TEXT),
    program: command && redact(command.program),
    subcommand: command?.invocation.subcommand.join(" ") || undefined,
    detail: detail && redact(detail),
    wrappers: command ? wrappersOf(command).map(({ program }) => program) : [],
    action,
    rule,
    reason: reason && redact(reason),
  };
}

function recordOf({ agent, event, verdict, answer, config }: Judged): AuditRecord {
  const { findings } = verdict;
  const redact = redactorFor(event.call.input);
  const kept =
    findings.length > MAX_STEPS
      ? findings.toSorted((a, b) => SEVERITY[b.action] - SEVERITY[a.action]).slice(0, MAX_STEPS)
      : findings;
  return {
    version: 1,
    time: new Date().toISOString(),
    agent,
    event: event.kind,
    sessionId: event.session,
    callId: event.id,
    mode: event.call.mode,
    cwd: config.cwd,
    project: config.root,
    tool: event.call.tool,
    input: redactInput(event.call.input),
    verdict: verdict.decision,
    answered: answer.decision === verdict.decision ? undefined : answer.decision,
    reason: verdict.decision === "allow" ? "" : redact(verdict.reason),
    durationMs: Math.round(performance.now() * 10) / 10,
    configs: config.files.map(({ path }) => path),
    steps: kept.map((finding) => auditStep(finding, redact)),
  };
}

function openLog(path: string): number {
  try {
    return openSync(path, "a+", 0o600);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    return openSync(path, "a+", 0o600);
  }
}

function append(path: string, line: string, maxBytes: number): void {
  const descriptor = openLog(path);
  try {
    const { size } = fstatSync(descriptor);
    const last = new Uint8Array([NEWLINE]);
    if (size) readSync(descriptor, last, 0, 1, size - 1);
    // One write to a file that is open for appending is never interleaved with another. A torn line must not swallow it.
    writeSync(descriptor, `${last[0] === NEWLINE ? "" : "\n"}${line}\n`);
    if (size > maxBytes / PARTS) logFiles().rotate(path, maxBytes - maxBytes / PARTS);
  } finally {
    closeSync(descriptor);
  }
}

/** A log that can't be written never changes a verdict. */
export function writeAudit(judged: Judged): void {
  const { policy, places } = judged.config;
  const { level = "all", maxMegabytes = DEFAULT_MEGABYTES } = policy.settings.audit ?? {};
  const { decision } = judged.verdict;
  if (judged.event.session === PROBE_SESSION) return;
  if (level === "off" || (level !== "all" && decision === "pass") || (level === "stopped" && decision === "allow"))
    return;
  try {
    append(auditFileOf(policy, places), JSON.stringify(recordOf(judged)), maxMegabytes * 1e6);
  } catch (error) {
    console.error(`nyolo: the audit log was not written: ${messageOf(error)}`);
  }
}
