import { joinWords, word } from "../../text/word.ts";
import { asText, boolean, objectsFrom, only, SOME_NUMBER, textFrom, truthOf, type Value } from "./value.ts";

function isNumber(value: Value): boolean {
  return only(value)?.isNumber === true;
}

function add(left: Value, right: Value, isArray: boolean): Value {
  const first = only(left);
  if (isArray || left.length !== 1) return [...left, ...right];
  if (first?.isNumber) return SOME_NUMBER;
  // One item may be an array of one, which would grow, unless it is known to be a string.
  if (!first || first.table || first.isFile) return objectsFrom(left, right);
  return [joinWords([asText(left), asText(right)])];
}

function format(template: Value, values: Value): Value {
  const text = only(template)?.value;
  if (text === undefined || /\{(?!\d+\})/.test(text) || values.some(({ splits }) => splits))
    return [asText(textFrom(template, values))];
  const parts = text
    .split(/\{(\d+)\}/)
    .map((part, index) => (index % 2 ? asText(values.slice(Number(part), Number(part) + 1)) : word(part)));
  return [joinWords(parts)];
}

function equals(left: Value, right: Value): boolean | undefined {
  const [a, b] = [only(left), only(right)];
  const isPlain = [a, b].every((item) => item?.value !== undefined && !item.isNumber && item.truth === undefined);
  return isPlain ? a?.shape.toLowerCase() === b?.shape.toLowerCase() : undefined;
}

function decide(operator: string, left: Value, right: Value): boolean | undefined {
  const [a, b] = [truthOf(left), truthOf(right)];
  if (operator === "-not" || operator === "!") return a === undefined ? a : !a;
  if (operator === "-and") return a === false || b === false ? false : a && b;
  if (operator === "-or") return a || b || (a === false ? b : undefined);
  const isEqual = operator === "-eq" || operator === "-ne" ? equals(left, right) : undefined;
  return isEqual === undefined ? undefined : isEqual === (operator === "-eq");
}

/** The result of an operator. `isArray` says that its first operand surely is one. */
export function operate(operator: string, operands: readonly Value[], isArray: boolean): Value {
  const [left = [], right = []] = operands;
  const truth = isArray ? undefined : decide(operator, left, right);
  if (truth !== undefined) return boolean(truth);
  if (operator === "+" && operands.length > 1) return add(left, right, isArray);
  if (operator === "-f") return format(left, right);
  if (operator === "..") return SOME_NUMBER.map((item) => ({ ...item, splits: true }));
  if (/^[-*/%]$/.test(operator) && isNumber(left)) return SOME_NUMBER;
  if (operator === "-join" && !left.some(({ splits, isFile }) => splits || isFile))
    return [asText([joinWords(left, asText(right).shape)])];
  return /replace|split|join/.test(operator) ? textFrom(...operands) : objectsFrom(...operands);
}
