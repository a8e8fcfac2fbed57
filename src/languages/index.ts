import type { Language, Reader } from "./reader.ts";
import { readBashOrZsh, readShell } from "./shell/index.ts";

const python = (): typeof import("./inline/python.ts") => require("./inline/python.ts");
const javascript = (): typeof import("./inline/javascript.ts") => require("./inline/javascript.ts");
const scan = (): typeof import("./inline/scan.ts") => require("./inline/scan.ts");
const statements = (): typeof import("./statements.ts") => require("./statements.ts");
const powershell = (): typeof import("./powershell/index.ts") => require("./powershell/index.ts");
const cmd = (): typeof import("./cmd/index.ts") => require("./cmd/index.ts");
const patch = (): typeof import("./patch.ts") => require("./patch.ts");
const make = (): typeof import("./tasks/make/index.ts") => require("./tasks/make/index.ts");
const just = (): typeof import("./tasks/just/index.ts") => require("./tasks/just/index.ts");
const taskfile = (): typeof import("./tasks/taskfile.ts") => require("./tasks/taskfile.ts");
const mise = (): typeof import("./tasks/mise.ts") => require("./tasks/mise.ts");
const deno = (): typeof import("./tasks/deno.ts") => require("./tasks/deno.ts");

interface Entry {
  /** A reader is loaded only by a call that needs it. */
  readonly reader: () => Reader;
  /** The files of this language that a call runs are read too. */
  readonly followsFiles?: boolean;
  /** Text that is not known is more of its code, and not just data for it. */
  readonly runsUnknownText?: boolean;
}

export const LANGUAGES: Readonly<Record<Language, Entry>> = {
  shell: { reader: () => readShell, followsFiles: true, runsUnknownText: true },
  "bash or zsh": { reader: () => readBashOrZsh, followsFiles: true, runsUnknownText: true },
  powershell: { reader: () => powershell().readPowerShell, followsFiles: true, runsUnknownText: true },
  cmd: { reader: () => cmd().readCmd, followsFiles: true, runsUnknownText: true },
  python: { reader: () => python().readPython, runsUnknownText: true },
  javascript: {
    reader: () => javascript().readJavaScript,
    runsUnknownText: true,
  },
  "perl or ruby": { reader: () => scan().readPerlOrRuby, runsUnknownText: true },
  sql: { reader: () => statements().readSql, followsFiles: true },
  mongo: { reader: () => statements().readMongo, followsFiles: true },
  redis: { reader: () => statements().readRedis, followsFiles: true },
  patch: { reader: () => patch().readPatch },
  make: { reader: () => make().readMakefile },
  just: { reader: () => just().readJustfile },
  taskfile: { reader: () => taskfile().readTaskfile },
  mise: { reader: () => mise().readMiseTasks },
  "deno tasks": { reader: () => deno().readDenoTasks },
  other: { reader: () => () => undefined, runsUnknownText: true },
};

export function isWindowsShell(language: Language | undefined): boolean {
  return language === "powershell" || language === "cmd";
}

export function isShell(language: Language | undefined): boolean {
  return language === "shell" || language === "bash or zsh" || isWindowsShell(language);
}
