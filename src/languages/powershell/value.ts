import { NAME, sourcesOf, UNKNOWN, unknownWords, type Word, word } from "../../text/word.ts";
import type { Block } from "./syntax.ts";

/** One object. Its word is what it turns into as an argument. */
export interface Item extends Word {
  readonly block?: Block;
  /** A hashtable's entries, by their keys in lower case. */
  readonly table?: ReadonlyMap<string, Value>;
  /** It is, or may be, an object that stands for a file, and not just a path's text. */
  readonly isFile?: boolean;
  readonly isNumber?: boolean;
  readonly truth?: boolean;
}

/** `$null` has no items. */
export type Value = readonly Item[];

/** What a cmdlet's table is told of an argument, beyond its text. */
export interface Argument extends Item {
  /** It is no parameter, even if it starts with a dash. */
  readonly isValue?: boolean;
  /** It is a further item of the array that the argument before it belongs to. */
  readonly continues?: boolean;
  /** It is an array of no items. */
  readonly isEmpty?: boolean;
}

export const SOME_NUMBER: Value = [{ ...word(NAME), isNumber: true }];

export function boolean(truth: boolean): Value {
  return [{ ...word(truth ? "True" : "False"), truth }];
}

/** Any text that is made from these. */
export function textFrom(...values: Value[]): Value {
  return [unknownWords(sourcesOf(values.flat()))];
}

/** Any objects that are made from these. */
export function objectsFrom(...values: Value[]): Value {
  const items = values.flat();
  return [{ ...unknownWords(sourcesOf(items)), isFile: items.some(({ isFile }) => isFile) }];
}

/** The entries of a hashtable that has been changed, and so may have any. */
export const ANY_ENTRIES: ReadonlyMap<string, Value> = new Map();

/** What a variable may hold that held one of these. A hashtable stays one. */
export function anyOf(one: Value, other: Value, isTable: boolean): Value {
  const objects = objectsFrom(one, other);
  return isTable ? objects.map((item) => ({ ...item, splits: false, table: ANY_ENTRIES })) : objects;
}

/** Its item, if it surely has just one. */
export function only(value: Value): Item | undefined {
  return value.length === 1 && !value[0]?.splits ? value[0] : undefined;
}

/** As it appears inside a string. */
export function asText(value: Value): Word {
  const [first] = value;
  if (value.length === 1 && first?.files) return first;
  // A filter may have dropped any of several files.
  const isSure = value.length < 2 || !value.some(({ isFile }) => isFile);
  return word(isSure ? value.map(({ shape }) => shape).join(" ") : UNKNOWN, sourcesOf(value));
}

/** As a command gets it through a pipe, one item on each line. */
export function asInput(value: Value): Item {
  const [first] = value;
  if (value.length === 1 && first?.files) return first;
  const lines = word(value.map(({ shape }) => `${shape}\n`).join(""), sourcesOf(value));
  return { ...lines, isFile: value.some(({ isFile }) => isFile) };
}

export function linesOf({ shape, from }: Word): Value {
  if (!shape) return [];
  const lines = shape.replace(/\n$/, "").split("\n");
  return lines.map((line) => (line === UNKNOWN ? unknownWords(from) : word(line, from)));
}

export function truthOf(value: Value): boolean | undefined {
  const item = only(value);
  if (!item) return value.length ? undefined : false;
  // A command whose output is known may still fail, and put out nothing.
  const isSure = item.value !== undefined && !item.isNumber && !item.from.length;
  return item.truth ?? (isSure ? item.value !== "" : undefined);
}
