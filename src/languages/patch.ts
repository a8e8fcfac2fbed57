import { withHome } from "../text/paths.ts";
import { word } from "../text/word.ts";
import { type Access, file } from "./effect.ts";
import type { Reader } from "./reader.ts";

const ACCESS: Readonly<Record<string, Access>> = {
  "Add File": "overwrite",
  "Update File": "write",
  "Delete File": "delete",
  "Move to": "overwrite",
};

/** Reports the files that a patch in Codex's `apply_patch` format touches. Codex trims each header line. */
export const readPatch: Reader = ({ text }, { home }, report) => {
  for (const line of text.shape.split("\n")) {
    const [, verb = "", path = ""] = /^\*\*\* ((?:Add|Update|Delete) File|Move to): (.+)/s.exec(line.trim()) ?? [];
    const access = ACCESS[verb];
    if (access) report(file(access, word(withHome(path.trim(), home))));
  }
  return undefined;
};
