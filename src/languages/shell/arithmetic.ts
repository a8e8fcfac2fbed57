import { forEachChild, type SyntaxNode } from "unbash";
import { NAME, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import { cannotRead, cannotSee, type Scope, sourceOf } from "./context.ts";
import { assign, valuesOf } from "./state.ts";
import { substitute } from "./substitution.ts";

// Bash evaluates arithmetic and subscripts a second time, so text there can run commands even in single quotes,
// and so can the value of any variable that is named there.

const SUBSTITUTION = /\$\(|`/;
const IDENTIFIER = /[A-Za-z_]\w*/g;
const ASSIGNED =
  /\b([A-Za-z_]\w*)\s*(?:\[[^\]]{0,99}\])?\s*(?:\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))|(?:\+\+|--)\s*([A-Za-z_]\w*)/g;

const DEFAULTED = /\$\{(\w+):?=/g;

export function checkQuoted(text: string, scope: Scope): void {
  if (SUBSTITUTION.test(text)) cannotRead(text, "bash would run a command hidden in quotes", scope.context);
}

/** For a word that bash takes as a variable's name, where `name[$(command)]` runs the command. */
export function checkName({ shape }: Word, scope: Scope): void {
  const subscript = shape.indexOf("[");
  if (subscript >= 0) checkQuoted(shape.slice(subscript), scope);
}

/** Follows what evaluating this text as a sum reads and assigns. */
export function evaluate(text: string, scope: Scope, seen = new Set<string>()): void {
  for (const name of text.match(IDENTIFIER) ?? []) {
    if (seen.has(name)) continue;
    seen.add(name);
    for (const value of valuesOf(scope.state, name) ?? []) evaluateWord(value, scope, seen);
  }
  for (const [, name = ""] of text.matchAll(DEFAULTED)) scope.state = assign(scope.state, name, [unknown()]);
  for (const [, before, after] of text.matchAll(ASSIGNED)) {
    scope.state = assign(scope.state, before ?? after ?? "", [word(NAME)]);
  }
}

export function evaluateWord(value: Word, scope: Scope, seen?: Set<string>): void {
  const { context } = scope;
  checkQuoted(value.shape, scope);
  if (value.shape.includes(UNKNOWN) && value.from.some((source) => !source.startsWith("$"))) {
    cannotSee(value.from.join(", "), "output that is used as a number could hold a command", context);
  }
  context.budget.nested(() => evaluate(value.shape, scope, seen));
}

/** Runs the substitutions in an arithmetic node or subscript, and evaluates it. */
export function evaluateNode(root: SyntaxNode, scope: Scope): void {
  // A long sum is a deep tree, so this keeps its own stack.
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if ("script" in node) {
      evaluateWord(substitute(node, scope), scope);
      continue;
    }
    if (node.type === "SingleQuoted" || node.type === "AnsiCQuoted") checkQuoted(node.value, scope);
    if (node.type === "ArithmeticWord" && !node.parts) checkQuoted(node.value, scope);
    forEachChild(node, (child) => pending.push(child));
  }
  evaluate(sourceOf(root, scope.context), scope);
}
