import { DEEP, UNKNOWN } from "./word.ts";

// Paths here are shapes: they may hold unknowns and globs.

/** Joins a path to its directory without resolving `..`, which the system resolves only after symlinks. */
export function joinPath(cwd: string, path: string): string {
  return path.startsWith("/") || path.startsWith(UNKNOWN) ? path : `${cwd}/${path}`;
}

export function normalise(path: string): string {
  if (!/\/\.{0,2}(?:\/|$)/.test(path)) return path;
  const segments: string[] = [];
  for (const segment of path.split("/")) {
    const last = segments.at(-1) ?? "";
    if (segment === "..") {
      // The parent of what is not known is not known either.
      if (last.includes(UNKNOWN) || last === DEEP) segments.push(UNKNOWN);
      else segments.pop();
    } else if (segment && segment !== ".") {
      segments.push(segment);
    }
  }
  return `${path.startsWith("/") ? "/" : ""}${segments.join("/")}`;
}

export function parentOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/")) || "/";
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function childOf(directory: string, name: string): string {
  return directory === "/" ? `/${name}` : `${directory}/${name}`;
}

/** The part of `path` below `directory`: empty for the directory itself, and absent if it lies elsewhere. */
export function below(directory: string | undefined, path: string): string | undefined {
  if (directory === undefined || !path.startsWith(directory)) return undefined;
  if (directory === "/" || path.length === directory.length) return path.slice(directory.length);
  return path[directory.length] === "/" ? path.slice(directory.length + 1) : undefined;
}

export function isWithin(directory: string | undefined, path: string): boolean {
  return below(directory, path) !== undefined;
}

/** A path in which a leading `~` is the home directory. */
export function withHome(path: string, home: string): string {
  return path.replace(/^~(?=[\\/]|$)/, () => home);
}

/** The first result for a directory or one above it. */
export function findUpwards<T>(start: string, look: (directory: string) => T | undefined): T | undefined {
  for (let directory = start; directory.startsWith("/") && directory !== "/"; directory = parentOf(directory)) {
    const found = look(directory);
    if (found !== undefined) return found;
  }
  return undefined;
}
