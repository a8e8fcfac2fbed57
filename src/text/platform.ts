export type Platform = "linux" | "macos" | "windows";

// The engine writes every path as a POSIX shell would. On Windows that is Git Bash, where `C:\x` is `/c/x`.

export function toPortable(path: string, platform: Platform): string {
  if (platform === "macos") return path.replace(/^\/private(?=\/(?:tmp|var|etc)(?:\/|$))/i, "");
  if (platform !== "windows") return path;
  return path
    .replaceAll("\\", "/")
    .replace(
      /^(?:\/\/[?.]\/)?([a-z]):\/?|^\/(?:cygdrive\/|mnt\/)?([a-z])(?:\/|$)/i,
      (_, a, b) => `/${(a ?? b).toLowerCase()}/`,
    )
    .replace(/^(\/[a-z])\/$/, "$1");
}

export function toNative(path: string, platform: Platform): string {
  return platform === "windows" ? path.replace(/^\/([a-z])(?:\/|$)/, "$1:/") : path;
}

/** The usual file systems of macOS and Windows take `.ENV` for `.env`. */
export function ignoresCase(platform: Platform): boolean {
  return platform !== "linux";
}

/** A path in a form that can be compared. */
export function folded(path: string, platform: Platform): string {
  return ignoresCase(platform) ? path.toLowerCase() : path;
}

/** Where the shares of other machines lie, as `\\server\share` has no place among portable paths. */
export const SHARES = "/UNC/";

/** Where a drive of Windows lies. Under WSL that is below `/mnt`. */
export function driveRoot(letter: string, cwd: string, hasWslVariable: boolean): string {
  return `${hasWslVariable || /^\/mnt\/[a-z]\//.test(cwd) ? "/mnt" : ""}/${letter.toLowerCase()}`;
}
