import type { OneOf } from "../../text/lists.ts";
import type { Match, Names } from "../rule.ts";
import type { Query } from "./query.ts";
import { isNamed } from "./text.ts";

export type Subject = "run" | "file" | "statement" | "unknown code" | "any";

export interface Field {
  /** The kind of step that a rule with this field is about. */
  readonly subject: Subject;
  readonly type:
    | "patterns"
    | "names"
    | "string"
    | "boolean"
    | "number"
    | "matches"
    | "input"
    | "variables"
    | readonly string[];
  readonly test: (value: never, query: Query, match: Match) => boolean;
}

export const LOCATIONS = ["project", "temp", "home", "system", "unknown"];

export function named(names: Names, name: string): boolean {
  return typeof names === "string" ? isNamed(names, name) : names.some((each) => isNamed(each, name));
}

export function isAmong(values: OneOf<string>, value: string | undefined): boolean {
  return value !== undefined && named(values, value);
}

export const usersWork = (): typeof import("../users-work.ts") => require("../users-work.ts");
