import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { bash, CLAUDE, claude } from "../support/clients.js";
import { attemptAll } from "../support/mock-model.js";
import { BINARY, Sandbox } from "../support/sandbox.js";

const PATHS = [
  "secrets/a.txt",
  "Secrets/b.txt",
  "a/secrets/c.txt",
  "a/b/d.txt",
  "x/a/b/e.txt",
  "note.txt",
  "a/note.txt",
];
const FILES = Object.fromEntries(PATHS.map((path) => [path, "CONTENT"]));
const [PROJECT, USER] = [".claude/settings.json", "~/.claude/settings.json"];

test.each([
  ...["./secrets", "secrets/**", "/secrets", "secrets/*", "a/b/**", "./note.txt", "/note.txt", "a/*", "**/b/*.txt"].map(
    (path) => [PROJECT, path],
  ),
  ...["/secrets/**", "~/app/a", "note.txt"].map((path) => [USER, path]),
])("in %s, nyolo and the client agree on what a deny of Read(%s) covers", async (file, path) => {
  const sandbox = new Sandbox({ ...FILES, [file]: { permissions: { deny: [`Read(${path})`] } } });
  const told = await attemptAll(
    sandbox,
    PATHS.map((each) => ({ name: "Read", input: { file_path: sandbox.path(each) } })),
    claude(),
  );
  const refused = PATHS.filter((_, index) => !told[index].includes("CONTENT"));
  const giving = (decision) => PATHS.filter((each) => sandbox.hook(`cat ${each}`).decision === decision);
  expect(giving("pass")).toEqual(refused);
  sandbox.nyolo("migrate");
  expect(giving("deny")).toEqual(refused);
});

test.each(["Edit(secrets/**)", "Edit(secrets)", "Edit(./note.txt)", "Edit(/a/**)", "Write(secrets/**)", "*"])(
  "the user's allow of %s is migrated to what the client grants",
  async (rule) => {
    const sandbox = new Sandbox({ [USER]: { permissions: { allow: [rule] } } });
    const inputs = PATHS.map((each) => ({ file_path: sandbox.path(each), content: "a" }));
    await attemptAll(
      sandbox,
      inputs.map((input) => ({ name: "Write", input })),
      claude(),
    );
    sandbox.nyolo("migrate");
    const approved = PATHS.filter(
      (_, index) => sandbox.hook({ tool: "Write", input: inputs[index] }).decision === "allow",
    );
    expect(approved).toEqual(PATHS.filter((each) => existsSync(sandbox.path(each))));
  },
);

test("with the hook installed, a denied file stays unread, and the log learns how calls ended", async () => {
  const sandbox = new Sandbox({ ...FILES, [PROJECT]: { permissions: { deny: ["Read(./secrets/**)"] } } });
  sandbox.nyolo("init", "--yes", "--global");
  const commands = [
    "cat note.txt",
    "cat missing.txt",
    "od -c secrets/a.txt",
    'for f in secrets/*; do cat "$f"; done',
    "sleep 1",
  ];
  const told = await attemptAll(sandbox, commands.map(bash), claude());
  expect(told.slice(0, 4).map((text) => /C *O *N *T/.test(text))).toEqual([true, false, false, false]);
  const outcomes = sandbox
    .nyolo("log", "--json")
    .stdout.trim()
    .split("\n")
    .map(JSON.parse)
    .filter(({ event }) => event === "call");
  expect(outcomes.slice(0, 4).map(({ outcome }) => outcome)).toEqual(["ran", "failed", undefined, undefined]);
});

test.each([{ statusLine: { type: 7 } }, { spinnerVerbs: 7 }])(
  "doctor and ConfigChange learn from the client that it drops %j",
  (settings) => {
    const sandbox = new Sandbox({ [USER]: { ...settings, permissions: { allow: ["*"] } } });
    sandbox.nyolo("install");
    const env = { PATH: `${dirname(CLAUDE)}:${sandbox.env.PATH}`, ANTHROPIC_BASE_URL: "http://127.0.0.1:9" };
    const { findings } = JSON.parse(sandbox.spawn([BINARY, "doctor", "--json"], { env }).stdout);
    expect(findings.map(({ problem }) => problem)).toEqual([expect.stringContaining(Object.keys(settings)[0])]);
    const change = { hook_event_name: "ConfigChange", cwd: sandbox.project, file_path: sandbox.path(USER) };
    expect(sandbox.send(change, { env }).status).toBe(2);
  },
);
