import { describe, expect, test } from "bun:test";
import { hostname, userInfo } from "node:os";
import { AUDIT_LOG, configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";
import { PROJECT_CONFIG, rule, verdicts } from "./support/team.js";

const MACHINE = "~/machine/nyolo.config.js";
const DEPLOYS = '{ name: "team", match: { program: "terraform", does: "deploy" }, action: "deny", locked: true }';
const exporting = (name, value) => configOf("", `export const ${name} = ${JSON.stringify(value)};`);

const LIFTS = [
  ["a rule", configOf(rule("allow", "terraform"))],
  ["a callback", configOf('() => ({ action: "allow" })')],
  [
    "a callback that changes the step",
    configOf('(_, __, { step }) => { Object.assign(step, { program: "x", does: [], words: [] }); }'),
  ],
  ["an override", exporting("overrides", { team: "off" })],
  ["a table", exporting("programs", { terraform: { subcommands: { apply: { does: "inspect" } } } })],
  ["noDefaults", exporting("noDefaults", true)],
];

describe.each([GLOBAL_CONFIG, MACHINE])("a locked deny in %s", (file) => {
  test.each(LIFTS)("holds against %s", async (_, project) => {
    const sandbox = new Sandbox({ [file]: configOf(DEPLOYS), [PROJECT_CONFIG]: project }).trusted();
    const judge = await sandbox.judge({ machineDirectory: sandbox.path("~/machine") });
    expect(judge("terraform apply").decision).toBe("deny");
  });
});

test("check, rules and explain say that a rule is locked", () => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: configOf(`${DEPLOYS}, ...recommended`),
    [PROJECT_CONFIG]: exporting("overrides", { team: "off" }),
  }).trusted();
  expect(sandbox.nyolo("check")).toMatchObject({ status: 0, stdout: expect.stringContaining('"team" is ignored') });
  expect(sandbox.nyolo("check", "--strict").status).toBe(1);
  expect(sandbox.data("rules")[0]).toMatchObject({ name: "team", layer: "locked" });
  expect(sandbox.nyolo("explain", "terraform apply").stdout).toContain("team, locked");
});

test("an approval can't be locked", () => {
  const sandbox = new Sandbox({ [PROJECT_CONFIG]: configOf(rule("allow", "sudo", "locked: true")) });
  expect([sandbox.nyolo("check").status, verdicts(sandbox, ["sudo ls"])]).toEqual([1, "deny"]);
});

describe("the machine's config", () => {
  const judging = (machine, files = {}) => {
    const sandbox = new Sandbox({ [MACHINE]: machine, ...files });
    return sandbox.judge({ machineDirectory: sandbox.path("~/machine") });
  };
  const EXCEPTION = `{ match: { command: "one ok" }, action: "allow" }, ${rule("deny", "one")}`;

  test.each([
    ["stops what the user allows", configOf(EXCEPTION), configOf(rule("allow", "one")), "one", "deny"],
    ["can make an exception", configOf(EXCEPTION), configOf(rule("allow", "one")), "one ok", "allow"],
    ["approves nothing", configOf(EXCEPTION), undefined, "one ok", "pass"],
    ["leaves the defaults in place", configOf(EXCEPTION), undefined, "sudo ls", "deny"],
    [
      "wins in its settings",
      exporting("settings", { unmatched: "ask" }),
      exporting("settings", { unmatched: "pass" }),
      "one",
      "ask",
    ],
    [
      "makes a guard stricter",
      exporting("overrides", { "warn-kill-signal": "deny" }),
      configOf(""),
      "kill -9 7",
      "deny",
    ],
    ["makes every call ask if it is broken", "export default [", undefined, "ls", "ask"],
  ])("%s", async (_, machine, global, command, expected) => {
    expect((await judging(machine, global && { [GLOBAL_CONFIG]: global }))(command).decision).toBe(expected);
  });
});

describe("diff --fail-on-loosen", () => {
  const curl = (...domains) => configOf(`...curl({ domains: ${JSON.stringify(domains)} })`);
  const shown = 'examples: { match: ["one"] }';
  test.each([
    [
      "no change",
      configOf(`${rule("allow", "one")}, () => null`),
      configOf(`${rule("allow", "one")}, () => null`),
      0,
      "0 loosened",
    ],
    ["a new guard", configOf(""), configOf(rule("deny", "one", shown)), 0, "pass  -> deny   one"],
    ["a narrower preset", curl("a.test", "b.test"), curl("a.test"), 0, "0 loosened"],
    ["a wider preset", curl("a.test"), curl("*"), 1, "has no example"],
    ["an approval with an example", configOf(""), configOf(rule("allow", "one", shown)), 1, "pass  -> allow  one"],
    [
      "an approval without one",
      configOf(""),
      configOf('{ match: { args: /x/ }, action: "allow" }'),
      1,
      "has no example",
    ],
    [
      "an approval that hides a shipped guard",
      configOf(""),
      configOf(rule("allow", "git")),
      1,
      "was no-git-reset-hard",
    ],
    ["an override", configOf(""), exporting("overrides", { "no-sudo": "ask" }), 1, "was no-sudo"],
    [
      "a dropped guard",
      configOf('{ name: "a", match: { args: /^unheard$/ }, action: "ask" }'),
      configOf(""),
      1,
      "a: This guard is gone",
    ],
    [
      "a lock that is removed",
      configOf(rule("deny", "one", "locked: true")),
      configOf(rule("deny", "one")),
      1,
      "no longer locked",
    ],
    ["a setting", exporting("settings", { unmatched: "ask" }), configOf(""), 1, "was unmatched"],
    ["a setting that no example shows", configOf(""), exporting("settings", { undo: false }), 1, "settings.undo"],
    ["a table", configOf(""), exporting("programs", { one: { does: "inspect" } }), 1, "-> allow  one"],
    ["a broken config", configOf(""), "export default [", 1, "does not load"],
  ])("on %s", (_, older, newer, expected, text) => {
    const sandbox = new Sandbox({ "old.js": older, "new.js": newer });
    const { status, stdout, stderr } = sandbox.nyolo("diff", "old.js", "new.js", "--fail-on-loosen");
    expect([status, stdout + stderr]).toEqual([expected, expect.stringContaining(text)]);
  });
});

describe("the log", () => {
  test("names the user and the host, and can be replayed", () => {
    const sandbox = new Sandbox({ "new.js": configOf(rule("allow", "sudo")) });
    verdicts(sandbox, ["sudo ls", "ls"]);
    expect(sandbox.data("log", "-n", "1")).toMatchObject({ user: userInfo().username, host: hostname() });
    expect(sandbox.data("replay", sandbox.path(AUDIT_LOG), "--against", "new.js")).toMatchObject({
      calls: 2,
      comparison: { loosened: 1 },
    });
  });

  test("from another machine is compared by the verdicts that it recorded", () => {
    const sandbox = new Sandbox({ [GLOBAL_CONFIG]: configOf(rule("deny", "one")) });
    sandbox.hook("one");
    const reader = new Sandbox({
      "log.jsonl": sandbox.read(AUDIT_LOG).replaceAll(sandbox.home, "/home/other"),
      "new.js": configOf(""),
    });
    expect(reader.nyolo("replay", "log.jsonl", "--against", "new.js", "--fail-on-loosen").status).toBe(1);
  });

  test.each([
    ["close_issue", { owner: "acme", number: 7, labels: ["a"], body: "a".repeat(300) }, ["owner", "number", "labels"]],
    ["connect", { host: "db", password: "hunter2", dsn: "postgres://a:hunter2@db" }, ["host"]],
    ["set_secret", { name: "a", value: "hunter2" }, ["name"]],
    ["set", { name: "DB_PASSWORD", value: "hunter2" }, ["name"]],
    ["browser_type", { ref: "e7", text: "hunter2" }, ["ref"]],
    ["request", { headers: { "X-Api-Key": "hunter2" }, method: "GET" }, ["method"]],
  ])("keeps the short, plain arguments of %s", (action, input, kept) => {
    const sandbox = new Sandbox();
    sandbox.hook({ tool: `mcp__a__${action}`, input });
    const logged = sandbox.data("log").input;
    expect(Object.keys(input).filter((field) => Bun.deepEquals(logged[field], input[field]))).toEqual(kept);
    expect(sandbox.read(AUDIT_LOG)).not.toContain("hunter2");
  });
});

test("a rule that asks about some files does not soften the denial of deleting all around them", () => {
  const sandbox = new Sandbox({
    [PROJECT_CONFIG]: configOf('{ tool: "Edit", match: { file_path: "src/**" }, action: "ask" }'),
  }).trusted();
  expect(verdicts(sandbox, ["rm -rf ~", "rm -rf src"])).toBe("deny ask");
});
