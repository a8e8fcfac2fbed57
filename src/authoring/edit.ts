import type { AnyNode, ArrayExpression, ImportDeclaration, ObjectExpression, Program } from "acorn";
import { eachNode, keyOf, parseJavaScript, withoutTypes } from "../languages/inline/syntax-tree.ts";
import type { PresetOptions } from "./addition.ts";
import { type Entry, literal, sourceOfEntry } from "./source-text.ts";

// Edits a config by splicing text at the positions that the parser gives, so comments and formatting stay as they are.

export class TooUnusual extends Error {}

type List = ArrayExpression | ObjectExpression;

function propertyValue(property: AnyNode | undefined): AnyNode | undefined {
  return property?.type === "Property" ? property.value : undefined;
}

/** A flag such as `http` holds for every name in its call, so names are only added to a call that has the same flags. */
function canTake({ properties }: ObjectExpression, options: PresetOptions): boolean {
  const values = properties.map((each) => [keyOf(each), Object(propertyValue(each))]);
  const flags = values.flatMap(([key, { value }]) => (value === true ? key : []));
  const wanted = Object.keys(options).filter((key) => options[key] === true);
  return !values.some(([, { elements }]) => elements?.length) || flags.sort().join() === wanted.sort().join();
}

export class ConfigSource {
  private tree!: Program;

  constructor(
    public text: string,
    private readonly isTypeScript: boolean,
  ) {
    this.splice(0, 0, "");
  }

  private get newline(): string {
    return this.text.includes("\r\n") ? "\r\n" : "\n";
  }

  private splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    try {
      this.tree = parseJavaScript(this.text, this.isTypeScript);
    } catch {
      throw new TooUnusual("it does not parse");
    }
  }

  private declared(name: string): AnyNode | undefined {
    const declarations = this.tree.body.map((node) =>
      node.type === "ExportNamedDeclaration" ? node.declaration : node,
    );
    return (
      declarations
        .flatMap((node) => (node?.type === "VariableDeclaration" ? node.declarations : []))
        .find(({ id }) => Reflect.get(id, "name") === name)?.init ?? undefined
    );
  }

  private rules(): ArrayExpression {
    let node: AnyNode | undefined = this.tree.body.find(
      (each) => each.type === "ExportDefaultDeclaration",
    )?.declaration;
    for (let depth = 0; node && depth < 5; depth++) {
      node = withoutTypes(node);
      if (node.type === "ArrayExpression") return node;
      if (node.type === "Identifier") node = this.declared(node.name);
      else
        node =
          node.type === "CallExpression" &&
          node.callee.type === "Identifier" &&
          node.callee.name === this.localName("defineConfig")
            ? node.arguments[0]
            : undefined;
    }
    throw new TooUnusual("its default export is not a plain array");
  }

  private imports(): ImportDeclaration[] {
    return this.tree.body.filter(
      (node): node is ImportDeclaration =>
        node.type === "ImportDeclaration" &&
        node.source.value === "nyolo" &&
        Reflect.get(node, "importKind") !== "type",
    );
  }

  private localName(exported: string): string | undefined {
    return this.imports()
      .flatMap(({ specifiers }) => specifiers)
      .find((each) => each.type === "ImportSpecifier" && Reflect.get(each.imported, "name") === exported)?.local.name;
  }

  private addImport(name: string): void {
    eachNode(this.tree, (node) => {
      if (Reflect.get(Object(Reflect.get(node, "id") ?? Reflect.get(node, "local")), "name") === name)
        throw new TooUnusual(`it uses the name ${name} for something else`);
    });
    const last = this.imports()
      .flatMap(({ specifiers }) => specifiers)
      .findLast(({ type }) => type === "ImportSpecifier");
    const start = this.text.lastIndexOf("*/", this.tree.body[0]?.start) >= 0 ? 0 : (this.tree.body[0]?.start ?? 0);
    if (last) this.splice(last.end, last.end, `,${this.separatorBefore(last)}${name}`);
    else
      this.splice(
        start,
        start,
        `import { ${name} } from "nyolo";${this.newline}${this.tree.body[0]?.type === "ImportDeclaration" ? "" : this.newline}`,
      );
  }

  /** A line break and the node's indentation if it starts a line, and otherwise a space. */
  private separatorBefore({ start }: AnyNode): string {
    const lead = this.text.slice(this.text.lastIndexOf("\n", start) + 1, start);
    return lead.trim() ? " " : this.newline + lead;
  }

  private append(list: List, text: string, onOwnLine = false): void {
    const last = (list.type === "ArrayExpression" ? list.elements : list.properties).at(-1);
    const closing = list.end - 1;
    const lastLine = this.text.slice(0, closing).trimEnd().length;
    if (!last) {
      const isOneLine = !this.text.slice(list.start, closing).includes("\n");
      const padding = list.type === "ObjectExpression" ? " " : "";
      const spread = onOwnLine || !isOneLine;
      this.splice(
        lastLine,
        isOneLine ? closing : lastLine,
        spread ? `${this.newline}  ${text},${isOneLine ? this.newline : ""}` : `${padding}${text}${padding}`,
      );
      return;
    }
    const separator = this.separatorBefore(last);
    const hasComma = /^\s*,/.test(this.text.slice(last.end, closing).replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ""));
    const closesOnOwnLine = separator !== " " && this.text.slice(lastLine, closing).includes("\n");
    if (!closesOnOwnLine) return this.splice(last.end, last.end, `,${separator}${text}`);
    // A comment after the last element stays with it.
    const between = this.text.slice(last.end, lastLine);
    this.splice(last.end, lastLine, `${hasComma ? "" : ","}${between}${separator}${text}${hasComma ? "," : ""}`);
  }

  /** The options objects of a preset's calls among the rules. */
  private callsOf(name: string | undefined): ObjectExpression[] {
    return this.rules().elements.flatMap((element) => {
      const call = element?.type === "SpreadElement" ? element.argument : element;
      const [options] =
        call?.type === "CallExpression" && Reflect.get(call.callee, "name") === name ? call.arguments : [];
      const isPlain =
        options?.type === "ObjectExpression" && options.properties.every(({ type }) => type === "Property");
      return isPlain ? options : [];
    });
  }

  private mergeOption(name: string, index: number, key: string, value: readonly string[] | boolean): void {
    const find = (): AnyNode | undefined =>
      propertyValue(this.callsOf(name)[index]?.properties.find((each) => keyOf(each) === key));
    const [options, present] = [this.callsOf(name)[index], find()];
    if (options && !present) this.append(options, `${key}: ${literal(value)}`);
    else if (present && typeof value === "boolean") this.splice(present.start, present.end, literal(value));
    else {
      for (const item of [value].flat()) {
        const list = find();
        if (list?.type !== "ArrayExpression") throw new TooUnusual(`"${key}" is not a plain array`);
        if (!list.elements.some((each) => each?.type === "Literal" && each.value === item))
          this.append(list, literal(item));
      }
    }
  }

  /** New entries go after the user's own rules, and before the shipped guards. */
  add(entry: Entry): void {
    if (entry.kind === "preset" && !this.localName(entry.name)) this.addImport(entry.name);
    const name = entry.kind === "preset" ? this.localName(entry.name) : undefined;
    const at = entry.kind === "preset" ? this.callsOf(name).findIndex((call) => canTake(call, entry.options)) : -1;
    if (entry.kind === "preset" && name && at >= 0) {
      for (const [key, value] of Object.entries(entry.options)) this.mergeOption(name, at, key, value);
      return;
    }
    const rules = this.rules();
    const text = sourceOfEntry(entry, name);
    const guards = ["recommended", "cloud"].flatMap((each) => this.localName(each) ?? []);
    const index = rules.elements.findIndex(
      (each) => each?.type === "SpreadElement" && guards.includes(Reflect.get(each.argument, "name")),
    );
    const base = rules.elements[index];
    if (!base) return this.append(rules, text, true);
    const separator = this.separatorBefore(base);
    // The comment lines right above an element belong to it.
    const comments =
      separator === " "
        ? ""
        : (/(?:\/\/.*\r?\n[ \t]*)*$/.exec(
            this.text.slice(rules.elements[index - 1]?.end ?? rules.start, base.start).replace(/^.*\n/, ""),
          )?.[0] ?? "");
    this.splice(base.start - comments.length, base.start - comments.length, `${text},${separator}`);
  }

  /** Returns false if the config has an export of that name already. */
  addExport(name: string, value: unknown): boolean {
    if (this.declared(name)) return false;
    this.splice(
      this.text.length,
      this.text.length,
      `${this.text.endsWith("\n") ? "" : this.newline}${this.newline}export const ${name} = ${literal(value)};${this.newline}`,
    );
    return true;
  }
}
