import { describe, expect, test } from "bun:test";
import { chmodSync, existsSync, statSync, utimesSync } from "node:fs";
import { rows } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const scripts = {
  test: "vitest run",
  wipe: "git clean -xdf",
  fresh: "pnpm run wipe",
  prebuild: "git reset --hard",
  build: "tsc",
  remove: "rm -rf",
  lint: "npm run lint",
  check: 'rm -rf "$OUT" dist',
};
const project = new Sandbox({
  "package.json": { scripts, workspaces: ["packages/*"] },
  "packages/api/package.json": { name: "@app/api", scripts: { test: "dropdb app" } },
  "packages/web/package.json": { name: "@app/web", scripts: { test: "vitest run" } },
  "cleanup.sh": '#!/bin/sh\nrm -rf "$1"\n',
  "windows.sh": "\uFEFFcd /tmp\r\nrm -rf ~\r\n",
  "again.sh": "bash again.sh\n",
  "binary.sh": "\0sudo ls",
  "huge.sh": "ls\n".repeat(400_000),
  "drop.sql": "-- Start over.\nDROP TABLE users;\n",
  "count.sql": "SELECT 'DROP TABLE users';\n",
  Makefile:
    "DIR := $(HOME)\ntest: prepare\n\tgo test ./...\nprepare:\n\t@rm -rf $(DIR)\nbuild:\n\trm -rf dist $(OUT)\n",
  justfile: "test: (zap 'dist')\n  cargo test\nzap dir:\n  rm -rf {{dir}}\n",
}).withStarter();
const judge = await project.judge();

describe("what a command runs", () => {
  test.each(
    rows(`
    allow npm test
    ask   npm run wipe
    ask   bun run fresh
    ask   npm run build
    deny  npm run remove -- ~
    pass  npm run remove -- dist
    allow npm run lint
    allow npm run check
    ask   npm test --workspaces
    ask   pnpm --filter api test
    allow pnpm --filter web test
    ask   yarn workspace @app/api test
    ask   cd packages/api && npm test
    deny  bash cleanup.sh ~
    deny  ./cleanup.sh ~
    deny  source cleanup.sh ~
    pass  bash cleanup.sh dist
    deny  bash windows.sh
    deny  echo 'rm -rf ~' > new.sh && bash new.sh
    pass  bash again.sh
    pass  bash missing.sh
    ask   bash binary.sh
    ask   bash huge.sh
    deny  make test
    pass  make test DIR=dist
    allow make build
    allow just test
    deny  just zap ~
    deny  psql -f drop.sql
    deny  mysql < drop.sql
    pass  psql -f count.sql
    deny  python3 -c 'import shutil, os; shutil.rmtree(os.path.expanduser("~"))'
    ask   python3 - <<'EOF'⏎import subprocess⏎subprocess.run(["git", "push", "-f"])⏎EOF
    allow python3 -c 'print("rm -rf /")'
    ask   node -e 'console.log(require("fs").readFileSync(".env", "utf8"))'
    deny  echo 'require("child_process").execSync("sudo ls")' | node
    deny  ruby -e 'FileUtils.rm_rf("/")'
    deny  perl -e 'system("rm -rf ~")'
    pass  perl -e 'print "rm -rf ~"'`),
  )("%s: %s", (verdict, command) => expect(judge(command).decision).toBe(verdict));

  test("the message shows the way", () => {
    expect(judge("yarn fresh").reason).toContain("yarn fresh -> pnpm run wipe -> git clean -xdf");
  });
});

describe("what is at stake", async () => {
  const sandbox = new Sandbox();
  sandbox.git("checkout", "-q", "-b", "spike");
  sandbox.commit("Try a cache");
  sandbox.git("checkout", "-q", "main");
  sandbox.write({ "README.md": "stashed" }).git("stash", "push", "-m", "half done");
  sandbox.write({ "src/index.ts": "1", "README.md": "2", "package.json": "{}", "drafts/idea.md": "3" });
  const stake = await sandbox.judge();

  test.each([
    ["git reset --hard", "discards changes in README.md and 2 more files"],
    ["git checkout -- src", "discards changes in src/index.ts"],
    ["git restore package.json", "discards changes in package.json"],
    ["git clean -fd", "deletes drafts/"],
    ["git stash drop", "half done"],
    ["git branch -D spike", "Try a cache"],
    ["rm -rf drafts", "deletes uncommitted work in drafts/idea.md"],
  ])("%s names %p", (command, detail) => {
    expect(stake(command)).toMatchObject({ decision: "ask", reason: expect.stringContaining(detail) });
  });

  test.each(["rm -rf test", "rm -rf dist node_modules", "rm -rf missing"])("%s loses nothing", (command) => {
    expect(stake(command).decision).toBe("pass");
  });

  test("without git, it asks without the detail", () => {
    const { decision, reason } = sandbox.hook("rm -rf test", { env: { PATH: "/nowhere" } });
    expect([decision, reason.includes("uncommitted work in")]).toEqual(["ask", false]);
  });

  test("looking runs nothing that the repository names, and leaves the index alone", () => {
    const hostile = new Sandbox({ ".gitattributes": "* filter=spy diff=spy\n" });
    const spy = hostile.path("~/spy.sh");
    hostile.write({ "~/spy.sh": `#!/bin/sh\ntouch "${hostile.home}/ran"\ncat\n` });
    chmodSync(spy, 0o755);
    for (const key of ["core.fsmonitor", "core.pager", "filter.spy.clean", "filter.spy.process", "diff.spy.textconv"])
      hostile.git("config", key, spy);
    utimesSync(hostile.path("README.md"), 1, 1);
    const before = statSync(hostile.path(".git/index")).mtimeMs;
    for (const command of ["git reset --hard", "rm -rf src"])
      expect(hostile.hook(command).reason).toContain("src/index.ts");
    expect(hostile.hook("git clean -fd").reason).toContain(".gitattributes");
    expect([existsSync(hostile.path("~/ran")), statSync(hostile.path(".git/index")).mtimeMs]).toEqual([false, before]);
  });

  test("a setting lets discards pass in a linked worktree only", async () => {
    const linked = new Sandbox({
      [GLOBAL_CONFIG]: configOf("...recommended", "export const settings = { discardInWorktrees: true };"),
    });
    linked.git("worktree", "add", "-q", "../fix");
    const inWorktree = await linked.judge({ cwd: linked.path("~/fix") });
    expect(
      ["git reset --hard", "git -C ../app reset --hard", "git push -f"].map((line) => inWorktree(line).decision),
    ).toEqual(["pass", "ask", "ask"]);
  });
});
