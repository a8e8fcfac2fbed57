import type { AnyNode } from "acorn";
import * as presets from "../../rules/index.ts";
import { keyOf, parseJavaScript, withoutTypes } from "../languages/inline/syntax-tree.ts";
import type { PresetReference } from "./outline.ts";
import type { Exports } from "./runtime.ts";

// Reads a config without running it. That works for literals, and for nyolo's presets with literal arguments.

export class NotPlainData extends Error {
  readonly line: number | undefined;

  constructor(node: AnyNode) {
    super("it holds code");
    this.line = node.loc?.start.line;
  }
}

/** Constants that refer to each other could otherwise multiply without end. */
const MAX_VALUES = 200_000;

function referenceTo($preset: string): unknown {
  const preset: unknown = Reflect.get(presets, $preset);
  if (Array.isArray(preset)) return [{ $preset }];
  if (preset === presets.defineConfig) return preset;
  // It keeps the preset's own fields, by which one that was never called is recognised.
  return Object.assign((options: unknown = {}): PresetReference[] => [{ $preset, options }], preset);
}

class Reader {
  readonly exports: Record<string, unknown> = {};
  private readonly constants = new Map<string, () => unknown>();
  private count = 0;

  private value(wrapped: AnyNode): unknown {
    const node = withoutTypes(wrapped);
    if (this.count++ > MAX_VALUES) throw new NotPlainData(node);
    if (node.type === "Literal") return node.value;
    if (node.type === "TemplateLiteral" && !node.expressions.length) return node.quasis[0]?.value.cooked;
    if (node.type === "Identifier" && this.constants.has(node.name)) return this.constants.get(node.name)?.();
    if (node.type === "ArrayExpression") return node.elements.flatMap((element) => this.elements(element ?? node));
    if (node.type === "ObjectExpression")
      return Object.fromEntries(node.properties.flatMap((each) => this.entries(each)));
    if (node.type === "CallExpression") {
      // The only functions in reach are nyolo's own.
      const callee = this.value(node.callee);
      if (typeof callee === "function") return callee(...node.arguments.map((argument) => this.value(argument)));
    }
    throw new NotPlainData(node);
  }

  private elements(node: AnyNode): unknown[] {
    if (node.type !== "SpreadElement") return [this.value(node)];
    const spread = this.value(node.argument);
    if (!Array.isArray(spread)) throw new NotPlainData(node);
    this.count += spread.length;
    return spread;
  }

  private entries(node: AnyNode): [string, unknown][] {
    if (node.type === "SpreadElement") return Object.entries(this.value(node.argument) ?? {});
    const key = keyOf(node);
    if (node.type !== "Property" || key === undefined || key === "__proto__") throw new NotPlainData(node);
    return [[key, this.value(node.value)]];
  }

  private declare(node: AnyNode): string[] {
    if (node.type !== "VariableDeclaration") throw new NotPlainData(node);
    return node.declarations.map(({ id, init }) => {
      if (id.type !== "Identifier" || !init) throw new NotPlainData(node);
      this.value(init);
      this.constants.set(id.name, () => this.value(init));
      return id.name;
    });
  }

  statement(node: AnyNode): void {
    if (node.type === "EmptyStatement" || Reflect.get(node, "importKind") === "type") return;
    if (node.type === "ImportDeclaration" && node.source.value === "nyolo") {
      for (const specifier of node.specifiers) {
        if (specifier.type !== "ImportSpecifier" || specifier.imported.type !== "Identifier")
          throw new NotPlainData(node);
        const { name } = specifier.imported;
        if (Object.hasOwn(presets, name)) this.constants.set(specifier.local.name, () => referenceTo(name));
      }
    } else if (node.type === "ExportDefaultDeclaration") {
      this.exports.default = this.value(node.declaration);
    } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
      for (const name of this.declare(node.declaration)) this.exports[name] = this.constants.get(name)?.();
    } else if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
      const { left, right } = node.expression;
      const isModuleExports =
        left.type === "MemberExpression" && Reflect.get(left.object, "name") === "module" && keyOf(left) === "exports";
      if (!isModuleExports) throw new NotPlainData(node);
      this.exports.default = this.value(right);
    } else {
      this.declare(node);
    }
  }
}

export function readOutline(source: string, file: string): Exports {
  const reader = new Reader();
  for (const statement of parseJavaScript(source, file.endsWith(".ts")).body) reader.statement(statement);
  return reader.exports;
}
