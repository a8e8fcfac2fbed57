import {
  type AndOr,
  type Case,
  type If,
  type ParsedScript,
  type Pipeline,
  parse,
  type Statement,
  type SyntaxNode,
} from "unbash";
import { checkLimit } from "../../text/limits.ts";
import { unknownWords, type Word } from "../../text/word.ts";
import { checkQuoted, evaluate, evaluateNode } from "./arithmetic.ts";
import { callFunction, runSimpleCommand } from "./command.ts";
import { caseFits, expandTest, flowOf, flowOfFileTest, plainWordsOf } from "./conditions.ts";
import { type Context, cannotRead, eitherWay, type Flow, NO_FLOW, Output, type Scope, type Shell } from "./context.ts";
import { expandWord } from "./expand.ts";
import { runArithmeticFor, runFor, runWhile } from "./loops.ts";
import { withRedirects } from "./redirects.ts";
import { type State, union } from "./state.ts";

function merge(flows: readonly Flow[]): Flow {
  if (flows.length === 1 && flows[0]) return flows[0];
  return { ok: union(...flows.map(({ ok }) => ok)), failed: union(...flows.map(({ failed }) => failed)) };
}

function ends({ ok, failed }: Flow): readonly State[] {
  return ok === failed ? ok : union(ok, failed);
}

function inEach(states: readonly State[], context: Context, action: (scope: Scope) => Flow): Flow {
  if (states.length > 1) context.output.branch();
  return merge(states.map((state) => action({ state, context })));
}

/** Runs a branch. One that can't be reached is still read, as if from `otherwise`, but leads nowhere. */
function runBranch(node: SyntaxNode, states: readonly State[], otherwise: readonly State[], context: Context): Flow {
  if (states.length) return run(node, states, context);
  if (!context.surroundings.isFollowed) runAside(node, otherwise, context);
  return NO_FLOW;
}

/** Runs something that has no bearing on the rest of the line. */
function runAside(node: SyntaxNode, states: readonly State[], context: Context): void {
  run(node, states, {
    ...context,
    output: new Output(context.output.stream),
    loop: undefined,
    call: context.call && { ...context.call, returned: [] },
  });
}

function runList(statements: readonly Statement[], entry: readonly State[], context: Context): Flow {
  let flow = eitherWay(entry);
  let latest = entry;
  for (const { command, background } of statements) {
    const states = ends(flow);
    if (states.length) latest = states;
    if (!background) flow = runBranch(command, states, latest, context);
    else if (states.length || !context.surroundings.isFollowed) runAside(command, latest, context);
    if (background) context.output.print(unknownWords());
  }
  return flow;
}

function runAndOr({ commands, operators }: AndOr, entry: readonly State[], context: Context): Flow {
  let flow: Flow = { ok: entry, failed: [] };
  for (const [index, command] of commands.entries()) {
    const onFailure = operators[index - 1] === "||";
    const [taken, skipped] = onFailure ? [flow.failed, flow.ok] : [flow.ok, flow.failed];
    if (taken.length && skipped.length) context.output.branch();
    const next = runBranch(command, taken, skipped.length ? skipped : entry, context);
    flow = onFailure
      ? { ok: union(skipped, next.ok), failed: next.failed }
      : { ok: next.ok, failed: union(skipped, next.failed) };
  }
  return flow;
}

function runPipeline({ commands, prefixes }: Pipeline, states: readonly State[], context: Context): Flow {
  let flow = eitherWay(states);
  let { stdin, input } = context;
  for (const [index, command] of commands.entries()) {
    const output = index === commands.length - 1 ? context.output : new Output({ kind: "pipe" });
    flow = run(command, states, { ...context, stdin, input, output });
    if (output !== context.output) [stdin, input] = [output.text, output.stream];
  }
  // Bash runs the last command in a subshell, and zsh in the shell itself.
  if (commands.length > 1) flow = eitherWay(union(states, ends(flow)));
  const negated = prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
  return negated ? { ok: flow.failed, failed: flow.ok } : flow;
}

function runIf(node: If, entry: readonly State[], context: Context): Flow {
  const flows: Flow[] = [];
  let remaining = entry;
  context.output.branch();
  for (const branch of [node, ...node.elif]) {
    const { ok, failed } = runBranch(branch.clause, remaining, entry, context);
    flows.push(runBranch(branch.then, ok, entry, context));
    remaining = failed;
  }
  flows.push(node.else ? runBranch(node.else, remaining, entry, context) : { ok: remaining, failed: [] });
  return merge(flows);
}

function runCase(node: Case, scope: Scope): Flow {
  const { value } = expandWord(node.word, scope);
  scope.context.output.branch();
  let settled = false;
  const flows: Flow[] = [];
  let fallingThrough: readonly State[] = [];
  for (const item of node.items) {
    for (const pattern of item.pattern) expandWord(pattern, scope);
    const fits = item.pattern.map(({ text }) => caseFits(text, value));
    const entering = settled || fits.every((each) => each === false) ? [] : [scope.state];
    const flow = runBranch(item.body, union(entering, fallingThrough), [scope.state], scope.context);
    settled ||= fits.includes(true) && !item.terminator?.includes("&");
    if (item.terminator?.includes("&")) fallingThrough = union(fallingThrough, ends(flow));
    flows.push(flow);
  }
  return merge(settled ? flows : [...flows, eitherWay([scope.state])]);
}

function runScript(script: ParsedScript, states: readonly State[], outer: Context): Flow {
  const context = script.source === undefined ? outer : { ...outer, source: script.source };
  const [error] = script.errors ?? [];
  if (error) {
    const line = context.source.slice(context.source.lastIndexOf("\n", error.pos - 1) + 1).split("\n", 1)[0];
    cannotRead(line || context.source, `it does not parse: ${error.message}`, context);
  }
  return runList(script.commands, states, context);
}

function runCompound(node: SyntaxNode, states: readonly State[], context: Context): Flow {
  switch (node.type) {
    case "Script":
      return runScript(node, states, context);
    case "BraceGroup":
      return run(node.body, states, context);
    case "Subshell":
    case "Coproc":
      if (node.type === "Coproc" && node.name) for (const state of states) expandWord(node.name, { state, context });
      run(node.body, states, { ...context, loop: undefined, call: context.call && { ...context.call, returned: [] } });
      return eitherWay(states);
    case "Redirected":
      return inEach(states, context, (scope) =>
        withRedirects(node.redirects, scope, (inner) => run(node.command, [scope.state], inner)),
      );
    case "If":
      return runIf(node, states, context);
    case "Case":
      return inEach(states, context, (scope) => runCase(node, scope));
    case "For":
    case "Select":
      return inEach(states, context, ({ state }) => runFor(node, state, context));
    case "ArithmeticFor":
      return inEach(states, context, ({ state }) => runArithmeticFor(node, state, context));
    case "While":
      return runWhile(node, states, context);
    case "TestCommand":
      return inEach(states, context, (scope) => {
        const result = expandTest(node.expression, scope);
        return flowOfFileTest(plainWordsOf(node.expression), scope) ?? flowOf(result, scope.state);
      });
    case "ArithmeticCommand":
      return inEach(states, context, (scope) => {
        if (node.expression) evaluateNode(node.expression, scope);
        else checkQuoted(node.body, scope);
        evaluate(node.body, scope);
        return eitherWay([scope.state]);
      });
    case "Function": {
      const definition = { node, source: context.source };
      // A function that is never called by name may still be run, by a trap or a child shell.
      if (!context.surroundings.isFollowed)
        context.deferred.set(node, (last) => {
          for (const state of last) callFunction(definition, [unknownWords()], state, context);
        });
      const define = (state: State): State => ({
        ...state,
        functions: new Map(state.functions).set(node.name.value, definition),
      });
      return { ok: states.map(define), failed: [] };
    }
    default:
      throw new Error(`unexpected shell syntax: ${node.type}`);
  }
}

function run(node: SyntaxNode, states: readonly State[], context: Context): Flow {
  context.budget.spend(states.length);
  switch (node.type) {
    case "Command":
      return inEach(states, context, ({ state }) => runSimpleCommand(node, state, context));
    case "CompoundList":
      return runList(node.commands, states, context);
    case "AndOr":
      return runAndOr(node, states, context);
    case "Pipeline":
      return runPipeline(node, states, context);
    default:
      return context.budget.nested(() => runCompound(node, states, context));
  }
}

function runText(source: string, states: readonly State[], context: Context): Flow {
  checkLimit("characters in a command", source.length);
  context.budget.spend(1, source.length);
  if (source.includes("\0")) cannotRead(source, "it holds a NUL character", context);
  return run(parse(source), states, { ...context, source });
}

/** Reports everything that this shell text may do, and returns what it prints. Nothing is run. */
export function interpret(source: string, state: State, shell: Shell): Word {
  const { budget, stdin } = shell.surroundings;
  const context: Context = { ...shell, budget, source, stdin, output: new Output(), deferred: new Map(), run, runText };
  const last = ends(runText(source, [state], context));
  const printed = context.output.text;
  for (const deferred of context.deferred.values()) deferred(last.length ? last : [state]);
  return printed;
}
