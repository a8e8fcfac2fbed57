import type { AnyNode } from "acorn";
import { fillGaps } from "../../text/word.ts";
import { type Calls, concatenate, member, NOTHING_KNOWN, type Value } from "./calls.ts";
import { moduleName, modulesIfPure } from "./javascript-purity.ts";
import { inlineReader } from "./reader.ts";
import { childrenOf, keyOf, parseJavaScript, withoutTypes } from "./syntax-tree.ts";

const MAX_ROUNDS = 20;
const MAX_VISITS = 500_000;

/** Follows a program from top to bottom for the values that are written out in it. */
class Walker {
  private readonly variables = new Map<string, Value>();
  private visits = 0;

  constructor(private readonly calls: Calls) {}

  private bind(target: AnyNode, value: Value): void {
    if (target.type === "Identifier") this.variables.set(target.name, value);
    else if (target.type === "VariableDeclaration") for (const { id } of target.declarations) this.bind(id, value);
    else if (target.type === "ObjectPattern") {
      for (const each of target.properties)
        if (each.type === "Property") this.bind(each.value, member(value, keyOf(each) ?? "", this.calls.home));
    }
  }

  private load(specifier: Value | undefined): Value {
    if (specifier?.text === undefined) return NOTHING_KNOWN;
    if (!/^[./]/.test(specifier.text)) return { name: moduleName(specifier.text) };
    this.calls.touch("read", [specifier]);
    return NOTHING_KNOWN;
  }

  private inRounds(variable: AnyNode | undefined, { items }: Value, body: AnyNode): Value {
    for (const item of items?.length ? items.slice(0, MAX_ROUNDS) : [NOTHING_KNOWN]) {
      if (variable) this.bind(variable, item);
      this.value(body);
    }
    return NOTHING_KNOWN;
  }

  private call(callee: AnyNode, argumentNodes: readonly AnyNode[]): Value {
    const [callback] = argumentNodes;
    if (
      callee.type === "MemberExpression" &&
      keyOf(callee) === "forEach" &&
      callback?.type === "ArrowFunctionExpression"
    ) {
      return this.inRounds(callback.params[0], this.value(callee.object), callback.body);
    }
    const target = this.value(callee);
    const args = argumentNodes.map((each) => this.value(each));
    if (target.name === "require") return this.load(args[0]);
    // Descriptor 0 is standard input.
    const readsInput = callback?.type === "Literal" && callback.value === 0;
    if (!target.name || readsInput) return target.downloaded ? target : NOTHING_KNOWN;
    return this.calls.call(
      target.name,
      args,
      args.findLast(({ fields }) => fields),
    );
  }

  value(wrapped: AnyNode): Value {
    if (this.visits++ > MAX_VISITS) throw new RangeError("too much code");
    const node = withoutTypes(wrapped);
    switch (node.type) {
      case "Literal":
        return typeof node.value === "string" ? { text: node.value } : NOTHING_KNOWN;
      case "TemplateLiteral":
        return concatenate(
          node.quasis.flatMap(({ value }, index) => [
            { text: value.cooked ?? "" },
            ...node.expressions.slice(index, index + 1).map((each) => this.value(each)),
          ]),
        );
      case "Identifier":
        return this.variables.get(node.name) ?? { name: node.name };
      case "MemberExpression":
        return member(this.value(node.object), keyOf(node) ?? this.value(node.property).text ?? "", this.calls.home);
      case "ArrayExpression":
        return { items: node.elements.map((each) => (each ? this.value(each) : NOTHING_KNOWN)) };
      case "ObjectExpression":
        return {
          fields: Object.fromEntries(
            node.properties.map((each) => [keyOf(each), this.value(each.type === "Property" ? each.value : each)]),
          ),
        };
      case "BinaryExpression": {
        const sides = [this.value(node.left), this.value(node.right)];
        return node.operator === "+" ? concatenate(sides) : NOTHING_KNOWN;
      }
      case "AwaitExpression":
        return this.value(node.argument);
      case "ImportExpression":
        return this.load(this.value(node.source));
      case "CallExpression":
        return this.call(node.callee, node.arguments);
      case "TaggedTemplateExpression":
        return this.call(node.tag, [node.quasi]);
      case "ForOfStatement":
        return this.inRounds(node.left, this.value(node.right), node.body);
      case "VariableDeclarator":
        this.bind(node.id, node.init ? this.value(node.init) : NOTHING_KNOWN);
        break;
      case "AssignmentExpression": {
        const value = this.value(node.right);
        this.value(node.left);
        this.bind(node.left, node.operator === "=" ? value : NOTHING_KNOWN);
        break;
      }
      case "ImportDeclaration": {
        const loaded = this.load(this.value(node.source));
        for (const each of node.specifiers)
          this.bind(
            each.local,
            each.type === "ImportSpecifier"
              ? member(loaded, Reflect.get(each.imported, "name"), this.calls.home)
              : loaded,
          );
        break;
      }
      default:
        for (const child of childrenOf(node)) this.value(child);
    }
    return NOTHING_KNOWN;
  }
}

function parse(source: string): AnyNode | undefined {
  for (const isTypeScript of [false, true]) {
    try {
      return parseJavaScript(source, isTypeScript);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

export const readJavaScript = inlineReader((source, calls) => {
  // Outside a string, a part that the shell fills in is read as some variable.
  const tree = parse(source) ?? parse(fillGaps(source, "$unknown"));
  if (!tree) return undefined;
  new Walker(calls).value(tree);
  return modulesIfPure(tree, source, calls.effects.length);
});
