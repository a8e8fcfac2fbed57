import { hasGap } from "../../text/word.ts";
import type { Reader, Surroundings } from "../reader.ts";
import { Calls } from "./calls.ts";

/** Notes a program's calls. Returns the modules that it imports, if it does nothing but compute and make those calls. */
type Walk = (source: string, calls: Calls, surroundings: Surroundings) => readonly string[] | undefined;

export function inlineReader(walk: Walk): Reader {
  return ({ text: { shape } }, surroundings, report) => {
    const cause = surroundings.budget.parse(shape.length);
    if (cause) return report({ kind: "unreadable", cause });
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
