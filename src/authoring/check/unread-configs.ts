import { cosmiconfigSync, defaultLoadersSync } from "cosmiconfig";
import type { Config } from "../../config/load.ts";
import type { Problem } from "../../engine/policy.ts";

const LOOKALIKES = [
  "nyolo.config.cjs",
  "nyolo.config.json",
  "nyolo.config.yaml",
  ".nyolorc",
  ".nyolorc.json",
  ".nyolorc.js",
  ".claude/nyolo.config.js",
  ".config/nyolo.config.js",
];

/** A file in a place where other tools look for their config, and whose rules a user may believe to hold. */
export function unreadConfigs({ cwd, root, machine }: Config): Problem[] {
  if (!machine.projectRoot) return [];
  // Creating an explorer runs the working directory's .config/config.js. Nothing that it finds is loaded either.
  const before = process.cwd();
  process.chdir("/");
  try {
    const loaders = Object.fromEntries(Object.keys(defaultLoadersSync).map((extension) => [extension, () => true]));
    const found = cosmiconfigSync("nyolo", {
      searchPlaces: LOOKALIKES,
      loaders,
      searchStrategy: "global",
      stopDir: root,
    }).search(cwd);
    const message =
      "nyolo does not read this file. A project's config is nyolo.config.js, .mjs or .ts, in its root or below.";
    return found ? [{ file: found.filepath, message }] : [];
  } finally {
    process.chdir(before);
  }
}
