import { hasGap, unknown, word } from "../text/word.ts";
import type { Reader, Report } from "./reader.ts";
import { readShell } from "./shell/index.ts";

/** Rewrites the PowerShell that a bash reading would lose: paths, the home directory, and the case of cmdlets. */
function asBash(line: string): string {
  return line
    .replace(/\$env:(?:USERPROFILE|HOME)\b|\$home\b/gi, "$$HOME")
    .replace(/\bset-location\b/gi, "cd")
    .replaceAll("\\", "/")
    .replace(
      /\b[a-z]+-(?:item|content|file|expression|webrequest|restmethod)\b|\s-(?:recurse|(?:literal|file)?path)\b/gi,
      (name) => name.toLowerCase(),
    );
}

/** A bash reading still finds `git reset --hard`, but what it can't read means nothing here. */
export const readPowerShell: Reader = ({ text }, surroundings, report) => {
  const reportFound: Report = (effect) => {
    const isMisread = effect.kind === "unreadable" || (effect.kind === "run" && hasGap(effect.words[0]?.shape ?? ""));
    return isMisread ? unknown() : report(effect);
  };
  readShell({ text: word(asBash(text.shape)) }, surroundings, reportFound);
  report({ kind: "opaque", source: text.shape, cause: "PowerShell is only read as if it were bash" });
  return undefined;
};
