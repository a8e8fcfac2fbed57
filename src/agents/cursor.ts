import { join, resolve } from "node:path";
import { PLATFORM } from "../system/machine.ts";
import { type Agent, fieldsIn, optional, required, TIMEOUT_SECONDS, type ToolNames, translate } from "./agent.ts";
import { asRunInUsersShell } from "./command-tool.ts";

const TOOLS: ToolNames = {
  Shell: ["Bash"],
  Read: ["Read", { path: "file_path" }],
  Write: ["Write", { path: "file_path", contents: "content" }],
  StrReplace: ["Edit", { path: "file_path" }],
  Delete: ["Delete", { path: "file_path" }],
};

/** On Windows it writes a directory as in a URL: `/c:/app`. */
function directoryIn(value: unknown): string | undefined {
  return optional(value)?.replace(/^\/(?=[a-z]:\/)/i, "");
}

export const cursor: Agent = {
  name: "cursor",
  title: "Cursor",
  recognises: (event) => "cursor_version" in event,
  read: (event, env, platform = PLATFORM) => {
    const openedIn = directoryIn([event.workspace_roots].flat()[0]);
    const context = {
      cwd: directoryIn(event.cwd) ?? openedIn ?? process.cwd(),
      openedIn,
      session: optional(event.conversation_id),
    };
    const name = required(event, "hook_event_name");
    // Cursor does not enforce "ask" on preToolUse, and its users report that it may not on the other event either.
    const asked = { ...context, kind: "call", canAsk: false, name, id: optional(event.generation_id) } as const;
    if (name === "beforeShellExecution") {
      const call = { tool: "Bash", input: { command: required(event, "command") } };
      return { ...asked, call: asRunInUsersShell(platform, env, call) };
    }
    if (name.toLowerCase() !== "pretooluse") return { ...context, kind: "other" };
    const call = translate(
      required(event, "tool_name").replace(/^MCP:/, "mcp__cursor__"),
      fieldsIn(event, "tool_input"),
      TOOLS,
    );
    const cwd = resolve(context.cwd, directoryIn(call.input.working_directory) ?? ".");
    return { ...asked, call: asRunInUsersShell(platform, env, call), cwd };
  },
  sample: (command, cwd, conversation_id) => ({
    hook_event_name: "beforeShellExecution",
    cursor_version: "",
    conversation_id,
    cwd,
    command,
  }),
  // With `failClosed`, no output could count as a failure.
  answer: ({ decision, reason }) =>
    decision === "pass" ? {} : { permission: decision, user_message: reason, agent_message: reason },
  directory: ({ home }) => join(home, ".cursor"),
  files: { global: "hooks.json", project: ".cursor/hooks.json" },
  instructions: "AGENTS.md",
  registration: {
    syntax: "json",
    required: { version: 1 },
    entries: ({ sh, powerShell, platform }) => {
      const command = platform === "windows" ? powerShell.text + powerShell.orBlock : sh.text;
      const hook = { command, timeout: TIMEOUT_SECONDS, failClosed: true };
      return { beforeShellExecution: hook, preToolUse: hook };
    },
    // It pipes the event into a script block, in an encoding that starts with a byte-order mark.
    inPowerShell: ({ command }) =>
      `$OutputEncoding = [Text.Encoding]::UTF8; $input | & { $input | ${String(command).replace(/^(?=["'])/, "& ")} }`,
  },
  guarded: { directory: ".cursor", settings: "{hooks.json,hooks/**}" },
  afterInstall: "Start Cursor again to load the hook.",
};
