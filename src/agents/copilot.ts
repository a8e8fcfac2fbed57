import { resolve } from "node:path";
import { PLATFORM } from "../system/machine.ts";
import {
  type Agent,
  fieldsIn,
  type Json,
  optional,
  required,
  TIMEOUT_SECONDS,
  type ToolNames,
  translate,
} from "./agent.ts";
import { readClaudeStyle } from "./claude/index.ts";
import { asRunOn } from "./command-tool.ts";

const WRITE_FIELDS = { path: "file_path", file_text: "content" };
const SEARCH_FIELDS = { paths: "path" };
const EDIT_FIELDS = { path: "file_path", old_str: "old_string", new_str: "new_string" };

// Under Claude Code's event name it renames the tools, but not their fields.
const TOOLS: ToolNames = {
  bash: ["Bash"],
  powershell: ["PowerShell"],
  create: ["Write", WRITE_FIELDS],
  Write: ["Write", WRITE_FIELDS],
  edit: ["Edit", EDIT_FIELDS],
  Edit: ["Edit", EDIT_FIELDS],
  apply_patch: ["Edit", { input: "patch" }],
  view: ["Read", { path: "file_path" }],
  Read: ["Read", { path: "file_path" }],
  grep: ["Grep", SEARCH_FIELDS],
  rg: ["Grep", SEARCH_FIELDS],
  Grep: ["Grep", SEARCH_FIELDS],
  glob: ["Glob", SEARCH_FIELDS],
  Glob: ["Glob", SEARCH_FIELDS],
  web_fetch: ["WebFetch"],
};

/** Its docs show the arguments as JSON text, and a patch comes as plain text. */
function argumentsOf(event: Json): Json {
  const { toolArgs } = event;
  if (typeof toolArgs !== "string") return fieldsIn(event, "toolArgs");
  return toolArgs.startsWith("{") ? JSON.parse(toolArgs) : { input: toolArgs };
}

export const copilot: Agent = {
  name: "copilot",
  title: "Copilot CLI",
  recognises: (event) =>
    "toolName" in event ||
    (event.hook_event_name === "PreToolUse" && "timestamp" in event && !("transcript_path" in event)),
  read: (json, env, platform = PLATFORM) => {
    const openedIn = optional(env.CLAUDE_PROJECT_DIR);
    if ("toolName" in json) {
      const call = translate(required(json, "toolName"), argumentsOf(json), TOOLS);
      return {
        kind: "call",
        call,
        canAsk: true,
        cwd: required(json, "cwd"),
        openedIn,
        session: optional(json.sessionId),
      };
    }
    const event = readClaudeStyle(json, true, openedIn);
    if (!("call" in event)) return event;
    // In this format, its PowerShell tool is called Bash too.
    return { ...event, call: asRunOn(platform, translate(event.call.tool, event.call.input, TOOLS)) };
  },
  sample: (command, cwd, sessionId) => ({ sessionId, cwd, toolName: "bash", toolArgs: { command } }),
  answer: ({ decision, reason }) =>
    decision === "pass" ? undefined : { permissionDecision: decision, permissionDecisionReason: reason },
  directory: ({ env, home }) => resolve(home, env.COPILOT_HOME || ".copilot"),
  files: { global: "hooks/nyolo.json", project: ".github/hooks/nyolo.json" },
  instructions: "AGENTS.md",
  registration: {
    syntax: "json",
    required: { version: 1 },
    entries: ({ sh, powerShell }) => ({
      preToolUse: { type: "command", bash: sh.text, powershell: powerShell.text, timeoutSec: TIMEOUT_SECONDS },
    }),
    inPowerShell: ({ powershell, command }) => String(powershell ?? command ?? ""),
  },
  guarded: {
    directory: ".copilot",
    settings: "{config.json,settings.json,hooks/**}",
    otherSettings: ["**/.github/hooks/**"],
    credentials: ["~/.config/github-copilot/apps.json"],
    notes: "session-state/*/{plan.md,files/*}",
  },
  afterInstall: "Start Copilot CLI again to load the hook.",
};
