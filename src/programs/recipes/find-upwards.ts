import { posix } from "node:path";

/** The first result for a directory or one above it. */
export function findUpwards<T>(start: string, look: (directory: string) => T | undefined): T | undefined {
  for (let directory = start; directory.startsWith("/") && directory !== "/"; directory = posix.dirname(directory)) {
    const found = look(directory);
    if (found !== undefined) return found;
  }
  return undefined;
}
