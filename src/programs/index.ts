import { archivePrograms } from "./archives.ts";
import { cloudPrograms } from "./cloud.ts";
import { databasePrograms } from "./databases.ts";
import { filePrograms } from "./files.ts";
import { findPrograms } from "./find.ts";
import { git } from "./git.ts";
import { javascriptPrograms } from "./javascript.ts";
import { languagePrograms } from "./languages.ts";
import { networkPrograms } from "./network.ts";
import { powerShellPrograms } from "./powershell.ts";
import type { Program, Programs } from "./program.ts";
import { searchPrograms } from "./search.ts";
import { systemPrograms } from "./system.ts";
import { findIn } from "./tables.ts";
import { textPrograms } from "./text.ts";
import { toolchainPrograms } from "./toolchains.ts";
import { transferPrograms } from "./transfer.ts";
import { wrapperPrograms } from "./wrappers.ts";

/** They are searched in order, so the most used ones come first. */
const TABLES: readonly Programs[] = [
  { git },
  searchPrograms,
  textPrograms,
  systemPrograms,
  filePrograms,
  findPrograms,
  javascriptPrograms,
  wrapperPrograms,
  languagePrograms,
  toolchainPrograms,
  transferPrograms,
  archivePrograms,
  networkPrograms,
  cloudPrograms,
  databasePrograms,
  powerShellPrograms,
];

/** `python3.12` and `pip3` are `python` and `pip`. Where files ignore case, `RM.exe` is `rm`. */
export function unversioned(name: string, ignoresCase: boolean): string {
  return (ignoresCase ? name.toLowerCase().replace(/\.(?:exe|cmd)$/, "") : name).replace(
    /^(python|pypy|pip|php|ruby|perl)[\d.]+$/,
    "$1",
  );
}

/** The user's own tables come before the shipped ones. */
export function factsAbout(name: string, own: readonly Programs[]): Program | undefined {
  for (const table of own.length ? [...own, ...TABLES] : TABLES) {
    const entry = findIn(table, name);
    if (entry) return entry.facts;
  }
  return undefined;
}
