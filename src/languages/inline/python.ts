import { parser } from "@lezer/python";
import { keepingLast } from "../../text/memoised.ts";
import { nameOf } from "../../text/paths.ts";
import type { FileEffect } from "../effect.ts";
import type { Code, Surroundings } from "../reader.ts";
import { isThere } from "../tasks/files.ts";
import { ARRAY_MODULES, onlyComputesWithArrays } from "./python/arrays.ts";
import { FileCalls } from "./python/files.ts";
import { Names } from "./python/names.ts";
import { Paths } from "./python/paths.ts";
import { onlyComputes } from "./python/purity.ts";
import type { PythonNode } from "./python/syntax.ts";
import { Walker } from "./python/walker.ts";
import { inlineReader, type Understood } from "./reader.ts";

/** Python looks for a module in the working directory first, where the program itself may put one. */
function isShadowed(module: string, files: readonly FileEffect[], surroundings: Surroundings): boolean {
  const name = module.replace(/\..*/, "");
  const isWritten = files.some(({ access, path }) => access !== "read" && nameOf(path.shape) === `${name}.py`);
  return (
    isWritten ||
    [`${name}.py`, `${name}/__init__.py`].some((path) => isThere(`${surroundings.cwd}/${path}`, surroundings))
  );
}

function understand(
  top: PythonNode,
  { text: { shape: source }, args = [] }: Code,
  surroundings: Surroundings,
): Understood | undefined {
  const names = new Names(top, source);
  const { effects: files, known } = new FileCalls(names, new Paths(names, source, surroundings.home, args.slice(1)));
  const imports = names.modules;
  const isPure =
    onlyComputes(top, source, names, known) && !imports.some((name) => isShadowed(name, files, surroundings));
  if (!isPure) return undefined;
  // Used in these ways, they need no rule that lists them.
  const others = imports.filter((name) => !ARRAY_MODULES.has(name));
  return {
    imports: others.length < imports.length && onlyComputesWithArrays(top, names, known) ? others : imports,
    files,
  };
}

/** A call is read again for zsh, and for each suggestion that is tried. */
const parse = keepingLast((source) => parser.parse(`${source}\n`));

export const readPython = inlineReader((source, code) => {
  const { topNode } = parse(source);
  return {
    follow: (calls) => new Walker(source, calls, code.path).value(topNode),
    understand: (surroundings) => understand(topNode, code, surroundings),
  };
});
