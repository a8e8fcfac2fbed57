import { below, isWithin, joinPath, normalise } from "../text/paths.ts";
import { driveRoot, ignoresCase, SHARES, toPortable } from "../text/platform.ts";
import { mayMatchParent, UNKNOWN } from "../text/word.ts";
import type { Machine } from "./call.ts";
import type { Location } from "./step.ts";

// Where a path lies on one machine.

/** Resolves a path as a rule writes it: `~/…`, absolute, or relative to the project root. */
export function anchored(path: string, { home, projectRoot }: Machine): string | undefined {
  if (/^~(?:\/|$)/.test(path)) return normalise(`${home}${path.slice(1)}`);
  return path.startsWith("/") || projectRoot ? normalise(joinPath(projectRoot ?? "/", path)) : undefined;
}

function isWindowsPath(path: string): boolean {
  return (path[1] === ":" || path[1] === "\\") && /^(?:[a-zA-Z]:[\\/]|[A-Z]:$|\\\\[\w.-]+\\\w)/.test(path);
}

/** Like `joinPath`, but `C:\x` and `C:/x` lie on that drive and `\\server\x` on that share, in any language and wherever the hook runs. */
export function joinOnDrives(cwd: string, path: string, { env }: Machine): string {
  if (!isWindowsPath(path)) return joinPath(cwd, path);
  if (path[0] === "\\") return SHARES + path.slice(2).replaceAll("\\", "/");
  return driveRoot(path.charAt(0), cwd, env.WSL_DISTRO_NAME !== undefined) + path.slice(2).replaceAll("\\", "/");
}

/** Like `joinPath`, but where a platform has several spellings for a directory, gives the one that the machine uses. */
export function respell(cwd: string, written: string, machine: Machine): string {
  const path = isWindowsPath(written) && machine.platform !== "windows" ? joinOnDrives(cwd, written, machine) : written;
  const { platform, projectRoot, home } = machine;
  // Under WSL, the drives of Windows ignore case too.
  if (!ignoresCase(platform) && !/^\/mnt\/[a-z]\//.test(joinPath(cwd, path))) return joinPath(cwd, path);
  const portable = toPortable(normalise(joinPath(cwd, toPortable(path, platform))), platform);
  const anchor = [projectRoot, home, ...machine.tempDirectories].find((each) =>
    isWithin(each?.toLowerCase(), portable.toLowerCase()),
  );
  const respelled = anchor ? anchor + portable.slice(anchor.length) : portable;
  // A `..` after a symlink can only be resolved from the path as it was written.
  return respelled === normalise(joinPath(cwd, path)) ? joinPath(cwd, path) : respelled;
}

export function worktreeOf(path: string, machine: Machine): string | undefined {
  return machine.worktrees().findLast((each) => isWithin(each, path));
}

/** Under WSL or over ssh the environment does not name it. The directory itself is left to the guards. */
const WINDOWS_TEMP = /^(?:\/mnt)?\/c\/Users\/[\w .-]+\/AppData\/Local\/Temp(?=\/[\w.{-])/i;

export function locate(path: string, machine: Machine, remote: boolean): Location {
  const gap = path.indexOf(UNKNOWN);
  const known = gap < 0 ? path : path.slice(0, gap);
  if (mayMatchParent(path)) return "unknown";
  const temp = machine.tempDirectories.find((directory) => isWithin(directory, known)) ?? WINDOWS_TEMP.exec(known)?.[0];
  const inHome = isWithin(machine.home, known) && machine.home.length >= (temp?.length ?? 0);
  const inProject = !remote && (isWithin(machine.projectRoot, known) || worktreeOf(known, machine) !== undefined);
  // `/tmp/build-$id` is a temp path whatever the id is. `/tmp/$id` may be the whole directory.
  if (gap >= 0)
    return below(temp, known) && !inHome && !inProject && !machine.home.startsWith(known) ? "temp" : "unknown";
  if (inProject) return "project";
  if (inHome && machine.home !== "/") return "home";
  return temp ? "temp" : "system";
}
