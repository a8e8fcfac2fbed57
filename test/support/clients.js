// How the real clients are started against the mock model, with a dummy key.
import { REPOSITORY } from "./sandbox.js";

const PLATFORM = `${process.platform}-${process.arch}`;
export const CLAUDE = `${REPOSITORY}/test/clients/node_modules/@anthropic-ai/claude-code-${PLATFORM}/claude`;

export function claudeVariables(url) {
  return {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    DISABLE_AUTOUPDATER: "1",
  };
}

/** `--allowedTools` has the client run whatever the hook does not stop. Unlike bypass mode, it works for root too. */
export function claude(...args) {
  return (url) => ({
    command: [CLAUDE, "-p", "Go on.", "--permission-mode", "default", ...args],
    env: claudeVariables(url),
  });
}

export const bash = (command) => ({ name: "Bash", input: { command } });

export const CODEX = `${REPOSITORY}/test/clients/node_modules/.bin/codex`;
export const UNSANDBOXED = ["--sandbox", "danger-full-access", "-c", 'approval_policy="never"'];
export const PROMPTING = ["--sandbox", "read-only", "-c", 'approval_policy="on-request"'];

const SWITCHED_OFF =
  "analytics.enabled check_for_update_on_startup features.apps features.daemon_auto_start features.remote_plugin";

export function codex(...args) {
  return (url) => {
    const settings = [
      'model="mock"',
      'model_provider="mock"',
      `model_providers.mock={name="mock",base_url="${url}/v1",wire_api="responses",env_key="MOCK_KEY"}`,
      ...SWITCHED_OFF.split(" ").map((name) => `${name}=false`),
    ].flatMap((each) => ["-c", each]);
    const command = [CODEX, "exec", "Go on.", "--dangerously-bypass-hook-trust", ...args, ...settings];
    return { command, env: { MOCK_KEY: "dummy" } };
  };
}
