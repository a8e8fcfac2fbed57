import { joinWords, sourcesOf, unknown, word } from "../../text/word.ts";
import { cannotSee, checkForHiddenBlock, Output, type Scope, SUBSTITUTION } from "./context.ts";
import { callMethod, callStatic, propertyOf } from "./members.ts";
import { operate } from "./operators.ts";
import { merged } from "./state.ts";
import type { Assignment, Expression, Member, Statement } from "./syntax.ts";
import { isHarmlessType } from "./types.ts";
import { anyOf, asText, type Item, objectsFrom, only, SOME_NUMBER, textFrom, type Value } from "./value.ts";
import { lookUp, setVariable } from "./variables.ts";

/** Where `Value` can't tell an array of one item from that item, these are the arrays. */
const arrays = new WeakSet<Value>();

function asArray(items: Value): Value {
  const array = [...items];
  arrays.add(array);
  return array;
}

/** Runs statements for what they put out. */
export function capture(body: readonly Statement[], scope: Scope): Value {
  const { context, state } = scope;
  const [first] = body;
  const [element, next] = body.length === 1 && first?.kind === "pipeline" ? first.elements : [];
  if (element && !next && !element.args && !element.redirects.length) return evaluate(element.head, scope);
  const output = new Output(SUBSTITUTION);
  scope.state = merged(context.run(body, [state], { ...context, output }), state);
  // In brackets, an assignment has a value.
  return first?.kind === "assignment" ? objectsFrom(output.value, valueOfTarget(first.target, scope)) : output.value;
}

function variableIn(target: Expression): string | undefined {
  if (target.kind === "member" || target.kind === "index") return variableIn(target.target);
  if (target.kind === "cast") return variableIn(target.operand);
  return target.kind === "variable" ? target.name : undefined;
}

function valueOfTarget(target: Expression, scope: Scope): Value {
  const name = variableIn(target);
  return name === undefined ? [] : lookUp(name, scope);
}

function evaluateMember({ target, name, args, source }: Member, scope: Scope): Value {
  const object = target.kind === "type" ? [] : evaluate(target, scope);
  const key = asText(evaluate(name, scope)).shape.toLowerCase();
  if (!args) return target.kind === "type" ? textFrom() : propertyOf(object, key, scope);
  const call = { name: key, args: args.map((each) => evaluate(each, scope)), source };
  return target.kind === "type" ? callStatic(target.name, call, scope) : callMethod(object, call, scope);
}

function evaluateIndex(target: Value, index: Value): Value {
  const key = only(index)?.value;
  const entry = key === undefined ? undefined : only(target)?.table?.get(key.toLowerCase());
  const isList = (target.length > 1 || arrays.has(target)) && target.every(({ value }) => value !== undefined);
  const item = isList && /^\d+$/.test(key ?? "") ? target[Number(key)] : undefined;
  return entry ?? (item ? [item] : objectsFrom(target));
}

function evaluateTable(entries: readonly (readonly [Expression, Statement])[], scope: Scope): Value {
  const keys = entries.map(([key]) => asText(evaluate(key, scope)));
  const values = entries.map(([, value]) => capture([value], scope));
  const table = new Map(keys.map(({ shape }, index) => [shape.toLowerCase(), values[index] ?? []]));
  const isFile = values.flat().some((item) => item.isFile);
  return [{ ...unknown(sourcesOf([...keys, ...values.flat()])), table, isFile }];
}

function cast(type: string, value: Value, scope: Scope): Value {
  if (!isHarmlessType(type)) cannotSee(`[${type}]`, "that type is not listed", scope);
  if (type === "void") return [];
  if (type === "string") return [asText(value)];
  if (/^(?:string\[\]|array)$/.test(type)) return asArray(value);
  if (/^io\.(?:file|directory)info$/.test(type)) return value.map((item) => ({ ...item, isFile: true }));
  return /^(?:pscustomobject|psobject|ordered|hashtable)$/.test(type) ? value : objectsFrom(value);
}

function evaluateOperation(operator: string, nodes: readonly Expression[], scope: Scope): Value {
  const [first, second] = nodes;
  if (first && (operator === "++" || operator === "--")) {
    store(first, SOME_NUMBER, operator, scope);
    return SOME_NUMBER;
  }
  const operands: Value[] = [];
  for (const node of nodes) {
    const before = scope.state;
    operands.push(evaluate(node, scope));
    // A later operand may not be evaluated.
    if (node !== first) scope.state = merged([before, scope.state], before);
  }
  const [left = [], right = []] = operands;
  if (/replace$|split$/.test(operator))
    checkForHiddenBlock(operator.endsWith("split") || right[0]?.splits ? right : right.slice(1), operator, scope);
  if (operator === "-as") return cast(second?.kind === "type" ? second.name : "…", left, scope);
  if (operator.endsWith("match")) setVariable("matches", textFrom(left), scope);
  return operateOn(operator, operands, scope);
}

function operateOn(operator: string, operands: readonly Value[], { context }: Scope): Value {
  const isArray = arrays.has(operands[0] ?? []);
  const result = operate(operator, operands, isArray);
  context.surroundings.budget.spend(result.length, result[0]?.shape.length);
  return isArray && operator === "+" ? asArray(result) : result;
}

export function evaluate(node: Expression, scope: Scope): Value {
  const { budget } = scope.context.surroundings;
  switch (node.kind) {
    case "text":
      return [word(node.text)];
    case "number":
      return [{ ...word(node.text), isNumber: true }];
    case "string": {
      const text = joinWords(node.parts.map((part) => asText(evaluate(part, scope))).filter(({ shape }) => shape));
      budget.spend(1, text.shape.length);
      return [{ ...text, splits: false }];
    }
    case "variable":
      return lookUp(node.name, scope);
    case "list": {
      const items: Item[] = node.items.flatMap((item) => evaluate(item, scope));
      budget.spend(items.length);
      return asArray(items);
    }
    case "group": {
      const value = budget.nested(() => capture(node.body, scope));
      return node.isArray ? asArray(value) : value;
    }
    case "table":
      return evaluateTable(node.entries, scope);
    case "block":
      if (!scope.context.blocks.has(node)) scope.context.blocks.set(node, false);
      return [{ ...unknown(), block: node }];
    case "type":
      return [unknown()];
    case "cast":
      return cast(node.name, evaluate(node.operand, scope), scope);
    case "member":
      return evaluateMember(node, scope);
    case "index":
      return evaluateIndex(evaluate(node.target, scope), evaluate(node.index, scope));
    case "operation":
      return evaluateOperation(node.operator, node.operands, scope);
  }
}

/** Other variables may hold the same object, so none that holds a table or an array can be relied on afterwards. */
function forgetContainers(value: Value, scope: Scope): void {
  const variables = new Map(scope.state.variables);
  for (const [name, held] of variables)
    if (arrays.has(held) || held.length > 1 || held.some(({ table, splits }) => table || splits))
      variables.set(name, anyOf(held, value, only(held)?.table !== undefined));
  scope.state = { ...scope.state, variables };
}

function store(target: Expression, value: Value, source: string, scope: Scope): void {
  if (target.kind === "variable") setVariable(target.name, value, scope);
  else if (target.kind === "cast") store(target.operand, cast(target.name, value, scope), source, scope);
  else if (target.kind === "list") for (const item of target.items) store(item, objectsFrom(value), source, scope);
  else if (!/^\[(?:system\.)?console\]::(?:out|in)putencoding\b/i.test(source)) {
    const isPart = target.kind === "member" || target.kind === "index";
    const holder = evaluate(isPart ? target.target : target, scope);
    if (isPart) evaluate(target.kind === "member" ? target.name : target.index, scope);
    // A property of a file or a process changes the thing itself.
    if (!only(holder)?.table) cannotSee(source, "it sets a property of an object that is not known", scope);
    forgetContainers(value, scope);
  }
}

export function runAssignment({ target, operator, value, source }: Assignment, scope: Scope): void {
  const given = capture([value], scope);
  const result = operator === "=" ? given : operateOn(operator.slice(0, -1), [evaluate(target, scope), given], scope);
  store(target, result, source, scope);
}
