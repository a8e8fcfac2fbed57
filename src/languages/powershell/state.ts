import { checkLimit } from "../../text/limits.ts";
import { groupBy } from "../../text/lists.ts";
import { sourcesOf, UNKNOWN, unknown } from "../../text/word.ts";
import type { Variable, Variables } from "../reader.ts";
import type { Block } from "./syntax.ts";
import { anyOf, type Item, only, type Value } from "./value.ts";

/** One way that the line may have gone so far. */
export interface State {
  readonly cwd: string;
  /** What `Push-Location` has left behind, the latest last. */
  readonly stack: readonly string[];
  /** By their names in lower case. */
  readonly variables: ReadonlyMap<string, Value>;
  /** What the line has set in `$env:`. */
  readonly environment: Variables;
  readonly functions: ReadonlyMap<string, Block>;
}

/** More ways than this are merged into one, in which whatever differs is unknown. */
const MAX_STATES = 8;

export function assign(state: State, name: string, value: Value): State {
  checkLimit("variables", state.variables.size);
  return { ...state, variables: new Map(state.variables).set(name, value) };
}

/** Gives the named variables back what they held in `earlier`. */
export function restore(state: State, earlier: State, names: Iterable<string>): State {
  const variables = new Map(state.variables);
  for (const name of names) {
    const value = earlier.variables.get(name);
    if (value) variables.set(name, value);
    else variables.delete(name);
  }
  return { ...state, variables };
}

function sameItem(a: Item, b: Item | undefined): boolean {
  if (a.shape !== b?.shape || a.from.join() !== b.from.join() || a.files?.join() !== b.files?.join()) return false;
  return a.block === b.block && a.table === b.table && !a.isFile === !b.isFile && a.splits === b.splits;
}

function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return a === b || (!!a && a.length === b?.length && a.every((item, index) => sameItem(item, b[index])));
}

function sameVariable(a: Variable | undefined, b: Variable | undefined): boolean {
  return sameValue(a?.values, b?.values);
}

function sameMap<T>(a: ReadonlyMap<string, T>, b: ReadonlyMap<string, T>, same: (a: T, b?: T) => boolean): boolean {
  return a === b || (a.size === b.size && [...a].every(([name, each]) => same(each, b.get(name))));
}

export function isSame(a: State, b: State): boolean {
  if (a === b) return true;
  if (a.cwd !== b.cwd || a.stack.join() !== b.stack.join() || !sameMap(a.functions, b.functions, Object.is))
    return false;
  return sameMap(a.variables, b.variables, sameValue) && sameMap(a.environment, b.environment, sameVariable);
}

function mergeTwo(a: State, b: State): State {
  if (a === b) return a;
  const variables = new Map([...b.variables, ...a.variables]);
  for (const name of variables.keys()) {
    const [one, other] = [a.variables.get(name), b.variables.get(name)];
    const areTables = [one, other].every((value = []) => only(value)?.table);
    if (!sameValue(one, other)) variables.set(name, anyOf(one ?? [], other ?? [], areTables));
  }
  const environment = new Map([...b.environment, ...a.environment]);
  for (const name of environment.keys()) {
    const [one, other] = [a.environment.get(name), b.environment.get(name)];
    const from = sourcesOf([one?.values[0], other?.values[0]]);
    if (!sameVariable(one, other)) environment.set(name, { values: [unknown(from)], exported: true });
  }
  return {
    cwd: a.cwd === b.cwd ? a.cwd : UNKNOWN,
    stack: a.stack.join() === b.stack.join() ? a.stack : [UNKNOWN],
    variables,
    environment,
    functions: new Map([...a.functions, ...b.functions]),
  };
}

/** One state that covers all of these. */
export function merged(states: readonly State[], ifNone: State): State {
  return states.length ? states.reduce(mergeTwo) : ifNone;
}

export function union(...lists: (readonly State[])[]): readonly State[] {
  let all: State[] = [];
  for (const state of lists.flat()) {
    if (!all.some((each) => isSame(each, state))) all.push(state);
    if (all.length <= MAX_STATES) continue;
    // The directory matters most, so ways that share one are merged first.
    const byDirectory = [...groupBy(all, ({ cwd }) => cwd).values()].map((group) => merged(group, state));
    all = byDirectory.length < MAX_STATES ? byDirectory : [merged(all, state)];
  }
  return all;
}
