import type { Access, Effect, Place } from "../../languages/effect.ts";
import type { Language, Surroundings } from "../../languages/reader.ts";
import type { Does } from "../../programs/program.ts";
import { word } from "../../text/word.ts";
import type { ToolInput } from "../tool.ts";

/** What a server does with a field. A `tree` is searched in depth, and a `hosted` file is read from another machine. */
export type FieldRole = Access | "tree" | "hosted" | Extract<Language, "shell" | "sql" | "redis" | "python">;

/** Facts about one tool of a server. */
export interface Facts {
  readonly does?: Does;
  /** Why no preset approves it, although it only reads. It continues "because …". */
  readonly doubt?: string;
  /** A key holds one or more names, separated by spaces. */
  readonly fields?: Readonly<Record<string, FieldRole>>;
  /** The path that it works on when none is given. */
  readonly byDefault?: FieldRole;
  /** Where its command line runs. */
  readonly runsIn?: Place;
  /** What it does, said as a command or a statement, so that the same rules hold as for that. */
  readonly amountsTo?: readonly Effect[];
}

export type Entry = Facts | ((input: ToolInput, surroundings: Surroundings) => Facts);

export interface Server {
  /** Words by which a server's name gives it away, separated by spaces. */
  readonly words: string;
  /** Names of its tools that no other server would use. */
  readonly alone?: string;
  /** A key holds names in snake case, separated by spaces. One with a `*` holds only if no other fits. */
  readonly tools: Readonly<Record<string, Entry>>;
}

export const INSPECTS: Facts = { does: "inspect" };
export const QUERIES: Facts = { does: "query" };
export const SHOWS_DATA: Facts = { does: "query", doubt: "it shows stored data" };
export const MAY_SHOW_SECRETS: Facts = { does: "query", doubt: "it may show a secret" };
export const CHANGES: Facts = { does: "change" };
export const DEPLOYS: Facts = { does: "deploy" };
export const DESTROYS: Facts = { does: "destroy" };
export const PUBLISHES: Facts = { does: "publish" };
export const REVEALS: Facts = { does: "reveal" };
export const SENDS: Facts = { does: "send" };
export const SPENDS: Facts = { does: "spend" };

/** How nearly every server names its reads. */
export const READING_NAMES = "get_* list_* search_*";

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** Empty words are left out. */
export function asCommand(...words: readonly unknown[]): Facts {
  return { amountsTo: [{ kind: "run", words: words.flatMap((each) => (textOf(each) ? word(textOf(each)) : [])) }] };
}

export function asStatement(language: Language, text: string): Facts {
  return { amountsTo: [{ kind: "code", language, text: word(text) }] };
}
