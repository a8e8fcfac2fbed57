import type { TestExpression } from "unbash";
import { checkName, evaluateWord } from "./arithmetic.ts";
import type { Scope } from "./context.ts";
import { expandWord } from "./expand.ts";

/** Expands the inside of `[[ … ]]`. */
export function expandTest(node: TestExpression, scope: Scope): void {
  scope.context.budget.nested(() => {
    switch (node.type) {
      case "TestUnary": {
        const operand = expandWord(node.operand, scope);
        if (node.operator === "-v") checkName(operand, scope);
        break;
      }
      case "TestBinary":
        for (const side of [node.left, node.right]) {
          const value = expandWord(side, scope);
          if (/^-(?:eq|ne|[lg][te])$/.test(node.operator)) evaluateWord(value, scope);
        }
        break;
      case "TestLogical":
        for (const operand of node.operands) expandTest(operand, scope);
        break;
      case "TestNot":
        expandTest(node.operand, scope);
        break;
      case "TestGroup":
        expandTest(node.expression, scope);
    }
  });
}
