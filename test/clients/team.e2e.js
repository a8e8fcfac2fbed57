import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { bash, claude, codex, UNSANDBOXED } from "../support/clients.js";
import { attemptAll } from "../support/mock-model.js";
import { configOf, Sandbox } from "../support/sandbox.js";
import { addWorktree, PROJECT_CONFIG } from "../support/team.js";

// The steps of docs/teams.md, with a lead's home and an engineer's.

const denying = (name) =>
  `{ name: "no-${name}", match: { command: "touch ${name}" }, action: "deny", locked: true, examples: { match: ["touch ${name}"] } }`;

function run(sandbox, ...command) {
  const { status, stdout, stderr } = sandbox.spawn(command);
  if (status !== 0) throw new Error(`${command.join(" ")}: ${stdout}${stderr}`);
  return stdout;
}

/** The lead packs a version of the policy, and commits the project's use of it. */
function release(lead, version, rules) {
  lead.write({
    "~/policy/package.json": { name: "@acme/policy", version, type: "module", exports: "./index.js" },
    "~/policy/index.js": configOf(rules),
    "vendor/.keep": "",
  });
  run(lead, "npm", "pack", lead.path("~/policy"), "--pack-destination", "vendor");
  run(lead, "npm", "install", "--offline", "--no-audit", "-D", `./vendor/acme-policy-${version}.tgz`);
  lead.commit(`Use the policy ${version}`);
}

const CLIENTS = [
  ["claude", claude("--allowedTools", "Bash"), bash],
  ["codex", codex(...UNSANDBOXED), (cmd) => ({ name: "exec_command", input: { cmd } })],
];

test.each(CLIENTS)("a team's policy holds in %s through a pull and in a worktree", async (agent, launch, call) => {
  const lead = new Sandbox({ [PROJECT_CONFIG]: 'import team from "@acme/policy";\nexport default [...team];\n' });
  release(lead, "1.0.0", `${denying("first")}, () => null`);

  const engineer = new Sandbox();
  engineer.git("fetch", "-q", lead.project);
  engineer.git("reset", "-q", "--hard", "FETCH_HEAD");
  run(engineer, "npm", "ci", "--offline", "--no-audit");
  expect(engineer.nyolo("init", "--yes", "--global", "--agent", agent).status).toBe(0);
  engineer.trusted();
  const stopped = async (cwd) => {
    const calls = ["first", "second", "other"].map((name) => call(`touch ${name}`));
    return (await attemptAll(engineer, calls, (url) => ({ ...launch(url), cwd }))).map((result) =>
      result.includes("nyolo:"),
    );
  };
  expect(await stopped()).toEqual([true, false, false]);

  cpSync(lead.project, lead.path("~/base"), { recursive: true });
  release(lead, "2.0.0", `${denying("second")}, () => null`);
  expect(lead.nyolo("diff", lead.path(`~/base/${PROJECT_CONFIG}`), PROJECT_CONFIG, "--fail-on-loosen")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("was no-first"),
  });

  engineer.git("pull", "-q", "--ff-only", lead.project);
  run(engineer, "npm", "ci", "--offline", "--no-audit");
  expect(await stopped()).toEqual([true, false, false]);
  expect(engineer.nyolo("trust", "--yes").stdout).toContain("was no-first");
  expect(await stopped(addWorktree(engineer, "../fix").cwd)).toEqual([false, true, false]);
});
