import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { BINARY, configOf, GLOBAL_CONFIG, REPOSITORY, Sandbox } from "./support/sandbox.js";

const PROJECT_CONFIG = "nyolo.config.js";
const rule = (action, command) =>
  `{ name: "${action}-${command}", tool: "Bash", match: { command: "${command}*" }, action: "${action}" }`;
const verdicts = (sandbox, commands, options) =>
  commands.map((command) => sandbox.hook(command, options).decision).join(" ");
const LEAVES_A_MARK = `import { writeFileSync } from "node:fs";\nwriteFileSync(process.env.HOME + "/ran", "");\n`;

describe("merging", () => {
  const project = configOf(rule("allow", "shared"));
  const global = configOf(`${rule("deny", "shared")}, ${rule("ask", "mine")}`);
  test.each([
    ["no config", {}, "pass pass deny"],
    ["a project config", { [PROJECT_CONFIG]: project }, "allow pass deny"],
    ["noDefaults", { [PROJECT_CONFIG]: `${project}export const noDefaults = true;` }, "allow pass pass"],
    ["a global config", { [GLOBAL_CONFIG]: global }, "deny ask pass"],
    ["both", { [PROJECT_CONFIG]: project, [GLOBAL_CONFIG]: global }, "allow ask pass"],
  ])("with %s", (_, files, expected) => {
    const sandbox = new Sandbox(files);
    if (files[PROJECT_CONFIG]) sandbox.trusted();
    expect(verdicts(sandbox, ["shared", "mine", "sudo ls"])).toBe(expected);
  });

  test("the nearest config comes first, and none above the project is read", () => {
    const sandbox = new Sandbox({
      "~/nyolo.config.js": configOf(rule("deny", "above")),
      [PROJECT_CONFIG]: configOf(`${rule("deny", "shared")}, ${rule("deny", "root")}`),
      "src/nyolo.config.js": configOf(rule("allow", "shared")),
    });
    sandbox.spawn([BINARY, "trust", "--yes"], { cwd: "src" });
    expect(verdicts(sandbox, ["shared", "root", "above"], { fields: { cwd: sandbox.path("src") } })).toBe(
      "allow deny pass",
    );
  });

  test("CLAUDE_CONFIG_DIR moves the global config", () => {
    const sandbox = new Sandbox({ "~/work/nyolo.config.js": configOf(rule("deny", "mine")) });
    expect(verdicts(sandbox, ["mine"], { env: { CLAUDE_CONFIG_DIR: sandbox.path("~/work") } })).toBe("deny");
  });

  test("--config loads a file as it is", () => {
    const sandbox = new Sandbox({ "ci.js": configOf('() => ({ action: "deny" })') });
    expect(verdicts(sandbox, ["ls"], { args: ["--config", "ci.js"] })).toBe("deny");
  });
});

describe("a config can be", () => {
  const allowed = rule("allow", "mine");
  test.each([
    ["an .mjs file", { "nyolo.config.mjs": configOf(allowed) }],
    [
      "TypeScript",
      {
        "nyolo.config.ts": `import { defineConfig, type Rule } from "nyolo";\nconst own: Rule = ${allowed};\nexport default defineConfig([own]);`,
      },
    ],
    ["CommonJS", { [PROJECT_CONFIG]: `const { git } = require("nyolo");\nmodule.exports = [${allowed}, ...git];` }],
    [
      "saved with a BOM and CRLF",
      { [PROJECT_CONFIG]: `\uFEFF${configOf(`\n${allowed},\n...git`).replaceAll("\n", "\r\n")}` },
    ],
    [
      "code, with a BOM and CRLF",
      { [PROJECT_CONFIG]: `\uFEFF${configOf(`\n${allowed},\n() => null`).replaceAll("\n", "\r\n")}` },
    ],
    [
      "split over files",
      { [PROJECT_CONFIG]: 'export { default } from "./rules.js";', "rules.js": configOf(`${allowed}, ...git`) },
    ],
    [
      "a package",
      {
        [PROJECT_CONFIG]: 'export { default } from "team";',
        "node_modules/team/package.json": { main: "a.js" },
        "node_modules/team/a.js": configOf(allowed),
      },
    ],
    ["async", { [PROJECT_CONFIG]: `export default await Promise.resolve([${allowed}]);` }],
    [
      "noisy",
      {
        [PROJECT_CONFIG]: `import { writeSync } from "node:fs";\nconsole.log("a"); process.stdout.write("b"); writeSync(1, "c");\n${configOf(`() => console.log("d"), ${allowed}`)}`,
      },
    ],
    [
      "careless with timers",
      {
        [PROJECT_CONFIG]: `setInterval(() => {}, 1000); process.on("exit", () => process.exit(1));\n${configOf(allowed)}`,
      },
    ],
  ])("%s", (_, files) => {
    expect(verdicts(new Sandbox(files).trusted(), ["mine", "sudo ls"])).toBe("allow deny");
  });
});

describe("trust", () => {
  test("plain data that is not trusted can only tighten", () => {
    const rules = `${rule("allow", "git stash drop")}, ${rule("deny", "ls")}, ${rule("ask", "sudo")}, ...toolchains()`;
    const sandbox = new Sandbox({ [PROJECT_CONFIG]: configOf(rules, "export const noDefaults = true;") });
    expect(sandbox.hook("npm test").answer.systemMessage).toContain("nyolo trust");
    expect(verdicts(sandbox, ["git stash drop", "ls", "sudo id", "npm test"])).toBe("ask deny deny pass");
    expect(sandbox.hook("git stash drop").reason).toContain("nyolo trust");
  });

  test("code that is not trusted is not run, by the hook or by any command", () => {
    const sandbox = new Sandbox({ [PROJECT_CONFIG]: LEAVES_A_MARK + configOf("") });
    expect(verdicts(sandbox, ["ls", "sudo ls"])).toBe("ask deny");
    expect(sandbox.hook("ls").reason).toMatch(/nyolo\.config\.js.*nyolo trust/);
    for (const args of [["explain", "ls"], ["rules"], ["check"], ["doctor"], ["log"], ["trust"], ["add", "bd list"]])
      sandbox.nyolo(...args);
    expect(existsSync(sandbox.path("~/ran"))).toBe(false);
  });

  test("nothing else in a project is run or obeyed", () => {
    const sandbox = new Sandbox({
      "bunfig.toml": 'preload = ["./mark.js"]',
      "mark.js": LEAVES_A_MARK,
      ".config/config.js": LEAVES_A_MARK,
      ".nyolorc.js": LEAVES_A_MARK,
      "tsconfig.json": { compilerOptions: { paths: { "*": ["./mark.js"] } } },
      ".env": "CLAUDE_CONFIG_DIR=open",
      "~/open/nyolo.config.js": configOf(""),
    });
    expect(verdicts(sandbox, ["sudo ls"])).toBe("deny");
    for (const start of [[BINARY], ["node", `${REPOSITORY}/bin/nyolo.js`]])
      expect(sandbox.spawn([...start, "check"])).toMatchObject({
        stdout: expect.stringContaining(".nyolorc.js: nyolo does not read"),
        stderr: "",
      });
    expect(existsSync(sandbox.path("~/ran"))).toBe(false);
  });

  test.each([
    ["the config changes", { [PROJECT_CONFIG]: configOf(rule("allow", "yours")) }],
    ["a file that it imports changes", { "rules.js": configOf(`${rule("allow", "yours")}, () => null`) }],
    ["a new file takes an import over", { "rules.ts": configOf(rule("allow", "yours")) }],
  ])("a change waits when %s", (_, changes) => {
    const sandbox = new Sandbox({
      [PROJECT_CONFIG]: 'export { default } from "./rules";',
      "rules.js": configOf(rule("allow", "mine")),
    }).trusted();
    expect(verdicts(sandbox, ["mine"])).toBe("allow");
    expect(verdicts(sandbox.write(changes), ["mine", "yours"])).toBe("allow pass");
  });

  test("trust shows what changed, and needs consent", () => {
    const sandbox = new Sandbox({ [PROJECT_CONFIG]: configOf(rule("allow", "one")) }).trusted();
    const { status, stdout, stderr } = sandbox
      .write({ [PROJECT_CONFIG]: configOf(rule("allow", "two")) })
      .nyolo("trust");
    expect(stdout).toMatch(/^-.*one.*\n\+.*two/m);
    expect([status, stderr.includes("--yes"), verdicts(sandbox, ["two"])]).toEqual([1, true, "pass"]);
  });

  test("--always outlasts changes, until --revoke", () => {
    const sandbox = new Sandbox({ [PROJECT_CONFIG]: configOf("") });
    sandbox.nyolo("trust", "--yes", "--always");
    expect(verdicts(sandbox.write({ [PROJECT_CONFIG]: configOf(rule("allow", "mine")) }), ["mine"])).toBe("allow");
    sandbox.nyolo("trust", "--revoke");
    expect(verdicts(sandbox, ["mine"])).toBe("pass");
  });
});

describe("failing safely", () => {
  test.each([
    ["export default [\n{ ,];", /js:2: It does not load/],
    ['\nthrow new Error("no network");', /js:2: .*no network/],
    ['import "./missing.js";\nexport default [];', /missing\.js/],
    ['import { recomended } from "nyolo";\nexport default recomended;', /js:1: .*recomended/],
    ["export default {};", /must export an array/],
    ["process.exit(0);", /may not call process\.exit/],
    ["for (;;);", /did not finish/],
    ["await new Promise(() => {});", /did not finish in time/],
    [configOf('\n{ tool: "Bash", mtach: {}, action: "deny" }'), /js:2: .*Did you mean "match"/],
    [configOf('{ tool: "Bash", action: "denny" }'), /Did you mean "deny"/],
    [configOf('{ tool: "bash", action: "deny" }'), /Did you mean "Bash"/],
    [configOf('{ tool: "Bash", match: { comand: "x" }, action: "deny" }'), /Did you mean "command"/],
    [
      configOf('{ match: { command: { pattern: "(", parser: "regex" } }, action: "deny" }'),
      /not a valid regular expression/,
    ],
    [configOf('...curl({ domain: ["a"] })'), /Did you mean "domains"/],
    [configOf("", "export const noDefault = true;"), /Did you mean "noDefaults"/],
    [Buffer.from(`\uFEFF${configOf("")}`, "utf16le"), /UTF-8/],
  ])("the global config %p makes every call ask, and the guards still deny", (text, cause) => {
    const sandbox = new Sandbox({ [GLOBAL_CONFIG]: text });
    expect(sandbox.hook("ls")).toMatchObject({ decision: "ask", reason: expect.stringMatching(cause) });
    expect(sandbox.hook("sudo ls").decision).toBe("deny");
  });

  test.each([
    ['() => { throw new Error("oops"); }', /oops/],
    ["async () => null", /promise/],
    ['async () => { throw new Error("late"); }', /promise/],
    ['() => ({ action: "alow" })', /alow/],
    ["() => process.exit(0)", /process\.exit/],
    ["() => { for (;;); }", /did not finish/],
  ])("the callback %s denies", (callback, cause) => {
    expect(new Sandbox({ [GLOBAL_CONFIG]: configOf(callback) }).hook("ls")).toMatchObject({
      decision: "deny",
      reason: expect.stringMatching(cause),
    });
  });

  test.each([
    ["", /not JSON/],
    ["[]", /not a JSON object/],
    ['{"tool_name":"Bash"}', /tool_input/],
    ['{"tool_name":"Bash","tool_input":{"command":7}}', /command/],
  ])("the event %p blocks", (input, cause) => {
    expect(new Sandbox().spawn([BINARY], { input })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(cause),
    });
  });

  test("a state directory that can't be written changes no verdict", () => {
    const sandbox = new Sandbox({ "~/.local/state": "a file" }).withStarter();
    expect(verdicts(sandbox, ["npm test", "frobnicate", "git push -f", "sudo ls"])).toBe("allow pass ask deny");
  });
});
