import type { AnyNode } from "acorn";
import { eachNode, keyOf, parseJavaScript } from "../languages/inline/syntax-tree.ts";
import { readText } from "../system/files.ts";

/** What is known of a place in a config, whose rules have no positions once it has run. */
export interface Clue {
  readonly ruleName?: unknown;
  readonly key?: string;
  readonly value?: unknown;
}

const trees = new Map<string, AnyNode | undefined>();

function treeOf(file: string): AnyNode | undefined {
  try {
    const source = readText(file);
    if (!trees.has(source)) trees.set(source, parseJavaScript(source, file.endsWith(".ts")));
    return trees.get(source);
  } catch {
    return undefined;
  }
}

function findProperty(within: AnyNode, key: string, value: unknown): { node: AnyNode; owner: AnyNode } | undefined {
  const found: { node: AnyNode; owner: AnyNode }[] = [];
  eachNode(within, (node, owner) => {
    const isNamed =
      node.type === "VariableDeclarator"
        ? Reflect.get(node.id, "name") === key
        : node.type === "Property" && keyOf(node) === key;
    if (isNamed && owner) found.push({ node, owner });
  });
  const holdsValue = ({ node }: { node: AnyNode }): boolean =>
    node.type === "Property" && Reflect.get(node.value, "value") === value;
  return found.find(holdsValue) ?? (key === "name" ? undefined : found[0]);
}

export function lineOf(file: string, { ruleName, key, value }: Clue): number | undefined {
  const tree = treeOf(file);
  if (!tree) return undefined;
  const rule = typeof ruleName === "string" ? findProperty(tree, "name", ruleName) : undefined;
  const property = key === undefined ? undefined : findProperty(rule?.owner ?? tree, key, value);
  return (property ?? rule)?.node.loc?.start.line;
}

/** The line of a config that an error came from, wherever the runtime or parser put it. */
export function lineOfError(file: string, error: unknown): number | undefined {
  const { line, loc, position, stack, message } = Object(error);
  const text = `${message} ${stack}`;
  const at = text.indexOf(`${file}:`);
  const inText = at < 0 ? undefined : Number.parseInt(text.slice(at + file.length + 1), 10) || undefined;
  const missingExport = /Export named '(\w+)' not found/.exec(text)?.[1];
  if (missingExport)
    return (
      readText(file)
        .split("\n")
        .findIndex((each) => each.includes(missingExport)) + 1 || undefined
    );
  return loc?.line ?? position?.line ?? inText ?? (Object(error).sourceURL ? undefined : line);
}
