// The arm64 release binary, emulated, against this machine's. It is built as bytecode, as every cross build is.
// Needs `npm run build:linux-arm64`, and Debian's qemu-user and libc6-arm64-cross.
import { expect, test } from "bun:test";
import { labelledCases } from "./support/cases.js";
import { Random, RUNS } from "./support/random.js";
import { BINARY, configOf, GLOBAL_CONFIG, REPOSITORY, Sandbox } from "./support/sandbox.js";
import { transcriptOf } from "./support/transcript.js";

const EMULATED = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", `${REPOSITORY}/dist/nyolo-linux-arm64`];

test("one process gives every labelled command the same verdict", () => {
  const sandbox = new Sandbox({ "~/nothing.js": "export default [];" }).withStarter();
  const commands = labelledCases(sandbox).flatMap(({ call }) => (call.tool === "Bash" ? call.input.command : []));
  sandbox.write({ "~/session.jsonl": transcriptOf(commands, sandbox.project) });
  // Beside a config without rules, each verdict but pass is listed as a change.
  const args = ["replay", sandbox.path("~/session.jsonl"), "--against", sandbox.path("~/nothing.js"), "--json"];
  const [emulated, native] = [EMULATED, [BINARY]].map((start) => JSON.parse(sandbox.spawn([...start, ...args]).stdout));
  expect(emulated).toEqual({ ...native, calls: commands.length });
});

// Each start takes a second.
test("the hook gives a sample of the labelled cases the same answer", () => {
  const sandbox = new Sandbox().withStarter();
  const sample = new Random(15).shuffled(labelledCases(sandbox)).slice(0, 25 * RUNS);
  const answers = (command) =>
    sample.map(({ call }) => {
      const fields = { permission_mode: call.mode ?? "default", cwd: call.cwd ?? sandbox.project };
      return [call.input, sandbox.hook(call, { command, fields }).decision];
    });
  expect(answers(EMULATED)).toEqual(answers([BINARY]));
});

test("it runs a config of code, and keeps what that prints out of the answer", () => {
  const rule = '() => (console.log("noise"), { action: "deny", reason: "by a callback" })';
  expect(new Sandbox({ [GLOBAL_CONFIG]: configOf(rule) }).hook("ls", { command: EMULATED })).toMatchObject({
    decision: "deny",
    reason: expect.stringContaining("by a callback"),
  });
});

test("it keeps a copy, and puts it back", () => {
  const sandbox = new Sandbox({ "NOTES.md": "mine" });
  const call = { tool: "Write", input: { file_path: sandbox.path("NOTES.md"), content: "gone" } };
  const send = (hook_event_name) =>
    sandbox.hook(call, { command: EMULATED, fields: { hook_event_name, tool_use_id: "1" } });
  send("PreToolUse");
  sandbox.write({ "NOTES.md": "gone" });
  send("PostToolUse");
  sandbox.spawn([...EMULATED, "undo", "--yes"]);
  expect(sandbox.read("NOTES.md")).toBe("mine");
});
