import { afterAll, describe, expect, test } from "bun:test";
import { mkdtempSync, rmSync } from "node:fs";
import { rows } from "./support/cases.js";
import { Sandbox } from "./support/sandbox.js";

const temp = mkdtempSync("/tmp/nyolo-test-");
afterAll(() => rmSync(temp, { recursive: true }));

describe("work that git status does not show", async () => {
  const library = new Sandbox();
  const submodule = (path) => ["-c", "protocol.file.allow=always", "submodule", "add", "-q", library.project, path];
  const sandbox = Sandbox.for({
    committed: {
      ".gitignore": ".env\nnode_modules\n.worktrees\ndata\n",
      "hidden/a": "",
      "skipped/a": "",
      "same/a": "",
      "web/a": "",
    },
    git: [
      submodule("libs/edited"),
      submodule("clean/kept"),
      ["commit", "-q", "-m", "Libraries"],
      ["update-index", "--assume-unchanged", "hidden/a", "same/a"],
      ["update-index", "--skip-worktree", "skipped/a"],
      ...[".worktrees/edited", ".worktrees/clean", `${temp}/edited/app`, `${temp}/clean`].map((path) => [
        "worktree",
        "add",
        "-q",
        "--detach",
        path,
      ]),
    ],
    files: Object.fromEntries(
      [
        "libs/edited/README.md",
        "hidden/a",
        "skipped/a",
        "svc/.env",
        "data/logs/a.csv",
        "data/cache/a.pyc",
        "web/node_modules/a/b.js",
        ".worktrees/edited/README.md",
        `${temp}/edited/app/README.md`,
      ].map((name) => [name, "edited"]),
    ),
  });
  const judge = await sandbox.judge();

  test.each(
    rows(`
    libs/edited/README.md        rm -rf libs
    libs/edited/README.md        git submodule foreach git reset --hard
    hidden/a                     rm -rf hidden
    skipped/a                    rm -rf skipped
    svc/.env                     rm -rf svc
    data/logs/a.csv               rm -rf data
    data/logs/a.csv               rm -rf data/logs
    .worktrees/edited/README.md  rm -rf .worktrees
    ${temp}/edited/app/README.md rm -rf ${temp}/edited/app
    ${temp}/edited/app/README.md rm -rf ${temp}/edited`),
  )("%s is at stake in %s", (name, command) => {
    const { decision, findings } = judge(command);
    const names = findings.flatMap(({ loss }) => loss?.names ?? []);
    expect([decision, names.length, name.endsWith(names[0])]).toEqual(["ask", 1, true]);
  });

  test.each(["clean", "same", "web", "data/cache", ".worktrees/clean", `${temp}/clean`, `${temp}/other`])(
    "deleting %s does not ask",
    (path) => expect(judge(`rm -rf ${path}`).decision).toBe("pass"),
  );
});

test.each([
  ["rm -rf *", "no-empty-project"],
  ["rm -rf .claude", "no-edit-claude-settings"],
  ["find . -type f -delete", "no-empty-project"],
  ["grep -rl a . | xargs sed -i s/a/b/", undefined],
])("beside a client's folder, %s is explained by %s", async (command, rule) => {
  const { reason } = (await new Sandbox({ ".claude/settings.json": {} }).judge())(command);
  expect(/\[([\w-]+)\]/.exec(reason)?.[1]).toBe(rule);
});

test("a command is never told to use itself", async () => {
  const rule = '{ match: { program: "mine" }, action: "deny", instead: "mine --safe" }';
  const judge = await new Sandbox({ "nyolo.config.js": `export default [${rule}];` }).judge();
  expect(["mine", "mine --safe a"].map((command) => judge(command).reason.includes("Instead"))).toEqual([true, false]);
});

test.each([
  ["deny", Buffer.from("\uFEFFDROP TABLE users;\r\n", "utf16le"), "no-db-drop"],
  ["ask", "SELECT 1;\n".repeat(200_000), "over 1 MB"],
])("a file of statements gives %s", async (decision, text, words) => {
  const judge = await new Sandbox({ "a.sql": text }).judge();
  expect(judge("sqlcmd -i a.sql")).toMatchObject({ decision, reason: expect.stringContaining(words) });
});
