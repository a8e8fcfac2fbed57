import { isDeepStrictEqual } from "node:util";
import type { DeclarativeRule, Match, Rule } from "../../engine/rule.ts";
import { listOf } from "../../text/lists.ts";

// Whether one rule plainly matches no more than another. Where that can't be told from their text, it does not.

/** The fields in which `a|b` is a choice of names. */
const NAMES = /^(?:tool|program|host|family|subcommand|mode|wrapper|fedBy|imports)$/;

/** Two loads of one file give different functions with the same text. */
function isSame(a: unknown, b: unknown): boolean {
  return typeof a === "function" && typeof b === "function" ? String(a) === String(b) : isDeepStrictEqual(a, b);
}

function choicesOf(key: string, value: unknown): unknown[] {
  return listOf(value).flatMap((each) =>
    typeof each === "string" && NAMES.test(key) && !/[\s(]/.test(each) ? each.split("|") : [each],
  );
}

function isAmong(key: string, some: unknown, all: unknown): boolean {
  const choices = choicesOf(key, all);
  return some !== undefined && choicesOf(key, some).every((each) => choices.some((choice) => isSame(each, choice)));
}

function isWithinClause(inner: Match, outer: Match): boolean {
  return Object.entries(outer).every(([key, value]) =>
    key === "not" ? isAmong(key, value, inner.not ?? []) : isAmong(key, inner[key], value),
  );
}

function isWithinMatch({ match: inner = {} }: DeclarativeRule, { match: outer = {} }: DeclarativeRule): boolean {
  if (typeof inner === "function" || typeof outer === "function") return isSame(inner, outer);
  return listOf(inner).every((each) => listOf(outer).some((clause) => isWithinClause(each, clause)));
}

export function matchesNoMore(inner: Rule, outer: Rule): boolean {
  if (typeof inner === "function" || typeof outer === "function") return isSame(inner, outer);
  return (outer.tool === undefined || isAmong("tool", inner.tool, outer.tool)) && isWithinMatch(inner, outer);
}
