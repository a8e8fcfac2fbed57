import { join } from "node:path";
import { entriesOf } from "../../system/files.ts";
import { PLATFORM } from "../../system/machine.ts";
import type { Places } from "../../system/places.ts";

export const MANAGED_DIRECTORY = {
  linux: "/etc/claude-code",
  macos: "/Library/Application Support/ClaudeCode",
  windows: "C:\\Program Files\\ClaudeCode",
}[PLATFORM];

export interface SettingsFile {
  readonly path: string;
  readonly scope: "user" | "project" | "managed";
  /** Where a path in its rules starts, if it has one leading slash. */
  readonly base: string;
}

/** The settings files that hold for a session in these directories, whether they exist or not. */
export function settingsFiles(directories: readonly string[], { configs }: Places): SettingsFile[] {
  const dropIns = entriesOf(join(MANAGED_DIRECTORY, "managed-settings.d")).filter((name) => name.endsWith(".json"));
  const all = [
    { path: join(configs, "settings.json"), scope: "user", base: configs } as const,
    ...directories.flatMap((base) =>
      ["settings.json", "settings.local.json"].map(
        (name) => ({ path: join(base, ".claude", name), scope: "project", base }) as const,
      ),
    ),
    ...["managed-settings.json", ...dropIns.map((name) => join("managed-settings.d", name))].map(
      (name) => ({ path: join(MANAGED_DIRECTORY, name), scope: "managed", base: directories[0] ?? configs }) as const,
    ),
  ];
  return all.filter(({ path }, index) => all.findIndex((each) => each.path === path) === index);
}
