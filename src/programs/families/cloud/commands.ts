import { doubt, type Effect, OPAQUE } from "../../../languages/effect.ts";
import { isReadingStatement } from "../../../languages/reading-statements.ts";
import { memoised } from "../../../text/memoised.ts";
import { isEnvFileName } from "../../../text/secret-names.ts";
import { UNKNOWN, type Word } from "../../../text/word.ts";
import { type Invocation, isChoice } from "../../invocation.ts";
import type { Does } from "../../program.ts";

// Each cloud has thousands of commands. They are judged by their verb, and lists name the exceptions.

const patternsIn = memoised((list) => list.split(",").map((pattern) => pattern.trim().split(/\s+/)));

/**
 * Whether a command ends in one of a list's comma-separated patterns. Each word of a pattern has choices, as in
 * `keys list|show*`. One that starts with the program's name is the whole command.
 */
export function isListed(list: string, command: readonly string[]): boolean {
  return patternsIn(list).some(
    (pattern) =>
      pattern.length <= command.length &&
      pattern.every((choices, index) => isChoice(choices, command.at(index - pattern.length) ?? "")),
  );
}

/** `list` for `list-keys`. */
export function stemOf(verb: string): string {
  return verb.split("-", 1)[0] ?? "";
}

/** Options are not listed one by one, so a word that is not known yet may be any of them. */
export function unknownArguments({ args, opaque }: Invocation): Effect[] {
  if (!args.some(({ shape }) => shape.includes(UNKNOWN))) return [];
  return [opaque ? OPAQUE : doubt("an argument is not known yet")];
}

const REACHES_OUT = /-(?:files?|path|dir|directory|folder|destination|endpoint|url|uri|command|script|out|save)$/;

/** An option of a single command whose name says that it uses a file, another server or a program. */
export function optionsThatReachOut({ options }: Invocation): Effect[] {
  return options.flatMap(({ listed, names: [name = ""] }) =>
    !listed && REACHES_OUT.test(name) ? doubt(`${name} is not listed`) : [],
  );
}

export function isRemote({ shape }: Word): boolean {
  return /^\w+:\/\/|^arn:/.test(shape);
}

/** Whether a stored object's name says that it holds secrets. */
export function isSecretObject({ shape }: Word): boolean {
  const name = shape.slice(shape.lastIndexOf("/") + 1);
  return isEnvFileName(name)
    ? !/example|sample|template/.test(name)
    : /\.(?:tfstate|pem|key)$|^(?:credentials|secrets?)\b/.test(name);
}

/** What running this SQL on a hosted database does. */
export function byStatements(scripts: readonly Word[]): Does | undefined {
  const statements = scripts.flatMap(({ shape }) => shape.toUpperCase().match(/[^;\s][^;]*/g) ?? []);
  return statements.length && statements.every(isReadingStatement) ? undefined : "deploy";
}

/** It goes by whole words, since the `h` in `-uhost` is part of a value. */
export function asksForHelp({ args }: Invocation): boolean {
  const word = args.find(({ shape }) => /^(?:-h|--help|--)$/.test(shape));
  return word !== undefined && word.shape !== "--";
}
