import type { Assignment, Command as CommandNode } from "unbash";
import { joinWords, sourcesOf, unknown, unknownWords, type Word, word } from "../../text/word.ts";
import { evaluateWord } from "./arithmetic.ts";
import { assignedValues } from "./assignment.ts";
import { DECLARATIONS, runBuiltin, splitFlags } from "./builtins.ts";
import { type Context, cannotRead, cannotSee, eitherWay, type Flow, isZsh, type Scope, sourceOf } from "./context.ts";
import { expandArguments } from "./expand.ts";
import { lookUp } from "./parameter.ts";
import { withRedirects } from "./redirects.ts";
import { sharedShellFor } from "./shared-shell.ts";
import {
  ARGUMENTS,
  assign,
  dropLocals,
  makeLocal,
  restore,
  type ShellFunction,
  type State,
  UNTRACKED,
  union,
} from "./state.ts";

function mapFlow({ ok, failed }: Flow, change: (state: State) => State): Flow {
  return ok === failed ? eitherWay(ok.map(change)) : { ok: ok.map(change), failed: failed.map(change) };
}

export function callFunction(definition: ShellFunction, args: readonly Word[], state: State, context: Context): Flow {
  const { node, source } = definition;
  const active = context.call?.active ?? [];
  context.deferred.delete(node);
  // One repeat with unknown arguments covers every deeper one.
  const repeats = active.filter((other) => other === node).length;
  if (repeats > 1) {
    cannotRead(node.name.text, "a function calls itself", context);
    return eitherWay([state]);
  }
  const call = { returned: [] as State[], active: [...active, node] };
  const entered = assign(state, ARGUMENTS, repeats ? [unknownWords(sourcesOf(args))] : args);
  const { ok, failed } = context.run(node.body, [entered], { ...context, source, call, loop: undefined });
  const flow = { ok: union(ok, call.returned), failed: union(failed, call.returned) };
  return mapFlow(flow, (after) => restore(dropLocals(after, call.active.length), state, [ARGUMENTS]));
}

/** Applies what `export`, `local`, `declare` and `readonly` add to an assignment. */
function declareVariables(command: string, args: readonly Word[], scope: Scope): void {
  const { flags, operands } = splitFlags(args);
  const { context } = scope;
  for (const { shape } of operands) {
    const name = /^[A-Za-z_]\w*/.exec(shape)?.[0];
    if (!name) continue;
    const values = lookUp(name, scope.state, true);
    if (command === "export" || flags.includes("x")) scope.state = assign(scope.state, name, values, true);
    if (flags.includes("i")) for (const value of values) evaluateWord(value, scope);
  }
  // References, case conversion and integers change what later assignments do. So does a failed one to a constant.
  if (command !== "export" && /[nlu]/.test(flags)) scope.state = assign(scope.state, UNTRACKED, []);
  if (command === "readonly" || /[ir]/.test(flags))
    cannotSee(command, "later assignments may not take effect as written", context);
}

/** Drops `command` and `builtin`, which run the builtin that follows in this same shell. */
function unwrapBuiltin(words: readonly Word[]): readonly Word[] {
  const start = words.findIndex(({ value }) => value !== "command" && value !== "builtin" && value !== "--");
  return start > 0 ? words.slice(start) : words;
}

function makeLocals(words: readonly Word[], depth: number, scope: Scope): void {
  const [command, ...args] = unwrapBuiltin(words);
  if (!/^(?:local|declare|typeset)$/.test(command?.shape ?? "")) return;
  const { flags, operands } = splitFlags(args);
  for (const { shape } of /[gpfF]/.test(flags) ? [] : operands) {
    const name = /^[A-Za-z_]\w*/.exec(shape)?.[0];
    if (!name) continue;
    const values = shape === name && isZsh(scope) ? [word("")] : [];
    scope.state = makeLocal(scope.state, name, depth, lookUp(name, scope.state, true), values);
  }
}

function execute(words: readonly Word[], source: string, state: State, context: Context): Flow {
  const called = words[0]?.value ?? "";
  const definition = state.functions.get(called);
  if (definition) {
    if (context.surroundings.familyOf(called)) cannotSee(source, "a function has taken this program's name", context);
    return callFunction(definition, words.slice(1), state, context);
  }
  const [first, ...args] = unwrapBuiltin(words);
  const name = first?.value ?? "";
  const shared = sharedShellFor(name, state, context);
  const { cwd, variables } = state;
  const stdin = context.stdin ?? "none";
  const streams = { input: context.input, output: context.output.stream };
  context.output.print(
    context.report({ kind: "run", words, source, cwd: word(cwd), variables, stdin, streams, inShell: shared?.read }),
  );
  if (shared) return shared.flow();
  const scope = { state, context };
  const flow = runBuiltin(name, args, scope) ?? eitherWay([state]);
  if (!DECLARATIONS.has(name)) return flow;
  declareVariables(name, args, scope);
  return { ok: [scope.state], failed: [] };
}

export function runSimpleCommand(node: CommandNode, state: State, context: Context): Flow {
  const scope: Scope = { state, context };
  const words = node.name ? expandArguments(node.name, scope) : [];
  const declared: [string, readonly Word[]][] = [];
  for (const argument of node.args) {
    if (argument.type === "Word") {
      for (const each of expandArguments(argument, scope)) words.push(each);
      continue;
    }
    const assigned = assignedValues(argument, scope);
    // Bash expands braces in `export name={a,b}`, though not in a plain assignment.
    const hasBraces =
      argument.value.type === "Word" && /\{[^{}]*(?:,|\.\.)/.test(argument.value.text.replace(/"[^"]*"|'[^']*'/g, ""));
    const values = hasBraces ? [unknown(sourcesOf(assigned))] : assigned;
    const isScalar = argument.value.type === "Word" && !argument.index;
    if (!isScalar) declared.push([argument.name, values]);
    words.push(isScalar ? joinWords([word(`${argument.name}=`), ...values]) : word(argument.name));
  }
  if (context.call) makeLocals(words, context.call.active.length, scope);
  for (const [name, values] of declared) scope.state = assign(scope.state, name, values);

  return withRedirects(node.redirects, scope, (redirected) => {
    const before = scope.state;
    const assignments = node.prefix.filter((part): part is Assignment => part.type === "Assignment");
    for (const assignment of assignments) {
      const values = assignedValues(assignment, scope);
      scope.state = assign(scope.state, assignment.name, values, words.length ? true : undefined);
    }
    if (!words.length) {
      // `$(<file)` prints the file.
      if (!assignments.length && redirected.stdin !== context.stdin && redirected.stdin)
        context.output.print(redirected.stdin);
      return eitherWay([scope.state]);
    }
    const flow = execute(words, sourceOf(node, context), scope.state, redirected);
    if (!assignments.length) return flow;
    const names = assignments.map(({ name }) => name);
    return mapFlow(flow, (after) => (after === scope.state ? before : restore(after, before, names)));
  });
}
