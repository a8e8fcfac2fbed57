import type { ArithmeticFor, For, Select, SyntaxNode, While } from "unbash";
import { hasGlob, UNKNOWN, unknownWords, type Word } from "../../text/word.ts";
import { evaluateNode } from "./arithmetic.ts";
import { type Context, eitherWay, type Flow } from "./context.ts";
import { expandArguments } from "./expand.ts";
import { lookUp } from "./parameter.ts";
import { assign, type State, sameState, union, widen } from "./state.ts";

/** After this many rounds, whatever still changes from one round to the next is taken as unknown. */
const EXACT_ROUNDS = 2;

/** The states at the top of a loop that may go round any number of times. */
function repeat(entry: readonly State[], round: (states: readonly State[]) => readonly State[]): readonly State[] {
  let seen = entry;
  let fresh = entry;
  for (let count = 1; fresh.length; count++) {
    const after = round(fresh).filter((state) => !seen.some((other) => sameState(state, other)));
    const [first] = after;
    if (first && count >= EXACT_ROUNDS) {
      const wide = widen(first, [...after, ...seen]);
      fresh = seen.some((other) => sameState(wide, other)) ? [] : [wide];
    } else {
      fresh = after;
    }
    seen = union(seen, fresh);
  }
  return seen;
}

function runBody(body: SyntaxNode, states: readonly State[], broken: State[], context: Context): readonly State[] {
  const loop = { broken, continued: [] };
  const { ok, failed } = context.run(body, states, { ...context, loop });
  return union(ok, failed, loop.continued);
}

/** If the unknown in `$dir/.env` is split, the loop also gets pieces that lack the text around it. */
function withPieces(item: Word): Word[] {
  return item.splits && item.shape !== UNKNOWN && item.shape.includes(UNKNOWN)
    ? [unknownWords(item.from), item]
    : [item];
}

export function runFor(node: For | Select, entry: State, context: Context): Flow {
  const scope = { state: entry, context };
  const items = node.wordlist?.flatMap((item) => expandArguments(item, scope)) ?? lookUp("@", entry);
  const broken: State[] = [];
  let states: readonly State[] = [scope.state];
  for (const item of items.flatMap(withPieces)) {
    const value = { ...item, splits: false };
    const round = (from: readonly State[]): readonly State[] =>
      runBody(node.body, union(from.map((state) => assign(state, node.name.value, [value]))), broken, context);
    if (item.splits || hasGlob(item.shape) || node.type === "Select") {
      context.output.branch();
      states = repeat(states, round);
    } else if (states.length) {
      states = round(states);
    }
  }
  if (!items.length) runBody(node.body, states, [], context);
  return eitherWay(union(states, broken));
}

export function runWhile(node: While, entry: readonly State[], context: Context): Flow {
  const left: State[] = [];
  context.output.branch();
  repeat(entry, (states) => {
    const { ok, failed } = context.run(node.clause, states, context);
    const [going, leaving] = node.kind === "while" ? [ok, failed] : [failed, ok];
    left.push(...leaving);
    return runBody(node.body, going.length ? going : states, left, context);
  });
  return eitherWay(union(left.length ? left : entry));
}

export function runArithmeticFor(node: ArithmeticFor, entry: State, context: Context): Flow {
  const scope = { state: entry, context };
  for (const part of [node.initialize, node.test, node.update]) if (part) evaluateNode(part, scope);
  const broken: State[] = [];
  context.output.branch();
  const states = repeat([scope.state], (from) => runBody(node.body, from, broken, context));
  return eitherWay(union(states, broken));
}
