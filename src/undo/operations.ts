import { readdirSync, readFileSync, rmSync } from "node:fs";
import { writeWhole } from "../system/files.ts";
import { native } from "../system/machine.ts";
import { look } from "./copier.ts";

// A merge, rebase, cherry-pick or revert that is under way is a few small files in git's directory.

const MAX_BYTES = 1_000_000;

/** An operation is under way if one of its `marks` is there. */
const OPERATIONS: Readonly<Record<string, { marks: readonly string[]; others: readonly string[] }>> = {
  merge: { marks: ["MERGE_HEAD"], others: ["MERGE_MSG", "MERGE_MODE", "MERGE_AUTOSTASH"] },
  rebase: { marks: ["rebase-merge", "rebase-apply"], others: ["REBASE_HEAD", "MERGE_MSG"] },
  "cherry-pick": { marks: ["CHERRY_PICK_HEAD"], others: ["MERGE_MSG", "sequencer"] },
  revert: { marks: ["REVERT_HEAD"], others: ["MERGE_MSG", "sequencer"] },
};

function namesFor(operation: string): string[] {
  const { marks = [], others = [] } = OPERATIONS[operation] ?? {};
  return [...marks, ...others];
}

function filesOf(operation: string, gitDirectory: string): string {
  const names = namesFor(operation);
  const files: Record<string, string> = {};
  let bytes = 0;
  for (const name of names) {
    const path = `${gitDirectory}/${name}`;
    const stats = look(path);
    bytes += stats?.size ?? 0;
    if (bytes > MAX_BYTES) return "";
    if (stats?.isFile()) files[name] = readFileSync(native(path), "latin1");
    for (const inner of stats?.isDirectory() ? readdirSync(native(path)).sort() : []) names.push(`${name}/${inner}`);
  }
  return JSON.stringify(files);
}

/** For each one that is under way, its files as JSON. That is empty if they are too large. */
export function operationsIn(gitDirectory: string): Record<string, string> {
  const current = Object.entries(OPERATIONS).filter(([, { marks }]) =>
    marks.some((mark) => look(`${gitDirectory}/${mark}`)),
  );
  return Object.fromEntries(current.map(([name]) => [name, filesOf(name, gitDirectory)]));
}

export function takeUp(operation: string, files: string, gitDirectory: string): void {
  for (const name of namesFor(operation)) rmSync(native(`${gitDirectory}/${name}`), { recursive: true, force: true });
  for (const [name, text] of Object.entries<string>(JSON.parse(files)))
    writeWhole(native(`${gitDirectory}/${name}`), Buffer.from(text, "latin1"));
}
