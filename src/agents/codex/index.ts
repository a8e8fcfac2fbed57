import { PLATFORM, peek } from "../../system/machine.ts";
import { type Agent, type Json, optional, TIMEOUT_SECONDS } from "../agent.ts";
import { answerClaudeStyle, readClaudeStyle, sampleClaudeStyle } from "../claude/index.ts";
import { asRunOn } from "../command-tool.ts";
import { codexHome, rulesFiles } from "./home.ts";

const settings = (): typeof import("./settings.ts") => require("./settings.ts");
const ownRules = (): typeof import("./own-rules.ts") => require("./own-rules.ts");
const transcripts = (): typeof import("./transcripts.ts") => require("./transcripts.ts");

export const codex: Agent = {
  name: "codex",
  title: "Codex",
  recognises: (event) => "turn_id" in event,
  read: (json, _, platform = PLATFORM) => {
    // Only the approval event comes with a prompt. On PreToolUse, Codex runs a call that is answered with "ask".
    const event = readClaudeStyle(json, json.hook_event_name === "PermissionRequest", optional(json.workspace_cwd));
    if (!("call" in event)) return event;
    const { command, ...others } = event.call.input;
    const call =
      event.call.tool === "apply_patch"
        ? { ...event.call, tool: "Edit", input: { ...others, patch: command } }
        : asRunOn(platform, event.call);
    return { ...event, call: { ...call, leavesSandbox: event.kind === "approval" } };
  },
  sample: (...args) => ({ ...sampleClaudeStyle(...args), turn_id: "1" }),
  // On PreToolUse, "allow" counts as a failure of the hook.
  answer: (answer, event) =>
    answerClaudeStyle(
      event.kind === "call" && answer.decision === "allow" ? { ...answer, decision: "pass" } : answer,
      event,
    ),
  directory: codexHome,
  files: { global: "hooks.json", project: ".codex/hooks.json" },
  managedFile: process.platform === "win32" ? undefined : "/etc/codex/hooks.json",
  instructions: "AGENTS.md",
  registration: {
    syntax: "json",
    // Codex asks for a new review whenever an entry changes, so these must stay as they are from release to release.
    entries: ({ sh, powerShell, platform, banner }) => {
      const hook = (ending = "", endingOnWindows = ending): Json => ({
        type: "command",
        command: sh.text + ending,
        ...(platform === "windows" && { commandWindows: powerShell.text + endingOnWindows }),
        timeout: TIMEOUT_SECONDS,
      });
      return {
        PreToolUse: { matcher: "*", hooks: [{ ...hook("", powerShell.orBlock), onFailure: "block" }] },
        PermissionRequest: { matcher: "*", hooks: [hook()] },
        PostToolUse: { matcher: "*", hooks: [{ ...hook(), async: true }] },
        // It tells where a session was opened, which no later event does.
        SessionStart: { hooks: [hook(banner ? " --banner" : "")] },
      };
    },
    inPowerShell: ({ commandWindows, command }) => String(commandWindows ?? command),
  },
  reportsEnd: true,
  forgetsWhereOpened: true,
  guarded: {
    directory: ".codex",
    settings: "{hooks.json,config.toml,rules/**}",
    otherSettings: ["/etc/codex/**"],
    credentials: ["auth.json"],
    notes: "{memories,memories/*}/*",
  },
  settings,
  ownRules: (directories, places) =>
    rulesFiles(directories, places).flatMap((file) => {
      const text = peek(file) ?? "";
      // Most such files only allow.
      return /prompt|forbidden/.test(text) ? ownRules().stoppingRules(file, text) : [];
    }),
  transcripts: { directories: ["sessions", "archived_sessions"], reader: () => new (transcripts().CodexTranscript)() },
  afterInstall:
    "Start `codex` once and accept the hooks in its review. Until then Codex skips them, and `codex exec` does so without a word.",
};
