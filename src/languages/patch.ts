import { type Access, type FileEffect, file } from "../programs/program.ts";
import type { Word } from "../text/word.ts";

const ACCESS: Readonly<Record<string, Access>> = {
  "Add File": "overwrite",
  "Update File": "write",
  "Delete File": "delete",
  "Move to": "overwrite",
};

/** The files that a patch in Codex's `apply_patch` format touches. Codex trims each header line. */
export function patchEffects(pathIn: (text: string) => Word, patch: string): FileEffect[] {
  return patch.split("\n").flatMap((line) => {
    const [, verb = "", path = ""] = /^\*\*\* ((?:Add|Update|Delete) File|Move to): (.+)/s.exec(line.trim()) ?? [];
    const access = ACCESS[verb];
    return access ? file(access, pathIn(path.trim())) : [];
  });
}
