import { describe, expect, test } from "bun:test";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { files } from "../package.json";
import { BINARY, configOf, INSTALLED, REPOSITORY, Sandbox } from "./support/sandbox.js";

/** What `npm pack` ships, with this checkout's dependencies in place of fetched ones. */
function copyPackage(target) {
  for (const name of ["package.json", ...files])
    cpSync(`${REPOSITORY}/${name}`, `${target}/${name}`, { recursive: true });
  symlinkSync(`${REPOSITORY}/node_modules`, `${target}/node_modules`);
}

describe("the library", () => {
  const sandbox = new Sandbox({
    "nyolo.config.ts": configOf(
      '...own, (tool: string) => (tool === "Task" ? { action: "deny" } : null), ...ghReads()',
      'import own from "./own.js";',
    ),
    "own.js": configOf('{ match: { command: "bd l?st" }, action: "allow" }'),
    "use.mjs": `import { evaluate, loadConfig } from "nyolo";
      const config = await loadConfig();
      const commands = ["bd list", "gh pr list", "rm -rf src", "python3 -c 'import os; os.system(\\"sudo ls\\")'"];
      const calls = [...commands.map((command) => ({ tool: "Bash", input: { command } })), { tool: "Task", input: {} }];
      console.log(calls.map((call) => evaluate(call, config).decision).join(" "));`,
    "judge.mjs": `import { evaluate, loadConfig } from "nyolo";
      import { readFileSync } from "node:fs";
      console.log(evaluate(JSON.parse(readFileSync(0, "utf8")), await loadConfig()).decision);`,
    ".env": "PORT=3000\nAPI_TOKEN=made-up-value\n",
  }).trusted();
  copyPackage(sandbox.path("node_modules/nyolo"));

  test.each(["node", process.execPath])("loads a config and judges calls under %s", (runtime) => {
    expect(sandbox.spawn([runtime, "use.mjs"])).toMatchObject({ stdout: "allow allow ask deny deny\n", stderr: "" });
  });

  test.each([
    ["Bash", "rm -rf dist /", "deny"],
    ["Bash", "source .env && echo $API_TOKEN", "ask"],
    [
      "PowerShell",
      `${[..."abcd"].map((name) => `if ($x) { $${name} = 1 }`).join("; ")}; Remove-Item ~ -Recurse`,
      "deny",
    ],
  ])("needs nothing that Node 20 lacks for %s: %s", (tool, command, decision) => {
    const input = JSON.stringify({ tool, input: { command } });
    expect(sandbox.spawn(["node", "judge.mjs"], { input })).toMatchObject({ stdout: `${decision}\n`, stderr: "" });
  });

  test.each([
    ["deny", 0],
    ["denny", 1],
  ])("its types make the action %p an error %d times", (action, count) => {
    sandbox.write({
      "typed.mts": `import { defineConfig, curl } from "nyolo";\nexport default defineConfig([{ action: "${action}" }, ...curl({ domains: [] })]);`,
    });
    const { stdout } = sandbox.spawn([
      `${REPOSITORY}/node_modules/.bin/tsc`,
      "--ignoreConfig",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--target",
      "es2023",
      "typed.mts",
    ]);
    expect(stdout.match(/error TS.*/g) ?? []).toHaveLength(count);
  });
});

describe("update", () => {
  test("follows the checkout that it was installed from, while hooks keep answering", async () => {
    const sandbox = new Sandbox();
    copyPackage(sandbox.path("~/source"));
    sandbox.spawn(["node", sandbox.path("~/source/bin/nyolo.js"), "install"]);
    const installed = (...args) => [sandbox.path(INSTALLED), ...args];
    const isAvailable = () => JSON.parse(sandbox.spawn(installed("update", "--check", "--json")).stdout).available;
    const answer = () => sandbox.spawn(installed("hook"), { input: JSON.stringify(sandbox.event("sudo ls")) }).stdout;
    expect(isAvailable()).toBe(false);

    const rules = "~/source/rules/guards/system.ts";
    sandbox.write({ [rules]: sandbox.read(rules).replace('"no-sudo"', '"no-sudo-at-all"') });
    expect(isAvailable()).toBe(true);
    const updating = Bun.spawn(installed("update"), { env: sandbox.env, cwd: sandbox.project, stdout: "ignore" });
    while (updating.exitCode === null) {
      expect(answer()).toContain('"deny"');
      await Bun.sleep(20);
    }
    expect([updating.exitCode, answer().includes("no-sudo-at-all"), isAvailable()]).toEqual([0, true, false]);
  });

  test.each([
    ["installs a release", (hash) => hash, 0],
    ["refuses a release that does not match its checksum", () => "0".repeat(64), 1],
  ])("%s", async (_, listed, status) => {
    const bytes = readFileSync(BINARY);
    const sums = `${listed(Bun.SHA256.hash(bytes, "hex"))}  nyolo-${process.platform}-${process.arch}\n`;
    await using server = Bun.serve({
      hostname: "127.0.0.1",
      port: 0,
      fetch: ({ url }) => new Response(url.endsWith("SUMS") ? sums : bytes),
    });
    const source = { kind: "release", location: server.url.origin };
    const sandbox = new Sandbox({
      "~/.local/share/nyolo/installation.json": { version: 1, source },
      [INSTALLED]: "old",
    });
    expect(await Bun.spawn([BINARY, "update"], { env: sandbox.env, stdout: "ignore", stderr: "ignore" }).exited).toBe(
      status,
    );
    expect(Bun.file(sandbox.path(INSTALLED)).size).toBe(status ? 3 : bytes.length);
  });

  test("does not guess where a copy came from", () => {
    expect(new Sandbox().nyolo("update")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not known where"),
    });
  });
});
