import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { AUDIT_LOG, BINARY, configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";
import { transcriptOf } from "./support/transcript.js";

const records = (sandbox, ...args) =>
  sandbox
    .nyolo("log", "--json", ...args)
    .stdout.split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const withAudit = (audit) =>
  new Sandbox({
    [GLOBAL_CONFIG]: configOf("...recommended", `export const settings = { audit: ${JSON.stringify(audit)} };`),
  });
const ONE_OF_EACH = ["ls", "frobnicate now", "timeout 5 git push -f", "sudo ls"];

describe("the audit log", () => {
  const sandbox = new Sandbox();
  for (const command of ONE_OF_EACH) sandbox.hook(command, { fields: { tool_use_id: "call" } });

  test("is private, and says what was decided and why", () => {
    expect(statSync(sandbox.path(AUDIT_LOG)).mode & 0o777).toBe(0o600);
    expect(records(sandbox)[2]).toMatchObject({
      version: 1,
      agent: "claude",
      sessionId: "session",
      callId: "call",
      cwd: sandbox.project,
      verdict: "ask",
      configs: [],
      durationMs: expect.any(Number),
      steps: [{ program: "timeout" }, { text: "git push -f", wrappers: ["timeout"], rule: "no-git-force-push" }],
    });
  });

  test.each([
    ["--verdict deny,ask", 2],
    ["--rule no-sudo", 1],
    ["--grep frob", 1],
    ["--limit 3", 3],
    ["--since 1h", 4],
    ["--since 2999-01-01", 0],
    ["--agent codex", 0],
    ["--tool Read", 0],
    ["--project", 4],
  ])("log %s shows %d", (args, count) => expect(records(sandbox, ...args.split(" "))).toHaveLength(count));

  test("stats ranks rules and causes", () => {
    expect(sandbox.data("stats")).toMatchObject({
      calls: 4,
      approvalRate: 0.25,
      topPromptCauses: [{ name: "frobnicate now" }, { name: "no-git-force-push" }],
    });
    expect(sandbox.nyolo("stats").stdout).toContain("█");
  });

  test.each([
    ["all", 4],
    ["decided", 3],
    ["stopped", 2],
    ["off", 0],
  ])("the level %s keeps %d of four calls", (level, count) => {
    const box = withAudit({ level, file: "~/elsewhere.jsonl" });
    for (const command of ONE_OF_EACH) box.hook(command);
    expect([records(box).length, existsSync(box.path(AUDIT_LOG))]).toEqual([count, false]);
  });

  test("concurrent hooks and a torn line lose no record", async () => {
    const box = new Sandbox();
    box.hook("ls");
    appendFileSync(box.path(AUDIT_LOG), '{"version":1,"ti');
    const start = (_, index) =>
      Bun.spawn([BINARY], {
        env: box.env,
        stdout: "ignore",
        stdin: Buffer.from(JSON.stringify(box.event(`echo ${index} ${"word ".repeat(3_000)}`))),
      }).exited;
    await Promise.all(Array.from({ length: 30 }, start));
    expect(new Set(records(box).map(({ input }) => input.command)).size).toBe(31);
    expect(box.read(AUDIT_LOG)).not.toContain("\n\n");
  });

  test("rotation bounds its size and keeps the newest", () => {
    const box = withAudit({ maxMegabytes: 0.02 });
    for (let index = 0; index < 80; index++) box.hook(`echo ${index}`);
    const directory = dirname(box.path(AUDIT_LOG));
    const sizes = readdirSync(directory)
      .filter((name) => name.startsWith("audit"))
      .map((name) => statSync(`${directory}/${name}`).size);
    expect(sizes.reduce((a, b) => a + b)).toBeLessThan(21_000);
    expect(records(box, "-n", "15").map(({ input }) => input.command)).toEqual(
      Array.from({ length: 15 }, (_, index) => `echo ${65 + index}`),
    );
  });

  test("a record that is damaged is skipped, and the others are read", () => {
    const box = new Sandbox();
    box.hook("ls");
    const good = box.json(AUDIT_LOG);
    const damage = [{ verdict: "alow" }, { input: null }, { steps: [null] }, { tool: 7 }, { sessionId: 7 }];
    box.write({ [AUDIT_LOG]: [...damage, {}].map((each) => `${JSON.stringify({ ...good, ...each })}\n`).join("") });
    expect([box.data("stats").calls, box.nyolo("log", "--session", "s").stdout]).toEqual([
      1,
      expect.stringContaining("ls"),
    ]);
  });

  test("says how each call ended, and which prompts were accepted", () => {
    const box = new Sandbox();
    const ends = {
      ls: "PostToolUse",
      false: "PostToolUseFailure",
      "git stash drop": "PostToolUse",
      "git push -f": undefined,
    };
    for (const [command, end] of Object.entries(ends)) {
      box.hook(command, { fields: { tool_use_id: command } });
      if (end) expect(box.send(box.event(command, { tool_use_id: command, hook_event_name: end })).stdout).toBe("");
    }
    expect(records(box).map(({ outcome }) => outcome)).toEqual(["ran", "failed", "ran", undefined]);
    expect(box.data("stats")).toMatchObject({ calls: 4, outcomes: { ran: 2, failed: 1 }, acceptedPrompts: 1 });
    expect(box.nyolo("log").stdout).toContain("accepted, ran");
  });

  test("shows and finds a call by its tool", () => {
    const box = new Sandbox();
    box.hook({ tool: "mcp__shell__run", input: { command: "ls" } });
    expect(box.nyolo("log", "--grep", "mcp__shell").stdout).toContain("mcp__shell__run ls");
  });

  test("control characters never reach the terminal", () => {
    const box = new Sandbox();
    const command = "tool\x1b[2J\x9b a\u202e; git push -f '\x1b]0;x\x07'";
    box.hook(command);
    for (const args of [["log"], ["log", "--json"], ["stats"], ["explain", command]])
      expect(box.nyolo(...args).stdout).toMatch(/^[\n\P{Cc}]+$/u);
  });
});

describe("replay", () => {
  const sandbox = new Sandbox({
    "looser.js": configOf('{ match: { program: "sudo" }, action: "pass" }'),
    "stricter.js": configOf('{ match: { program: "ls" }, action: "ask" }'),
  });
  const item = { type: "CommandExecution", command: ["bash", "-lc", "git status"], cwd: `file://${sandbox.project}` };
  sandbox.write({
    "~/.claude/projects/app/one.jsonl": `\uFEFF${transcriptOf(ONE_OF_EACH, sandbox.project).replaceAll("\n", "\r\n")}{"type":"assistant","torn`,
    "~/.codex/sessions/2027/rollout.jsonl": JSON.stringify({ payload: { type: "item_completed", item } }),
  });

  test("counts what the policy would have done to both clients' sessions", () => {
    expect(sandbox.data("replay")).toMatchObject({ transcripts: 2, calls: 5, promptsSaved: 2, risksCaught: 2 });
  });

  test("reads the older forms of Codex's transcripts, archived ones too, and counts no call twice", () => {
    const box = new Sandbox();
    const item = (payload) => ({ type: "response_item", payload });
    const call = (call_id, name, input) =>
      item({ type: "function_call", call_id, name, arguments: JSON.stringify(input) });
    const code = 'const [a] = await Promise.all([tools.exec_command({ cmd: "sudo ls", workdir: "src" })]); text(a);';
    const rows = [
      { type: "session_meta", payload: { cwd: box.project } },
      call("1", "exec_command", { cmd: "ls" }),
      {
        payload: {
          type: "item_completed",
          item: { type: "CommandExecution", id: "1", command: ["sh", "-c", "ls"], cwd: box.project },
        },
      },
      call("2", "shell_command", { command: "git status" }),
      item({ type: "custom_tool_call", call_id: "3", name: "exec", input: code }),
      ...["1", "2"].map((call_id) => item({ type: "function_call_output", call_id, output: "Exit code: 0" })),
    ];
    box.write({ "~/.codex/archived_sessions/a.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") });
    expect(box.data("replay")).toMatchObject({ calls: 3, promptsSaved: 2, risksCaught: 1 });
  });

  test("a file that is no transcript is refused", () => {
    expect(sandbox.nyolo("replay", "package.json")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("no tool calls"),
    });
  });

  test.each([
    ["looser.js", 1, /deny +-> pass +sudo ls/],
    ["stricter.js", 0, /allow -> ask +ls/],
  ])("--against %s exits with %d", (file, status, change) => {
    expect(sandbox.nyolo("replay", "--against", file, "--fail-on-loosen")).toMatchObject({
      status,
      stdout: expect.stringMatching(change),
    });
  });
});
