import type { Agent, AgentEvent, Answer, CallEvent, Json } from "../agents/agent.ts";
import { type Config, evaluate, loadConfig } from "../config/load.ts";
import type { Verdict } from "../engine/policy.ts";
import { writeAudit } from "../history/audit.ts";
import { placesOf } from "../system/places.ts";
import { divertOutput } from "../system/shield.ts";
import type { Deadline } from "../text/deadline.ts";
import { runsCommands, toolNamed } from "../tools/index.ts";

export interface HookOptions {
  readonly agent?: string;
  readonly config?: string;
  /** Says at the start of a session whether nyolo is active. */
  readonly banner?: boolean;
}

// What only some calls need is loaded by those calls.
const sessions = (): typeof import("./session.ts") => require("./session.ts");
const notices = (): typeof import("./notices.ts") => require("./notices.ts");
const outcomes = (): typeof import("../history/outcomes.ts") => require("../history/outcomes.ts");
const lateAnswers = (): typeof import("./late.ts") => require("./late.ts");
const grants = (): typeof import("./grants.ts") => require("./grants.ts");
const settingsChanges = (): typeof import("./settings-change.ts") => require("./settings-change.ts");

function configFor(event: AgentEvent, agent: Agent, options: HookOptions, deadline: Deadline): Promise<Config> {
  const openedIn = agent.forgetsWhereOpened ? sessions().whereOpened(event, placesOf()) : event.openedIn;
  const beforeRunning = (file: string): void => {
    divertOutput();
    lateAnswers().answerIfLate(file, event, agent, deadline);
  };
  return loadConfig({ cwd: event.cwd, openedIn, file: options.config, agent: agent.name, deadline, beforeRunning });
}

function checkInput({ call: { tool, input } }: CallEvent): void {
  const needsCommand = runsCommands(tool) && !input[toolNamed(tool).orElse ?? ""];
  if (needsCommand && typeof input.command !== "string") throw new Error(`the ${tool} call has no text in "command"`);
}

/** Without an opinion from the hook, the client will probably prompt. */
function mayPrompt({ kind, call, canAsk }: CallEvent): boolean {
  return (
    kind === "approval" || (canAsk && runsCommands(call.tool) && /^(?:default|acceptEdits)$/.test(call.mode ?? ""))
  );
}

function answerFor(verdict: Verdict, event: CallEvent, config: Config, deadline: Deadline): Answer {
  if (verdict.decision === "ask" && !event.canAsk) return grants().askByGrant(verdict, event, config);
  const prompts = verdict.decision === "ask" || (verdict.decision === "pass" && mayPrompt(event));
  if (prompts && config.policy.settings.sound) notices().playSound(config);
  return prompts && verdict.decision === "pass"
    ? { ...verdict, notice: notices().noticeFor(verdict, event, config, deadline) }
    : verdict;
}

/** The client's answer to an event. Throwing blocks the call. */
export async function respond(
  agent: Agent,
  json: Json,
  options: HookOptions,
  deadline: Deadline,
): Promise<Json | undefined> {
  const event = agent.read(json, process.env);
  if (event.kind === "settings change") return settingsChanges().checkSettingsChange(event, agent, placesOf());
  if (event.kind === "other") return undefined;
  const config = await configFor(event, agent, options, deadline);
  if (event.kind === "end") return void outcomes().writeOutcome(event, config);
  if (event.kind === "session start") grants().forgetExpired(config.places);
  if (!("call" in event)) return options.banner ? { systemMessage: notices().banner(config) } : undefined;
  checkInput(event);
  const verdict = evaluate(event.call, config, deadline);
  const answer = answerFor(verdict, event, config, deadline);
  writeAudit({ agent: agent.name, event, verdict, answer, config });
  return agent.answer(answer, event);
}
