import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { readUserFile, type UserFile } from "./user-files.ts";

export type JsonPath = readonly (string | number)[];

export class UnusableFile extends Error {
  constructor(readonly problem: string) {
    super(`${problem}. The file was left as it is`);
  }
}

/**
 * A JSON file that is edited in place. jsonc-parser's own `modify` reformats the lines around an edit, so the text is
 * spliced here: removing what was added gives the original bytes back.
 */
export class JsonDocument {
  text: string;
  readonly original: UserFile | undefined;
  private root!: Node;

  constructor(
    readonly path: string,
    private readonly allowsComments = false,
  ) {
    this.original = readUserFile(path);
    this.text = this.original?.text.trim() ? this.original.text : "{}\n";
    this.parse();
  }

  private parse(): void {
    const errors: ParseError[] = [];
    const root = parseTree(this.text, errors, { disallowComments: !this.allowsComments });
    const [error] = errors;
    if (error) {
      const before = this.text.slice(0, error.offset).split("\n");
      const cause = printParseErrorCode(error.error)
        .replace(/(?<=.)[A-Z]/g, " $&")
        .toLowerCase();
      throw new UnusableFile(
        `${this.path}:${before.length}:${(before.at(-1)?.length ?? 0) + 1}: not valid JSON (${cause})`,
      );
    }
    if (root?.type !== "object") throw new UnusableFile(`${this.path}:1:1: it must hold a JSON object`);
    this.root = root;
  }

  /** Of two keys with one name, clients take the last. */
  private nodeAt(path: JsonPath): Node | undefined {
    return path.reduce<Node | undefined>((node, key) => {
      if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
      return node?.type === "object"
        ? node.children?.findLast((each) => each.children?.[0]?.value === key)?.children?.[1]
        : undefined;
    }, this.root);
  }

  get(path: JsonPath = []): unknown {
    const node = this.nodeAt(path);
    return node && getNodeValue(node);
  }

  private splice(from: number, to: number, text: string): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
  }

  private indentAt(offset: number): string {
    return /^[ \t]*/.exec(this.text.slice(this.text.lastIndexOf("\n", offset) + 1))?.[0] ?? "";
  }

  /** The file's unit of indentation. A file on one line has none. */
  private get unit(): string {
    const [first] = this.root.children ?? [];
    return first ? this.indentAt(first.offset) : "  ";
  }

  private render(value: unknown, indent: string): string {
    return JSON.stringify(value, null, this.unit).replaceAll("\n", this.lineBreak(indent));
  }

  private lineBreak(indent: string): string {
    return this.unit ? `${this.original?.newline ?? "\n"}${indent}` : "";
  }

  /** Adds a value at the end of an array, or under a new key of an object. */
  append(path: JsonPath, value: unknown, key?: string): void {
    const parent = this.nodeAt(path);
    if (parent?.type !== (key === undefined ? "array" : "object")) {
      throw new UnusableFile(`${this.path}: "${path.join(".")}" must be ${key === undefined ? "a list" : "an object"}`);
    }
    const outer = this.indentAt(parent.offset);
    const indent = outer + this.unit;
    const entry = `${this.lineBreak(indent)}${key === undefined ? "" : `${JSON.stringify(key)}:${this.unit && " "}`}${this.render(value, indent)}`;
    const last = parent.children?.at(-1);
    const isBlank = !this.text.slice(parent.offset + 1, parent.offset + parent.length - 1).trim();
    if (last) this.splice(last.offset + last.length, last.offset + last.length, `,${entry}`);
    else
      this.splice(
        parent.offset + 1,
        isBlank ? parent.offset + parent.length - 1 : parent.offset + 1,
        isBlank ? entry + this.lineBreak(outer) : entry,
      );
    this.parse();
  }

  replace(path: JsonPath, value: unknown): void {
    const node = this.nodeAt(path);
    if (node) this.splice(node.offset, node.offset + node.length, this.render(value, this.indentAt(node.offset)));
    this.parse();
  }

  remove(path: JsonPath): void {
    const value = this.nodeAt(path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    const siblings = node?.parent?.children;
    if (!node?.parent || !siblings) return;
    const index = siblings.indexOf(node);
    const [previous, next, end] = [siblings[index - 1], siblings[index + 1], node.offset + node.length];
    const from = previous ? previous.offset + previous.length : next ? node.offset : node.parent.offset + 1;
    const to = previous ? end : (next?.offset ?? node.parent.offset + node.parent.length - 1);
    // What lies around it is white space and one comma, unless the user has put comments there.
    const around = this.text.slice(from, node.offset) + this.text.slice(end, to);
    this.splice(
      from,
      to,
      around.includes("/") ? around.replace(/\/\/.*|\/\*[\s\S]*?\*\/|,/g, (found) => (found === "," ? "" : found)) : "",
    );
    this.parse();
  }
}
