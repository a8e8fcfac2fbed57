import type { Variable, Variables } from "../languages/reader.ts";
import { memoised } from "../text/memoised.ts";
import { matchesWildcard } from "../text/wildcard.ts";
import { hasGap, UNKNOWN, unknown, type Word, word } from "../text/word.ts";
import { HARMLESS_VARIABLES, OBEYED_VARIABLES } from "./families/index.ts";
import { type Invocation, isChoice } from "./invocation.ts";
import type { Program } from "./program.ts";

/** These are exported already, so that assigning to one is enough. `path` is zsh's other name for PATH. */
const ALWAYS_IN_EFFECT =
  /^(?:PATH|path|HOME|CDPATH|PS4|SHELL|TMPDIR|PAGER|EDITOR|VISUAL|ENV|BASH_\w+|(?:LD|DYLD|GIT|XDG|SSH|LESS)_?\w*)$/;

/** Whatever program they are for, names that end so load code, pick a helper, add options, or move a config or server. */
const REDIRECTING_ENDS =
  /(?:path|home|options?|opts?|flags|args|config|conf|rc|proxy|pager|editor|cmd|command|exec\w*|bin|binary|wrapper|runner|linker|preload|plugins?|loader|askpass|shell|startup|hooks?|registry)$/i;

const entriesIn = memoised((list) => (list.match(/\S+/g) ?? []).map((entry) => entry.split(/=(.*)/s)));

function isListedIn(list: string, name: string, value: Word): boolean {
  // A value such as that of NODE_OPTIONS is a list.
  const fits = (choices: string): boolean =>
    !hasGap(value.shape) &&
    !value.shape.includes("..") &&
    value.shape.split(/\s+/).every((each) => isChoice(choices, each));
  return entriesIn(list).some(
    ([names = "", choices]) => matchesWildcard(names, name) && (choices === undefined || fits(choices)),
  );
}

/** What is harmless for one shipped program is so for the others, which an `export` reaches too. */
function isHarmless(name: string, { values: [value] }: Variable, { facts, entries }: Invocation): boolean {
  const lists = [HARMLESS_VARIABLES, ...[facts ?? {}, ...entries].flatMap(({ variables }) => variables ?? [])];
  return value !== undefined && lists.some((list) => isListedIn(list, name, value));
}

function isObeyed(name: string, { entries }: Invocation): boolean {
  const lists = [OBEYED_VARIABLES, ...entries.flatMap(({ obeys }) => obeys ?? [])];
  return REDIRECTING_ENDS.test(name) || lists.some((list) => isListedIn(list, name.toUpperCase(), unknown()));
}

/** The variables that the line has set and that can make a program into another one. */
export function redirectingVariables(variables: Variables, invocation: Invocation): string[] {
  const names: string[] = [];
  for (const [name, variable] of variables) {
    const inEffect = ALWAYS_IN_EFFECT.test(name) || (variable.exported && isObeyed(name, invocation));
    if (inEffect && !isHarmless(name, variable, invocation)) names.push(name);
  }
  return names;
}

/** A doubt, if the line sets a variable for the program that is not listed as harmless. */
export function unlistedVariable(
  variables: Variables,
  invocation: Invocation,
  inherited: Readonly<Record<string, string | undefined>>,
): string | undefined {
  if (invocation.facts?.builtin) return undefined;
  for (const [name, variable] of variables) {
    const isSet = variable.values.length > 0 && (variable.exported || Object.hasOwn(inherited, name));
    if (isSet && !isHarmless(name, variable, invocation)) return `the variable ${name} is not listed as harmless`;
  }
  return undefined;
}

/** To a database client, a quoted `$DATABASE_URL` is an address, where another unknown word might be an option. */
export function withAddresses(args: readonly Word[], facts: Program | undefined): readonly Word[] {
  if (facts?.family !== "databases") return args;
  const isAddress = ({ shape, from, splits }: Word): boolean =>
    shape === UNKNOWN && !splits && /^\$\w*_UR[LI]$/.test(from.join());
  return args.map((each) => (isAddress(each) ? word(`db://${UNKNOWN}`, each.from) : each));
}
