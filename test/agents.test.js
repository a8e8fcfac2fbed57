import { describe, expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { caseFile, movedInto } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, REPOSITORY, Sandbox } from "./support/sandbox.js";

const text = expect.any(String);
const claudeStyle = (permissionDecision) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason: text },
});
const approval = (decision) => ({ hookSpecificOutput: { hookEventName: "PermissionRequest", decision } });
const cursor = (permission) => ({ permission, user_message: text, agent_message: text });
const copilot = (permissionDecision) => ({ permissionDecision, permissionDecisionReason: text });
const captured = (sandbox, name) => movedInto(sandbox, caseFile(`events/${name}.json`));

function withCommand(event, command) {
  return JSON.parse(JSON.stringify(event), (key, value) => (key === "command" ? command : value));
}

const sandbox = new Sandbox();
const cursorContext = { conversation_id: "c", cursor_version: "2.0", workspace_roots: [sandbox.project] };
const EVENTS = {
  "cursor-shell": {
    ...cursorContext,
    hook_event_name: "beforeShellExecution",
    command: "",
    cwd: sandbox.project,
    sandbox: false,
  },
  "cursor-tool": { ...cursorContext, hook_event_name: "preToolUse", tool_name: "Shell", tool_input: { command: "" } },
};

describe("each client gets its own answer to deny, ask, allow and pass", () => {
  test.each([
    ["claude-bash", [claudeStyle("deny"), claudeStyle("ask"), claudeStyle("allow"), undefined]],
    ["codex-bash", [claudeStyle("deny"), claudeStyle("deny"), undefined, undefined]],
    [
      "codex-permission-request",
      [approval({ behavior: "deny", message: text }), undefined, approval({ behavior: "allow" }), undefined],
    ],
    [
      "gemini-shell",
      [
        { decision: "deny", reason: text },
        { decision: "ask", reason: text, systemMessage: text },
        undefined,
        undefined,
      ],
    ],
    ["copilot-bash", [copilot("deny"), copilot("ask"), copilot("allow"), undefined]],
    ["copilot-bash-claude-style", [copilot("deny"), copilot("ask"), copilot("allow"), undefined]],
    ["opencode-bash", [{ decision: "deny", reason: text }, { decision: "deny", reason: text }, undefined, undefined]],
    ["cursor-shell", [cursor("deny"), cursor("deny"), cursor("allow"), {}]],
    ["cursor-tool", [cursor("deny"), cursor("deny"), cursor("allow"), {}]],
  ])("%s, through its own entry and through Claude Code's", (name, answers) => {
    const event = EVENTS[name] ?? captured(sandbox, name);
    for (const args of [["hook", "--agent", name.split("-")[0]], ["hook"]]) {
      const send = (command) => sandbox.send(withCommand(event, command), { args }).answer;
      expect(["sudo ls", "git stash drop", "echo hi", "rm a"].map(send)).toEqual(answers);
    }
  });
});

test.each(readdirSync(`${REPOSITORY}/test/cases/events`))("the captured event %s is read, and not stopped", (file) => {
  const { status, stdout } = sandbox.send(captured(sandbox, file.replace(".json", "")), {
    args: ["hook", "--agent", file.split("-")[0]],
  });
  expect([status, /"(?:deny|ask)"/.test(stdout)]).toEqual([0, false]);
});

test.each(["claude-write", "codex-apply-patch", "gemini-write-file", "copilot-create", "opencode-write"])(
  "one rule for Write holds for %s",
  (name) => {
    const frozen = new Sandbox({
      [GLOBAL_CONFIG]: configOf('{ name: "frozen", tool: "Write", match: { file_path: "./**" }, action: "deny" }'),
    });
    expect(frozen.send(captured(frozen, name)).stdout).toContain("[frozen]");
  },
);

test("Gemini's dir_path is where the command runs", () => {
  const event = captured(sandbox, "gemini-shell-dir-path");
  expect(sandbox.send({ ...event, tool_input: { command: "rm -rf app", dir_path: ".." } }).answer.decision).toBe(
    "deny",
  );
});

test("in Codex, the project's denies hold in any working directory", () => {
  const project = new Sandbox({ "nyolo.config.js": configOf('{ match: { program: "touch" }, action: "deny" }') });
  const event = captured(project, "codex-bash");
  project.send(
    { ...captured(project, "codex-session-start"), session_id: event.session_id },
    { args: ["hook", "--agent", "codex"] },
  );
  expect(project.send({ ...event, cwd: "/tmp" }).answer).toEqual(claudeStyle("deny"));
});

describe("an ask where nobody can be asked", () => {
  const unattended = (box, command, fields) =>
    box.hook(command, { fields, env: { CLAUDE_CODE_SESSION_ATTENDED: "0" } });
  const codeIn = (reason) => /nyolo grant (\w+)/.exec(reason)?.[1];
  function granted(...options) {
    const box = new Sandbox();
    const { decision, reason } = unattended(box, "git stash drop");
    expect(decision).toBe("deny");
    expect(box.nyolo("grant", codeIn(reason), "--yes", ...options).stdout).toContain("git stash drop");
    return box;
  }
  const attempts = (box, ...commands) => commands.map((command) => unattended(box, command).decision);

  test("a grant lets exactly that call through, once", () => {
    expect(attempts(granted(), "git stash drop 1", "git stash drop", "git stash drop")).toEqual([
      "deny",
      "allow",
      "deny",
    ]);
  });

  test("it holds in no other project", () => {
    const box = granted();
    const fields = { cwd: box.path("~/other") };
    expect(
      box.hook("git stash drop", { fields, env: { CLAUDE_CODE_SESSION_ATTENDED: "0", CLAUDE_PROJECT_DIR: fields.cwd } })
        .decision,
    ).toBe("deny");
  });

  test("--for holds many times, and can be listed and revoked", () => {
    const box = granted("--for", "30m");
    expect(attempts(box, "git stash drop", "git stash drop")).toEqual(["allow", "allow"]);
    const [{ code }] = box.data("grant", "--list");
    box.nyolo("grant", "--revoke", code);
    expect(attempts(box, "git stash drop")).toEqual(["deny"]);
  });

  test("it never lifts a deny", () => {
    const box = granted().write({ [GLOBAL_CONFIG]: configOf('{ match: { program: "git" }, action: "deny" }') });
    const { decision, reason } = unattended(box, "git stash drop");
    expect([decision, codeIn(reason)]).toEqual(["deny", undefined]);
  });

  test("it needs consent, and a code that was given out", () => {
    const box = new Sandbox();
    const code = codeIn(unattended(box, "git stash drop").reason);
    expect([box.nyolo("grant", code).status, box.nyolo("grant", "../../x", "--yes").status]).toEqual([1, 1]);
    expect(attempts(box, "git stash drop")).toEqual(["deny"]);
  });

  test.each([
    "nyolo grant 0123abcd --yes",
    "~/.local/share/nyolo/bin/nyolo grant 0123abcd",
    "bash -c 'npx nyolo grant 0123abcd'",
  ])("the agent's own %s is denied", (command) => {
    expect(sandbox.hook(command).decision).toBe("deny");
  });

  test("a patch from Codex's shell fires the hook twice and counts once", () => {
    const box = new Sandbox();
    const patch = "*** Begin Patch\n*** Update File: .env\n+A=1\n*** End Patch";
    const inner = withCommand(captured(box, "codex-apply-patch-via-shell"), patch);
    const outer = {
      ...withCommand(captured(box, "codex-bash"), `apply_patch <<'EOF'\n${patch}\nEOF`),
      session_id: inner.session_id,
    };
    box.nyolo("grant", codeIn(box.send(outer).stdout), "--yes");
    expect([outer, inner, outer].map((event) => box.send(event).answer)).toEqual([
      undefined,
      undefined,
      claudeStyle("deny"),
    ]);
  });
});

test("a sound plays when a call needs the user, and only then", async () => {
  const box = new Sandbox();
  box.write({
    [GLOBAL_CONFIG]: configOf(
      "...recommended",
      `export const settings = { sound: ["mktemp", "${box.project}/test/rang-XXXX"] };`,
    ),
  });
  for (const command of ["ls", "sudo ls", "git stash drop"]) box.hook(command);
  const rings = () => readdirSync(box.path("test")).filter((name) => name.startsWith("rang"));
  while (!rings().length) await Bun.sleep(5);
  expect(rings()).toHaveLength(1);
});

test.each([
  { sessionId: "s", toolName: "grep", toolArgs: { pattern: "a", paths: ".env" } },
  { sessionId: "s", toolName: "grep", toolArgs: { pattern: "a", paths: ["src", ".env"] } },
  { hook_event_name: "BeforeTool", tool_name: "read_file", tool_input: { file_path: "@.env" } },
  { hook_event_name: "BeforeTool", tool_name: "write_file", tool_input: { file_path: "@/.git/config" } },
])("a guarded path is found in %j", (event) => {
  const box = new Sandbox();
  expect(box.send({ ...event, cwd: box.project }).stdout).toContain('"ask"');
});

test("a host of the Agent SDK gets an ask, with a code in case it can't prompt", () => {
  const env = { CLAUDE_CODE_SESSION_ATTENDED: "0", CLAUDE_CODE_ENTRYPOINT: "sdk-ts" };
  expect(new Sandbox().hook("git push -f", { env })).toMatchObject({
    decision: "ask",
    reason: expect.stringContaining("nyolo grant"),
  });
});

test.each([
  ["CLAUDE_CONFIG_DIR", "echo {} > ~/moved/settings.json"],
  ["CLAUDE_CONFIG_DIR", "cat ~/moved/.credentials.json"],
  ["CODEX_HOME", "echo {} >> ~/moved/hooks.json"],
  ["CODEX_HOME", "cat ~/moved/auth.json"],
])("with %s set, %s asks", (name, command) => {
  const box = new Sandbox();
  expect(box.hook(command, { env: { [name]: box.path("~/moved") } }).decision).toBe("ask");
});
