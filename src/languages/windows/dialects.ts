import type { Language } from "../reader.ts";

// On Windows, npm hands a script to cmd, and an ssh server hands a command to cmd or PowerShell.

const CMD_COMMAND =
  /(?:^|[&|(@]|\b(?:do|else|call|exist\s+\S+)\s)\s{0,9}(?:(?:rd|del|erase|move|ren|copy)[\s/]|rmdir\s*\/[sq]\b)/i;
/** `%NAME%`, a drive, or a backslash in what is deleted. Elsewhere a backslash is usually an escape. */
const CMD_PATH = /%[a-z_]{3,}%|(?:^|\s)"?[a-z]:\\|\b(?:rimraf|rm|del-cli|trash)\s[^&|;\n]{0,200}[\w.]\\[\w.*]/i;
const POWERSHELL =
  /(?:^|[;|&{(])\s{0,9}(?:ri|gci|gi|gc|clc|mi|(?:remove|clear|move|get)-(?:item|childitem|content))\s|\$env:|\s-recurse\b/i;

/** The shells of Windows that a text, which was taken for that of a POSIX shell, may have been written for. */
export function windowsShellsFor(text: string, isRemote: boolean): Language[] {
  if (isRemote && POWERSHELL.test(text)) return ["powershell"];
  return CMD_COMMAND.test(text) || CMD_PATH.test(text) ? ["cmd"] : [];
}
