import type { Machine } from "../engine/call.ts";
import type { Location } from "../engine/step.ts";
import { ignoresCase, toPortable } from "./platform.ts";
import { DEEP, hasGap, UNKNOWN } from "./word.ts";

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

/** Resolves a path as a rule writes it: `~/…`, absolute, or relative to the project root. */
export function anchored(path: string, { home, projectRoot }: Machine): string | undefined {
  if (/^~(?:\/|$)/.test(path)) return normalise(`${home}${path.slice(1)}`);
  return path.startsWith("/") || projectRoot ? normalise(joinPath(projectRoot ?? "/", path)) : undefined;
}

/** Like `joinPath`, but where a platform has several spellings for a directory, gives the one that the machine uses. */
export function respell(cwd: string, path: string, machine: Machine): string {
  const { platform, projectRoot, home } = machine;
  if (!ignoresCase(platform)) return joinPath(cwd, path);
  const portable = toPortable(normalise(joinPath(cwd, toPortable(path, platform))), platform);
  const anchor = [projectRoot, home, ...machine.tempDirectories].find((each) =>
    isWithin(each?.toLowerCase(), portable.toLowerCase()),
  );
  const respelled = anchor ? anchor + portable.slice(anchor.length) : portable;
  // A `..` after a symlink can only be resolved from the path as it was written.
  return respelled === normalise(joinPath(cwd, path)) ? joinPath(cwd, path) : respelled;
}

export function locate(path: string, machine: Machine, remote: boolean): Location {
  const gap = path.indexOf(UNKNOWN);
  const known = gap < 0 ? path : path.slice(0, gap);
  // In older shells a glob such as `.*` also matches `..`.
  if (hasGap(path) && /\/\.[\uFDD2-\uFDD4][^/]*\//.test(path)) return "unknown";
  const temp = machine.tempDirectories.find((directory) => isWithin(directory, known));
  const inHome = isWithin(machine.home, known) && machine.home.length >= (temp?.length ?? 0);
  const inProject = !remote && isWithin(machine.projectRoot, known);
  // `/tmp/build-$id` is a temp path whatever the id is. `/tmp/$id` may be the whole directory.
  if (gap >= 0)
    return below(temp, known) && !inHome && !inProject && !machine.home.startsWith(known) ? "temp" : "unknown";
  if (inProject) return "project";
  if (inHome && machine.home !== "/") return "home";
  return temp ? "temp" : "system";
}
