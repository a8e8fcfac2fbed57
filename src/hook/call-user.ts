import { basename } from "node:path";
import type { Config } from "../config/load.ts";
import { excerpt, printable } from "../engine/message.ts";
import { startDetached } from "../system/processes.ts";
import type { Grant } from "./grants.ts";

const PLAYERS: Readonly<Record<string, readonly string[]>> = {
  macos: ["afplay", "/System/Library/Sounds/Glass.aiff"],
  linux: ["paplay", "/usr/share/sounds/freedesktop/stereo/message.oga"],
  windows: ["powershell", "-NoProfile", "-Command", "[console]::beep(880, 200)"],
};

export function playSound({ policy: { settings }, machine }: Config): void {
  if (settings.sound) startDetached(Array.isArray(settings.sound) ? settings.sound : (PLAYERS[machine.platform] ?? []));
}

/** The message starts with a word of ours, so that no program takes it for an option or a file's name. */
export function notify({ project, summary = "", code }: Grant, hasCode: boolean, { policy }: Config): void {
  const { notify: command = [] } = policy.settings;
  const how = hasCode ? ` To let it run: nyolo grant ${code}` : "";
  if (command.length)
    startDetached([...command, `nyolo: ${printable(basename(project))} needs you for "${excerpt(summary)}".${how}`]);
}
