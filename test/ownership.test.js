import { expect, test } from "bun:test";
import { play, runByHand, runLine } from "./support/project-state.js";
import { Sandbox } from "./support/sandbox.js";
import { ACCEPTING, configWith } from "./support/undo.js";

// Whose work a file is, across real hook calls. `mine.md` is the user's and untracked, and `src/index.ts` has an
// uncommitted change of theirs. The last line of each case is only judged.

const agent = (line, shownAs) => (sandbox) => runLine(sandbox, line, shownAs);
const otherSession = (line) => (sandbox) => runLine(sandbox, line, line, { session_id: "other" });
const unended = (line) => (sandbox) => play(sandbox, line, () => runByHand(sandbox, line));
const user = (line) => (sandbox) => runByHand(sandbox, line);

function decisionAfter(events, line, undo = true) {
  const sandbox = new Sandbox({ "mine.md": "mine\n", ...configWith(undo) });
  for (const event of events) event(sandbox);
  return sandbox.hook(line, { fields: ACCEPTING }).decision;
}

const SESSIONS = [
  ["a file that it wrote", [agent("echo a > new.md")], "rm new.md"],
  ["a directory that its script made", [agent("mkdir new && echo a > new/a", "./script")], "rm -r new"],
  [
    "a file that it wrote, edited and moved",
    ["echo a > a", "echo b >> a", "mv a b"].map((line) => agent(line)),
    "rm b",
  ],
  ["its archive of the user's file", [agent("gzip -k mine.md")], "rm mine.md.gz"],
  ["its archive of a committed file", [agent("gzip README.md")], "rm README.md.gz"],
  ["what it wrote while it renamed the user's file", [agent("mv mine.md m.md && echo a > new.md")], "rm new.md"],
  [
    "a copy whose original it has only edited",
    ["cp mine.md a.bak", "echo a >> mine.md"].map((line) => agent(line)),
    "rm a.bak",
  ],
  ["a report that its script put in out", [agent("mkdir out && echo a > out/report.md", "./script")], "rm -r out"],
  ["its edit of a committed file", [agent("echo a >> README.md")], "rm README.md"],
  ["its edit, by restore", [agent("echo a >> README.md")], "git restore README.md"],
  ["its edit, by checkout", [agent("echo a >> README.md")], "git checkout -- README.md"],
  ["its edit, by reset", [user("git commit -qam mine"), agent("echo a >> README.md")], "git reset --hard"],
];

test.each(SESSIONS)("a session may discard %s", (_, events, line) => expect(decisionAfter(events, line)).toBe("allow"));

test.each(SESSIONS)("with undo off, it asks about %s", (_, events, line) =>
  expect(decisionAfter(events, line, false)).toBe("ask"),
);

test.each([
  ["the user's untracked file", [agent("echo a > new.md")], "rm new.md mine.md"],
  ["that file after the session edited it", [agent("echo a >> mine.md")], "rm mine.md"],
  ["that file after the session moved it", [agent("mv mine.md new.md")], "rm new.md"],
  ["that file after it was moved and edited", [agent("mv mine.md m.md && echo x >> m.md")], "rm m.md"],
  ["that file after it was compressed", [agent("gzip mine.md")], "rm mine.md.gz"],
  ["that file in an archive", [agent("tar czf a.tgz --remove-files mine.md")], "rm a.tgz"],
  ["that file among ignored output", [agent("mv mine.md dist/keep.md")], "rm -rf dist"],
  ["the last copy of that file", [agent("cp mine.md a.bak"), agent("echo other > mine.md")], "rm a.bak"],
  [
    "the last copy of the user's edit",
    [agent("cp src/index.ts a.bak"), agent("git show HEAD:src/index.ts > src/index.ts")],
    "rm a.bak",
  ],
  [
    "the user's file beside the session's in out",
    [agent("mkdir out && echo a > out/a"), user("echo b > out/b")],
    "rm -r out",
  ],
  ["a file that had uncommitted work before", [agent("echo a >> src/index.ts")], "rm src/index.ts"],
  ["that work, by restore", [agent("echo a >> src/index.ts")], "git restore src/index.ts"],
  ["that work, by reset", [agent("echo a >> README.md")], "git reset --hard"],
  ["the session's file after the user edited it", [agent("echo a > new.md"), user("echo b >> new.md")], "rm new.md"],
  [
    "the user's ignored file after a script moved it",
    [user("echo a > dist/a && sleep 0.05"), agent("mv dist/a new.md", "./script")],
    "rm new.md",
  ],
  ["another session's file", [otherSession("echo a > new.md")], "rm new.md"],
  ["a file from a call whose end was not reported", [unended("echo a > new.md")], "rm new.md"],
])("it asks about %s", (_, events, line) => expect(decisionAfter(events, line)).toBe("ask"));

test.each([
  ["rebuilt", "rm dist/index.js && echo a > dist/main.js"],
  ["added its own file to", "echo a > a.md && mv a.md dist/"],
  ["copied the user's file to", "cp mine.md dist/"],
])("output that the session has %s goes without a prompt", (_, line) =>
  expect(decisionAfter([agent(line)], "rm -rf dist")).not.toBe("ask"),
);
