import type { Budget } from "../../text/limits.ts";
import { childOf } from "../../text/paths.ts";
import { matchesPieces } from "../../text/wildcard.ts";
import { BRACKET, DEEP, hasGap, hasGlob, NAME, ONE, STAR } from "../../text/word.ts";
import type { FileView } from "./file-view.ts";

/** Past this many directory entries, a glob is not expanded and counts as unknown. */
const MAX_ENTRIES = 5_000;

const SINGLE_CHARACTER = new RegExp(`${ONE}|${BRACKET}[!^]?.[^\\]]*\\]`, "g");

export function matcher(segment: string): (name: string) => boolean {
  // `?` and `[…]` are widened to `*`, which can only match more. The length keeps `?` from matching everything.
  const pieces = segment.replace(SINGLE_CHARACTER, STAR).split(STAR);
  const length = segment.includes(STAR) ? undefined : segment.replace(SINGLE_CHARACTER, ONE).length;
  return (name) => matchesPieces(pieces, name) && (length ?? name.length) === name.length;
}

/**
 * The paths that a glob names now, or nothing if there are too many. Where it may lead through any number of
 * directories, only the top one is looked at.
 */
export function expandGlob(path: string, view: FileView, budget: Budget): string[] | undefined {
  let matches = ["/"];
  let entries = 0;
  let seesHidden = false;
  for (const segment of path.split("/").slice(1)) {
    if (segment === DEEP) {
      seesHidden = true;
    } else if (!hasGlob(segment) || segment.includes(NAME)) {
      matches = matches.map((directory) => childOf(directory, segment));
    } else {
      const fits = matcher(segment);
      const hidden = seesHidden || segment.startsWith(".");
      const found: string[] = [];
      for (const directory of matches) {
        const names = view.list(directory);
        budget.spend(1);
        entries += names.length;
        if (entries > MAX_ENTRIES) return undefined;
        for (const { name } of names)
          if ((hidden || name[0] !== ".") && fits(name)) found.push(childOf(directory, name));
      }
      matches = found;
    }
  }
  return matches.filter(
    (match) => !hasGap(match) && (hasGlob(path.slice(path.lastIndexOf("/"))) || view.kindOf(match)),
  );
}
