import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { exists } from "./files.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where things are on this machine, as its own system writes paths. */
export interface Places {
  readonly env: Environment;
  readonly home: string;
  /** The directory of the global config, whichever client calls. It is where the original nyolo kept it. */
  readonly configs: string;
  /** The audit log, trust records, grants and sessions. */
  readonly state: string;
  /** The installed binary and where it came from. */
  readonly installation: string;
  readonly binary: string;
}

export const BINARY_IN_HOME = `.local/share/nyolo/bin/nyolo${process.platform === "win32" ? ".exe" : ""}`;

export function placesOf(env: Environment = process.env): Places {
  const home = resolve((process.platform === "win32" ? env.USERPROFILE : env.HOME) || require("node:os").homedir());
  const binary = join(home, BINARY_IN_HOME);
  const stateHome =
    env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME) ? env.XDG_STATE_HOME : join(home, ".local/state");
  return {
    env,
    home,
    configs: resolve(home, env.CLAUDE_CONFIG_DIR || ".claude"),
    state: join(stateHome, "nyolo"),
    installation: dirname(dirname(binary)),
    binary,
  };
}

const SHARED_INSTALLATION = process.platform === "win32" ? "C:\\Program Files\\nyolo" : "/usr/local/lib/nyolo";

/** The same, with the binary that every user of the machine runs. */
export function sharedPlaces(places: Places): Places {
  return {
    ...places,
    installation: SHARED_INSTALLATION,
    binary: join(SHARED_INSTALLATION, "bin", basename(places.binary)),
  };
}

/** A directory and each one above it. */
export function ancestorsOf(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestorsOf(parent)];
}

/** The repository that holds a directory, or else the directory. A repository of dotfiles in the home is not one. */
export function rootOf(directory: string, { home }: Places): string {
  const tooWide = ancestorsOf(home);
  return ancestorsOf(directory).find((each) => !tooWide.includes(each) && exists(join(each, ".git"))) ?? directory;
}
