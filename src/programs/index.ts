import { matchesWildcard } from "../text/wildcard.ts";
import { FAMILIES } from "./families/index.ts";
import type { Program, Programs } from "./program.ts";
import { findIn } from "./tables.ts";

/** `python3.12` and `pip3` are `python` and `pip`. Where files ignore case, `RM.exe` is `rm`. */
export function unversioned(name: string, ignoresCase: boolean): string {
  return (ignoresCase ? name.toLowerCase().replace(/\.(?:exe|cmd)$/, "") : name).replace(
    /^(python|pypy|pip|php|ruby|perl)[\d.]+$/,
    "$1",
  );
}

const MAX_REMEMBERED = 5_000;
const shipped = new Map<string, Program | undefined>();

/** Loads only the family that has the name. */
function search(name: string): Program | undefined {
  const spaced = ` ${name} `;
  const home =
    FAMILIES.find(({ names }) => names.includes(spaced)) ??
    FAMILIES.find(({ wildcards }) => wildcards?.some((pattern) => matchesWildcard(pattern, name)));
  const facts = home && findIn(home.load().programs, name)?.facts;
  return facts && { ...facts, family: home.family };
}

function shippedFacts(name: string): Program | undefined {
  if (shipped.size > MAX_REMEMBERED) shipped.clear();
  if (!shipped.has(name)) shipped.set(name, search(name));
  return shipped.get(name);
}

const merging = (): typeof import("./merge.ts") => require("./merge.ts");

/** The user's own tables, nearest first, add to the shipped ones. */
export function factsAbout(name: string, own: readonly Programs[]): Program | undefined {
  return own.reduceRight((facts, table) => {
    const added = findIn(table, name)?.facts;
    return added ? merging().withOwnFacts(facts, added) : facts;
  }, shippedFacts(name));
}
