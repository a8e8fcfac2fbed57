import { describe, expect, test } from "bun:test";
import { existsSync, rmSync } from "node:fs";
import { AGENTS, agentNamed } from "../src/agents/index.ts";
import { evaluate, loadConfig } from "../src/index.ts";
import { diagnose } from "../src/install/doctor.ts";
import { fileOf, register, unregister, withHook } from "../src/install/registration.ts";
import { startOf } from "../src/install/start.ts";
import { placesOf } from "../src/system/places.ts";
import { caseFile } from "./support/cases.js";
import { ON_WINDOWS, POWERSHELLS, WindowsSandbox } from "./support/windows.js";

const AWKWARD_HOME = "it's $PATH ‘é’ `a` [1] (b) & c";
const WITH_LINES = AGENTS.filter(({ registration }) => "entries" in registration);

function targetIn(sandbox, agent, { root, platform = "windows", binary = sandbox.binary } = {}) {
  return { agent, root, platform, places: { ...placesOf(sandbox.env), binary } };
}

/** The hook that guards calls, in a registration's text. */
function guardIn(text) {
  const [[entry]] = Object.values(JSON.parse(text).hooks);
  return entry.hooks?.[0] ?? entry;
}

async function diagnosisOnWindows(sandbox) {
  const config = await loadConfig({ cwd: sandbox.project, env: sandbox.env });
  return diagnose({ ...config, machine: { ...config.machine, platform: "windows" } });
}

describe("the entries", () => {
  const sandbox = new WindowsSandbox();

  test.each(["linux", "macos"])("of Codex on %s stay as they were released, so it needs no new review", (platform) => {
    const target = targetIn(sandbox, agentNamed("codex"), { platform, binary: "/home/my dev/nyolo" });
    const hook = { type: "command", command: "'/home/my dev/nyolo' hook --agent codex", timeout: 20 };
    expect(JSON.parse(withHook(target, true)).hooks).toEqual({
      PreToolUse: [{ matcher: "*", hooks: [{ ...hook, onFailure: "block" }] }],
      PermissionRequest: [{ matcher: "*", hooks: [hook] }],
      PostToolUse: [{ matcher: "*", hooks: [{ ...hook, async: true }] }],
      SessionStart: [{ hooks: [{ ...hook, command: `${hook.command} --banner` }] }],
    });
  });

  const binaries = ["C:\\Users\\dev", "\\\\server\\homes\\my dev", `C:\\Users\\${AWKWARD_HOME}`].map(
    (home) => `${home}\\bin\\nyolo.exe`,
  );
  test.each(WITH_LINES.map(({ name }) => name))("of %s on Windows are written once, and removed again", (name) => {
    for (const options of [{ root: sandbox.project }, ...binaries.map((binary) => ({ binary }))]) {
      const target = targetIn(sandbox, agentNamed(name), options);
      expect([register(target, true), register(target), unregister(target)]).toEqual([true, false, true]);
      expect(existsSync(fileOf(target)) ? sandbox.read(fileOf(target)) : "").not.toContain("nyolo");
    }
  });

  test.each(["& 'C:/nyolo.exe' hook; ./log.ps1", "./log.ps1; & 'C:/nyolo.exe' hook", "& 'C:/not-nyolo.exe' hook"])(
    "of others, such as %s, are left alone",
    (command) => {
      const box = new WindowsSandbox({ "~/.cursor/hooks.json": { hooks: { preToolUse: [{ command }] } } });
      expect(unregister(targetIn(box, agentNamed("cursor")))).toBe(false);
    },
  );

  test("of Gemini CLI hold no name that it would fill in from the environment", () => {
    for (const options of [{ root: sandbox.project }, { binary: binaries[2] }]) {
      const { command } = guardIn(withHook(targetIn(sandbox, agentNamed("gemini"), options)));
      expect(command.match(/\$\w+|\$\{\w+\}/g)).toEqual(["$LASTEXITCODE"]);
    }
  });
});

describe.if(POWERSHELLS.length > 0)("started in PowerShell", () => {
  test("doctor finds that each entry denies, for the user and in a project", async () => {
    const sandbox = new WindowsSandbox({}, AWKWARD_HOME).withBinary();
    const targets = WITH_LINES.flatMap((agent) =>
      [undefined, sandbox.project].map((root) => targetIn(sandbox, agent, { root })),
    );
    for (const target of targets) register(target, false);
    const { working } = await diagnosisOnWindows(sandbox);
    expect(working).toEqual(targets.map((target) => `${target.agent.title}: ${fileOf(target)}`));
  });

  test("doctor finds an entry that PowerShell can't start, and installing again mends it", async () => {
    const sandbox = new WindowsSandbox().withBinary();
    const hooks = [{ type: "command", command: `"${sandbox.binary}" hook --agent codex` }];
    sandbox.write({ "~/.codex/hooks.json": { hooks: { PreToolUse: [{ hooks }] } } });
    const problems = (await diagnosisOnWindows(sandbox)).defects.map(({ problem }) => problem);
    expect(problems).toContainEqual(expect.stringContaining("does not answer"));
    register(targetIn(sandbox, agentNamed("codex")), false);
    expect((await diagnosisOnWindows(sandbox)).working).toHaveLength(1);
  });

  const starts = POWERSHELLS.flatMap((shell) => ["codex", "gemini", "cursor"].map((name) => [name, shell]));
  test.each(starts)("%s's line in %s passes the event on, and ends any failure with status 2", (name, shell) => {
    const [sandbox, agent] = [new WindowsSandbox({}, AWKWARD_HOME).withBinary(), agentNamed(name)];
    const hook = guardIn(withHook(targetIn(sandbox, agent)));
    const [, ...args] = startOf(hook, agent.registration, "windows", sandbox.env);
    const start = (event) => sandbox.spawn([shell, ...args], { input: JSON.stringify(event) });
    const event = agent.sample("git stash drop", sandbox.project, "session");
    expect(start(event)).toMatchObject({ status: 0, stdout: expect.stringContaining("git stash drop") });
    expect(start([])).toMatchObject({ status: 2, stderr: expect.stringContaining("not a JSON object") });
    // Status 1 and no message, which is what Gemini CLI takes for a go-ahead.
    sandbox.write({ [sandbox.binary]: "#!/bin/sh\ncat >/dev/null\nexit 1\n" });
    if (!ON_WINDOWS) expect(start(event)).toMatchObject({ status: 2, stderr: "nyolo failed\n" });
    rmSync(sandbox.binary);
    expect(start(event)).toMatchObject({ status: 2, stderr: expect.stringContaining("nyolo failed") });
  });
});

test.if(ON_WINDOWS)("on Windows itself, install, doctor and uninstall work for every client", () => {
  const sandbox = new WindowsSandbox({}, "my home");
  expect(sandbox.nyolo("install", "--agent", AGENTS.map(({ name }) => name).join()).status).toBe(0);
  expect(sandbox.data("doctor").working).toHaveLength(AGENTS.length);
  expect(sandbox.nyolo("uninstall").stdout.match(/Removed/g)).toHaveLength(AGENTS.length);
});

test.each([1, 2])("an event is read after %d byte-order marks", (count) => {
  const sandbox = new WindowsSandbox();
  const input = "\uFEFF".repeat(count) + JSON.stringify(sandbox.event("sudo ls"));
  expect(sandbox.withBinary().spawn([sandbox.binary, "hook"], { input }).stdout).toContain("[no-sudo]");
});

test("the binary judges PowerShell by this machine's own paths", () => {
  const sandbox = new WindowsSandbox({}, "my home").withStarter();
  const verdictOf = (command) => sandbox.hook({ tool: "PowerShell", input: { command } }).decision;
  const lines = [
    `Remove-Item -Recurse '${sandbox.home}'`,
    `Get-Content '${sandbox.path(".env")}'`,
    `Get-Content '${sandbox.path("README.md")}'`,
  ];
  expect(lines.map(verdictOf)).toEqual(["deny", "ask", "allow"]);
});

test.each([
  ["claude", "PowerShell(Get-Content *)", "get-content README.md"],
  ["claude", "PowerShell(gc:*)", "cat README.md"],
  ["claude", "PowerShell(GIT log *)", "git.exe log -1"],
  ["codex", 'prefix_rule(pattern = ["git", "log"], decision = "prompt")', "git log -1"],
])("%s's own rule %s ends the approval of %s", async (agent, rule, covered) => {
  const files = {
    claude: { ".claude/settings.json": { permissions: { ask: [rule] } } },
    codex: { ".codex/rules/own.rules": rule },
  };
  const sandbox = new WindowsSandbox(files[agent]).withStarter();
  const config = await loadConfig({ cwd: sandbox.project, env: sandbox.env, agent });
  const verdictOf = (command) => evaluate({ tool: "PowerShell", input: { command } }, config).decision;
  expect([covered, "Get-Location"].map(verdictOf)).toEqual(["pass", "allow"]);
});

describe("the tool that a command arrives as", () => {
  const GIT_BASH = { SHELL: "C:\\Program Files\\Git\\bin\\bash.exe" };
  const cursorEvent = { cursor_version: "2.0", hook_event_name: "preToolUse", workspace_roots: ["/c:/app"] };
  const EVENTS = {
    "cursor-shell": agentNamed("cursor").sample("ls", "/app", "session"),
    "cursor-tool": { ...cursorEvent, tool_name: "Shell", tool_input: { command: "ls" } },
  };

  test.each([
    ["claude-bash", "Bash Bash Bash"],
    ["codex-bash", "Bash PowerShell PowerShell"],
    ["codex-permission-request", "Bash PowerShell PowerShell"],
    ["codex-apply-patch", "Edit Edit Edit"],
    ["gemini-shell", "Bash PowerShell PowerShell"],
    ["copilot-bash", "Bash Bash Bash"],
    ["copilot-bash-claude-style", "Bash PowerShell PowerShell"],
    ["opencode-bash", "Bash PowerShell Bash"],
    ["cursor-shell", "Bash PowerShell Bash"],
    ["cursor-tool", "Bash PowerShell Bash"],
  ])("in %s, on Linux, on Windows and from Git Bash: %s", (name, tools) => {
    const event = EVENTS[name] ?? JSON.parse(caseFile(`events/${name}.json`));
    const toolOn = (platform, env) => agentNamed(name.split("-")[0]).read(event, env, platform).call.tool;
    expect([toolOn("linux", {}), toolOn("windows", {}), toolOn("windows", GIT_BASH)].join(" ")).toBe(tools);
  });

  test("Cursor's directories lose the slash before their drive", () => {
    expect(agentNamed("cursor").read(EVENTS["cursor-tool"], {}, "windows").openedIn).toBe("c:/app");
  });

  test("in a transcript of Codex from Windows, each command is PowerShell and counts once", () => {
    const call = (call_id, cmd) => ({
      type: "response_item",
      payload: { type: "function_call", call_id, name: "exec_command", arguments: JSON.stringify({ cmd }) },
    });
    const command = ["C:\\Program Files\\PowerShell\\7\\pwsh.exe", "-NoProfile", "-Command", "gci"];
    const rows = [
      { type: "session_meta", payload: { cwd: "C:\\app" } },
      call("1", "gci"),
      { payload: { type: "item_completed", item: { type: "CommandExecution", id: "other", command } } },
      call("2", "gl"),
    ];
    const reader = agentNamed("codex").transcripts.reader();
    expect([...rows.flatMap((row) => reader.read(row)), ...reader.finish()]).toMatchObject([
      { tool: "PowerShell", input: { command: "gci" }, outcome: "ran" },
      { tool: "PowerShell", input: { command: "gl" } },
    ]);
  });
});
