import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { claude as agent } from "../../src/agents/claude/index.ts";
import { register } from "../../src/install/registration.ts";
import { placesOf } from "../../src/system/places.ts";
import { claude } from "../support/clients.js";
import { attempt } from "../support/mock-model.js";
import { HAS_POWERSHELL } from "../support/powershell.js";
import { AUDIT_LOG, configOf, GLOBAL_CONFIG } from "../support/sandbox.js";
import { WindowsSandbox } from "../support/windows.js";

const CONFIG = configOf('{ name: "test-deny", tool: "Write", match: { file_path: "./frozen.txt" }, action: "deny" }');

function run(sandbox, command, ...args) {
  sandbox.env.CLAUDE_CODE_USE_POWERSHELL_TOOL = "1";
  return attempt(sandbox, { name: "PowerShell", input: { command } }, claude(...args));
}

describe.if(HAS_POWERSHELL)("Claude Code's PowerShell tool", () => {
  test("is stopped by a deny, through the entry that a project gets on Windows", async () => {
    const sandbox = new WindowsSandbox({ [GLOBAL_CONFIG]: CONFIG }, "it's my home").withBinary();
    register({ agent, root: sandbox.project, places: placesOf(sandbox.env), platform: "windows" }, false);
    const write = (name) => run(sandbox, `Set-Content -Path ${name} -Value hello`, "--allowedTools=PowerShell");
    expect(await write("frozen.txt")).toContain("[test-deny]");
    await write("other.txt");
    expect(["frozen.txt", "other.txt"].map((name) => existsSync(sandbox.path(name)))).toEqual([false, true]);
  });

  test("runs an approved command that the client would have asked about", async () => {
    const scripts = { test: `node -e "console.log('tests', 'ran')"` };
    const sandbox = new WindowsSandbox({ "package.json": { scripts } }).withStarter();
    const command = "npm test | Select-Object -Last 1";
    expect(await run(sandbox, command)).not.toContain("tests ran");
    sandbox.nyolo("install");
    expect(await run(sandbox, command)).toContain("tests ran");
    expect(sandbox.read(AUDIT_LOG)).toContain('"allow"');
  });
});
