import { joinWords, NAME, sourcesOf, UNKNOWN, unknown, unknownWords, type Word, word } from "../../text/word.ts";
import { TRACING } from "../reader.ts";
import { checkName, evaluateWord } from "./arithmetic.ts";
import { decideTest, flowOf, flowOfFileTest } from "./conditions.ts";
import { type Context, cannotRead, cannotSee, eitherWay, type Flow, NO_FLOW, type Scope } from "./context.ts";
import { lookUp, referredTo } from "./parameter.ts";
import {
  ARGUMENTS,
  assign,
  DIRECTORY_STACK,
  PREVIOUS_DIRECTORY,
  restore,
  type State,
  UNTRACKED,
  union,
  valuesOf,
} from "./state.ts";

/** What a builtin does to the shell itself. `flags` holds the letters of its leading options. */
type Builtin = (operands: readonly Word[], flags: string, scope: Scope) => Flow;

const MAX_LINES_FOLLOWED = 8;

function succeeds(state: State): Flow {
  return { ok: [state], failed: [] };
}

function changeDirectory(target: Word, scope: Scope, stack?: readonly Word[]): Flow {
  const { state } = scope;
  const searched = state.variables.has("CDPATH") && !/^[/.]/.test(target.shape);
  const { directory, succeeds } = scope.context.surroundings.at(state.cwd).enter(searched ? unknown() : target);
  let moved = assign({ ...state, cwd: directory }, PREVIOUS_DIRECTORY, [word(state.cwd)]);
  if (stack) moved = assign(moved, DIRECTORY_STACK, stack);
  if (moved.variables.has("PWD")) moved = assign(moved, "PWD", [word(directory)]);
  // `cd ""` succeeds and stays where it is, so an unknown may do the same.
  const mayStay = target.shape === UNKNOWN;
  return { ok: mayStay ? [moved, state] : [moved], failed: succeeds ? [] : [state] };
}

/** Gives each named variable a value that is read at run time. */
function fill(names: readonly Word[], value: Word, scope: Scope): State {
  let { state } = scope;
  for (const name of names) {
    checkName(name, scope);
    state = assign(state, name.value?.replace(/\[.*/s, "") ?? UNTRACKED, [value]);
  }
  return state;
}

const cd: Builtin = ([target, extra], flags, scope) => {
  // Bash refuses these. zsh may take the option for a directory, and replaces the first operand by the second.
  if (extra || /[^LPe-]/.test(flags)) return changeDirectory(unknown(), scope);
  const variable = target ? target.value === "-" && "OLDPWD" : "HOME";
  return changeDirectory(variable ? joinWords(lookUp(variable, scope.state)) : (target ?? unknown()), scope);
};

const read: Builtin = (operands, flags, scope) => {
  const input = scope.context.stdin ?? unknown();
  const names = operands.filter(({ value }) => value === undefined || /^[A-Za-z_]\w*(?:\[.*)?$/s.test(value));
  const lines = input.shape ? input.shape.replace(/\n$/, "").split("\n", MAX_LINES_FOLLOWED + 1) : [];
  const plain =
    names.length === 1 && /^[rd]*$/.test(flags) && lines.length <= MAX_LINES_FOLLOWED && !input.shape.includes("\\");
  const values = plain ? lines.map((line) => word(line.trim(), input.from)) : [unknownWords(input.from)];
  const targets = names.length ? names : [word("REPLY")];
  return {
    ok: union(values.map((value) => fill(targets, value, scope))),
    failed: [fill(targets, unknown(input.from), scope)],
  };
};

const readArray: Builtin = (operands, flags, scope) => {
  if (flags.includes("C")) cannotRead("mapfile -C", "its callback runs for each line", scope.context);
  return eitherWay([fill([operands.at(-1) ?? word("MAPFILE")], unknownWords(scope.context.stdin?.from), scope)]);
};

const test: Builtin = (operands, flags, scope) => {
  for (const [index, operand] of operands.entries()) {
    if (flags.includes("v") || operands[index - 1]?.value === "-v") checkName(operand, scope);
  }
  const words = operands.at(-1)?.value === "]" ? operands.slice(0, -1) : operands;
  const all = flags ? [word(`-${flags}`), ...words] : words;
  const values = all.map(({ value }) => value);
  return flowOfFileTest(values, scope) ?? flowOf(decideTest(all), scope.state);
};

function leave(place: (context: Context) => State[] | undefined): Builtin {
  return ([levels], _flags, { state, context }) => {
    const states = place(context);
    states?.push(state);
    // Outside a loop or function the builtin fails and the line goes on. Leaving several loops is not followed.
    return states && !(context.loop && place(context) !== context.call?.returned && levels)
      ? NO_FLOW
      : eitherWay([state]);
  };
}

function defer(code: Word, { context }: Scope): void {
  context.deferred.set(code.shape, (states) => context.runText(code.shape, states, context));
}

/** `export`, `local` and their like, for operands that are only names or that were quoted. */
const declare: Builtin = (operands, flags, scope) => {
  for (const operand of operands) {
    const name = /^[A-Za-z_]\w*/.exec(operand.shape)?.[0];
    const rest = operand.shape.slice(name?.length);
    if (rest.startsWith("[") || rest.startsWith("=(")) checkName(word(`[${rest}`), scope);
    if (name && rest.startsWith("=") && flags.includes("n")) {
      // It is a reference, except for `export -n`.
      const held = referredTo([word(rest.slice(1), operand.from)], scope);
      scope.state = assign(scope.state, name, [unknown([...operand.from, ...sourcesOf(held)])]);
    } else if (name && rest.startsWith("="))
      scope.state = assign(scope.state, name, [word(rest.slice(1), operand.from)]);
    else if (name && rest) scope.state = assign(scope.state, name, [unknown(operand.from)]);
    else if (!name) cannotSee(operand.shape, "it sets variables that can't be named before it runs", scope.context);
  }
  return succeeds(scope.state);
};

/** Under `set -x`, the shell prints the words of each command. */
function withTracing(operands: readonly Word[], flags: string, state: Scope["state"]): Scope["state"] {
  const words = operands.map(({ shape }) => shape).join(" ");
  if (/^\+(?:[a-z]*x|o xtrace)/.test(words)) return assign(state, TRACING, []);
  const starts = flags.includes("x") || (flags.includes("o") && words.includes("xtrace"));
  return starts ? assign(state, TRACING, [word("on")]) : state;
}

export const DECLARATIONS = new Set(["export", "local", "declare", "typeset", "readonly"]);

const BUILTINS: Readonly<Record<string, Builtin>> = {
  ...Object.fromEntries([...DECLARATIONS].map((name) => [name, declare])),
  cd,
  chdir: cd,
  pushd: ([target], flags, scope) => {
    const stack = [word(scope.state.cwd), ...(valuesOf(scope.state, DIRECTORY_STACK) ?? [])];
    return changeDirectory(target && !flags && !target.shape.startsWith("+") ? target : unknown(), scope, stack);
  },
  popd: (operands, flags, scope) => {
    const [top, ...stack] = valuesOf(scope.state, DIRECTORY_STACK) ?? [];
    return top ? changeDirectory(operands.length || flags ? unknown() : top, scope, stack) : eitherWay([scope.state]);
  },
  read,
  mapfile: readArray,
  readarray: readArray,
  getopts: (operands, _flags, scope) => eitherWay([fill([...operands.slice(1, 2), word("OPTARG")], unknown(), scope)]),
  printf: (operands, flags, scope) => {
    // `%n` assigns to the variable that its argument names.
    if (operands[0]?.shape.includes("%n")) return succeeds(fill(operands.slice(1), word(NAME), scope));
    if (!flags.startsWith("v")) return succeeds(scope.state);
    const name = flags.length > 1 ? [word(flags.slice(1))] : operands.slice(0, 1);
    return succeeds(fill(name, unknown(sourcesOf(operands)), scope));
  },
  echo: (_operands, _flags, { state }) => succeeds(state),
  test,
  "[": test,
  let: (operands, _flags, scope) => {
    for (const operand of operands) evaluateWord(operand, scope);
    return eitherWay([scope.state]);
  },
  unset: (operands, flags, scope) => {
    let { state } = scope;
    for (const operand of operands) {
      checkName(operand, scope);
      const name = operand.value ?? UNTRACKED;
      const functions = new Map(state.functions);
      if (!flags.includes("v")) functions.delete(name);
      state = { ...state, functions };
      if (flags.includes("f")) continue;
      if (name === "IFS") state = restore(state, { ...state, variables: new Map() }, [name]);
      else state = name.includes("[") ? fill([operand], unknownWords(), { ...scope, state }) : assign(state, name, []);
    }
    return succeeds(state);
  },
  set: (operands, flags, scope) => {
    const state = withTracing(operands, flags, scope.state);
    const values = flags.includes("o") || operands[0]?.shape.startsWith("+") ? [] : operands;
    return succeeds(values.length || flags.endsWith("-") ? assign(state, ARGUMENTS, values) : state);
  },
  shift: ([count = word("1")], _flags, { state }) => {
    const values = lookUp("@", state);
    const exact = count.value !== undefined && !values.some(({ splits }) => splits);
    return eitherWay([
      assign(state, ARGUMENTS, exact ? values.slice(Number(count.value)) : [unknownWords(sourcesOf(values))]),
    ]);
  },
  exit: () => NO_FLOW,
  return: leave(({ call }) => call?.returned),
  break: leave(({ loop }) => loop?.broken),
  continue: leave(({ loop }) => loop?.continued),
  trap: ([code, signal], _flags, scope) => {
    if (code && signal && code.value !== "-") defer(code, scope);
    return succeeds(scope.state);
  },
  alias: (operands, _flags, scope) => {
    for (const { shape, from } of operands) {
      if (shape.includes("=")) defer(word(shape.slice(shape.indexOf("=") + 1), from), scope);
    }
    return succeeds(scope.state);
  },
};

/** Splits a builtin's leading options, as one string of letters, from its operands. `--` adds a dash. */
export function splitFlags(args: readonly Word[]): { flags: string; operands: readonly Word[] } {
  let flags = "";
  let count = 0;
  for (const { value } of args) {
    if (!value || !/^-./.test(value)) break;
    flags += value.slice(1);
    count++;
    if (value === "--") break;
  }
  return { flags, operands: args.slice(count) };
}

export function runBuiltin(name: string, args: readonly Word[], scope: Scope): Flow | undefined {
  if (!Object.hasOwn(BUILTINS, name)) return undefined;
  const { flags, operands } = splitFlags(args);
  return BUILTINS[name]?.(operands, flags, scope);
}
