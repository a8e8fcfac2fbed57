import type { Language } from "./reader.ts";

const INTERPRETERS: readonly [RegExp, Language][] = [
  [/\b(?:ba|z|da|k)?sh\b/, "shell"],
  [/\bpwsh\b/, "powershell"],
  [/python|\buv run\b/, "python"],
  [/\b(?:node|bun|deno|tsx)\b/, "javascript"],
  [/\b(?:perl|ruby)\b/, "perl or ruby"],
];

/** What the system runs a file as. Without a `#!` line, the shell reads it. Windows goes by the name. */
export function languageOfScript(text: string, name = ""): Language {
  if (/\.ps1$/i.test(name)) return "powershell";
  if (/\.(?:bat|cmd)$/i.test(name)) return "cmd";
  const line = /^#!.{0,200}/.exec(text)?.[0];
  return line === undefined ? "shell" : (INTERPRETERS.find(([names]) => names.test(line))?.[1] ?? "other");
}
