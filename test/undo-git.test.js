import { describe, expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { runByHand, runLine, stateOf } from "./support/project-state.js";
import { Sandbox } from "./support/sandbox.js";
import { configWith, expectReversible } from "./support/undo.js";

// These tests really change files, each inside a throw-away home of its own.

const PRUNE = "git reflog expire --expire=now --all && git gc -q --prune=now";
const SECOND = "echo b > b && git add b && git commit -qm b";
const RIVALS =
  "git commit -qam main && git switch -qc side HEAD~ && echo side > src/index.ts && git commit -qam side && git switch -q main";
const CHAIN = `git switch -qc side && ${SECOND} && git branch base && git commit -qam more && git switch -q main`;

const projectWith = (setup, files) => runByHand(new Sandbox(files), setup);
const inDetail = (sandbox) => [
  stateOf(sandbox),
  sandbox.git("status"),
  sandbox.git("for-each-ref", "--format=%(upstream)"),
];

test.each([
  [SECOND, `git reset -q --hard HEAD~ && ${PRUNE}`],
  [SECOND, `git commit -qa --amend -m other && ${PRUNE}`],
  ["echo a > new", "git add -N new"],
  ["echo a > new && git add -N new", "git reset -q"],
  ["git branch --track side main", "git branch -D side"],
  [RIVALS, "git merge side || true"],
  [RIVALS, "git rebase side || true"],
  [`${RIVALS} && ! git merge side && echo resolved > src/index.ts`, "git merge --abort"],
  [`${RIVALS} && ! git rebase side && git add -A`, "GIT_EDITOR=true git rebase --continue"],
])("after `%s`, undo and redo are exact for `%s`", (setup, line) => {
  expectReversible(projectWith(setup), line, line, inDetail);
});

test.each(["git -C library commit -q --allow-empty -m more && git add library", "git rm -qf library"])(
  "a submodule's entry in the index comes back after %s",
  (line) => {
    const add = `git -c protocol.file.allow=always submodule add -q '${new Sandbox().project}' library`;
    expectReversible(projectWith(`${add} && git commit -qm library`), line);
  },
);

describe("where git has pruned commits", () => {
  const dropAndPrune = (sandbox) => {
    runLine(sandbox, "git branch -D side");
    return runByHand(sandbox, `git branch -D base && ${PRUNE}`).nyolo("undo", "--yes");
  };

  test("a branch comes back with the commits that another one held", () => {
    const sandbox = projectWith(CHAIN);
    dropAndPrune(sandbox);
    expect(sandbox.git("log", "--format=%s", "side")).toBe("more\nb\nWork\n");
  });

  test("a branch that can't be whole does not come back", () => {
    const sandbox = projectWith(
      `head -c 9000 /dev/urandom > large && git add large && ${CHAIN}`,
      configWith({ maxFileMegabytes: 0.005 }),
    );
    expect(dropAndPrune(sandbox)).toMatchObject({ status: 1, stdout: expect.stringContaining("no longer has all") });
    expect(sandbox.git("branch")).toBe("* main\n");
  });

  test("unseen, the uncommitted work still comes back, and other calls are not held up", () => {
    const sandbox = projectWith(SECOND);
    runLine(sandbox, `git reset -q --hard HEAD~ && ${PRUNE}`, "./script");
    runLine(sandbox, "rm README.md");
    expect([1, 2].map(() => sandbox.nyolo("undo", "--yes").status)).toEqual([0, 1]);
    expect([sandbox.read("README.md"), sandbox.read("src/index.ts")]).toEqual([
      "# app\n",
      expect.stringContaining("uncommitted"),
    ]);
  });
});

test.each([
  ["git commit -qam agent", SECOND],
  ["git commit -qam agent", "git switch -qc mine"],
  ["git switch -qc new", SECOND],
  ["git add -A", "git commit -qm mine"],
])("after `%s` and the user's `%s`, HEAD, branch and index all stay", (line, byHand) => {
  const sandbox = new Sandbox();
  runLine(sandbox, line);
  const state = stateOf(runByHand(sandbox, byHand));
  expect([sandbox.nyolo("undo", "--yes").status, stateOf(sandbox)]).toEqual([1, state]);
});

test("a worktree that was removed comes back as one", () => {
  const sandbox = projectWith("git worktree add -q ../fix && echo mine > ../fix/README.md");
  runLine(sandbox, "git worktree remove --force ../fix");
  sandbox.nyolo("undo", "--yes");
  expect(sandbox.git("-C", "../fix", "status", "--short")).toBe(" M README.md\n");
});

test("a copy of a repository in which the user has committed stays whole", () => {
  const sandbox = projectWith(`git init -q inner && cd inner && ${SECOND}`);
  runLine(sandbox, "cp -r inner copy");
  runByHand(sandbox, "git -C copy commit -q --allow-empty -m mine").nyolo("undo", "--yes");
  expect([sandbox.git("-C", "copy", "log", "--format=%s"), sandbox.read("copy/b")]).toEqual(["mine\nb\n", "b\n"]);
});

test("a stash that holds a file with no copy stays", () => {
  const sandbox = projectWith("head -c 9000 /dev/zero > large", configWith({ maxFileMegabytes: 0.005 }));
  runLine(sandbox, "git stash -qu");
  sandbox.nyolo("undo", "--yes");
  expect(sandbox.git("show", "stash^3:large").length).toBe(9000);
});

test.each([
  ["true", "git worktree add -q ../fix", "git worktree add -q ../fix", "~/fix: undo does not touch it"],
  ["rm -rf .git", "git init -q", "git init -q", ".git: undo does not touch it"],
  ["true", "git sparse-checkout set src", "git sparse-checkout set src", "only `git sparse-checkout` can"],
  ["true", "rm -rf .git", "./script", ".git: there is no copy"],
])("after `%s`, undo says that it can't take back `%s`", (setup, line, shownAs, text) => {
  const sandbox = projectWith(setup);
  runLine(sandbox, "touch earlier");
  runLine(sandbox, line, shownAs);
  expect(sandbox.nyolo("undo", "--yes")).toMatchObject({ status: 1, stdout: expect.stringContaining(text) });
  expect(existsSync(sandbox.path("earlier"))).toBe(true);
});

test("a lock is named, and nothing is restored until it is gone", () => {
  const sandbox = projectWith("git add -A");
  runLine(sandbox, "git reset -q --hard");
  const state = stateOf(sandbox.write({ ".git/index.lock": "" }));
  expect([sandbox.nyolo("undo", "--yes").stderr, stateOf(sandbox)]).toEqual([
    expect.stringContaining(".git/index.lock"),
    state,
  ]);
  expect(runByHand(sandbox, "rm .git/index.lock").nyolo("undo", "--yes").status).toBe(0);
});

test("a branch's move is shown with its commits", () => {
  const sandbox = new Sandbox();
  runLine(sandbox, "git commit -qam agent");
  const [from, to] = ["HEAD", "HEAD~"].map((name) => sandbox.git("rev-parse", name).slice(0, 8));
  expect(sandbox.nyolo("undo", "--dry-run").stdout).toContain(`branch main from ${from} to ${to}`);
});
