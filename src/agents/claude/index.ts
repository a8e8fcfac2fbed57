import { join } from "node:path";
import { peek } from "../../system/machine.ts";
import {
  type Agent,
  type AgentEvent,
  type Answer,
  fieldsIn,
  type Json,
  optional,
  PROMPT_TIMEOUT_SECONDS,
  required,
  TIMEOUT_SECONDS,
} from "../agent.ts";
import { MANAGED_DIRECTORY, settingsFiles } from "./files.ts";

const settings = (): typeof import("./settings.ts") => require("./settings.ts");
const ownRules = (): typeof import("./own-rules.ts") => require("./own-rules.ts");
const residentHook = (): typeof import("./resident.ts") => require("./resident.ts");
const prompts = (): typeof import("./prompts.ts") => require("./prompts.ts");
const transcripts = (): typeof import("./transcripts.ts") => require("./transcripts.ts");

const KINDS: Readonly<Record<string, AgentEvent["kind"]>> = {
  PreToolUse: "call",
  PermissionRequest: "approval",
  PostToolUse: "end",
  PostToolUseFailure: "end",
  SessionStart: "session start",
  ConfigChange: "settings change",
};

/** Reads the event format that Claude Code set and others have taken up. */
export function readClaudeStyle(event: Json, canAsk: boolean, openedIn?: string): AgentEvent {
  const name = optional(event.hook_event_name) ?? "PreToolUse";
  const kind = KINDS[name] ?? "other";
  const context = { cwd: optional(event.cwd) ?? process.cwd(), openedIn, session: optional(event.session_id) };
  const id = optional(event.tool_use_id);
  if (kind === "end")
    return {
      ...context,
      kind,
      id,
      outcome: name === "PostToolUse" ? "ran" : "failed",
      durationMs: typeof event.duration_ms === "number" ? event.duration_ms : undefined,
    };
  if (kind !== "call" && kind !== "approval") return { ...context, kind, file: optional(event.file_path) };
  const input = fieldsIn(event, "tool_input");
  const call = {
    tool: required(event, "tool_name"),
    input,
    mode: optional(event.permission_mode),
    leavesSandbox: input.dangerouslyDisableSandbox === true,
  };
  return {
    ...context,
    kind,
    call,
    canAsk,
    id,
    partOf: optional(event.parent_tool_use_id),
  };
}

export function answerClaudeStyle({ decision, reason, notice }: Answer, { kind }: AgentEvent): Json | undefined {
  const message = notice ? { systemMessage: notice } : undefined;
  if (kind === "call" && decision !== "pass") {
    return {
      ...message,
      hookSpecificOutput: {
        hookEventName: "PreToolUse",
        permissionDecision: decision,
        permissionDecisionReason: reason,
      },
    };
  }
  if (kind === "approval" && (decision === "allow" || decision === "deny")) {
    const answer = decision === "allow" ? { behavior: decision } : { behavior: decision, message: reason };
    return { hookSpecificOutput: { hookEventName: "PermissionRequest", decision: answer } };
  }
  return message;
}

export function sampleClaudeStyle(command: string, cwd: string, session_id: string): Json {
  return { hook_event_name: "PreToolUse", session_id, cwd, tool_name: "Bash", tool_input: { command } };
}

/** A subagent has a transcript of its own, but its events name the session's. */
function transcriptOf({ transcript_path, agent_id }: Json): string | undefined {
  const [path, subagent] = [optional(transcript_path), optional(agent_id)];
  return path && subagent ? `${path.replace(/\.jsonl$/, "")}/subagents/agent-${subagent}.jsonl` : path;
}

export const claude: Agent = {
  name: "claude",
  title: "Claude Code",
  recognises: () => true,
  read: (event, env) => ({
    ...readClaudeStyle(event, env.CLAUDE_CODE_SESSION_ATTENDED !== "0", optional(env.CLAUDE_PROJECT_DIR)),
    // Nothing tells `-p` from a host that answers prompts.
    hostMayAsk: env.CLAUDE_CODE_ENTRYPOINT !== undefined,
    transcript: transcriptOf(event),
    // A background subagent's dialog is shown only once the hooks are done.
    holdsPrompt: event.agent_id !== undefined,
  }),
  sample: sampleClaudeStyle,
  answer: answerClaudeStyle,
  directory: (places) => places.configs,
  files: { global: "settings.json", project: ".claude/settings.local.json" },
  managedFile: join(MANAGED_DIRECTORY, "managed-settings.json"),
  instructions: "CLAUDE.md",
  registration: {
    syntax: "json",
    readsBom: true,
    entries: ({ binary, args, sh, powerShell, platform, banner }) => {
      // Git Bash may be missing, and the other clients that run a project's entry use PowerShell.
      const inShell = (more: readonly string[]): Json =>
        platform === "windows"
          ? { command: [powerShell.text, ...more].join(" "), shell: "powershell" }
          : { command: [sh.text, ...more].join(" ") };
      // With `args`, no shell is started.
      const hook = (...more: string[]): Json => ({
        type: "command",
        ...(binary ? { command: binary, args: [...args, ...more] } : inShell(more)),
        timeout: TIMEOUT_SECONDS,
      });
      const afterwards = { matcher: "*", hooks: [{ ...hook(), async: true }] };
      return {
        PreToolUse: { matcher: "*", hooks: [{ ...hook(), onFailure: "block" }] },
        PermissionRequest: { matcher: "*", hooks: [{ ...hook(), timeout: PROMPT_TIMEOUT_SECONDS }] },
        PostToolUse: afterwards,
        PostToolUseFailure: afterwards,
        ConfigChange: { hooks: [hook()] },
        ...(banner && { SessionStart: { hooks: [hook("--banner")] } }),
      };
    },
    inPowerShell: ({ command, shell }) => (shell === "powershell" ? String(command) : undefined),
  },
  reportsEnd: true,
  closesPrompts: (event) => prompts().watchForAnswer(event),
  resident: () => residentHook().resident,
  hasOwnSkills: true,
  guarded: {
    directory: ".claude",
    settings: "{settings.json,settings.local.json,.claude.json,hooks/**}",
    otherSettings: [
      "**/.claude.json",
      "/{etc/claude-code,Library/Application Support/ClaudeCode,c/Program Files/ClaudeCode}/**",
    ],
    credentials: [".credentials.json"],
    notes: "{plans,todos,projects/*/memory,projects/*/memory/*,agent-memory/*}/*",
  },
  settings,
  ownRules: (directories, places) =>
    settingsFiles(directories, places).flatMap((file) => {
      const text = peek(file.path) ?? "";
      return /"(?:deny|ask)"\s*:\s*(?!\s|\[\s*\])/.test(text) ? ownRules().stoppingRules(file, text, directories) : [];
    }),
  transcripts: { directories: ["projects"], reader: () => new (transcripts().ClaudeTranscript)() },
  afterInstall: "Start Claude Code again to load the hook.",
};
