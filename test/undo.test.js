import { describe, expect, test } from "bun:test";
import { existsSync, rmSync, statSync } from "node:fs";
import { rows } from "./support/cases.js";
import { filesUnder, play, runLine } from "./support/project-state.js";
import { Sandbox } from "./support/sandbox.js";
import { configWith, expectReversible } from "./support/undo.js";

// These tests really change files, each inside a throw-away home of its own.

const STORE = "~/.local/state/nyolo/undo";
const withUndo = (undo, files) => new Sandbox({ ...files, ...configWith(undo) });

function busyProject() {
  const sandbox = Sandbox.for({
    committed: {
      ".gitignore": "dist\nbuild\nnode_modules\n.env\ndata\n",
      ".gitattributes": "*.bat text eol=crlf\n",
      "run.bat": "a\r\n",
      "bin/tool": "tool\n",
      "hidden.txt": "a",
    },
    git: [
      ["tag", "v1"],
      ["update-index", "--assume-unchanged", "hidden.txt"],
    ],
  });
  sandbox.git("stash", "-q", "-m", "first");
  sandbox.git("switch", "-qc", "spike");
  sandbox.write({ "spike.txt": "only here" }).commit();
  sandbox.git("switch", "-q", "main");
  sandbox.write({ "README.md": "stashed" }).git("stash", "-q", "-m", "second");
  sandbox.write({ "README.md": "staged\n" }).git("add", "README.md");
  return sandbox
    .write({ "README.md": "edited\n", "notes/a.md": "mine\n", "data/app.sqlite": "rows\0", "hidden.txt": "edited" })
    .link({ latest: "notes" });
}

const FILE_LINES = `
  sed -i s/e/E/ README.md notes/a.md
  sed -i.bak s/tool/x/ bin/tool
  echo more >> .env
  rm -r notes data
  rm run.bat latest hidden.txt
  mv notes docs
  for f in notes/*.md; do mv "$f" "$f.txt"; done
  cp notes/*.md src/
  cp -b notes/a.md README.md
  chmod +x bin/tool README.md
  mkdir -p a/b && echo new > a/b/c
  rm README.md && mkdir README.md && echo a > README.md/a
  rm -r notes && ln -s src notes
  echo through > latest/a.md
  find . -name '*.md' -delete`
  .trim()
  .split(/\n\s*/);

describe.each([
  ["names its files", undefined],
  ["is an unknown program", "./script"],
])("undo and redo are exact where the call %s", (_, shownAs) => {
  test.each(FILE_LINES)("%s", (line) => expectReversible(busyProject(), line, shownAs));
});

test.each(
  `git reset --hard
  git switch -qf spike && git reset --hard HEAD~1
  git clean -fdx -e node_modules -e dist -e build
  git add -A && git commit -m all
  git commit --amend -m other
  git stash -u
  git stash drop 1
  git stash clear && git branch -D spike && git tag -d v1
  git checkout -f spike
  git checkout -f --detach v1
  git switch -c new && git tag v2
  git rm -r --cached bin
  git reset -q --hard && git stash pop
  git commit -qam mine && git stash apply || true
  git branch -D spike && git stash clear && git reset -q --hard && git reflog expire --expire=now --all && git gc -q --prune=now`.split(
    /\n\s*/,
  ),
)("undo and redo are exact after %s", (line) => expectReversible(busyProject(), line));

test("a project without a repository is covered", () => {
  for (const line of [
    "rm -r src .env && echo a > b",
    "git init -q && git add -A && git commit -qm a && rm README.md",
  ]) {
    const sandbox = new Sandbox();
    rmSync(sandbox.path(".git"), { recursive: true });
    const before = filesUnder(sandbox.project);
    runLine(sandbox, line, "./script");
    sandbox.nyolo("undo", "--yes");
    expect(filesUnder(sandbox.project)).toEqual(before);
  }
});

test.each(["rm library/README.md library/mine && echo a > library/new", "rm -r library"])(
  "a submodule is covered: %s",
  (line) => {
    const git = [
      ["-c", "protocol.file.allow=always", "submodule", "add", "-q", new Sandbox().project, "library"],
      ["commit", "-qm", "Library"],
    ];
    expectReversible(Sandbox.for({ git, files: { "library/mine": "a" } }), line, "./script");
  },
);

test("another worktree, and named files outside the project, are covered", () => {
  const sandbox = new Sandbox({ "~/notes.txt": "mine" });
  sandbox.git("worktree", "add", "-q", "../fix");
  const both = () => [filesUnder(sandbox.path("~/fix")), sandbox.read("~/notes.txt")];
  const before = both();
  runLine(sandbox, "cd ../fix && git rm -q README.md && echo gone > ~/notes.txt");
  sandbox.nyolo("undo", "--yes");
  expect(both()).toEqual(before);
});

test("a call that stops ignoring files did not create them", () => {
  const sandbox = new Sandbox();
  expectReversible(sandbox, "rm .gitignore", "./script");
});

describe("choosing what to undo", () => {
  const threeCalls = () => {
    const sandbox = new Sandbox({ a: "0", b: "0" });
    runLine(sandbox, "printf 1 > a", undefined, { session_id: "earlier" });
    runLine(sandbox, "ls");
    runLine(sandbox, "printf 2 > a; printf 2 > b");
    runLine(sandbox, "true", "npm test");
    runLine(sandbox, "printf 3 > a");
    const ids = sandbox.data("undo", "--list").map(({ id }) => id);
    return {
      sandbox,
      ids,
      after: (...args) => `${sandbox.nyolo(...args).status} ${sandbox.read("a")}${sandbox.read("b")}`,
    };
  };

  test("each undo goes one call further back, and each redo one forward", () => {
    const { after } = threeCalls();
    expect(["undo", "undo", "undo", "undo", "redo", "redo"].map((command) => after(command, "--yes"))).toEqual([
      "0 22",
      "0 10",
      "0 00",
      "0 00",
      "0 10",
      "0 22",
    ]);
  });

  test("the list has the calls that changed files, newest first", () => {
    const { sandbox } = threeCalls();
    expect(sandbox.data("undo", "--list")).toMatchObject([
      { agent: "claude", command: "printf 3 > a", files: ["a"], unsure: false },
      { files: ["a", "b"] },
      { session: "earlier" },
    ]);
  });

  test.each([
    ["--session --yes", "0 10"],
    ["--session earlier --yes", "1 32"],
    ["MIDDLE --yes -- b", "0 30"],
    ["--yes -- b", "0 30"],
    ["MIDDLE --yes", "1 30"],
    ["MIDDLE --yes --force", "0 10"],
    ["--dry-run", "0 32"],
    ["", "1 32"],
    ["0000000 --yes", "1 32"],
  ])("undo %s", (args, result) => {
    const { ids, after } = threeCalls();
    expect(after("undo", ...args.replace("MIDDLE", ids[1]).split(" ").filter(Boolean))).toBe(result);
  });

  test("a file that the user has changed since is named and left, and a forced undo can be redone", () => {
    const { sandbox, after } = threeCalls();
    sandbox.write({ a: "mine" });
    expect(sandbox.nyolo("undo", "--dry-run").stdout).toContain("a: it has changed again since");
    expect([after("undo", "--yes", "--force"), after("redo", "--yes")]).toEqual(["0 22", "0 mine2"]);
  });

  test("a session goes back only as far as the user's edit in the middle of it", () => {
    const { sandbox, after } = threeCalls();
    runLine(sandbox.write({ a: "mine" }), "printf 4 > a");
    expect(after("undo", "--session", "--yes")).toBe("1 mine0");
  });

  test("--forget deletes the copies", () => {
    const { sandbox } = threeCalls();
    sandbox.nyolo("undo", "--forget", "--yes");
    expect([
      sandbox.data("undo", "--list"),
      filesUnder(sandbox.path(STORE)).filter((file) => file.includes("objects")),
    ]).toEqual([[], []]);
  });
});

test("a diff shows changes, but not what is in a secret file or in a copy of one", () => {
  const sandbox = new Sandbox({ ".env": "TOKEN=hunter2\n" });
  runLine(sandbox, "mv .env kept && echo new > README.md");
  const { stdout } = sandbox.nyolo("undo", "--dry-run");
  expect([stdout.includes("-new\n+# app"), stdout.includes("hunter2")]).toEqual([true, false]);
});

test("copies are private, and committed files, build output and reads cost none", () => {
  const sandbox = new Sandbox();
  runLine(sandbox, "cat README.md && git status");
  expect(existsSync(sandbox.path(STORE))).toBe(false);
  const before = filesUnder(sandbox.path(".git"));
  runLine(sandbox, "true", "./script");
  runLine(sandbox, "rm -r dist node_modules");
  const copies = filesUnder(sandbox.path(STORE)).flatMap((file) => /objects\/\w+: (.*)/.exec(file)?.[1] ?? []);
  expect(copies.sort()).toEqual(["600 TOKEN=example", "600 export const uncommitted = true;"]);
  expect([statSync(sandbox.path(STORE)).mode & 0o777, filesUnder(sandbox.path(".git"))]).toEqual([0o700, before]);
});

test("none of the repository's programs runs", () => {
  const sandbox = Sandbox.for({ committed: { ".gitattributes": "*.md filter=own\n" } });
  const mark = `touch '${sandbox.path("~/ran")}'; cat`;
  runLine(sandbox, "true", "./script");
  for (const key of ["filter.own.clean", "filter.own.smudge", "core.fsmonitor"]) sandbox.git("config", key, mark);
  runLine(sandbox, "echo '# App' > README.md", "./script");
  expect(sandbox.nyolo("undo", "--yes").stdout).toContain("through a filter");
  expect(existsSync(sandbox.path("~/ran"))).toBe(false);
});

describe("verdicts", () => {
  const sandbox = new Sandbox({ "notes.md": "" }).withStarter();
  const verdict = (box, command, permission_mode = "acceptEdits") => box.hook(command, { fields: { permission_mode } });

  test.each(
    rows(`
    allow sed -i s/a/b/ README.md
    allow echo a > notes.md && cp notes.md b.md && mv b.md c.md
    allow rm README.md && rm -rf dist
    allow npx prettier --write . && npm run lint -- --fix
    allow cargo fmt
    allow git stash && git merge --no-edit fix && git stash pop
    allow git commit --amend --no-edit
    allow git restore README.md && git checkout -- README.md
    allow sort README.md > /tmp/sorted && mv /tmp/sorted README.md
    ask   git restore src
    pass  git commit --no-verify -m a
    pass  git pull
    pass  echo a > ~/new.txt
    pass  mv README.md ~/
    pass  cp ~/notes.txt .
    pass  echo a > .vscode/tasks.json
    pass  sed -i s/a/b/ "$FILE"
    pass  ./script
    ask   echo a > .env
    ask   git reset --hard
    allow nyolo undo --list
    ask   nyolo undo --yes
    ask   nyolo redo
    deny  nyolo undo --forget
    ask   cat ${STORE}/a/objects/b
    ask   rm -r ${STORE}`),
  )("where edits are accepted, %s: %s", (decision, command) =>
    expect(verdict(sandbox, command).decision).toBe(decision),
  );

  test("in manual mode an edit passes, unless the preset is told otherwise", () => {
    const always = new Sandbox();
    always.nyolo("add", "edits", "--always");
    expect([sandbox, always].map((box) => verdict(box, "touch a", "default").decision)).toEqual(["pass", "allow"]);
  });

  test.each([
    ["undo is off", () => withUndo(false)],
    ["the copy fails", () => withUndo(true, { [STORE]: "" })],
  ])("where %s, no approval rests on it and a prompt says so", (_, make) => {
    const box = make();
    expect(["touch a", "ls"].map((command) => verdict(box, command).decision)).toEqual(["pass", "allow"]);
    expect(verdict(box, "git reset --hard").reason).toContain("could not bring it back");
    expect(verdict(sandbox, "git reset --hard").reason).toContain("could bring it back");
  });

  test("what is too large to copy is asked about, unless git has it", () => {
    const box = withUndo({ maxFileMegabytes: 0.001 }, { "kept.bin": "a".repeat(2_000) });
    box.commit();
    box.write({ "large.bin": "a".repeat(2_000) });
    const lines = ["echo a > large.bin", "echo a >> large.bin", "rm kept.bin"];
    expect(lines.map((command) => verdict(box, command).decision)).toEqual(["ask", "pass", "pass"]);
    runLine(box, "rm large.bin kept.bin", "./script");
    expect(box.nyolo("undo", "--yes")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("large.bin: there is no copy"),
    });
    expect(existsSync(box.path("kept.bin"))).toBe(true);
  });
});

test("a client that reports no end has its calls closed by the next one, as unsure", () => {
  const sandbox = new Sandbox();
  for (const name of ["a", "b"]) {
    sandbox.send({
      hook_event_name: "BeforeTool",
      cwd: sandbox.project,
      tool_name: "run_shell_command",
      tool_input: { command: "./script" },
    });
    sandbox.write({ [name]: "" });
  }
  expect(sandbox.data("undo", "--list")).toMatchObject([
    { agent: "gemini", files: ["b"], unsure: true },
    { files: ["a"] },
  ]);
  expect(sandbox.nyolo("undo", "--yes").stdout).toContain("may be yours");
});

test("a file tool's overwrite is undone", () => {
  const sandbox = new Sandbox({ "NOTES.md": "mine" });
  play(sandbox, { tool: "Write", input: { file_path: sandbox.path("NOTES.md"), content: "" } }, () =>
    sandbox.write({ "NOTES.md": "" }),
  ).end();
  sandbox.nyolo("undo", "--yes");
  expect(sandbox.read("NOTES.md")).toBe("mine");
});
