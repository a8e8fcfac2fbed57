import { join } from "node:path";
import { exists, readText } from "../../system/files.ts";
import { JsonDocument } from "../../system/json-document.ts";
import type { Places } from "../../system/places.ts";
import { migrateAnumati } from "./anumati.ts";
import { migrateClaude } from "./claude.ts";
import { Migration } from "./migration.ts";
import { migrateMmi } from "./mmi.ts";

const READERS = { anumati: migrateAnumati, mmi: migrateMmi, claude: migrateClaude };

export type Tool = keyof typeof READERS;

export function toolOf(path: string): Tool {
  if (/\.toml$/i.test(path)) return "mmi";
  const document = new JsonDocument(path);
  if (document.get(["permissions"]) !== undefined) return "claude";
  if (document.get(["allow"]) !== undefined || path.endsWith("permissions.json")) return "anumati";
  throw new Error(`${path} has neither anumati's "allow" nor Claude Code's "permissions"`);
}

/** The other tools' configs in a project, or else those of the user. */
export function findSources(root: string | undefined, { home, configs, env }: Places): string[] {
  const ofClaude = root ? join(root, ".claude") : configs;
  const anumati = [join(root ?? home, ".anumati/permissions.json"), join(ofClaude, "permissions.json")]
    .filter(exists)
    .slice(0, 1);
  const mmi = root ? [] : [join(env.MMI_CONFIG || join(home, ".config/mmi"), "config.toml")].filter(exists);
  const settings = ["settings.json", "settings.local.json"].map((name) => join(ofClaude, name));
  return [...anumati, ...mmi, ...settings.filter((path) => exists(path) && readText(path).includes('"permissions"'))];
}

export function migrate(paths: readonly string[], tool?: Tool): Migration {
  const migration = new Migration();
  for (const path of paths) {
    if (!exists(path)) throw new Error(`${path} does not exist`);
    READERS[tool ?? toolOf(path)](path, migration);
  }
  return migration;
}
