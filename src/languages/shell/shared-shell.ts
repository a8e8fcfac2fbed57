import { nameOf } from "../../text/paths.ts";
import { isEnvFileName } from "../../text/secret-names.ts";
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
      const output = new Output(context.output.stream);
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

/** What an env file sets is as secret as what is inherited, and is marked in the same way. */
function asInherited(after: State, before: State): State {
  const variables = new Map(after.variables);
  for (const [name, variable] of after.variables) {
    const values = variable.values.map((value) => ({ ...value, from: [...value.from, `$${name}`] }));
    if (variable !== before.variables.get(name)) variables.set(name, { ...variable, values });
  }
  return { ...after, variables };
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
        output: new Output(context.output.stream),
        call,
        loop: undefined,
      };
      const { ok, failed } = context.runText(text.shape, [entered], inFile);
      const reached = union(ok, failed, call.returned);
      const isEnvFile = isEnvFileName(nameOf(args[0]?.shape ?? ""));
      ends = union(ends, isEnvFile ? reached.map((after) => asInherited(after, state)) : reached);
      return inFile.output.text;
    },
    flow: () => eitherWay(ends.length ? union(ends.map((after) => handedBack(after, state))) : [state]),
  };
}

export function sharedShellFor(builtin: string, state: State, context: Context): SharedShell | undefined {
  if (builtin === "eval") return evaluating(state, context);
  return builtin === "source" || builtin === "." ? sourcing(state, context) : undefined;
}
