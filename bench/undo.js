import { statSync } from "node:fs";
import { BINARY, Sandbox } from "../test/support/sandbox.js";
import { median, milliseconds, printTable } from "./measure.js";

const STATUS = ["git", "--no-optional-locks", "status", "--porcelain=v2", "-uall", "--ignored=matching"];

/** With 20 changed and 20 new files. */
function repositoryOf(count) {
  const sandbox = new Sandbox().withStarter();
  const name = (index) => `lib/${index % 500}/file${index}.ts`;
  const text = (index, mark = "") =>
    `export const value${index} = "${Bun.hash(`${index}${mark}`).toString(36).repeat(80)}";\n`;
  for (let index = 0; index < count; index++) sandbox.write({ [name(index)]: text(index) });
  sandbox.git("-c", "gc.auto=0", "add", "-A");
  sandbox.git("-c", "gc.auto=0", "commit", "-qm", "Many");
  for (let index = 0; index < 20; index++)
    sandbox.write({ [name(index)]: text(index, "edited"), [name(count + index)]: text(count + index) });
  Bun.sleepSync(1_100);
  sandbox.git("status");
  return sandbox;
}

function megabytesIn(directory) {
  const files = [...new Bun.Glob("**").scanSync({ cwd: directory, absolute: true })];
  return (files.reduce((sum, file) => sum + statSync(file).blocks * 512, 0) / 1e6).toFixed(1);
}

function measure(count) {
  const sandbox = repositoryOf(count);
  let calls = 0;
  const hook = (command, change) => {
    const event = sandbox.event(command, { permission_mode: "bypassPermissions", tool_use_id: `call-${calls++}` });
    const ms = milliseconds([BINARY], sandbox, JSON.stringify(event));
    change?.();
    milliseconds([BINARY], sandbox, JSON.stringify({ ...event, hook_event_name: "PostToolUse" }));
    return ms;
  };
  const shadow = (...args) =>
    milliseconds(
      ["git", `--git-dir=${sandbox.path("~/shadow")}`, "--work-tree=.", "-c", "gc.auto=0", ...args],
      sandbox,
    );
  const secondDirectory = () => shadow("add", "-A") + shadow("write-tree");
  const edit = () => sandbox.write({ "src/index.ts": `export const call = ${calls};\n` });
  hook("ls");
  shadow("init", "-q");
  const first = { unknown: hook("./script"), second: secondDirectory() };
  const subjects = {
    status: () => milliseconds(STATUS, sandbox),
    reading: () => hook("cat src/index.ts"),
    known: () => hook("sed -i s/a/b/ src/index.ts", edit),
    unknown: () => hook("./script", edit),
    second: secondDirectory,
  };
  const rounds = Array.from({ length: count > 10_000 ? 15 : 60 }, () => Object.values(subjects).map((run) => run()));
  const [status, reading, known, unknown, second] = Object.keys(subjects).map((_, index) =>
    median(rounds.map((round) => round[index])),
  );
  const added = (ms) => `${ms.toFixed(1)} ms, adds ${((ms - reading) / status).toFixed(2)}x git status`;
  return {
    "`git status`": `${status.toFixed(1)} ms`,
    "A call that only reads": `${reading.toFixed(1)} ms`,
    "One that changes known files": `${known.toFixed(1)} ms, ${(known / reading).toFixed(2)}x a read`,
    "An unknown program": added(unknown),
    "The first such call": added(first.unknown),
    "Disk, after all rounds": `${megabytesIn(sandbox.path("~/.local/state/nyolo/undo"))} MB`,
    "A second git directory: each call": `${second.toFixed(1)} ms`,
    "Its first call": `${first.second.toFixed(0)} ms`,
    "Its disk": `${megabytesIn(sandbox.path("~/shadow"))} MB`,
  };
}

export function benchUndo() {
  const [small, large] = [2_000, 100_000].map(measure);
  printTable(
    ["", "2,000 files", "100,000 files"],
    Object.keys(small).map((name) => [name, small[name], large[name]]),
  );
}
