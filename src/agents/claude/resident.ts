import { join } from "node:path";
import type { Json, Resident } from "../agent.ts";
import { TIMEOUT_SECONDS } from "../agent.ts";

// Claude Code fills a template with an event's fields, each as text, and empty where the event has none.

const FIELDS = "hook_event_name session_id transcript_path cwd permission_mode tool_name tool_use_id agent_id".split(
  " ",
);

function hook(server: string, fields: readonly string[]): Json {
  const input = Object.fromEntries(fields.map((field) => [field, `\${${field}}`]));
  return { type: "mcp_tool", server, tool: "judge", input, timeout: TIMEOUT_SECONDS };
}

export const resident: Resident = {
  entries(server) {
    const afterwards = { matcher: "*", hooks: [hook(server, [...FIELDS, "duration_ms"])] };
    return {
      PreToolUse: { matcher: "*", hooks: [{ ...hook(server, [...FIELDS, "tool_input"]), onFailure: "block" }] },
      PostToolUse: afterwards,
      PostToolUseFailure: afterwards,
    };
  },
  isDisabled: (server, { projects }, root) => [projects?.[root]?.disabledMcpServers].flat().includes(server),
  serversFile: ({ env, home, configs }) => join(env.CLAUDE_CONFIG_DIR ? configs : home, ".claude.json"),
  // A server is not told whether anyone is watching, but only the terminal's own interface has this entry point.
  environment: (env) => ({
    CLAUDE_CODE_SESSION_ATTENDED: (env.CLAUDE_CODE_ENTRYPOINT ?? "cli") === "cli" ? "1" : "0",
    ...env,
  }),
  eventOf(fields) {
    const event: Record<string, unknown> = Object.fromEntries(
      Object.entries(fields).filter(([, value]) => value !== ""),
    );
    if (typeof event.tool_input === "string") event.tool_input = JSON.parse(event.tool_input);
    if (event.duration_ms !== undefined) event.duration_ms = Number(event.duration_ms);
    const isAfterCall = /^PostToolUse/.test(String(event.hook_event_name));
    if (!isAfterCall && (event.hook_event_name ?? "PreToolUse") !== "PreToolUse")
      throw new Error(`${event.hook_event_name} is not an event for the resident hook`);
    return { event, isAfterCall };
  },
  refusal: (reason) => ({
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  }),
  caveat: "`claude --strict-mcp-config` leaves the server out, and then every call is blocked.",
};
