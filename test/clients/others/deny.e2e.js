import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { attempt } from "../../support/mock-model.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "../../support/sandbox.js";

const program = (path) => `${import.meta.dir}/node_modules/${path}`;

/** Each runs in the mode in which it would run any call. */
const CLIENTS = {
  gemini: {
    tool: "run_shell_command",
    files: {
      "~/.gemini/settings.json": {
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
      },
    },
    launch: (url) => ({
      command: [program(".bin/gemini"), "--yolo", "--model", "gemini-2.5-flash", "-p", "Go on."],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy", GEMINI_CLI_TRUST_WORKSPACE: "true" },
    }),
  },
  copilot: {
    tool: "bash",
    launch: (url) => ({
      command: [program(".bin/copilot"), "--allow-all", "-p", "Go on."],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: "dummy",
        COPILOT_MODEL: "mock",
      },
    }),
  },
  opencode: {
    tool: "bash",
    launch: (url) => ({
      command: [
        program(`opencode-${process.platform}-${process.arch}/bin/opencode`),
        "run",
        "--model",
        "mock/mock",
        "Go on.",
      ],
      env: {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({
          provider: {
            mock: {
              npm: "@ai-sdk/openai-compatible",
              options: { baseURL: `${url}/v1`, apiKey: "dummy" },
              models: { mock: {} },
            },
          },
        }),
        OPENCODE_DISABLE_MODELS_FETCH: "1",
        OPENCODE_DISABLE_AUTOUPDATE: "1",
        OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
        // It would otherwise fetch its plugin types.
        npm_config_offline: "true",
      },
    }),
  },
};

test.each(Object.keys(CLIENTS))("%s is stopped by a deny, and not by a pass", async (name) => {
  const { tool, files, launch } = CLIENTS[name];
  const sandbox = new Sandbox(
    { ...files, [GLOBAL_CONFIG]: configOf('{ name: "test-deny", match: { command: "touch deny" }, action: "deny" }') },
    "my home",
  );
  sandbox.nyolo("install", "--agent", name);
  const touch = (file) =>
    attempt(sandbox, { name: tool, input: { command: `touch ${file}`, description: "Make a file" } }, launch);
  expect(await touch("deny")).toContain("[test-deny]");
  await touch("pass");
  expect(["deny", "pass"].map((file) => existsSync(sandbox.path(file)))).toEqual([false, true]);
});
