import type { Block, Clause, Expression, Parameter, Statement } from "../syntax.ts";
import { PipelineParser } from "./pipelines.ts";
import { ParseFailure } from "./scanner.ts";

const keywords = (names: string): RegExp => new RegExp(`(?:${names})(?=$|[\\s{}();,|&])`, "iy");

const KEYWORD = keywords(
  "if|foreach|for|while|do|switch|try|function|filter|return|throw|exit|break|continue|class|enum|using|trap|data|workflow|configuration",
);
const [ELSE, CATCH, FINALLY] = [keywords("elseif|else"), /catch(?=[\s{[])/iy, keywords("finally")];
const [PARAM, IN, UNTIL] = [keywords("param"), /in(?![\w-])/iy, keywords("while|until")];
const PHASE = /(?:begin|process|end|clean|dynamicparam)(?=\s*\{)/iy;
const TYPE_ATTRIBUTES = /(?:\[\w+\(\)\]\s*){1,9}(?=(?:class|enum)\s)/iy;
const LABEL = /:\w+\s+(?=(?:foreach|for|while|do|switch)\b)/iy;

class Parser extends PipelineParser {
  /** What precedes a failure is kept, so that it can still be judged. */
  script(): Block {
    const body: Statement[] = [];
    let parameters: Parameter[] = [];
    let start = 0;
    try {
      parameters = this.parameterBlock();
      for (start = this.at; this.hasStatement(""); start = this.at) body.push(...this.terminated());
    } catch (error) {
      if (!(error instanceof ParseFailure)) throw error;
      body.push({ kind: "unparsed", text: this.text.slice(start).trim(), cause: error.message });
    }
    return { kind: "block", parameters, body, text: this.text };
  }

  private hasStatement(closer: string): boolean {
    do this.skipLines();
    while (this.takes(";"));
    return this.next !== closer;
  }

  private terminated(): Statement[] {
    if (this.take(PHASE)) return this.body();
    this.take(TYPE_ATTRIBUTES);
    const statement = this.statement();
    const endsWithBrace = statement.kind !== "pipeline" && this.text[this.at - 1] === "}";
    if (!this.isAtCommandEnd && !endsWithBrace) this.fail();
    // What runs in the background may or may not have any effect on the rest.
    return this.takes("&") ? [{ kind: "loop", start: [], body: [statement] }] : [statement];
  }

  protected statementsUntil(closer: string): Statement[] {
    return this.nested(() => {
      const statements: Statement[] = [];
      while (this.hasStatement(closer)) statements.push(...this.terminated());
      this.expect(closer);
      return statements;
    });
  }

  private body(): Statement[] {
    this.expect("{");
    return this.statementsUntil("}");
  }

  private types(): string[] {
    const types: string[] = [];
    for (this.skipLines(); this.next === "["; this.skipLines()) types.push(this.typeName());
    return types;
  }

  private variableName(): string {
    this.skipLines();
    const variable = this.variable();
    return variable?.kind === "variable" ? variable.name : this.fail();
  }

  private parameterList(): Parameter[] {
    const parameters: Parameter[] = [];
    this.expect("(");
    if (this.takeAhead(/\)/y)) return parameters;
    do {
      const types = this.types();
      const name = this.variableName();
      const hasFallback = this.takeAhead(/=/y);
      this.skipLines();
      const fallback = hasFallback ? this.expression(false) : undefined;
      parameters.push({ name, types, isSwitch: types.includes("switch"), fallback });
    } while (this.takeAhead(/,/y));
    this.expect(")");
    return parameters;
  }

  private parameterBlock(): Parameter[] {
    const start = this.at;
    const attributes = this.types();
    if (this.take(PARAM) && !attributes.some((each) => each.includes("{"))) return this.parameterList();
    this.at = start;
    return [];
  }

  protected block(): Block {
    const start = this.at;
    const parameters = this.parameterBlock();
    const body = this.statementsUntil("}");
    return { kind: "block", parameters, body, text: this.text.slice(start, this.at - 1) };
  }

  protected pipelineUntil(closer: string): Statement {
    this.skipLines();
    const statement = this.nested(() => this.chain());
    this.expect(closer);
    return statement;
  }

  private condition(): Statement {
    this.expect("(");
    return this.pipelineUntil(")");
  }

  private ifStatement(): Statement {
    const clauses: Clause<Statement>[] = [];
    for (let keyword: string | undefined = "if"; keyword; keyword = this.takeAhead(ELSE)?.toLowerCase()) {
      clauses.push({ condition: keyword === "else" ? undefined : this.condition(), body: this.body() });
      if (keyword === "else") break;
    }
    return { kind: "if", clauses };
  }

  private forStatement(): Statement {
    this.expect("(");
    const [start = [], test = [], step = []] = [";", ";", ")"].map((closer) => {
      this.skipLines();
      return this.takes(closer) ? [] : [discarded(this.pipelineUntil(closer))];
    });
    return { kind: "loop", start, body: [...test, ...this.body(), ...step] };
  }

  private switchStatement(): Statement {
    let isExact = true;
    while (this.takeAhead(/-(?:r|w|e|c)[a-z]*/iy)) isExact = false;
    const subject = this.condition();
    const clauses: Clause<Expression>[] = [];
    this.expect("{");
    while (this.hasStatement("}")) {
      const condition = this.take(/default(?=[\s{])/iy) ? undefined : this.argumentValue();
      clauses.push({ condition, body: this.body() });
    }
    this.expect("}");
    return { kind: "switch", subject, isExact, clauses };
  }

  private tryStatement(): Statement {
    const body = this.body();
    const handlers: Statement[][] = [];
    while (this.takeAhead(CATCH)) {
      do this.types();
      while (this.takes(","));
      handlers.push(this.body());
    }
    return { kind: "try", body, handlers, last: this.takeAhead(FINALLY) ? this.body() : [] };
  }

  private functionStatement(): Statement {
    const name = this.takeAhead(/[^\s{}();,|&]+/y) ?? this.fail();
    this.skipLines();
    const parameters = this.next === "(" ? this.parameterList() : undefined;
    this.expect("{");
    const block = this.block();
    return { kind: "function", name, block: parameters ? { ...block, parameters } : block };
  }

  /** The methods of a class, and the first values of its properties or of an enum's names. */
  private members(): Block[] {
    const blocks: Block[] = [];
    let parameters: Parameter[] = [];
    if (!this.takeAhead(/\w[^{}();#]*\{/y)) this.fail();
    while (this.hasStatement("}")) {
      if (this.next === "[") this.types();
      else if (this.next === "(") parameters = this.parameterList();
      else if (this.takes("{")) blocks.push({ ...this.block(), parameters });
      else if (this.takes("=")) {
        this.skipLines();
        const start = this.at;
        const body = [discarded(this.chain())];
        blocks.push({ kind: "block", parameters: [], body, text: this.since(start) });
      } else if (!this.take(/\$?\w+|:\s*base\s*\([^()]*\)/iy)) this.fail();
    }
    this.expect("}");
    return blocks;
  }

  protected statement(): Statement {
    this.take(LABEL);
    const keyword = this.take(KEYWORD)?.toLowerCase();
    switch (keyword) {
      case undefined:
        return this.chain();
      case "if":
        return this.ifStatement();
      case "foreach": {
        this.expect("(");
        const name = this.variableName();
        if (!this.takeAhead(IN)) this.fail();
        return { kind: "foreach", name, items: this.pipelineUntil(")"), body: this.body() };
      }
      case "for":
        return this.forStatement();
      case "while":
        return { kind: "loop", start: [], body: [discarded(this.condition()), ...this.body()] };
      case "do": {
        const body = this.body();
        if (!this.takeAhead(UNTIL)) this.fail();
        return { kind: "loop", start: [], body: [...body, discarded(this.condition())] };
      }
      case "switch":
        return this.switchStatement();
      case "try":
        return this.tryStatement();
      case "function":
      case "filter":
        return this.functionStatement();
      case "trap":
        this.types();
        this.expect("{");
        return { kind: "declaration", keyword, blocks: [this.block()] };
      case "class":
      case "enum":
        return { kind: "declaration", keyword, blocks: this.members() };
      case "using":
        this.take(/[^\r\n;]*/y);
        return { kind: "declaration", keyword, blocks: [] };
      case "break":
      case "continue":
        this.take(/[ \t]+\w+/y);
        return { kind: "jump", keyword, value: undefined };
      case "return":
      case "throw":
      case "exit":
        return { kind: "jump", keyword, value: this.isAtCommandEnd && this.next !== "&" ? undefined : this.chain() };
      default:
        return this.fail(`\`${keyword}\` is not read`);
    }
  }
}

/** A loop's condition prints nothing. */
function discarded(value: Statement): Statement {
  return { kind: "assignment", target: { kind: "variable", name: "null" }, operator: "=", value, source: "" };
}

export function parse(text: string): Block {
  return new Parser(text).script();
}
