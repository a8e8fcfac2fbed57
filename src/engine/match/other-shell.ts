import { display, joinWords } from "../../text/word.ts";
import { isCatchAll, type Match } from "../rule.ts";
import { commandFor, type Step } from "../step.ts";
import { holds } from "./fields.ts";
import type { Query } from "./query.ts";

// An allow that was written with bash in mind also holds in PowerShell and cmd, but only for what its author meant.

const SAYS_WHAT_IT_IS_FOR = ["command", "program", "family", "does", "access", "file_path"];

/** The step, with its command written out as it runs: without aliases, splatting or expressions. */
function writtenOut(step: Step): Step {
  const command = commandFor(step);
  if (!command) return step;
  const plain = { ...command, source: display(joinWords(command.words, " ").shape) };
  return step.kind === "run" ? plain : { ...step, parent: plain };
}

/** `ni *` is about a package manager and not `New-Item`, and "everything but rm" is not about `Remove-Item`. */
export function carriesOver(match: Match, query: Query): boolean {
  if (isCatchAll(match) || !SAYS_WHAT_IT_IS_FOR.some((field) => field in match)) return false;
  return match.command === undefined || holds({ command: match.command }, { ...query, step: writtenOut(query.step) });
}
