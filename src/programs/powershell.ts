import type { Program, Programs } from "./program.ts";

/** Rewrites the PowerShell that a bash reading would lose: paths, the home directory, and the case of cmdlets. */
export function asBash(line: string): string {
  return line
    .replace(/\$env:(?:USERPROFILE|HOME)\b|\$home\b/gi, "$$HOME")
    .replace(/\bset-location\b/gi, "cd")
    .replaceAll("\\", "/")
    .replace(
      /\b[a-z]+-(?:item|content|file|expression|webrequest|restmethod)\b|\s-(?:recurse|(?:literal|file)?path)\b/gi,
      (name) => name.toLowerCase(),
    );
}

function cmdlet(role: string, operands = role): Program {
  return {
    syntax: "single-dash",
    options: `-path -literalpath -filepath <${role}>, -recurse -r, -ErrorAction -Filter -Include -Exclude -Value -Encoding <text>`,
    operands,
    when: { "-recurse": { recursive: true } },
  };
}

export const powerShellPrograms: Programs = {
  "remove-item": cmdlet("delete", "delete..."),
  "get-content": cmdlet("read"),
  "set-content clear-content out-file": cmdlet("overwrite"),
  "add-content": cmdlet("write"),
  "invoke-expression iex": { language: "other", operands: "code" },
};
