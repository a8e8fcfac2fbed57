import { parser } from "@lezer/python";
import { decodeEscapes } from "../../text/escapes.ts";
import type { Surroundings } from "../reader.ts";
import { isThere } from "../tasks/files.ts";
import { type Calls, concatenate, joinPaths, member, NOTHING_KNOWN, type Value } from "./calls.ts";
import { childrenOf, onlyComputes, type PythonNode } from "./python-purity.ts";
import { inlineReader } from "./reader.ts";

const MAX_ROUNDS = 20;
const MAX_VISITS = 500_000;

/** Follows a program from top to bottom for the values that are written out in it. */
class Walker {
  readonly modules: string[] = [];
  private readonly variables = new Map<string, Value>();
  private visits = 0;

  constructor(
    private readonly source: string,
    private readonly calls: Calls,
  ) {}

  private text({ from, to }: PythonNode): string {
    return this.source.slice(from, to);
  }

  private string(node: PythonNode): Value {
    const [opening = "", prefix = "", quote = ""] = /^(\w*)("""|'''|["'])/.exec(this.text(node)) ?? [];
    const literal = (from: number, to: number): Value => ({
      text: /r/i.test(prefix) ? this.source.slice(from, to) : decodeEscapes(this.source.slice(from, to)),
    });
    const parts: Value[] = [];
    let position = node.from + opening.length;
    for (const replacement of node.getChildren("FormatReplacement")) {
      parts.push(
        literal(position, replacement.from),
        childrenOf(replacement).map((each) => this.value(each))[1] ?? NOTHING_KNOWN,
      );
      position = replacement.to;
    }
    return concatenate([...parts, literal(position, node.to - quote.length)]);
  }

  private import(node: PythonNode): void {
    const [, from, list = ""] = /^(?:from\s+(\S+)\s+)?import\b(.*)/s.exec(this.text(node)) ?? [];
    if (from) this.modules.push(from);
    for (const entry of list.replace(/[()\\]|#.*/g, "").split(",")) {
      const [name = "", , alias] = entry.trim().split(/\s+/);
      const [top = name] = name.split(".");
      if (!from) this.modules.push(name);
      this.variables.set(alias ?? top, { name: from ? `${from}.${name}` : alias ? name : top });
    }
  }

  private call([callee, list]: PythonNode[]): Value {
    if (!callee || !list) return NOTHING_KNOWN;
    const args: Value[] = [];
    const fields: Record<string, Value> = {};
    const parts = childrenOf(list).filter(({ name }) => !/^[(),]$|^Comment$/.test(name));
    for (let index = 0; index < parts.length; index++) {
      const [part, next, value] = parts.slice(index, index + 3);
      if (part && value && next?.name === "AssignOp") {
        fields[this.text(part)] = this.value(value);
        index += 2;
      } else if (part) {
        args.push(this.value(part));
      }
    }
    const method = callee.getChild("PropertyName");
    const target = this.value(method && callee.firstChild ? callee.firstChild : callee);
    if (method && target.text !== undefined)
      return this.calls.call(`Path.${this.text(method)}`, [target, ...args], { fields });
    const { name } = method ? member(target, this.text(method), this.calls.home) : target;
    return name ? this.calls.call(name, args, { fields }) : target.downloaded ? target : NOTHING_KNOWN;
  }

  private loop(children: PythonNode[]): void {
    const [, variable, , list, ...rest] = children;
    const items = list && this.value(list).items;
    for (const item of items?.length ? items.slice(0, MAX_ROUNDS) : [NOTHING_KNOWN]) {
      if (variable) this.variables.set(this.text(variable), item);
      for (const each of rest) this.value(each);
    }
  }

  value(node: PythonNode): Value {
    if (this.visits++ > MAX_VISITS) throw new RangeError("too much code");
    const { name } = node;
    if (name === "String" || name === "FormatString") return this.string(node);
    if (name === "VariableName") return this.variables.get(this.text(node)) ?? { name: this.text(node) };
    const children = childrenOf(node);
    if (name === "CallExpression") return this.call(children);
    if (name === "ImportStatement") this.import(node);
    else if (name === "ForStatement") this.loop(children);
    if (name === "ImportStatement" || name === "ForStatement") return NOTHING_KNOWN;

    const values = children.map((child) => this.value(child));
    const [first = NOTHING_KNOWN, second = NOTHING_KNOWN, third = NOTHING_KNOWN] = values;
    const [left, operator = "", right = ""] = children
      .slice(0, 3)
      .map((child) => (child.to - child.from < 200 ? this.text(child) : ""));
    if (left && (name === "AssignStatement" || name === "UpdateStatement"))
      this.variables.set(left, operator === "=" && values.length === 3 ? third : NOTHING_KNOWN);
    if (name === "MemberExpression")
      return member(first, operator === "." ? right : (third.text ?? ""), this.calls.home);
    if (name === "ParenthesizedExpression") return second;
    if (name === "ContinuedString") return concatenate(values);
    if (name === "ArrayExpression" || name === "TupleExpression")
      return { items: values.filter((_, index) => /^[A-Z]/.test(children[index]?.name ?? "")) };
    if (name !== "BinaryExpression" || (first.text ?? third.text) === undefined) return NOTHING_KNOWN;
    return operator === "+"
      ? concatenate([first, third])
      : operator === "/"
        ? joinPaths([first, third])
        : NOTHING_KNOWN;
  }
}

/** Python looks for a module in the working directory first. */
function isShadowed(module: string, surroundings: Surroundings): boolean {
  const name = module.replace(/\..*/, "");
  return [`${name}.py`, `${name}/__init__.py`].some((path) => isThere(`${surroundings.cwd}/${path}`, surroundings));
}

export const readPython = inlineReader((source, calls, surroundings) => {
  const { topNode } = parser.parse(`${source}\n`);
  const walker = new Walker(source, calls);
  walker.value(topNode);
  const { modules } = walker;
  const isPure = onlyComputes(topNode, source, modules) && !modules.some((name) => isShadowed(name, surroundings));
  return isPure ? modules : undefined;
});
