import type { Function as FunctionNode } from "unbash";
import { checkLimit } from "../../text/limits.ts";
import { sourcesOf, UNKNOWN, unknown, unknownWords, type Word, word } from "../../text/word.ts";
import type { Surroundings, Variable, Variables } from "../reader.ts";

export interface ShellFunction {
  readonly node: FunctionNode;
  /** The text that the node's positions index. */
  readonly source: string;
}

/** One way that the line may have gone so far. */
export interface State {
  /** The shape of an absolute path. */
  readonly cwd: string;
  readonly home: string;
  /** The `TMPDIR` that the shell inherits. */
  readonly temp: string | undefined;
  /** What this line has set. A variable that is absent is inherited, and so unknown. */
  readonly variables: Variables;
  readonly functions: ReadonlyMap<string, ShellFunction>;
}

/** Names for shell state that is kept among the variables. No assignment can spell them. */
export const ARGUMENTS = "@";
export const DIRECTORY_STACK = "<stack>";
export const PREVIOUS_DIRECTORY = "<previous>";
/** Set once the line has used a feature, such as `declare -n`, after which any assignment may change any variable. */
export const UNTRACKED = "<untracked>";

/** Set where a test has found no file at this absolute path. */
export function absenceOf(path: string): string {
  return `<absent>${path}`;
}

/** More ways than this are merged into one, in which whatever differs is unknown. */
const MAX_STATES = 16;

/** A new shell sees only the variables that were exported to it. */
export function initialState(surroundings: Surroundings): State {
  const { cwd, home, variables } = surroundings;
  const temp = surroundings.variable("TMPDIR")?.value || undefined;
  const inherited = [...variables].filter(([name, { exported }]) => exported || name === "HOME");
  return { cwd, home, temp, variables: new Map(inherited), functions: new Map() };
}

/** Sets `$0` and the arguments that follow it. */
export function withArguments(state: State, args: readonly Word[] | undefined): State {
  return args ? assign(assign(state, ARGUMENTS, args.slice(1)), "0", args.slice(0, 1)) : state;
}

export function valuesOf(state: State, name: string): readonly Word[] | undefined {
  const values = state.variables.get(name)?.values;
  if (state.variables.has(UNTRACKED)) return [unknown(sourcesOf(values ?? []))];
  if (values) return values;
  if (name === "HOME") return [word(state.home)];
  if (name === "TMPDIR" && state.temp) return [word(state.temp)];
  if (name === "PWD") return [word(state.cwd)];
  return name === "OLDPWD" ? valuesOf(state, PREVIOUS_DIRECTORY) : undefined;
}

export function assign(state: State, name: string, values: readonly Word[], exported?: boolean): State {
  checkLimit("variables", state.variables.size);
  const variable = { values, exported: exported ?? state.variables.get(name)?.exported ?? false };
  return { ...state, variables: new Map(state.variables).set(name, variable) };
}

/** Gives the named variables back what they held in `earlier`. */
export function restore(state: State, earlier: State, names: Iterable<string>): State {
  const variables = new Map(state.variables);
  for (const name of names) {
    const variable = earlier.variables.get(name);
    if (variable) variables.set(name, variable);
    else variables.delete(name);
  }
  return { ...state, variables };
}

/** A local hides the variable of its name, whose `outer` values are kept beside it until the function returns. */
export function makeLocal(
  state: State,
  name: string,
  depth: number,
  outer: readonly Word[],
  values: readonly Word[],
): State {
  const hidden = `<${depth}>${name}`;
  return state.variables.has(hidden) ? state : assign(assign(state, hidden, outer), name, values);
}

export function dropLocals(state: State, depth: number): State {
  const [variables, prefix] = [new Map(state.variables), `<${depth}>`];
  for (const [key, { values }] of state.variables) {
    const name = key.slice(prefix.length);
    if (key.startsWith(prefix))
      variables.set(name, { values, exported: variables.get(name)?.exported ?? false }).delete(key);
  }
  return { ...state, variables };
}

function sameVariable(a: Variable | undefined, b: Variable | undefined): boolean {
  if (a === b) return true;
  if (!a || !b || a.exported !== b.exported || a.values.length !== b.values.length) return false;
  return a.values.every(({ shape, from }, index) => {
    const other = b.values[index];
    return shape === other?.shape && from.join() === other.from.join();
  });
}

function sameEntries<T>(
  a: ReadonlyMap<string, T>,
  b: ReadonlyMap<string, T>,
  same: (a: T, b: T | undefined) => boolean,
): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const [key, value] of a) if (!same(value, b.get(key))) return false;
  return true;
}

export function sameState(a: State, b: State): boolean {
  return (
    a === b ||
    (a.cwd === b.cwd &&
      sameEntries(a.variables, b.variables, sameVariable) &&
      sameEntries(a.functions, b.functions, (left, right) => left.node === right?.node))
  );
}

/** One state that covers all of these. */
export function widen(first: State, others: readonly State[]): State {
  const states = [first, ...others];
  const variables = new Map<string, Variable>();
  for (const name of new Set(states.flatMap((state) => [...state.variables.keys()]))) {
    const versions = states.map((state) => state.variables.get(name));
    const [version] = versions;
    if (version && versions.every((other) => sameVariable(version, other))) {
      variables.set(name, version);
    } else {
      const from = sourcesOf(versions.flatMap((each) => each?.values ?? []));
      variables.set(name, { values: [unknownWords(from)], exported: versions.some((each) => each?.exported) });
    }
  }
  const functions = [...first.functions].filter(([name, { node }]) =>
    others.every((other) => other.functions.get(name)?.node === node),
  );
  const cwd = others.every((other) => other.cwd === first.cwd) ? first.cwd : UNKNOWN;
  return { ...first, cwd, variables, functions: new Map(functions) };
}

export function union(...groups: (readonly State[])[]): readonly State[] {
  let states: State[] = [];
  for (const group of groups) {
    for (const state of group) {
      if (states.some((other) => sameState(state, other))) continue;
      if (states.length === MAX_STATES) states = [widen(state, states)];
      else states.push(state);
    }
  }
  return states;
}
