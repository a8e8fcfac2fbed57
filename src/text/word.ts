// What a word will hold is often only partly known. Its shape keeps the known text and puts one of these
// Unicode noncharacters wherever something is decided at run time, so that the gap survives joining, path
// resolution and a second parse by `sh -c`.

/** Any text at all. */
export const UNKNOWN = "\uFDD0";
/** Text that can be neither an option nor a way out of a directory: a number, a hash, a branch name. */
export const NAME = "\uFDD1";
/** The glob characters `*`, `?` and `[`, where they are not quoted. */
export const STAR = "\uFDD2";
export const ONE = "\uFDD3";
export const BRACKET = "\uFDD4";
/** A path segment that stands for any number of directories, as in what `find` prints. */
export const DEEP = "\uFDD5";

const GAP = /[\uFDD0-\uFDD5]/;
const GLOB = /[\uFDD2-\uFDD5]/;
const SPELLINGS = ["…", "…", "*", "?", "[", "**"];

export interface Word {
  /** The text, if all of it is known before the line runs. */
  readonly value: string | undefined;
  readonly shape: string;
  /** Programs whose output is in it, and inherited variables as `$NAME`. */
  readonly from: readonly string[];
  /** It may turn out to be several words. */
  readonly splits?: boolean;
  /** It is the unread contents of these files. */
  readonly files?: readonly string[];
  /** What reading it as a file gives, for `<(…)`. */
  readonly contents?: Word;
}

const NOWHERE: readonly string[] = [];

export function word(shape: string, from: readonly string[] = NOWHERE): Word {
  return { value: hasGap(shape) ? undefined : shape, shape, from };
}

export function unknown(from: readonly string[] = NOWHERE): Word {
  return word(UNKNOWN, from);
}

/** Any number of unknown words. */
export function unknownWords(from: readonly string[] = NOWHERE): Word {
  return { ...unknown(from), splits: true };
}

export function hasGap(shape: string): boolean {
  return GAP.test(shape);
}

export function hasGlob(shape: string): boolean {
  return GLOB.test(shape);
}

export function sourcesOf(words: readonly (Word | undefined)[]): readonly string[] {
  let sources = NOWHERE;
  for (const each of words) {
    if (each?.from.length) sources = sources.length ? [...new Set([...sources, ...each.from])] : each.from;
  }
  return sources;
}

export function joinWords(words: readonly Word[], separator = ""): Word {
  if (words.length === 1 && words[0]) return words[0];
  return word(words.map((each) => each.shape).join(separator), sourcesOf(words));
}

/** A shape as people read it. */
export function display(shape: string): string {
  if (!hasGap(shape)) return shape;
  return shape.replace(/[\uFDD0-\uFDD5]/g, (gap) => SPELLINGS[gap.charCodeAt(0) - 0xfdd0] ?? gap);
}

/** Marks the glob characters of unquoted text. */
export function activateGlobs(text: string): string {
  return text.replace(/[*?]|\[(?=[^/[]+\])/g, (character) =>
    character === "*" ? STAR : character === "?" ? ONE : BRACKET,
  );
}

export function fillGaps(shape: string, filler: string): string {
  return shape.replace(/[\uFDD0-\uFDD5]/g, () => filler);
}

/** The text before the first gap. */
export function knownStart(shape: string): string {
  const gap = shape.search(GAP);
  return gap < 0 ? shape : shape.slice(0, gap);
}

export function isWhollyUnknown(shape: string): boolean {
  return /^\uFDD0+$/.test(shape);
}

/** A glob that matches at least what the shape does, and has no wildcards but `*` and `**`. */
export function withStarsOnly(shape: string): string {
  return display(shape.replace(/[\uFDD1\uFDD3]|\uFDD4[^\]]*\]/g, "*"));
}

/** In older shells a directory glob such as `.*` also matches `..`. */
export function mayMatchParent(path: string): boolean {
  return /\/\.[\uFDD2-\uFDD4][^/]*\//.test(path);
}

/** An unquoted `?` that matches no file stays what it is, as in a URL. */
export function withQuestionMarks(shape: string): string {
  return shape.replaceAll(ONE, "?");
}

/** The words, with a placeholder such as `{}` filled in. */
export function substituted(words: readonly Word[], placeholder: string, path: Word): Word[] {
  return words.map((each) =>
    each.shape.includes(placeholder)
      ? word(
          each.shape.replaceAll(placeholder, () => path.shape),
          each.from,
        )
      : each,
  );
}

/** The text between the gaps, with glob characters as they were written. */
export function knownParts(shape: string): string[] {
  return hasGap(shape) ? shape.split(/[\uFDD0\uFDD1]/).map(display) : [shape];
}

/** The paths that it names can be found on the disk: it has no gaps but wildcards. */
export function isListable(shape: string): boolean {
  return !/[\uFDD0\uFDD1]/.test(shape);
}
