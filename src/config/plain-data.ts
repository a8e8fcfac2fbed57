import { realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import type { AnyNode } from "acorn";
import * as presets from "../../rules/index.ts";
import { keyOf, parseJavaScript, withoutTypes } from "../languages/inline/syntax-tree.ts";
import { readExactText } from "../system/files.ts";
import { MAX_CONFIG_BYTES } from "./find.ts";
import type { PresetReference } from "./outline.ts";
import { type Exports, resolveImport } from "./runtime.ts";

// Reads a config without running it. That works for literals, and for nyolo's presets with literal arguments.

export class NotPlainData extends Error {
  readonly line: number | undefined;

  constructor(
    node: AnyNode,
    readonly file: string,
  ) {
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

function nameOf(node: AnyNode): string {
  return String(Reflect.get(node, "name") ?? Reflect.get(node, "value"));
}

/** The files of one config. */
class Modules {
  /** Of the values that have been made. */
  count = 0;
  private readonly read = new Map<string, Exports | undefined>();

  /** Without a `root`, no import is followed. */
  constructor(private readonly root: string | undefined) {}

  exportsOf(source: string, file: string): Exports {
    this.read.set(file, undefined);
    const reader = new Reader(file, this);
    for (const statement of parseJavaScript(source, file.endsWith(".ts")).body) reader.statement(statement);
    this.read.set(file, reader.exports);
    return reader.exports;
  }

  /** Text from a file of the user's must not reach a message, so only the project's files and packages are read. */
  imported(node: AnyNode, importer: string): Exports {
    const path = this.root && resolveImport(String(Reflect.get(node, "source").value), importer);
    const isInReach =
      path && (path.startsWith(`${realpathSync.native(this.root)}${sep}`) || path.includes(`${sep}node_modules${sep}`));
    if (!isInReach || !/\.[cm]?[jt]s$/.test(path) || statSync(path).size > MAX_CONFIG_BYTES)
      throw new NotPlainData(node, importer);
    const exports = this.read.has(path) ? this.read.get(path) : this.exportsOf(readExactText(path), path);
    if (!exports) throw new NotPlainData(node, importer);
    return exports;
  }

  /** An imported value is shared, but counts in full wherever it is used. */
  counted(value: unknown, node: AnyNode, file: string): unknown {
    if (this.count++ > MAX_VALUES) throw new NotPlainData(node, file);
    if (typeof value === "object") for (const each of Object.values(value ?? {})) this.counted(each, node, file);
    return value;
  }
}

class Reader {
  readonly exports: Record<string, unknown> = {};
  private readonly constants = new Map<string, () => unknown>();

  constructor(
    private readonly file: string,
    private readonly modules: Modules,
  ) {}

  private value(wrapped: AnyNode): unknown {
    const node = withoutTypes(wrapped);
    if (this.modules.count++ > MAX_VALUES) throw new NotPlainData(node, this.file);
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
    throw new NotPlainData(node, this.file);
  }

  private elements(node: AnyNode): unknown[] {
    if (node.type !== "SpreadElement") return [this.value(node)];
    const spread = this.value(node.argument);
    if (!Array.isArray(spread)) throw new NotPlainData(node, this.file);
    this.modules.count += spread.length;
    return spread;
  }

  private entries(node: AnyNode): [string, unknown][] {
    if (node.type === "SpreadElement") return Object.entries(this.value(node.argument) ?? {});
    const key = keyOf(node);
    if (node.type !== "Property" || key === undefined || key === "__proto__") throw new NotPlainData(node, this.file);
    return [[key, this.value(node.value)]];
  }

  private declare(node: AnyNode): string[] {
    if (node.type !== "VariableDeclaration") throw new NotPlainData(node, this.file);
    return node.declarations.map(({ id, init }) => {
      if (id.type !== "Identifier" || !init) throw new NotPlainData(node, this.file);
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
          throw new NotPlainData(node, this.file);
        const { name } = specifier.imported;
        if (Object.hasOwn(presets, name)) this.constants.set(specifier.local.name, () => referenceTo(name));
      }
    } else if (node.type === "ImportDeclaration") {
      const theirs = this.modules.imported(node, this.file);
      for (const specifier of node.specifiers) {
        const name = specifier.type === "ImportSpecifier" ? nameOf(specifier.imported) : "default";
        if (specifier.type === "ImportNamespaceSpecifier" || !Object.hasOwn(theirs, name))
          throw new NotPlainData(node, this.file);
        this.constants.set(specifier.local.name, () => this.modules.counted(theirs[name], node, this.file));
      }
    } else if (node.type === "ExportNamedDeclaration" && !node.declaration) {
      const theirs = node.source && this.modules.imported(node, this.file);
      for (const { local, exported } of node.specifiers) {
        if (nameOf(exported) === "__proto__" || (theirs && !Object.hasOwn(theirs, nameOf(local))))
          throw new NotPlainData(node, this.file);
        this.exports[nameOf(exported)] = theirs ? theirs[nameOf(local)] : this.value(local);
      }
    } else if (node.type === "ExportDefaultDeclaration") {
      this.exports.default = this.value(node.declaration);
    } else if (node.type === "ExportNamedDeclaration" && node.declaration) {
      for (const name of this.declare(node.declaration)) this.exports[name] = this.constants.get(name)?.();
    } else if (node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression") {
      const { left, right } = node.expression;
      const isModuleExports =
        left.type === "MemberExpression" && Reflect.get(left.object, "name") === "module" && keyOf(left) === "exports";
      if (!isModuleExports) throw new NotPlainData(node, this.file);
      this.exports.default = this.value(right);
    } else {
      this.declare(node);
    }
  }
}

/** With the project's `root`, it may import other files of plain data. */
export function readOutline(source: string, file: string, root?: string): Exports {
  return new Modules(root).exportsOf(source, file);
}
