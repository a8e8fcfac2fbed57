import { renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, entriesOf, exists } from "../system/files.ts";

/** The parts that have been rotated out, oldest first. */
function olderParts(path: string): string[] {
  const [directory, prefix] = [dirname(path), `${basename(path)}.`];
  return entriesOf(directory)
    .filter((name) => name.startsWith(prefix) && /^\d{13}-\d+$/.test(name.slice(prefix.length)))
    .map((name) => join(directory, name));
}

/** A log's files, oldest first. */
export function partsOfLog(path: string): string[] {
  return [...olderParts(path), path].filter(exists);
}

/** Each part gets a name of its own, so two hooks that rotate at once lose nothing. */
export function rotate(path: string, keptBytes: number): void {
  try {
    renameSync(path, `${path}.${Date.now()}-${process.pid}`);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
  }
  let total = 0;
  for (const [index, part] of olderParts(path).reverse().entries()) {
    total += statSync(part, { throwIfNoEntry: false })?.size ?? 0;
    if (total > keptBytes && index > 0) rmSync(part, { force: true });
  }
}
