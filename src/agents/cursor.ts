import { join, resolve } from "node:path";
import { type Agent, fieldsIn, optional, required, TIMEOUT_SECONDS, type ToolNames, translate } from "./agent.ts";

const TOOLS: ToolNames = {
  Shell: ["Bash"],
  Read: ["Read", { path: "file_path" }],
  Write: ["Write", { path: "file_path", contents: "content" }],
  StrReplace: ["Edit", { path: "file_path" }],
  Delete: ["Delete", { path: "file_path" }],
};

export const cursor: Agent = {
  name: "cursor",
  title: "Cursor",
  recognises: (event) => "cursor_version" in event,
  read: (event) => {
    const openedIn = optional([event.workspace_roots].flat()[0]);
    const context = {
      cwd: optional(event.cwd) ?? openedIn ?? process.cwd(),
      openedIn,
      session: optional(event.conversation_id),
    };
    const name = required(event, "hook_event_name");
    // Cursor does not enforce "ask" on preToolUse, and its users report that it may not on the other event either.
    const asked = { ...context, kind: "call", canAsk: false, name, id: optional(event.generation_id) } as const;
    if (name === "beforeShellExecution")
      return { ...asked, call: { tool: "Bash", input: { command: required(event, "command") } } };
    if (name.toLowerCase() !== "pretooluse") return { ...context, kind: "other" };
    const call = translate(
      required(event, "tool_name").replace(/^MCP:/, "mcp__cursor__"),
      fieldsIn(event, "tool_input"),
      TOOLS,
    );
    return { ...asked, call, cwd: resolve(context.cwd, optional(call.input.working_directory) ?? ".") };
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
    entries: ({ line }) => {
      const hook = { command: line, timeout: TIMEOUT_SECONDS, failClosed: true };
      return { beforeShellExecution: hook, preToolUse: hook };
    },
  },
  guarded: { directory: ".cursor", settings: "{hooks.json,hooks/**}" },
  afterInstall: "Start Cursor again to load the hook.",
};
