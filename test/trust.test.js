import { describe, expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { BINARY, configOf, Sandbox } from "./support/sandbox.js";
import { addWorktree, POLICY, PROJECT_CONFIG, policyPackage, rule, teamProject, verdicts } from "./support/team.js";

const CODE = "() => null";
const MARK = `import { writeFileSync } from "node:fs";\nwriteFileSync(process.env.HOME + "/ran", "");\n`;
const FIRST = `${rule("allow", "one")}, ${rule("deny", "two")}`;
const SECOND = `${rule("allow", "two")}, ${rule("deny", "three")}`;
const COMMANDS = ["one", "two", "three"];

describe("after a pull", () => {
  test.each([
    ["plain data", configOf(FIRST), configOf(SECOND), "allow deny deny", "hold already"],
    ["code", configOf(`${FIRST}, ${CODE}`), MARK + configOf(SECOND), "allow deny pass", "may be waiting"],
    ["a broken file", configOf(FIRST), "export default [", "allow deny pass", "may be waiting"],
  ])("that brings %s, the trusted version keeps running", (_, before, after, expected, notice) => {
    const sandbox = teamProject(before).trusted().write(policyPackage(after));
    const told = ["ls", "ls"].map((command) => sandbox.hook(command).answer.systemMessage);
    expect([verdicts(sandbox, COMMANDS), ...told]).toEqual([expected, expect.stringContaining(notice), undefined]);
    expect(existsSync(sandbox.path("~/ran"))).toBe(false);
  });

  test("a rule that both versions have stays behind the approval before it", () => {
    const config = (more) => configOf(`{ match: { command: "two ok" }, action: "allow" }, ${FIRST}, ${more}`);
    const sandbox = teamProject(config(""))
      .trusted()
      .write(policyPackage(config(rule("ask", "three"))));
    expect(verdicts(sandbox, ["two ok", "two", "three"])).toBe("allow deny ask");
  });

  test.each(["", CODE])("trust shows the package's diff and what loosens, with %j in it", (code) => {
    const sandbox = teamProject(configOf(`...curl({ domains: ["a.test"] }), ${FIRST}`)).trusted();
    sandbox.write(policyPackage(configOf(`...curl({ domains: ["*"] }), ${SECOND}, ${code}`)));
    const { stdout } = sandbox.nyolo("trust", "--yes");
    expect(stdout).toMatch(/\+\+\+ node_modules.@acme.policy.rules\.js[\s\S]*^\+.*"\*"/m);
    expect(stdout).toMatch(/deny +-> allow +two .*was deny-two[\s\S]*curl: It is a new or wider approval/);
    expect(verdicts(sandbox, COMMANDS)).toBe("pass allow deny");
  });

  test("going back to an earlier branch needs no new trust, until --revoke", () => {
    const sandbox = teamProject(configOf(FIRST)).trusted();
    sandbox
      .write(policyPackage(configOf(SECOND)))
      .trusted()
      .write(policyPackage(configOf(FIRST)));
    expect(verdicts(sandbox, COMMANDS)).toBe("allow deny pass");
    sandbox.nyolo("trust", "--revoke");
    expect(verdicts(sandbox, COMMANDS)).toBe("pass deny pass");
  });

  test("a package that needs more than its own files says so, and asks while its denies hold", () => {
    const text = `import { existsSync } from "node:fs";\nexistsSync(import.meta.dirname + "/hosts");\n${configOf(FIRST)}`;
    const sandbox = teamProject(text);
    expect(sandbox.nyolo("trust", "--yes").stdout).toContain("rules.js needs more than its own files");
    expect(verdicts(sandbox, COMMANDS)).toBe("allow deny pass");
    sandbox.write(policyPackage(`${text}\n// More.`));
    expect([verdicts(sandbox, COMMANDS), sandbox.hook("ls").reason]).toEqual([
      "ask deny ask",
      expect.stringContaining("needs more"),
    ]);
  });

  test("a change of the data that a package reads waits too", () => {
    const text = `import { readFileSync } from "node:fs";\nexport default JSON.parse(readFileSync(new URL("./r.json", import.meta.url)));`;
    const data = (action) => ({ [`${POLICY}/r.json`]: [{ match: { program: "one" }, action }] });
    const sandbox = teamProject(text).write(data("deny")).trusted();
    expect([verdicts(sandbox, ["one"]), verdicts(sandbox.write(data("allow")), ["one"])]).toEqual(["deny", "ask"]);
  });

  test("that removes the config, the next banner says so", () => {
    const sandbox = teamProject(configOf(FIRST)).trusted();
    sandbox.git("rm", "-q", PROJECT_CONFIG);
    const banner = () =>
      sandbox.send({ hook_event_name: "SessionStart", cwd: sandbox.project }, { args: ["hook", "--banner"] }).stdout;
    expect(banner()).toContain("no longer hold");
    sandbox.nyolo("trust", "--revoke");
    expect(banner()).not.toContain("no longer hold");
  });

  test("a CommonJS package with a JSON file runs from its copy", () => {
    const files = (names) => ({
      [`${POLICY}/package.json`]: { name: "@acme/policy", main: "main.cjs" },
      [`${POLICY}/main.cjs`]: `module.exports = require('./denied.json').map((program) => ({ match: { program }, action: "deny" }));`,
      [`${POLICY}/denied.json`]: names,
    });
    const sandbox = teamProject("")
      .write(files(["two"]))
      .trusted()
      .write(files([]));
    expect(verdicts(sandbox, COMMANDS)).toBe("pass deny pass");
  });
});

describe("a worktree", () => {
  test.each(["../elsewhere", ".claude/worktrees/fix"])("at %s is trusted before its packages are there", (name) => {
    const sandbox = teamProject(configOf(`${FIRST}, ${CODE}`)).trusted();
    const there = addWorktree(sandbox, name);
    expect([sandbox.hook("ls", there).answer.systemMessage, verdicts(sandbox, COMMANDS, there)]).toEqual([
      undefined,
      "allow deny pass",
    ]);
  });

  test("passes its trust on to the main checkout", () => {
    const sandbox = Sandbox.for({ committed: { [PROJECT_CONFIG]: configOf(FIRST) } });
    sandbox.spawn([BINARY, "trust", "--yes"], addWorktree(sandbox, "../elsewhere"));
    expect(verdicts(sandbox, ["one"])).toBe("allow");
  });

  test("keeps its experiment to itself", () => {
    const sandbox = Sandbox.for({ committed: { [PROJECT_CONFIG]: configOf(`${FIRST}, ${CODE}`) } }).trusted();
    const there = addWorktree(sandbox, "../elsewhere");
    sandbox.write({ [`../elsewhere/${PROJECT_CONFIG}`]: configOf(SECOND) }).spawn([BINARY, "trust", "--yes"], there);
    sandbox.write({ [PROJECT_CONFIG]: configOf(`${FIRST}, ${CODE}`, "// More.") });
    expect(verdicts(sandbox, COMMANDS)).toBe("allow deny pass");
  });

  test("gets nothing from --always", () => {
    const sandbox = Sandbox.for({ committed: { [PROJECT_CONFIG]: configOf(FIRST) } });
    sandbox.nyolo("trust", "--yes", "--always");
    const there = addWorktree(sandbox, "../elsewhere");
    sandbox.write({ [`../elsewhere/${PROJECT_CONFIG}`]: configOf(SECOND) });
    expect(verdicts(sandbox, ["one", "two"], there)).toBe("allow deny");
  });

  test("can't be claimed by a directory that copies its link", () => {
    const sandbox = Sandbox.for({ committed: { [PROJECT_CONFIG]: configOf(FIRST) } }).trusted();
    addWorktree(sandbox, "../elsewhere");
    const cwd = sandbox.path("../stranger");
    cpSync(sandbox.path("../elsewhere"), cwd, { recursive: true });
    expect(verdicts(sandbox, ["one"], { fields: { cwd }, env: { CLAUDE_PROJECT_DIR: cwd } })).toBe("pass");
  });
});

describe("a record of format 1", () => {
  const sha256 = (data) => createHash("sha256").update(data).digest("hex");
  function trustedOfOld() {
    const sandbox = Sandbox.for({
      committed: {
        [PROJECT_CONFIG]: 'export { default } from "./rules.js";',
        "rules.js": configOf(`${FIRST}, ${CODE}`),
      },
    });
    const [config, rules] = [PROJECT_CONFIG, "rules.js"].map((name) => sandbox.path(name));
    const entry = (path, imports) => [path, { sha256: sha256(readFileSync(path)), imports }];
    const files = Object.fromEntries([entry(config, { "./rules.js": rules }), entry(rules, {})]);
    const texts = Object.fromEntries([config, rules].map((path) => [path, sandbox.read(path)]));
    const record = `~/.local/state/nyolo/trust/${sha256(sandbox.project)}`;
    return sandbox.write({
      [`${record}.json`]: { version: 1, directory: sandbox.project, config: PROJECT_CONFIG, always: false, files },
      [`${record}.texts.json`]: { version: 1, texts },
    });
  }

  test.each([
    ["as it was", () => undefined],
    ["after a change", (sandbox) => void sandbox.write({ "rules.js": configOf(`${SECOND}, ${CODE}`) })],
    ["in a new worktree", (sandbox) => addWorktree(sandbox, "../elsewhere")],
  ])("holds %s", (_, prepare) => {
    const sandbox = trustedOfOld();
    expect(verdicts(sandbox, COMMANDS, prepare(sandbox))).toBe("allow deny pass");
  });

  test("ends with --revoke", () => {
    const sandbox = trustedOfOld();
    sandbox.nyolo("trust", "--revoke");
    expect(verdicts(sandbox, ["one"])).toBe("ask");
  });
});

test("an untrusted config can't have a file outside the project read into its messages", () => {
  const sandbox = new Sandbox({
    "~/private.js": 'export default "hunter2";',
    [PROJECT_CONFIG]: 'import reason from "../private.js";\nexport default [{ action: "deny", reason }];',
  });
  expect(sandbox.hook("ls")).toMatchObject({ decision: "ask", reason: expect.not.stringContaining("hunter2") });
});
