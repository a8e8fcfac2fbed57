import { hasGap } from "../../text/word.ts";
import type { Reader, Surroundings } from "../reader.ts";
import { Calls } from "./calls.ts";

/** Parsers take time in proportion to the text, and nobody types a longer program into a command. */
const MAX_CHARACTERS = 200_000;

/** Notes a program's calls. Returns the modules that it imports, if it does nothing but compute and make those calls. */
type Walk = (source: string, calls: Calls, surroundings: Surroundings) => readonly string[] | undefined;

export function inlineReader(walk: Walk): Reader {
  return ({ text: { shape } }, surroundings, report) => {
    if (shape.length > MAX_CHARACTERS) return undefined;
    const calls = new Calls(surroundings.home);
    let imports: readonly string[] | undefined;
    try {
      imports = walk(shape, calls, surroundings);
    } catch (error) {
      // Nesting that overflows the stack leaves the rest unread, and so unapproved.
      if (!(error instanceof RangeError)) throw error;
    }
    if (hasGap(shape)) imports = undefined;
    if (imports) report({ kind: "computes", imports });
    // The files of code that only computes need approval like any others. The rest is read like a script.
    for (const effect of calls.effects) report({ ...effect, followed: !imports });
    return undefined;
  };
}
