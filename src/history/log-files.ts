import { readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf, exists } from "../system/files.ts";

/** The parts that have been rotated out, oldest first. */
export function olderParts(path: string): string[] {
  const [directory, prefix] = [dirname(path), `${basename(path)}.`];
  const names = exists(directory) ? readdirSync(directory) : [];
  return names
    .filter((name) => name.startsWith(prefix) && /^\d{13}-\d+$/.test(name.slice(prefix.length)))
    .sort()
    .map((name) => join(directory, name));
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
