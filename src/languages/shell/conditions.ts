import type { TestExpression } from "unbash";
import { nameOf } from "../../text/paths.ts";
import { isEnvFileName } from "../../text/secret-names.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { type Word, word } from "../../text/word.ts";
import { checkName, evaluateWord } from "./arithmetic.ts";
import type { Flow, Scope } from "./context.ts";
import { expandWord } from "./expand.ts";
import { absenceOf, assign, type State } from "./state.ts";

/** Whether a condition holds, or nothing if that is only known at run time. */
type Outcome = boolean | undefined;

const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  "-eq": (a, b) => a === b,
  "-ne": (a, b) => a !== b,
  "-lt": (a, b) => a < b,
  "-le": (a, b) => a <= b,
  "-gt": (a, b) => a > b,
  "-ge": (a, b) => a >= b,
};

export function flowOf(outcome: Outcome, state: State): Flow {
  const states = [state];
  return { ok: outcome === false ? [] : states, failed: outcome === true ? [] : states };
}

/** For `-f .env` and its like: the branch that makes a missing env file replaces none. */
export function flowOfFileTest(words: readonly (string | undefined)[], { state, context }: Scope): Flow | undefined {
  const negated = words[0] === "!";
  const [operator = "", path = "", ...more] = words.slice(negated ? 1 : 0);
  if (more.length || !/^-[efs]$/.test(operator) || !isEnvFileName(nameOf(path))) return undefined;
  const absent = assign(state, absenceOf(context.surroundings.at(state.cwd).absolute(word(path))), []);
  return negated ? { ok: [absent], failed: [state] } : { ok: [state], failed: [absent] };
}

/** The words of a `[[ … ]]` that has one operator, and an operand that needs no expanding. */
export function plainWordsOf(node: TestExpression): string[] {
  if (node.type === "TestNot") return ["!", ...plainWordsOf(node.operand)];
  return node.type === "TestUnary" ? [node.operator, /^(["']?)([\w./-]+)\1$/.exec(node.operand.text)?.[2] ?? ""] : [];
}

/** Decides the plainest tests, with which scripts check their arguments. */
export function decideTest(words: readonly Word[]): Outcome {
  if (words.some(({ value }) => value === undefined)) return undefined;
  const [first = "", second = "", third = ""] = words.map(({ shape }) => shape);
  if (words.length === 2 && (first === "-z" || first === "-n")) return (second === "") === (first === "-z");
  if (words.length !== 3) return undefined;
  // In `[[ … ]]` the right side is a pattern.
  if (/^[!=]?=$/.test(second)) return /[*?[(\\]/.test(third) ? undefined : (first === third) === (second !== "!=");
  const areNumbers = [first, third].every((text) => /^(?:0|[1-9]\d{0,8})$/.test(text));
  return areNumbers && Object.hasOwn(COMPARISONS, second)
    ? COMPARISONS[second]?.(Number(first), Number(third))
    : undefined;
}

/** Whether a `case` pattern, as it was written, fits the word. */
export function caseFits(pattern: string, value: string | undefined): Outcome {
  if (pattern === "*") return true;
  const plain = /^(?:([\w*:.=/-]+)|"([\w:.=/ -]*)"|'([\w:.=/ -]*)')$/.exec(pattern);
  return plain && value !== undefined ? matchesWildcard(plain[1] ?? plain[2] ?? plain[3] ?? "", value) : undefined;
}

/** Expands the inside of `[[ … ]]`. */
export function expandTest(node: TestExpression, scope: Scope): Outcome {
  return scope.context.budget.nested(() => {
    switch (node.type) {
      case "TestUnary": {
        const operand = expandWord(node.operand, scope);
        if (node.operator === "-v") checkName(operand, scope);
        return decideTest([word(node.operator), operand]);
      }
      case "TestBinary": {
        const [left, right] = [expandWord(node.left, scope), expandWord(node.right, scope)];
        if (Object.hasOwn(COMPARISONS, node.operator)) for (const side of [left, right]) evaluateWord(side, scope);
        return decideTest([left, word(node.operator), right]);
      }
      case "TestLogical": {
        const outcomes = node.operands.map((operand) => expandTest(operand, scope));
        const deciding = node.operator === "||";
        return outcomes.includes(deciding) ? deciding : outcomes.includes(undefined) ? undefined : !deciding;
      }
      case "TestNot": {
        const outcome = expandTest(node.operand, scope);
        return outcome === undefined ? undefined : !outcome;
      }
      default:
        return expandTest(node.expression, scope);
    }
  });
}
