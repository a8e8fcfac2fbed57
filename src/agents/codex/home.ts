import { join, resolve } from "node:path";
import { entriesOf } from "../../system/files.ts";
import type { Places } from "../../system/places.ts";

export function codexHome({ env, home }: Places): string {
  return resolve(home, env.CODEX_HOME || ".codex");
}

const MANAGED_DIRECTORY = process.platform === "win32" ? "C:\\ProgramData\\OpenAI\\Codex" : "/etc/codex";

/** The files that may hold rules for a session in these directories. */
export function rulesFiles(directories: readonly string[], places: Places): string[] {
  const layers = [codexHome(places), MANAGED_DIRECTORY, ...directories.map((each) => join(each, ".codex"))];
  const files = layers.flatMap((layer) => entriesOf(join(layer, "rules")).map((name) => join(layer, "rules", name)));
  return [...files.filter((file) => file.endsWith(".rules")), join(MANAGED_DIRECTORY, "requirements.toml")];
}
