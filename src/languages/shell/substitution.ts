import type { ParsedScript } from "unbash";
import type { Word } from "../../text/word.ts";
import { cannotRead, Output, type Scope } from "./context.ts";

interface Substitution {
  readonly text: string;
  readonly script: ParsedScript | undefined;
}

/** Runs the inside of `$(…)`, backticks or `<(…)`, and returns what it prints. */
export function substitute({ text, script }: Substitution, scope: Scope, stdin = scope.context.stdin): Word {
  const { context } = scope;
  const output = new Output({ kind: "substitution" });
  if (!script) cannotRead(text, "a substitution does not parse", context);
  else if (/^\$\{/.test(text)) {
    cannotRead(text, "a substitution runs in the shell itself and may change its variables", context);
  }
  if (script) context.run(script, [scope.state], { ...context, stdin, output, loop: undefined, call: undefined });
  return output.text;
}
