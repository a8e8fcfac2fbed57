import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { codex, PROMPTING, UNSANDBOXED } from "../support/clients.js";
import { attempt, attemptAll, TOUCH_CONFIG } from "../support/mock-model.js";
import { GLOBAL_CONFIG, Sandbox } from "../support/sandbox.js";

const sandbox = new Sandbox({ [GLOBAL_CONFIG]: TOUCH_CONFIG }, "my home");
sandbox.nyolo("install", "--agent", "codex");

const run = (input, mode = UNSANDBOXED) => attempt(sandbox, { name: "exec_command", input }, codex(...mode));
const grant = (told) => sandbox.nyolo("grant", /nyolo grant (\w+)/.exec(told)[1], "--yes");
const exists = (name) => existsSync(sandbox.path(name));

test("a deny stops the call, and a pass does not", async () => {
  expect(await run({ cmd: "touch deny" })).toContain("[test-deny]");
  await run({ cmd: "touch pass" });
  expect([exists("deny"), exists("pass")]).toEqual([false, true]);
});

test("an ask is denied, and then granted", async () => {
  const told = await run({ cmd: "touch ask" });
  expect(exists("ask")).toBe(false);
  grant(told);
  await run({ cmd: "touch ask" });
  expect(exists("ask")).toBe(true);
});

test("a patch to a guarded file is stopped, and one grant lets it through", async () => {
  const cmd = "apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: .env.local\n+A=1\n*** End Patch\nEOF";
  const told = await run({ cmd });
  expect([told.includes("[no-write-env]"), exists(".env.local")]).toEqual([true, false]);
  grant(told);
  await run({ cmd });
  expect(exists(".env.local")).toBe(true);
});

test("an approval answers Codex's own request to leave the sandbox, and a pass does not", async () => {
  for (const name of ["allow", "unapproved"])
    await run(
      { cmd: `touch ${name}`, sandbox_permissions: "require_escalated", justification: "It writes." },
      PROMPTING,
    );
  expect([exists("allow"), exists("unapproved")]).toEqual([true, false]);
});

test("the log learns that a call ran", () => {
  const records = sandbox.nyolo("log", "--json", "--grep", "touch pass").stdout;
  expect(JSON.parse(records).outcome).toBe("ran");
});

test("Codex's own rule still prompts for what nyolo would approve", async () => {
  const attemptLog = () => run({ cmd: "git log -1" }, PROMPTING);
  sandbox.write({ "~/.codex/rules/mine.rules": 'prefix_rule(["git", "log"], decision="prompt")' });
  expect(await attemptLog()).not.toContain("Work");
  expect(JSON.parse(sandbox.nyolo("log", "--json", "-n", "1").stdout)).toMatchObject({
    event: "approval",
    verdict: "pass",
  });
});

test("replay finds each call of the sessions above once", () => {
  expect(sandbox.data("replay")).toMatchObject({ transcripts: 9, commands: 9 });
});

test("an untracked file that Codex overwrites is undone", async () => {
  sandbox.write({ "NOTES.md": "mine" });
  await attemptAll(
    sandbox,
    ["echo gone > NOTES.md", "sleep 1"].map((cmd) => ({ name: "exec_command", input: { cmd } })),
    codex(...UNSANDBOXED),
  );
  expect([sandbox.read("NOTES.md"), sandbox.data("undo", "--list")[0].unsure]).toEqual(["gone\n", false]);
  sandbox.nyolo("undo", "--yes");
  expect(sandbox.read("NOTES.md")).toBe("mine");
});
