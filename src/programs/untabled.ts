import { type Effect, file } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { nameOf } from "../text/paths.ts";
import type { Word } from "../text/word.ts";
import { word } from "../text/word.ts";
import type { Invocation } from "./invocation.ts";

// What the words of a program with no table suggest. A guess can stop a call, and never approves one.

/** Where no table says what the operands are, those that look like paths are probably read. */
export function guessedReads(words: readonly Word[]): Effect[] {
  return words
    .filter(({ shape }) => shape.length < 1_000 && /[./]/.test(shape) && !/\s|:\/\//.test(shape))
    .map((path) => file("read", path, { counts: "to stop" }));
}

/** After one of these, a program's name is the subject, and nothing runs. */
const TALKS_ABOUT =
  /^(?:install|uninstall|reinstall|add|remove|upgrade|update|search|info|show|list|help|man|which|where|explain|create|new|echo|say|ask|comment|note)$/;
const TAKES_CODE = /^(?:-[cex]|--|--(?:command|cmd|exec|run|shell)|exec|run|shell|sh|eval|proxy)$/;
/** A wrapper has its command among its first words. */
const MAX_WORDS_BEFORE = 12;

/** The program that a word names or starts with, if a table describes it. */
export function programIn({ shape }: Word, surroundings: Pick<Surroundings, "familyOf">): string | undefined {
  const [first = ""] = shape.trimStart().slice(0, 200).split(/\s/, 1);
  const name = /^\/(?:[\w.-]+\/)*s?bin\//.test(first) ? nameOf(first) : first;
  return /^[a-z][\w.+-]*$/i.test(name) && surroundings.familyOf(name) ? name : undefined;
}

const statements = (): typeof import("../languages/reading-statements.ts") =>
  require("../languages/reading-statements.ts");

const TAKES_SQL = /sql|query|exec|shell|db\b|^-[ceq]$|^--(?:command|statement)$/i;

/** A statement among its arguments makes it a database client, if a word before that says so too. */
export function guessedStatements({ program, args }: Invocation): Effect[] {
  const at = args.findIndex(({ shape }) => /^\s*(?:drop|alter|truncate|delete|update) /i.test(shape));
  const text = args[at];
  if (!text || !statements().isPlainlySql(text.shape)) return [];
  const before = [program, ...args.slice(0, at).map(({ shape }) => shape)];
  const isSent = before.some((each) => TAKES_SQL.test(each)) && !before.some((each) => TALKS_ABOUT.test(each));
  return isSent ? [{ kind: "code", language: "sql", text }] : [];
}

/** Arguments that hold a command make it a wrapper. */
export function guessedCommand({ args }: Invocation, surroundings: Surroundings): Effect[] {
  for (const [index, each] of args.slice(0, MAX_WORDS_BEFORE).entries()) {
    if (TALKS_ABOUT.test(each.shape)) break;
    const isText = /\s/.test(each.shape);
    const isIntroduced = TAKES_CODE.test(args[index - 1]?.shape ?? "");
    // A last word such as `shutdown` is more likely a subcommand.
    if (!(isIntroduced || (!isText && index < args.length - 1)) || !programIn(each, surroundings)) continue;
    const words = isText ? [word("sh"), word("-c"), each] : args.slice(index);
    return [{ kind: "run", words, counts: "to stop" }];
  }
  return [];
}
