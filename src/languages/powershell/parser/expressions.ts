import { checkLimit } from "../../../text/limits.ts";
import type { Block, Expression, Statement } from "../syntax.ts";
import { StringParser } from "./strings.ts";

const DASH = "[-\u2013-\u2015]";
const named = (names: string): RegExp => new RegExp(`${DASH}(?:${names})(?![a-z])`, "iy");

/** From the loosest to the tightest. */
const BINARY: readonly RegExp[] = [
  named("and|or|xor"),
  named("band|bor|bxor"),
  named("[ci]?(?:eq|ne|g[te]|l[te]|(?:not)?(?:like|match|contains|in)|replace|split)|join|is|isnot|as|shl|shr"),
  /\?\?(?!=)/y,
  new RegExp(`(?:\\+|${DASH}(?![a-z]))(?!=)`, "iy"),
  /[*/%](?![=>])/y,
  named("f"),
  /\.\./y,
];
const UNARY = new RegExp(`${named("not|bnot|join|[ci]?split").source}|\\+\\+|--|[!+,]|${DASH}(?![a-z])`, "iy");
/** Each makes the tree one level deeper. */
const MAX_OPERATORS = 60;
const STEP = /\+\+|--/y;
const ACCESS = /\??\.(?!\.)|::/y;
const NAME = /[\p{L}_][\p{L}\p{Nd}_]*/uy;
const TYPE_TEXT = /[^[\]'"]+|'[^']*'|"[^"]*"/y;
const STARTS_OPERAND = /[$(@'"\u2018-\u201e[{\d!]|-(?:\d|not\b)/iy;

export const NUMBER = /(?:0x[\da-f]+|(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)[dl]?(?:[kmgtp]b)?(?![\p{L}\d_\\])/iuy;

export abstract class ExpressionParser extends StringParser {
  protected abstract statement(): Statement;
  /** Where only a pipeline may stand, a keyword is a command's name. The closer is taken too. */
  protected abstract pipelineUntil(closer: string): Statement;
  /** A script block, after its opening brace. */
  protected abstract block(): Block;

  /** Among a method's arguments and a block's parameters, a comma makes no list. */
  protected expression(takesCommas = true): Expression {
    return this.nested(() => {
      const condition = this.binary(0, takesCommas);
      if (!this.takeOnLine(/\?/y)) return condition;
      this.skipLines();
      const chosen = this.expression(false);
      this.expect(":");
      this.skipLines();
      return { kind: "operation", operator: "?", operands: [condition, chosen, this.expression(false)] };
    });
  }

  private binary(level: number, takesCommas: boolean): Expression {
    const pattern = BINARY[level];
    if (!pattern) return takesCommas ? this.list(() => this.unary()) : this.unary();
    let left = this.binary(level + 1, takesCommas);
    for (let length = 0; ; length++) {
      const operator = this.takeOnLine(pattern)
        ?.toLowerCase()
        .replace(/^[\u2013-\u2015]/, "-");
      if (!operator) return left;
      if (length > MAX_OPERATORS) this.fail("an expression is too long");
      this.skipLines();
      left = { kind: "operation", operator, operands: [left, this.binary(level + 1, takesCommas)] };
    }
  }

  /** One item, or several with commas between them. */
  protected list(item: () => Expression): Expression {
    const first = item();
    const items = [first];
    let hasSpaces = false;
    for (let end = this.at; this.takeOnLine(/,/y); end = this.at) {
      this.skipLines();
      hasSpaces ||= this.at > end + 1;
      items.push(item());
    }
    return items.length > 1 ? { kind: "list", items, hasSpaces } : first;
  }

  private unary(): Expression {
    const operator = this.take(UNARY)?.toLowerCase();
    if (operator) {
      this.skipLines();
      const operands = [this.nested(() => this.unary())];
      return operator === "," ? { kind: "list", items: operands } : { kind: "operation", operator, operands };
    }
    if (this.next === "[") return this.typed();
    const operand = this.postfix(this.at, this.primary() ?? this.number() ?? this.fail());
    const step = this.take(STEP);
    return step ? { kind: "operation", operator: step, operands: [operand] } : operand;
  }

  private number(): Expression | undefined {
    const text = this.take(NUMBER);
    return text === undefined ? undefined : { kind: "number", text };
  }

  /** A type or an attribute, in lower case and without its outer brackets and `System.`. */
  protected typeName(): string {
    const start = this.at;
    let open = 0;
    do {
      if (this.takes("[")) open++;
      else if (this.takes("]")) open--;
      else if (!this.take(TYPE_TEXT)) this.fail("`]` is missing");
    } while (open);
    const name = this.since(start).slice(1, -1).trim().toLowerCase();
    return name.replace(/^system\./, "");
  }

  private typed(): Expression {
    const start = this.at;
    const name = this.typeName();
    if (this.sees(ACCESS)) return this.postfix(start, { kind: "type", name });
    this.skipSpace();
    if (!this.sees(STARTS_OPERAND)) return { kind: "type", name };
    return { kind: "cast", name, operand: this.nested(() => this.unary()) };
  }

  /** What is read alike in an expression and among a command's arguments. */
  protected primary(): Expression | undefined {
    if (this.takes("(")) return { kind: "group", body: [this.pipelineUntil(")")] };
    if (this.takes("$(")) return { kind: "group", body: this.statementsUntil(")") };
    if (this.takes("@(")) return { kind: "group", body: this.statementsUntil(")"), isArray: true };
    if (this.takes("@{")) return this.nested(() => this.table());
    return this.takes("{") ? this.block() : (this.variable() ?? this.quoted());
  }

  private name(): Expression | undefined {
    const text = this.take(NAME);
    return text === undefined ? undefined : { kind: "text", text };
  }

  private table(): Expression {
    const entries: [Expression, Statement][] = [];
    for (;;) {
      while (this.takeAhead(/;/y));
      if (this.takeAhead(/\}/y)) return { kind: "table", entries };
      this.skipLines();
      const key = this.name() ?? this.unary();
      this.expect("=");
      this.skipLines();
      entries.push([key, this.statement()]);
    }
  }

  private methodArguments(): Expression[] | undefined {
    if (this.takes("{")) return [this.block()];
    if (!this.takes("(")) return undefined;
    const args: Expression[] = [];
    if (this.takeAhead(/\)/y)) return args;
    do {
      this.skipLines();
      args.push(this.expression(false));
    } while (this.takeAhead(/,/y));
    this.expect(")");
    return args;
  }

  /** Members and indexes, which follow without a space. */
  protected postfix(start: number, first: Expression, isArgument = false): Expression {
    let target = first;
    for (let length = 0; ; length++) {
      checkLimit("levels of nesting", length);
      const before = this.at;
      if (this.take(/\??\[/y)) {
        this.skipLines();
        target = { kind: "index", target, index: this.expression() };
        this.expect("]");
      } else if (this.take(ACCESS)) {
        if (!isArgument) this.skipLines();
        const name = this.name() ?? this.primary();
        if (!name) {
          this.at = before;
          return target;
        }
        const args = this.methodArguments();
        target = { kind: "member", target, name, args, source: this.text.slice(start, this.at) };
      } else return target;
    }
  }
}
