import { join, resolve } from "node:path";
import { PLATFORM } from "../system/machine.ts";
import { type Agent, fieldsIn, optional, required, TIMEOUT_SECONDS, type ToolNames, translate } from "./agent.ts";
import { asRunInUsersShell } from "./command-tool.ts";

const TOOLS: ToolNames = {
  bash: ["Bash"],
  write: ["Write", { filePath: "file_path" }],
  edit: ["Edit", { filePath: "file_path", oldString: "old_string", newString: "new_string" }],
  multiedit: ["Edit", { filePath: "file_path" }],
  apply_patch: ["Edit", { patchText: "patch" }],
  patch: ["Edit", { patchText: "patch" }],
  read: ["Read", { filePath: "file_path" }],
  grep: ["Grep", { include: "glob" }],
  glob: ["Glob"],
  list: ["Glob"],
  webfetch: ["WebFetch"],
  websearch: ["WebSearch"],
};

/** OpenCode has no command hooks, so a plugin hands each call to the binary. Throwing blocks the call. */
function plugin(binaryInHome: string): string {
  return `// Written by \`nyolo install\`. \`nyolo uninstall\` removes it.
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";

export const Nyolo = async ({ directory }) => ({
  "tool.execute.before": async (input, output) => {
    const { status, stdout, stderr, error } = spawnSync(join(homedir(), ${JSON.stringify(binaryInHome)}), ["hook", "--agent", "opencode"], {
      input: JSON.stringify({ input, output, directory }),
      encoding: "utf8",
      timeout: ${TIMEOUT_SECONDS * 1000},
    });
    if (status !== 0) throw new Error(stderr || \`nyolo did not answer: \${error?.message ?? "it was stopped"}\`);
    if (stdout) throw new Error(JSON.parse(stdout).reason);
  },
});
`;
}

export const opencode: Agent = {
  name: "opencode",
  title: "OpenCode",
  recognises: (event) => "input" in event && "output" in event && !("tool_name" in event),
  read: (event, env, platform = PLATFORM) => {
    const input = fieldsIn(event, "input");
    const openedIn = optional(event.directory) ?? process.cwd();
    const call = translate(required(input, "tool"), fieldsIn(fieldsIn(event, "output"), "args"), TOOLS);
    const cwd = resolve(openedIn, optional(call.input.workdir) ?? ".");
    return {
      kind: "call",
      call: asRunInUsersShell(platform, env, call),
      canAsk: false,
      cwd,
      openedIn,
      session: optional(input.sessionID),
      id: optional(input.callID),
    };
  },
  sample: (command, directory, sessionID) => ({
    input: { tool: "bash", sessionID },
    output: { args: { command } },
    directory,
  }),
  answer: ({ decision, reason }) => (decision === "deny" ? { decision, reason } : undefined),
  directory: ({ env, home }) => join(env.XDG_CONFIG_HOME || join(home, ".config"), "opencode"),
  files: { global: "plugins/nyolo.js", project: ".opencode/plugins/nyolo.js" },
  instructions: "AGENTS.md",
  registration: { module: plugin },
  guarded: {
    directory: ".opencode",
    settings: "{plugin,plugins}/**",
    otherSettings: ["**/opencode.{json,jsonc}"],
    credentials: ["~/.local/share/opencode/auth.json"],
  },
  afterInstall: "Start OpenCode again to load the plugin.",
};
