import { UNKNOWN } from "../../text/word.ts";
import type { Reader } from "../reader.ts";
import { type Context, eitherWay, type Flow, Output } from "./context.ts";
import { ARGUMENTS, assign, restore, type State, UNTRACKED, union } from "./state.ts";

/** `eval` and `source` run code in the shell itself. The engine finds the code, and hands it to `read`. */
export interface SharedShell {
  readonly read: Reader;
  /** How the line goes on. */
  flow(): Flow;
}

function evaluating(state: State, context: Context): SharedShell {
  let flow = eitherWay([state]);
  return {
    read: ({ text }, surroundings, report) => {
      const output = new Output();
      flow = context.runText(text.shape, [state], {
        ...context,
        surroundings,
        report,
        budget: surroundings.budget,
        output,
      });
      return output.text;
    },
    flow: () => flow,
  };
}

/**
 * The caller gets the file's directory and variables. A large file, such as a version manager's, often ends in a state
 * that is unknown throughout, and its functions are full of unknown code. Taking those over would only stop what follows.
 */
function handedBack(after: State, before: State): State {
  const cwd = after.cwd.includes(UNKNOWN) ? before.cwd : after.cwd;
  return restore({ ...after, cwd, functions: before.functions }, before, [ARGUMENTS, UNTRACKED]);
}

function sourcing(state: State, context: Context): SharedShell {
  let ends: readonly State[] = [];
  return {
    read: ({ text, args = [] }, surroundings, report) => {
      const entered = args.length > 1 ? assign(state, ARGUMENTS, args.slice(1)) : state;
      const call = { returned: [], active: context.call?.active ?? [] };
      const inFile = {
        ...context,
        surroundings,
        report,
        budget: surroundings.budget,
        output: new Output(),
        call,
        loop: undefined,
      };
      const { ok, failed } = context.runText(text.shape, [entered], inFile);
      ends = union(ends, ok, failed, call.returned);
      return inFile.output.text;
    },
    flow: () => eitherWay(ends.length ? union(ends.map((after) => handedBack(after, state))) : [state]),
  };
}

export function sharedShellFor(builtin: string, state: State, context: Context): SharedShell | undefined {
  if (builtin === "eval") return evaluating(state, context);
  return builtin === "source" || builtin === "." ? sourcing(state, context) : undefined;
}
