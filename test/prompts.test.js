import { describe, expect, test } from "bun:test";
import { appendFileSync, existsSync } from "node:fs";
import { BINARY, configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const CALL = "git stash drop";
const TRANSCRIPT = "~/transcript.jsonl";

const withSettings = (settings) =>
  new Sandbox({
    [GLOBAL_CONFIG]: configOf("...recommended", `export const settings = ${JSON.stringify(settings)};`),
    [TRANSCRIPT]: "",
  });
const waiting = (sandbox) => sandbox.data("grant", "--list").filter((each) => each.waiting);
const fieldsFor = (sandbox, mode) => ({ permission_mode: mode, transcript_path: sandbox.path(TRANSCRIPT) });

async function until(find) {
  while (!find()) await Bun.sleep(30);
  return find();
}

/** Sends the two events of a prompt. The second is answered only when its hook is done. */
function openPrompt(sandbox, mode = "bypassPermissions", call = CALL, more = {}) {
  const fields = { ...fieldsFor(sandbox, mode), ...more };
  const before = sandbox.hook(call, { fields: { ...fields, tool_use_id: "call-1" } });
  const event = sandbox.event(call, { ...fields, hook_event_name: "PermissionRequest" });
  const hook = Bun.spawn([BINARY], {
    cwd: sandbox.project,
    env: sandbox.env,
    stdin: Buffer.from(JSON.stringify(event)),
  });
  const answer = Promise.all([hook.stdout.text(), hook.exited]).then(([text]) =>
    text ? JSON.parse(text).hookSpecificOutput.decision : undefined,
  );
  return { before, answer };
}

const endCall = (sandbox) =>
  sandbox.send(sandbox.event(CALL, { hook_event_name: "PostToolUse", tool_use_id: "call-1" }));
const writeRow = (sandbox, row) => appendFileSync(sandbox.path(TRANSCRIPT), `${JSON.stringify(row)}\n`);
const writeResult = (sandbox, tool_use_id) =>
  writeRow(sandbox, { type: "user", message: { content: [{ type: "tool_result", tool_use_id }] } });

describe("a prompt that nobody answers", () => {
  test.each(["bypassPermissions", "auto", "dontAsk"])("is refused in %s mode, with a code for later", async (mode) => {
    const sandbox = withSettings({ askTimeout: 0.1 });
    const { before, answer } = openPrompt(sandbox, mode);
    const { behavior, message } = await answer;
    const [{ code }] = waiting(sandbox);
    expect([before.decision, behavior]).toEqual(["ask", "deny"]);
    expect(message).toMatch(new RegExp(`do not work round it, and carry on.*nyolo grant ${code}`));
    sandbox.nyolo("grant", code, "--yes");
    expect([sandbox.hook(CALL).decision, sandbox.hook(CALL).decision]).toEqual(["allow", "ask"]);
  });

  test("leaves nothing waiting if the call turns out to have run", async () => {
    const sandbox = withSettings({ askTimeout: 0.1 });
    await openPrompt(sandbox).answer;
    endCall(sandbox);
    expect(waiting(sandbox)).toEqual([]);
  });

  test("is named by the next session's banner", async () => {
    const sandbox = withSettings({ askTimeout: 0.1 });
    await openPrompt(sandbox).answer;
    const start = { hook_event_name: "SessionStart", session_id: "next", cwd: sandbox.project };
    expect(sandbox.send(start, { args: ["hook", "--banner"] }).answer.systemMessage).toContain("1 call waits");
  });

  test.each([
    ["bypassPermissions", "deny"],
    [undefined, "deny"],
    ["default", "ask"],
  ])("with askTimeout 0, in mode %s, gets %s at once", (permission_mode, expected) => {
    const sandbox = withSettings({ askTimeout: 0 });
    expect(sandbox.hook(CALL, { fields: { permission_mode } }).decision).toBe(expected);
    expect(waiting(sandbox).length).toBe(expected === "deny" ? 1 : 0);
  });
});

describe.each([
  ["bypassPermissions", false],
  ["default", 0.01],
])("an open prompt in %s mode with askTimeout %p", (mode, askTimeout) => {
  test.each([
    ["a grant", (sandbox, code) => sandbox.nyolo("grant", code, "--yes"), "allow"],
    ["a refusal", (sandbox, code) => sandbox.nyolo("grant", code, "--revoke"), "deny"],
    ["the call's end", endCall, undefined],
    [
      "its start in the transcript",
      (sandbox) => writeRow(sandbox, { type: "call-started", toolUseId: "call-1" }),
      undefined,
    ],
    ["the client, which kills the hook", (sandbox) => process.kill(waiting(sandbox)[0].waiter, "SIGKILL"), undefined],
    ["a result in the transcript", (sandbox) => writeResult(sandbox, "call-1"), undefined],
  ])("is ended by %s, and leaves nothing behind", async (_, act, expected) => {
    const sandbox = withSettings({ askTimeout });
    writeResult(sandbox, "another-call");
    const { answer } = openPrompt(sandbox, mode);
    act(sandbox, (await until(() => waiting(sandbox)[0])).code);
    expect([(await answer)?.behavior, sandbox.data("grant", "--list")]).toEqual([expected, []]);
  });
});

test.each(["./unheard-of", "git status"])("the client's own prompt for %s is left alone", async (call) => {
  const sandbox = withSettings({ askTimeout: 0.01 });
  expect([await openPrompt(sandbox, "auto", call).answer, waiting(sandbox)]).toEqual([undefined, []]);
});

test.each([
  ["default", undefined],
  ["auto", "deny"],
])("a subagent's prompt in %s mode, which a waiting hook would hide, gets %s", async (mode, expected) => {
  const { answer } = openPrompt(withSettings({ askTimeout: 0.01 }), mode, CALL, { agent_id: "a1" });
  expect((await answer)?.behavior).toBe(expected);
});

test("of two identical prompts, a grant answers one and the other goes on waiting", async () => {
  const sandbox = withSettings({ askTimeout: 600 });
  const answers = [{}, { agent_id: "a1" }].map((more) => openPrompt(sandbox, "auto", CALL, more).answer);
  sandbox.nyolo("grant", (await until(() => waiting(sandbox)[0])).code, "--yes");
  await Promise.race(answers);
  sandbox.nyolo("grant", (await until(() => waiting(sandbox)[0])).code, "--yes");
  expect((await Promise.all(answers)).map(({ behavior }) => behavior)).toEqual(["allow", "allow"]);
});

test("doctor names a notify program that is missing", () => {
  expect(withSettings({ notify: ["unheard-of"] }).nyolo("doctor").stdout).toContain('"unheard-of" is not on the PATH');
});

test("notify gets one line with the code, and without the call's secret", async () => {
  const sandbox = withSettings({ askTimeout: 0.01, notify: ["sh", "-c", 'printf %s "$0" > ~/part; mv ~/part ~/told'] });
  await openPrompt(sandbox, "auto", "TOKEN=w9Xk2-secret git stash drop\n# $(touch ~/ran)").answer;
  await until(() => existsSync(sandbox.path("~/told")));
  expect(sandbox.read("~/told")).toMatch(
    new RegExp(`^nyolo: app .*stash drop.*nyolo grant ${waiting(sandbox)[0].code}$`),
  );
  expect([sandbox.read("~/told").includes("w9Xk2"), existsSync(sandbox.path("~/ran"))]).toEqual([false, false]);
});

test("a prompt says what is at stake, and a refusal what to do next", () => {
  const reasonWith = (askTimeout) =>
    withSettings({ askTimeout }).hook("rm src/index.ts", { fields: { permission_mode: "auto" } }).reason;
  const says = (reason) =>
    ["src/index.ts", "`nyolo undo` could", "Leave this step"].map((each) => reason.includes(each));
  expect([says(reasonWith(120)), says(reasonWith(0))]).toEqual([
    [true, true, false],
    [true, false, true],
  ]);
});

test.each([{ askTimeout: -1 }, { askTimeout: "60" }, { askTimeout: true }, { notify: "notify-send" }])(
  "check rejects %j",
  (settings) => {
    const { status, stdout } = withSettings(settings).nyolo("check");
    expect([status, stdout]).toEqual([1, expect.stringContaining(`"${Object.keys(settings)}" must be`)]);
  },
);
