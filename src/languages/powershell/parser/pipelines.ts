import type { ArgumentNode, Element, Expression, Redirect, Statement } from "../syntax.ts";
import { ExpressionParser, NUMBER } from "./expressions.ts";

const STARTS_EXPRESSION = /[$(@'"\u2018-\u201e[{,!+\u2013-\u2015-]/y;
const NUMBER_ALONE = new RegExp(`${NUMBER.source}(?![.-][\\p{L}_])`, "iuy");
const CALL = /&(?!&)|\.(?=[\s$('"{\u2018-\u201e])/y;
const ENDS_COMMAND = /$|[\r\n;|&)}]/y;
const REDIRECT = /[1-6*]?>(?:&[12]|>)?/y;
const PARAMETER = /[-\u2013-\u2015][\p{L}_?][\p{L}\d_?-]*(?::|(?=$|[\s{}();,|&]))/uy;
const SPLAT = /@[\p{L}\d_:]+(?=$|[\s;|&)}])/uy;
const STOP_PARSING = /--%(?=\s)(?:[^\r\n|"&]|"[^\r\n"]*"?|&(?!&))*/y;
const ASSIGN = /(?:[-+*/%]|\?\?)?=/y;
const PIPE = /\|(?!\|)/y;

/** Commands with their arguments and redirects, and the operators that join them. */
export abstract class PipelineParser extends ExpressionParser {
  protected get isAtCommandEnd(): boolean {
    this.skipSpace();
    return this.sees(ENDS_COMMAND);
  }

  protected argumentValue(): Expression {
    const start = this.at;
    const first = this.primary();
    if (!first) return this.bareWord();
    const value = this.postfix(start, first, true);
    // `$dir\file` is one word, where `$(…)\file` and `"dir"\file` are two.
    if (value.kind !== "variable" || this.isAtWordEnd) return value;
    this.at = start;
    return this.bareWord();
  }

  private argument(): ArgumentNode {
    const values = (): Expression => this.list(() => this.argumentValue());
    const verbatim = this.take(STOP_PARSING);
    if (verbatim) return { kind: "verbatim", text: verbatim.slice("--%".length) };
    const splat = this.take(SPLAT);
    if (splat) return { kind: "splat", name: splat.slice(1) };
    const parameter = this.take(PARAMETER)?.slice(1);
    if (!parameter) return { kind: "value", value: values() };
    if (!parameter.endsWith(":")) return { kind: "parameter", name: `-${parameter}`, value: undefined };
    this.skipSpace();
    return { kind: "parameter", name: `-${parameter.slice(0, -1)}`, value: values() };
  }

  private redirect(): Redirect | undefined {
    const start = this.at;
    if (this.next === "<") this.fail("PowerShell has no `<`");
    const operator = this.take(REDIRECT);
    if (!operator) return undefined;
    const merges = operator.includes("&");
    if (!merges) this.skipSpace();
    const target = merges ? undefined : this.argumentValue();
    const stream = operator.startsWith(">") ? "1" : operator.charAt(0);
    return { stream, appends: operator.endsWith(">>"), target, source: this.since(start) };
  }

  private element(): Element {
    const start = this.at;
    const isExpression = this.sees(STARTS_EXPRESSION) || this.sees(NUMBER_ALONE);
    const call = isExpression ? undefined : this.take(CALL);
    this.skipSpace();
    const head = isExpression ? this.expression() : this.argumentValue();
    const args: ArgumentNode[] = [];
    const redirects: Redirect[] = [];
    let end = this.at;
    for (; !this.isAtCommandEnd; end = this.at) {
      const redirect = this.redirect();
      if (redirect) redirects.push(redirect);
      else if (isExpression) break;
      else args.push(this.argument());
    }
    const source = this.text.slice(start, end).trim();
    return { head, args: isExpression ? undefined : args, isDotted: call === ".", redirects, source };
  }

  private pipeline(): Statement {
    const start = this.at;
    const first = this.element();
    const operator = first.args ? undefined : this.take(ASSIGN);
    if (operator) {
      this.skipLines();
      const value = this.nested(() => this.statement());
      return { kind: "assignment", target: first.head, operator, value, source: this.since(start) };
    }
    const elements = [first];
    while (this.takeAhead(PIPE)) {
      this.skipLines();
      elements.push(this.element());
    }
    return { kind: "pipeline", elements };
  }

  protected chain(): Statement {
    const first = this.pipeline();
    const rest: [string, Statement][] = [];
    for (let operator = this.take(/&&|\|\|/y); operator; operator = this.take(/&&|\|\|/y)) {
      this.skipLines();
      rest.push([operator, this.pipeline()]);
    }
    return rest.length ? { kind: "chain", first, rest } : first;
  }
}
