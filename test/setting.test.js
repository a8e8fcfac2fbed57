import { describe, expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const NO_PUSH = '{ match: { program: "git", subcommand: "push", branch: "main" }, action: "deny" }';
const NO_COMMIT = '{ match: { program: "git", subcommand: "commit|branch", branch: "main" }, action: "ask" }';
const RULES = `${NO_PUSH}, ${NO_COMMIT}, ...gitPush({ remotes: ["origin"] }), ...recommended`;
const FEATURE = [["switch", "-c", "feature"]];
const TRACKS_MAIN = [...FEATURE, ["config", "branch.feature.merge", "refs/heads/main"]];

describe.each([
  [
    "on main",
    [["branch", "feature"]],
    `deny  git push
     deny  git push origin HEAD
     deny  git push -u origin @
     deny  git -C src push origin
     deny  git push origin feature:refs/heads/main
     deny  git push --all
     deny  git push origin $(git branch --show-current)
     deny  B=$(git rev-parse --abbrev-ref HEAD); git push -u origin "$B"
     deny  git switch nowhere; git push
     allow git push origin feature
     pass  git switch -c other && git push
     pass  git push origin HEAD:other
     pass  git push --tags
     pass  git push origin $NAME
     ask   git commit -m a
     pass  git branch -d feature`,
  ],
  [
    "on a feature branch",
    [...FEATURE, ["tag", "stable"]],
    `allow git push
     allow git push -u origin HEAD
     pass  git push upstream
     pass  git push origin stable
     deny  git -c push.default=matching push
     deny  git -c remote.origin.push=HEAD:main push
     deny  git branch -M main && git push -u origin HEAD
     deny  git rebase feature main && git push
     pass  git config push.default matching && git push
     pass  ./switch.sh && git push
     deny  git push origin main
     deny  git --git-dir ../other push origin main
     deny  git checkout main && git push
     pass  git commit -m a
     ask   git branch -d main`,
  ],
  [
    "that pushes to its upstream",
    [...TRACKS_MAIN, ["config", "push.default", "upstream"]],
    "deny git push\ndeny git push origin feature",
  ],
  ["that pushes every branch", [...FEATURE, ["config", "push.default", "matching"]], "deny git push"],
  ["whose remote has a refspec", [...FEATURE, ["config", "remote.origin.push", "HEAD:main"]], "deny git push"],
  [
    "whose remote maps it",
    [...FEATURE, ["config", "remote.origin.push", "refs/heads/feature:refs/heads/main"]],
    "deny git push origin feature",
  ],
  ["whose remote forces", [...FEATURE, ["config", "remote.origin.push", "+feature:feature"]], "pass git push"],
  ["that pushes elsewhere", [...FEATURE, ["config", "remote.pushDefault", "upstream"]], "pass git push"],
  ["on no branch", [["switch", "--detach"]], "pass git push origin HEAD"],
])("branch, %s", async (_, git, table) => {
  const sandbox = Sandbox.for({ git: [["branch", "-M", "main"], ...git] }).write({ [GLOBAL_CONFIG]: configOf(RULES) });
  const judge = await sandbox.judge();
  test.each(rows(table))("%s: %s", (expected, command) => {
    expect(judge(command).decision).toBe(expected);
  });
});

describe.each([
  [
    {},
    `deny AWS_PROFILE=prod-eu mine
     deny export AWS_PROFILE=prod; mine
     deny env AWS_PROFILE=prod mine
     deny AWS_PROFILE=prod sh -c mine
     deny AWS_PROFILE=prod-$REGION mine
     deny set -a; AWS_PROFILE=prod; mine
     pass AWS_PROFILE=prod; mine
     pass AWS_PROFILE=prod true; mine
     pass mine`,
  ],
  [
    { AWS_PROFILE: "prod" },
    `deny mine
     deny AWS_PROFILE=$AWS_PROFILE mine
     pass env -i mine
     pass env -u AWS_PROFILE mine
     pass AWS_PROFILE=dev mine
     pass AWS_PROFILE=dev; mine
     pass unset AWS_PROFILE; mine`,
  ],
])("env, where the client has %j", async (env, table) => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: configOf('{ match: { program: "mine", env: { AWS_PROFILE: "prod*" } }, action: "deny" }'),
  });
  const judge = await sandbox.judge({ env: { ...sandbox.env, ...env } });
  test.each(rows(table))("%s: %s", (expected, command) => {
    expect(judge(command).decision).toBe(expected);
  });
});

test.each([
  [[["remote", "add", "origin", "../elsewhere"]], "ask"],
  [[["remote", "add", "origin", "../elsewhere"], ...FEATURE], "pass"],
  [[], "pass"],
])("after %j, a bare push with a lease gets %s", async (git, expected) => {
  expect((await Sandbox.for({ git }).judge())("git push --force-with-lease").decision).toBe(expected);
});

test("agent is the client, whatever a call says", () => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: configOf('{ match: { program: "mine", agent: "codex|gemini" }, action: "deny" }'),
  });
  const call = { input: { command: "mine", agent: "other" } };
  expect([[], ["hook", "--agent", "codex"]].map((args) => sandbox.hook(call, { args }).decision)).toEqual([
    "pass",
    "deny",
  ]);
});

test.each([
  ['branch: "main"', { branch: "main" }, "deny"],
  ["branch: /^ma/", { branch: "fix" }, "pass"],
  ["env: /^prod/", { env: "production" }, "deny"],
  ['env: ["prod"]', {}, "pass"],
  ['agent: "claude"', { agent: "reviewer" }, "pass"],
  ['agent: "reviewer"', { agent: "reviewer" }, "deny"],
])("on a tool with such a field, %s and %j give %s", (match, input, expected) => {
  const sandbox = new Sandbox({
    [GLOBAL_CONFIG]: configOf(`{ tool: "mcp__a__run", match: { ${match} }, action: "deny" }`),
  });
  expect(sandbox.hook({ tool: "mcp__a__run", input }).decision).toBe(expected);
});
