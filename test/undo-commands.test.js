import { describe, expect, test } from "bun:test";
import { existsSync, readdirSync } from "node:fs";
import { filesUnder, play, runLine } from "./support/project-state.js";
import { BINARY, Sandbox } from "./support/sandbox.js";

// These tests really change files, each inside a throw-away home of its own.

function twoCalls(sessions = ["session", "session"]) {
  const sandbox = new Sandbox({ a: "0", b: "0", c: "0" });
  runLine(sandbox, "printf 1 > a", undefined, { session_id: sessions[0] });
  runLine(sandbox, "printf 2 > b; printf 2 > c", undefined, { session_id: sessions[1] });
  const contents = () => ["a", "b", "c"].map((name) => sandbox.read(name)).join(" ");
  return { sandbox, contents, id: sandbox.data("undo", "--list")[0].id };
}

describe("a mistake in the arguments changes nothing", () => {
  const { sandbox, contents, id } = twoCalls();
  test.each([
    [[""]],
    [["--", ""]],
    [["--"]],
    [["--", "typo"]],
    [["--session", ""]],
    [["--all"]],
    [["--limit", "1"]],
    [["--unknown"]],
    [["a"]],
    [["ID", "a"]],
    [["ID", "--session"]],
    [["--list", "ID"]],
    [["--forget", "ID"]],
    [["--forget", "--", "a"]],
    [["--forget", "--list"]],
    [["--forget", "--session"]],
  ])("undo %j", (args) => {
    const { status, stdout, stderr } = sandbox.nyolo("undo", "--yes", ...args.map((each) => each.replace("ID", id)));
    expect([status > 0, stdout, stderr !== ""]).toEqual([true, "", true]);
    expect([contents(), sandbox.data("undo", "--list").length]).toEqual(["1 2 2", 2]);
  });
});

describe("after an undo that left a file alone", () => {
  const partly = () => {
    const calls = twoCalls();
    return { ...calls, stdout: calls.sandbox.write({ c: "mine" }).nyolo("undo", "--yes").stdout };
  };

  test("the screen and the list say so", () => {
    const { sandbox, stdout, id } = partly();
    expect(stdout).toContain(`\`nyolo undo ${id} --force\``);
    expect(stdout).toContain("Done in part");
    expect(sandbox.nyolo("undo", "--list").stdout).toContain("(partly undone)");
    expect(sandbox.data("undo", "--list")[0]).toMatchObject({ undone: false, partlyUndone: true });
  });

  test.each([
    [["--force"], "1 0 0"],
    [[], "0 0 mine"],
  ])("undo %j gives %s", (args, result) => {
    const { sandbox, contents } = partly();
    sandbox.nyolo("undo", "--yes", ...args);
    expect(contents()).toBe(result);
  });
});

test("redo --force takes the undo that the last redo could not finish", () => {
  const { sandbox, contents } = twoCalls();
  for (const command of ["undo", "undo"]) sandbox.nyolo(command, "--yes");
  sandbox.write({ a: "mine" }).nyolo("redo", "--yes");
  sandbox.nyolo("redo", "--yes", "--force");
  expect(contents()).toBe("1 0 0");
});

test("the list names sessions, and each --session goes one further back", () => {
  const { sandbox, contents } = twoCalls(["first-id", "other-id"]);
  expect(sandbox.nyolo("undo", "--list").stdout).toMatch(/claude other-id .*claude first-id /s);
  expect([1, 2].map(() => sandbox.nyolo("undo", "--session", "--yes") && contents())).toEqual(["1 0 0", "0 0 0"]);
});

test("--session leaves what the user changed after a declined prompt, unless it is forced", () => {
  const { sandbox, contents } = twoCalls();
  play(sandbox, "git reset --hard", () => sandbox.write({ b: "mine" }));
  runLine(sandbox, "printf 3 > a");
  expect([sandbox.nyolo("undo", "--session", "--yes").status, contents()]).toEqual([1, "0 mine 0"]);
  expect([sandbox.nyolo("undo", "--session", "--yes", "--force").status, contents()]).toEqual([0, "0 0 0"]);
});

test("an agent's own undo is no call", () => {
  const { sandbox, contents } = twoCalls();
  for (const line of ["nyolo undo --yes", "nyolo undo --yes"])
    play(sandbox, line, () => sandbox.nyolo("undo", "--yes")).end();
  expect([contents(), sandbox.data("undo", "--list").length]).toEqual(["0 0 0", 2]);
});

test("an open call that can't be closed holds up no other", () => {
  const { sandbox, contents } = twoCalls();
  play(sandbox, "./script", () => sandbox.write({ ".git/index": "damaged" }));
  expect([sandbox.nyolo("undo", "--yes").stderr, contents()]).toEqual([expect.stringContaining("not closed"), "1 0 0"]);
});

test("--forget --json prints data", () => {
  expect(twoCalls().sandbox.data("undo", "--forget", "--yes")).toEqual({ forgotten: "project", dryRun: false });
});

test("Ctrl-C stops a restore, which can then be reversed or done again, with no draft left", async () => {
  const sandbox = new Sandbox(Object.fromEntries(Array.from({ length: 4_000 }, (_, index) => [`notes/${index}`, "a"])));
  const before = filesUnder(sandbox.project);
  runLine(sandbox, "rm -r notes");
  const child = Bun.spawn([BINARY, "undo", "--yes"], {
    env: sandbox.env,
    cwd: sandbox.project,
    stdout: "ignore",
    stderr: "pipe",
  });
  while (!existsSync(sandbox.path("notes/1")) && child.exitCode === null) await Bun.sleep(1);
  child.kill("SIGINT");
  expect(await child.stderr.text()).toContain("interrupted");
  expect(readdirSync(sandbox.path("notes")).length).toBeLessThan(4_000);
  sandbox.write({ "notes/.nyolo-restoring": "" }).nyolo("redo", "--yes");
  expect(existsSync(sandbox.path("notes"))).toBe(false);
  sandbox.nyolo("undo", "--yes");
  expect(filesUnder(sandbox.project)).toEqual(before);
});
