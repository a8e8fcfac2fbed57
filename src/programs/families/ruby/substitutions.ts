import { hasGap } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";

/** One `s///`, with a delimiter that does not pair, and without the flag that runs the replacement. */
const SUBSTITUTION = /\s*s([/|#!,~])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1[gimsx]*\s*(?:;|$)/sy;

/** `\c` takes the next character with it, and the others put code into a pattern. */
const RUNS_CODE = /\\c|\(\s*(?:\?\??|\*)\{/;

/** A group of the match or an anchor. Behind any other `$` or `@`, a subscript or block can hold code. */
const PLAIN_VARIABLE = /\$(?:\d+|\{\d+\}|&|[)|]|$)(?!\d|\s*(?:[[{]|->))|@[\w/.]+(?![\w/.]|\s*(?:[[{:']|->))/g;

function isPlain(part: string, delimiter: string): boolean {
  // Perl takes the backslash off a delimiter before it reads the rest.
  const unescaped = part.replace(/\\(.)/gs, (_, character) => (character === delimiter ? character : "_"));
  return !RUNS_CODE.test(part) && !/[$@]/.test(unescaped.replace(PLAIN_VARIABLE, ""));
}

/** `print if /…/`, and the same for a range of lines between two patterns. */
const SELECTION = /^\s*print (?:if|unless) \/((?:\\.|[^\\/])*)\/i?(?:\s*\.\.\s*\/((?:\\.|[^\\/])*)\/i?)?;?\s*$/s;

function isSelection(code: string): boolean {
  const [whole, ...patterns] = SELECTION.exec(code) ?? [];
  return whole !== undefined && patterns.every((pattern = "") => isPlain(pattern, "/"));
}

function isSubstitutions(code: string): boolean {
  SUBSTITUTION.lastIndex = 0;
  do {
    const [, delimiter, ...parts] = SUBSTITUTION.exec(code) ?? [];
    if (!delimiter || !parts.every((part) => isPlain(part, delimiter))) return false;
  } while (code.slice(SUBSTITUTION.lastIndex).trim());
  return true;
}

/** Whether a perl command does nothing but replace text or select lines, as sed would. */
export function worksLikeSed(invocation: Invocation): boolean {
  const code = valuesOf(invocation, "-e")
    .map(({ shape }) => shape)
    .join("\n");
  // Perl opens its operands in a way that runs `command|` and empties `>file`.
  const opensPlainly = invocation.operands.every(({ shape }) => !/[|<>]|^\s|\s$/.test(shape));
  const isKnown = has(invocation, "-p") ? isSubstitutions(code) : has(invocation, "-n") && isSelection(code);
  return isKnown && !has(invocation, "-M -I -F -c") && opensPlainly && !hasGap(code);
}
