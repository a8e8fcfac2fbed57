import type { parser } from "@lezer/python";

export type PythonNode = ReturnType<typeof parser.parse>["topNode"];

export function childrenOf(node: PythonNode): PythonNode[] {
  const children: PythonNode[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The children without comments and brackets. */
export function partsOf(node: PythonNode): PythonNode[] {
  return childrenOf(node).filter(({ name }) => !/^(?:[()[\]{}]|Comment)$/.test(name));
}

/** The runs of nodes between those of one name. The parser leaves lists flat. */
export function split(nodes: readonly PythonNode[], separator: string): PythonNode[][] {
  const runs: PythonNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length);
}

export function isSequence({ name }: PythonNode): boolean {
  return name === "TupleExpression" || name === "ArrayExpression";
}

/** The `for TARGETS in SOURCE` clauses among the parts of a loop or a comprehension. */
export function loopsAmong(parts: readonly PythonNode[]): { targets: PythonNode[]; source: PythonNode[] }[] {
  return parts.flatMap(({ name }, start) => {
    if (name !== "for") return [];
    const middle = parts.findIndex((part, index) => index > start && part.name === "in");
    const end = parts.findIndex((part, index) => index > middle && /^(?:for|if|async|Body)$/.test(part.name));
    return { targets: parts.slice(start + 1, middle), source: parts.slice(middle + 1, end < 0 ? undefined : end) };
  });
}

export interface Import {
  /** The module that is loaded. */
  readonly module: string;
  /** The variable that it sets, and the dotted name of what that then is. */
  readonly variable: string;
  readonly name: string;
}

export function importsIn(statement: string): Import[] {
  const [, from, list = ""] = /^(?:from\s*(\S+?)\s*)?\bimport\b(.*)/s.exec(statement) ?? [];
  const entries = list.replace(/[()\\]|#.*/g, " ").split(",");
  return entries.flatMap((entry) => {
    const [name = "", , alias] = entry.trim().split(/\s+/);
    const [top = name] = name.split(".");
    if (!name) return [];
    return { module: from ?? name, variable: alias ?? top, name: from ? `${from}.${name}` : alias ? name : top };
  });
}

/** A string's prefix, and its pieces: the text as it is written, and between those what an f-string fills in. */
export function piecesOf(node: PythonNode, source: string): { prefix: string; pieces: (string | PythonNode)[] } {
  const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|["'])/.exec(source.slice(node.from, node.to)) ?? [];
  const pieces: (string | PythonNode)[] = [];
  let position = node.from + opening.length;
  for (const replacement of node.getChildren("FormatReplacement")) {
    pieces.push(source.slice(position, replacement.from), replacement);
    position = replacement.to;
  }
  return { prefix, pieces: [...pieces, source.slice(position, node.to - quote.length)] };
}
