import type { Origin } from "../../languages/effect.ts";
import { normalise, parentOf } from "../../text/paths.ts";
import { hasGap } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import { joinOnDrives, locate } from "../locations.ts";

// Whether a command is really the program that its name suggests.

const SYSTEM_DIRECTORY = /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin|\/usr\/libexec)$/;
const WINDOWS_DIRECTORY = /^(?:\/mnt)?\/c\/(?:windows\/system32|program files(?: \(x86\))?)(?:\/|$)/i;

export function originOf(name: string, cwd: string, machine: Machine, inherited: Origin): Origin {
  if (!name.includes("/")) return inherited;
  const directory = parentOf(normalise(joinOnDrives(cwd, name, machine)));
  if ((SYSTEM_DIRECTORY.test(directory) || WINDOWS_DIRECTORY.test(directory)) && !name.includes("..")) return "system";
  if (hasGap(directory) || locate(directory, machine, false) !== "project") return "elsewhere";
  if (directory.endsWith("/node_modules/.bin")) return "npm";
  return /\/\.?v?env\/(?:bin|Scripts)$/.test(directory) ? "python" : "project";
}
