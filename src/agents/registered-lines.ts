import { BINARY_IN_HOME } from "../system/places.ts";
import type { Platform } from "../text/platform.ts";
import { shellWord } from "../text/quote.ts";

// How a line that starts the hook is written for each shell, and how it is known again.

/** A command line, and an ending for it that turns any failure into the status on which clients block. */
export interface Line {
  readonly text: string;
  readonly orBlock: string;
}

const OR_BLOCK = " || exit 2";
/**
 * Windows PowerShell has no `||`, and reports each failure as status 1. The variable is unset if the program did not
 * start. Some clients block only if they are given a message.
 */
const OR_BLOCK_IN_POWERSHELL = "; if ($LASTEXITCODE -ne 0) { [Console]::Error.WriteLine('nyolo failed'); exit 2 }";

/** Without a `binary`, the line names the one in the home of whoever runs it. */
export function shLine(binary: string | undefined, args: readonly string[], platform: Platform): Line {
  const path = platform === "windows" ? binary?.replaceAll("\\", "/") : binary;
  const program = path === undefined ? `"$HOME/${BINARY_IN_HOME}"` : shellWord(path);
  return { text: [program, ...args].join(" "), orBlock: OR_BLOCK };
}

/**
 * PowerShell takes typographic quotes for plain ones. Gemini CLI fills in each `$name` in its settings before any shell
 * sees it, so the text is cut after such a sign.
 */
function powerShellText(text: string): string {
  const parts = text.split(/(?<=\$)(?=[\w{])/).map((part) => `'${part.replace(/['‘’‚‛]/g, "$&$&")}'`);
  return parts.length > 1 ? `(${parts.join(" + ")})` : parts.join("");
}

export function powerShellLine(binary: string | undefined, args: readonly string[]): Line {
  // Without the braces, Gemini CLI would fill in a variable named ENV.
  const inHome = `"\${env:USERPROFILE}/${BINARY_IN_HOME.replace(/(?:\.exe)?$/, ".exe")}"`;
  const program = binary === undefined ? inHome : powerShellText(binary);
  return { text: ["&", program, ...args].join(" "), orBlock: OR_BLOCK_IN_POWERSHELL };
}

const RUNS_NYOLO =
  /^(?:(?:\S*\/)?(?:bun|bunx|npx|node)(?: run| x| -y| --yes)? )?(?:"(?:[^"]|(?<=\\)")*[\\/]|'.*[\\/]|(?:[^\s;&|]|\\.)*[\\/])?nyolo(?:\.js|\.exe|@\S+|[\\/]src[\\/]hook\.js)?["']?(?: [\w /.-]*)?$/;

/** This nyolo or the original, however it is started. A line that also runs something else is not ours to change. */
export function runsOnlyNyolo(line: string): boolean {
  const ending = [OR_BLOCK, OR_BLOCK_IN_POWERSHELL].find((each) => line.endsWith(each)) ?? "";
  const call = line.slice(0, line.length - ending.length);
  return RUNS_NYOLO.test(call.replace(/^& (?:\(('.*')\))?/, "$1"));
}
