import { join } from "node:path";
import { entriesOf, exists } from "../system/files.ts";
import { ancestorsOf, type Places } from "../system/places.ts";

export const CONFIG_NAMES = ["nyolo.config.js", "nyolo.config.mjs", "nyolo.config.ts"] as const;

export const MAX_CONFIG_BYTES = 5_000_000;

/** Only an administrator can write there. No variable moves it, since a project's settings can set those. */
const MACHINE_DIRECTORY =
  process.platform === "win32"
    ? "C:\\Program Files\\nyolo"
    : process.platform === "darwin"
      ? "/Library/Application Support/nyolo"
      : "/etc/nyolo";

/** More than one is an error, which the loader reports. */
export function configsIn(directory: string): string[] {
  return CONFIG_NAMES.map((name) => join(directory, name)).filter(exists);
}

/** One that is a link to nowhere, or lies in a directory that can't be read, counts. It then fails to load. */
export function machineConfigsIn(directory = MACHINE_DIRECTORY): string[] {
  try {
    const names = entriesOf(directory);
    return CONFIG_NAMES.flatMap((name) => (names.includes(name) ? join(directory, name) : []));
  } catch {
    return [join(directory, CONFIG_NAMES[0])];
  }
}

/** From `cwd` up to the root, nearest first. The root's config holds in any working directory. */
export function projectDirectories(cwd: string, root: string, places: Places): string[] {
  const upwards = ancestorsOf(cwd);
  const directories = upwards.includes(root) ? upwards.slice(0, upwards.indexOf(root) + 1) : [root];
  return directories.filter((directory) => directory !== places.configs);
}
