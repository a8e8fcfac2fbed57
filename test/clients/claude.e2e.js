import { expect, test } from "bun:test";
import { existsSync, rmSync } from "node:fs";
import { bash, claude } from "../support/clients.js";
import { attempt, attemptAll, TOUCH_CONFIG } from "../support/mock-model.js";
import { GLOBAL_CONFIG, INSTALLED, REPOSITORY, Sandbox } from "../support/sandbox.js";

const sandbox = new Sandbox({ [GLOBAL_CONFIG]: TOUCH_CONFIG }, "my home");
const installed = sandbox.spawn(["node", `${REPOSITORY}/bin/nyolo.js`, "install"]);

const run = (call, ...args) => attempt(sandbox, call, claude(...args));

async function touch(name, ...args) {
  const told = await run(bash(`touch ${name}`), ...args);
  return { told, ran: existsSync(sandbox.path(name)) };
}

test("install works with Node alone", () => expect(installed).toMatchObject({ status: 0, stderr: "" }));

test("a deny stops the call, and the model learns why", async () => {
  expect(await touch("deny", "--allowedTools=Bash")).toEqual({
    ran: false,
    told: expect.stringContaining("[test-deny]"),
  });
});

test("an ask stops the call until the user grants it", async () => {
  const { told, ran } = await touch("ask", "--allowedTools=Bash");
  expect(ran).toBe(false);
  sandbox.nyolo("grant", /nyolo grant (\w+)/.exec(told)[1], "--yes");
  expect((await touch("ask")).ran).toBe(true);
});

test("an allow runs a call that the client would have asked about", async () => {
  expect((await touch("allow")).ran).toBe(true);
});

test("a pass leaves the call to the client", async () => {
  expect(await touch("pass")).toEqual({ ran: false, told: expect.not.stringContaining("nyolo:") });
  expect((await touch("pass", "--allowedTools=Bash")).ran).toBe(true);
});

test("a shipped guard holds for a file tool", async () => {
  expect(await run({ name: "Read", input: { file_path: sandbox.path(".env") } })).toContain("[no-read-secrets]");
});

test("untracked files that a tool and a script overwrite are undone", async () => {
  const files = { "NOTES.md": "mine", "TODO.md": "mine too" };
  const file_path = sandbox
    .write({ ...files, "tidy.js": "require('node:fs').writeFileSync('TODO.md', '')" })
    .path("NOTES.md");
  const calls = [
    { name: "Read", input: { file_path } },
    { name: "Write", input: { file_path, content: "gone" } },
    bash("node tidy.js"),
    bash("sleep 1"),
  ];
  await attemptAll(sandbox, calls, claude("--allowedTools=Bash,Write"));
  const contents = () => Object.keys(files).map((name) => sandbox.read(name));
  expect([contents(), sandbox.data("undo", "--list").slice(0, 2)]).toMatchObject([
    ["gone", ""],
    [{ unsure: false }, { unsure: false }],
  ]);
  sandbox.nyolo("undo", "--session", "--yes");
  expect(contents()).toEqual(Object.values(files));
});

test("a binary that is gone blocks calls", async () => {
  rmSync(sandbox.path(INSTALLED));
  expect((await touch("unjudged", "--allowedTools=Bash")).ran).toBe(false);
});
