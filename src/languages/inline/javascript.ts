import type { AnyNode } from "acorn";
import { fillGaps, hasGap } from "../../text/word.ts";
import { understand } from "./javascript/purity.ts";
import { Walker } from "./javascript/walker.ts";
import { inlineReader } from "./reader.ts";
import { parseJavaScript } from "./syntax-tree.ts";

function parse(source: string, path = ""): AnyNode | undefined {
  for (const isTypeScript of /\.[cm]?tsx?$/.test(path) ? [true] : [false, true]) {
    try {
      return parseJavaScript(source, isTypeScript);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return undefined;
}

export const readJavaScript = inlineReader((source, { path }) => {
  // Outside a string, a part that the shell fills in is read as some variable.
  const tree = parse(source, path) ?? (hasGap(source) ? parse(fillGaps(source, "$unknown"), path) : undefined);
  return tree && { follow: (calls) => new Walker(calls, path).value(tree), understand: () => understand(tree, source) };
});
