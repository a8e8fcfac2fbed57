// A `require` would get its UMD build, whose own modules are left out of a binary.
import { type ParseError, parse } from "jsonc-parser";
import { nameOf } from "../../text/paths.ts";
import { doubt, type Effect } from "../effect.ts";
import type { Surroundings } from "../reader.ts";
import { isThere, readWhole } from "./files.ts";

// biome-ignore lint/suspicious/noExplicitAny: these are other programs' formats, and every field is checked where it is used
export type Data = Record<string, any>;

const yaml = (): typeof import("js-yaml") => require("js-yaml");
const toml = (): typeof import("smol-toml") => require("smol-toml");

const PARSERS = {
  json: (text: string): unknown => {
    const errors: ParseError[] = [];
    const data = parse(text, errors, { allowTrailingComma: true });
    if (errors.length) throw new SyntaxError("not JSON");
    return data;
  },
  yaml: (text: string): unknown => yaml().load(text),
  toml: (text: string): unknown => toml().parse(text),
};

type Format = keyof typeof PARSERS;

export function parseData(format: Format, text: string, path: string, report: (effect: Effect) => unknown): Data {
  try {
    return Object(PARSERS[format](text));
  } catch {
    // The runner's own parser may accept more.
    report(doubt(`${nameOf(path)} does not parse`));
    return {};
  }
}

/** What a file holds, if it is there. */
export function readData(
  format: Format,
  path: string,
  surroundings: Surroundings,
  report: (effect: Effect) => unknown,
): Data | undefined {
  const text = isThere(path, surroundings) ? readWhole(path, surroundings, report) : undefined;
  return text === undefined ? undefined : parseData(format, text, path, report);
}

/** A field that holds one item or a list of them. */
export function itemsIn(value: unknown): Data[string][] {
  return [value ?? []].flat();
}

export function entriesIn(value: unknown): [string, Data[string]][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}
