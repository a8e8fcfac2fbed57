import { type AnyNode, Parser, type Program } from "acorn";

/** Parses JavaScript, as a module or a script. Throws a SyntaxError that has a `loc`. */
export function parseJavaScript(source: string, isTypeScript = false): Program {
  const parser = isTypeScript ? Parser.extend(require("@sveltejs/acorn-typescript").tsPlugin()) : Parser;
  return parser.parse(source, {
    ecmaVersion: "latest",
    sourceType: "module",
    allowReturnOutsideFunction: true,
    locations: true,
  });
}

export function childrenOf(node: AnyNode): AnyNode[] {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");
}

/** Calls `visit` for every node, parents first. */
export function eachNode(
  node: AnyNode,
  visit: (node: AnyNode, parent: AnyNode | undefined) => void,
  parent?: AnyNode,
): void {
  visit(node, parent);
  for (const child of childrenOf(node)) eachNode(child, visit, node);
}

/** The name of a property or member, if it is written out. */
export function keyOf(node: AnyNode): string | undefined {
  if (node.type !== "Property" && node.type !== "MemberExpression") return undefined;
  const key = node.type === "Property" ? node.key : node.property;
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !node.computed ? key.name : undefined;
}

/** An expression without TypeScript's `as` and `satisfies` around it. */
export function withoutTypes(node: AnyNode): AnyNode {
  return /^TS(?:As|Satisfies)Expression$/.test(node.type) ? withoutTypes(Reflect.get(node, "expression")) : node;
}
