import { join, resolve } from "node:path";
import { type Agent, fieldsIn, optional, required, TIMEOUT_SECONDS, type ToolNames, translate } from "./agent.ts";

const TOOLS: ToolNames = {
  run_shell_command: ["Bash"],
  write_file: ["Write"],
  replace: ["Edit"],
  read_file: ["Read"],
  grep_search: ["Grep", { dir_path: "path", include_pattern: "glob", include: "glob" }],
  glob: ["Glob", { dir_path: "path" }],
  list_directory: ["Glob", { dir_path: "path" }],
  web_fetch: ["WebFetch"],
  google_web_search: ["WebSearch"],
};

export const gemini: Agent = {
  name: "gemini",
  title: "Gemini CLI",
  recognises: (event) => event.hook_event_name === "BeforeTool",
  read: (event) => {
    const openedIn = required(event, "cwd");
    const context = { cwd: openedIn, openedIn, session: optional(event.session_id) };
    if (event.hook_event_name !== "BeforeTool") return { ...context, kind: "other" };
    const call = translate(
      required(event, "tool_name").replace(/^mcp_([^_]+)_/, "mcp__$1__"),
      fieldsIn(event, "tool_input"),
      TOOLS,
    );
    const directory = call.tool === "Bash" ? optional(call.input.dir_path) : undefined;
    return { ...context, cwd: resolve(openedIn, directory ?? "."), kind: "call", call, canAsk: true };
  },
  sample: (command, cwd, session_id) => ({
    hook_event_name: "BeforeTool",
    session_id,
    cwd,
    tool_name: "run_shell_command",
    tool_input: { command },
  }),
  // Its prompt shows `systemMessage`, and "allow" would change nothing.
  answer: ({ decision, reason }) =>
    decision === "deny"
      ? { decision, reason }
      : decision === "ask"
        ? { decision, reason, systemMessage: reason }
        : undefined,
  directory: ({ env, home }) => join(env.GEMINI_CLI_HOME || home, ".gemini"),
  files: { global: "settings.json", project: ".gemini/settings.json" },
  instructions: "GEMINI.md",
  registration: {
    syntax: "json with comments",
    entries: ({ line }) => ({
      BeforeTool: { hooks: [{ type: "command", command: line, timeout: TIMEOUT_SECONDS * 1000 }] },
    }),
  },
  guarded: { directory: ".gemini", settings: "settings.json", credentials: ["oauth_creds.json"] },
  afterInstall: "Start Gemini CLI again to load the hook.",
};
