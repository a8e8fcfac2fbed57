import type { Language, Reader } from "./reader.ts";
import { readBashOrZsh, readShell } from "./shell/index.ts";

const python = (): typeof import("./inline/python.ts") => require("./inline/python.ts");
const javascript = (): typeof import("./inline/javascript.ts") => require("./inline/javascript.ts");
const scan = (): typeof import("./inline/scan.ts") => require("./inline/scan.ts");
const statements = (): typeof import("./statements.ts") => require("./statements.ts");
const powershell = (): typeof import("./powershell.ts") => require("./powershell.ts");
const patch = (): typeof import("./patch.ts") => require("./patch.ts");

interface Entry {
  /** A reader is loaded only by a call that needs it. */
  readonly reader: () => Reader;
  /** The files of this language that a call runs are read too. */
  readonly followsFiles?: boolean;
  /** Text that is not known is more of its code, and not just data for it. */
  readonly runsUnknownText?: boolean;
  /** The interpreters in a `#!` line that stand for it. */
  readonly interpreters?: RegExp;
}

export const LANGUAGES: Readonly<Record<Language, Entry>> = {
  shell: { reader: () => readShell, followsFiles: true, runsUnknownText: true, interpreters: /\b(?:ba|z|da|k)?sh\b/ },
  "bash or zsh": { reader: () => readBashOrZsh, followsFiles: true, runsUnknownText: true },
  powershell: { reader: () => powershell().readPowerShell },
  python: { reader: () => python().readPython, runsUnknownText: true, interpreters: /python/ },
  javascript: {
    reader: () => javascript().readJavaScript,
    runsUnknownText: true,
    interpreters: /\b(?:node|bun|deno)\b/,
  },
  "perl or ruby": { reader: () => scan().readPerlOrRuby, runsUnknownText: true, interpreters: /\b(?:perl|ruby)\b/ },
  sql: { reader: () => statements().readSql, followsFiles: true },
  mongo: { reader: () => statements().readMongo, followsFiles: true },
  redis: { reader: () => statements().readRedis, followsFiles: true },
  patch: { reader: () => patch().readPatch },
  other: { reader: () => () => undefined, runsUnknownText: true },
};

export function isShell(language: Language | undefined): boolean {
  return language === "shell" || language === "bash or zsh";
}

/** What the system runs a file as. Without a `#!` line, the shell reads it. */
export function languageOfScript(text: string): Language {
  const line = /^#!.{0,200}/.exec(text)?.[0];
  if (line === undefined) return "shell";
  const names = Object.keys(LANGUAGES) as Language[];
  return names.find((name) => LANGUAGES[name].interpreters?.test(line)) ?? "other";
}
