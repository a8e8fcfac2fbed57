import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";

/** Every file under a directory, with its mode and contents. Git keeps no empty directories, so those are left out. */
export function filesUnder(directory, prefix = "") {
  return readdirSync(directory)
    .sort()
    .flatMap((name) => {
      const path = `${directory}/${name}`;
      const stats = lstatSync(path);
      if (stats.isDirectory()) return name === ".git" ? [] : filesUnder(path, `${prefix}${name}/`);
      const contents = stats.isSymbolicLink()
        ? `-> ${readlinkSync(path)}`
        : `${(stats.mode & 0o777).toString(8)} ${readFileSync(path, "latin1")}`;
      return `${prefix}${name}: ${contents}`;
    });
}

const QUESTIONS = [
  ["ls-files", "--stage"],
  ["for-each-ref", "refs/heads", "refs/tags"],
  ["stash", "list", "--format=%H %gs"],
  ["status", "--short", "--branch"],
  ["rev-parse", "HEAD"],
];

export function stateOf(sandbox) {
  return { files: filesUnder(sandbox.project), git: QUESTIONS.map((args) => sandbox.spawn(["git", ...args]).stdout) };
}

let calls = 0;

/** Plays a call through the real hook. `change` makes the changes, which a test must keep inside the sandbox. */
export function play(sandbox, call, change, fields = {}) {
  const all = { tool_use_id: `call-${calls++}`, permission_mode: "bypassPermissions", ...fields };
  const answer = sandbox.hook(call, { fields: all });
  const end = () =>
    sandbox.send(sandbox.event(call, { ...all, hook_event_name: "PostToolUse" }), {
      env: { CLAUDE_PROJECT_DIR: sandbox.project },
    });
  change();
  return { ...answer, end };
}

const IDENTITY = {
  GIT_AUTHOR_NAME: "dev",
  GIT_AUTHOR_EMAIL: "dev@example.com",
  GIT_COMMITTER_NAME: "dev",
  GIT_COMMITTER_EMAIL: "dev@example.com",
};

/** Really runs a line in the sandbox, as the user would. */
export function runByHand(sandbox, line) {
  const { status, stderr } = sandbox.spawn(["bash", "-c", line], { env: IDENTITY });
  if (status !== 0) throw new Error(`${line}: ${stderr}`);
  return sandbox;
}

/** Really runs a line in the sandbox, between the two events. The hook is told of `shownAs`. */
export function runLine(sandbox, line, shownAs = line, fields) {
  const played = play(sandbox, shownAs, () => runByHand(sandbox, line), fields);
  played.end();
  return played;
}
