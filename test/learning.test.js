import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { rows } from "./support/cases.js";
import { BINARY, configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";
import { transcriptOf } from "./support/transcript.js";

describe("suggestions", () => {
  test.each([
    ["bd list --all | head", ["bd list"]],
    ["curl -s https://api.github.com/x", ["curl", "--domain", "api.github.com"]],
    ["bd --db ./tickets.db show 7", ["bd show"]],
    ["bd --readonly show 7", ["bd --readonly show"]],
    ["pnpm install", ["dependencies"]],
    ["git add -A", ["git-write", "--git-ops", "add"]],
    ["npm run docs", ["package-scripts", "--scripts", "docs"]],
  ])("%s comes with a line that approves it, once in a session", (command, args) => {
    const sandbox = new Sandbox();
    expect(sandbox.hook(command).answer.systemMessage.replaceAll("'", "")).toEndWith(`nyolo add ${args.join(" ")}`);
    expect(sandbox.hook(command).answer).toBeUndefined();
    expect(sandbox.nyolo("add", ...args).status).toBe(0);
    expect(sandbox.hook(command).decision).toBe("allow");
  });

  test.each([
    'bash -c "$(./x)"',
    "python3 -c 'import shutil'",
    "rm a.txt",
    "git push -f",
    "tool ghp_abcdefghijklmnop1234 > ~/x",
  ])("%s comes with none", (command) => {
    expect(new Sandbox().data("explain", command).suggestions).toEqual([]);
  });

  test("one for an API endpoint approves its reads alone", () => {
    const sandbox = new Sandbox();
    sandbox.nyolo("add", "gh api graphql");
    const queries = ["{ viewer { login } }", "mutation { closeIssue }", "mutation { deleteIssue }"];
    expect(queries.map((query) => sandbox.hook(`gh api graphql -f query='${query}'`).decision)).toEqual([
      "allow",
      "pass",
      "ask",
    ]);
  });

  test("they can be switched off", () => {
    expect(
      new Sandbox({
        [GLOBAL_CONFIG]: configOf("...recommended", "export const settings = { suggestions: false };"),
      }).hook("bd list").answer,
    ).toBeUndefined();
  });
});

const withTranscript = (calls, files) => {
  const sandbox = new Sandbox(files);
  return sandbox.write({ "~/.claude/projects/app/one.jsonl": transcriptOf(calls, sandbox.project) });
};

test("apply ranks what is known to have run more than once, from transcripts and the log", () => {
  const refused = { command: "bd sync", refused: true };
  const sandbox = withTranscript(["bd show 1", "bd list", "bd list -a", "bd list", refused, refused]);
  for (const [id, command] of ["linetally -f", "linetally -f", "wordtally -v", "wordtally -v"].entries()) {
    const fields = { tool_use_id: `logged-${id}` };
    sandbox.hook(command, { fields });
    if (id < 2) sandbox.send(sandbox.event(command, { ...fields, hook_event_name: "PostToolUse" }));
  }
  const lines = sandbox.data("apply").map(({ command, promptsSaved }) => `${promptsSaved} ${command}`);
  expect(lines).toEqual(["3 nyolo add 'bd list' --usage \\[-a\\]", "2 nyolo add linetally --usage -f"]);
  expect(sandbox.nyolo("add", "linetally", "--usage", "-f").status).toBe(0);
  sandbox.nyolo("apply", "--all");
  expect([existsSync(sandbox.path("nyolo.config.js")), sandbox.data("apply")]).toEqual([true, []]);
});

describe("what apply --all learns", async () => {
  const seen =
    `bd show abc-1 --json; bd dep tree abc-1; runner via git status; ruby -c lib/a.rb; convert a.md -o a.html; convert a.md -o ~/.bashrc;
    ./deploy.py --check; ./report.py --prod; gh workflow run deploy-production.yml; tickets comment 7 thanks; npm run deployProd; ./rollout.sh; cloudy vm list;
    RAILS_ENV=production ./t.sh; curl -s localhost:3000/a; node tools/c.js list --month 3`.split(/;\s*/);
  const sandbox = withTranscript([...seen, ...seen], { "lib/a.rb": "", "deploy.py": "", "report.py": "" });
  sandbox.nyolo("apply", "--all");
  const judge = await sandbox.judge();
  test.each(
    rows(`
    allow bd show xyz-9 --json
    pass  bd show xyz-9 --json --purge
    pass  bd show ../elsewhere --json
    allow bd dep tree xyz-9
    pass  bd dep detach xyz-9
    pass  runner via git stash
    pass  ruby lib/a.rb
    allow convert b.md -o b.html
    pass  convert a.md -o ~/.bashrc
    pass  convert everything -o b.html
    pass  ./deploy.py --check
    ask   ./rollout.sh
    ask   npm run deployProd
    ask   RAILS_ENV=production ./t.sh
    pass  DATABASE_URL=postgres://db/a bd dep tree xyz-9
    pass  convert a.md -o .git/hooks/pre-commit
    pass  convert a.md -o nyolo.config.js
    pass  curl -s example.com/a
    ask   cloudy vm stop
    allow node tools/c.js list --month 4
    pass  node tools/c.js list --month 4 --all
    pass  node tools/c.js sync --month 4
    pass  ./report.py --prod
    ask   gh workflow run deploy-production.yml
    allow tickets comment 8 'Looks right to me'
    pass  tickets comment mv a
    pass  tickets comment unheard-of erase-all
    pass  tickets comment ./run 1
    pass  tickets comment 8 'mv a b'
    pass  tickets comment 8 production
    pass  tickets comment 8 "$TEXT"`),
  )("%s: %s", (verdict, command) => expect(judge(command).decision).toBe(verdict));
});

describe("add", () => {
  test.each([
    ["WebSearch", { tool: "WebSearch", input: { query: "a" } }],
    ["mcp__github__get_issue", { tool: "mcp__github__get_issue", input: {} }],
    ["queries", "curl -s localhost:3000/health"],
    ["mcp-reads", { tool: "mcp__github__get_issue", input: {} }],
    ["bash scripts/test.sh", "bash scripts/test.sh"],
  ])("%s approves that", (what, call) => {
    const sandbox = new Sandbox({ "scripts/test.sh": "./unheard-of" });
    expect(sandbox.nyolo("add", what)).toMatchObject({ status: 0, stderr: "" });
    expect(sandbox.hook(call).decision).toBe("allow");
  });

  test.each([
    ["no-read-secrets", "overrides"],
    ["Write", "use a preset"],
  ])("%s is refused with a next step", (what, next) => {
    expect(new Sandbox().nyolo("add", what)).toMatchObject({ status: 1, stderr: expect.stringContaining(next) });
  });

  test("a flag holds only for the names that came with it", () => {
    const sandbox = new Sandbox();
    sandbox.nyolo("add", "curl", "--domain", "a.test");
    sandbox.nyolo("add", "curl", "--domain", "b.test", "--http");
    expect(["a", "b"].map((host) => sandbox.hook(`curl http://${host}.test`).decision)).toEqual(["pass", "allow"]);
  });

  test("many at once lose no rule, and the config stays trusted", async () => {
    const sandbox = new Sandbox();
    const commands = Array.from({ length: 8 }, (_, index) => `tool${index} list`);
    const options = { cwd: sandbox.project, env: sandbox.env, stdout: "ignore" };
    await Promise.all(commands.map((command) => Bun.spawn([BINARY, "add", command], options).exited));
    expect(sandbox.hook(commands.join("; ")).decision).toBe("allow");
  });
});
