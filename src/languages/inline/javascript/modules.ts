import type { AnyNode } from "acorn";

export function moduleName(specifier: string): string {
  return specifier
    .replace(/^node:/, "")
    .replace(/^fs(?:\/promises|-extra)$/, "fs")
    .replace(/^bun$/, "Bun");
}

export function requiredBy(node: AnyNode | null | undefined): string | undefined {
  if (node?.type !== "CallExpression" || Reflect.get(node.callee, "name") !== "require") return undefined;
  const [specifier] = node.arguments;
  return specifier?.type === "Literal" && typeof specifier.value === "string" ? specifier.value : undefined;
}
