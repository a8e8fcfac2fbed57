// PowerShell's syntax tree, with only the distinctions that matter for what a line does.

export interface Parameter {
  readonly name: string;
  readonly isSwitch: boolean;
  /** Its types and attributes. */
  readonly types: readonly string[];
  readonly fallback: Expression | undefined;
}

export interface Block {
  readonly kind: "block";
  readonly parameters: readonly Parameter[];
  readonly body: readonly Statement[];
  /** What lies between its braces. */
  readonly text: string;
}

export interface Member {
  readonly kind: "member";
  readonly target: Expression;
  readonly name: Expression;
  /** Only a method has them. */
  readonly args: readonly Expression[] | undefined;
  readonly source: string;
}

export type Expression =
  | Block
  | Member
  | { readonly kind: "text"; readonly text: string; readonly isBare?: boolean }
  | { readonly kind: "number"; readonly text: string }
  | { readonly kind: "string"; readonly parts: readonly Expression[]; readonly isBare?: boolean }
  | { readonly kind: "variable"; readonly name: string }
  | { readonly kind: "list"; readonly items: readonly Expression[]; readonly hasSpaces?: boolean }
  | { readonly kind: "group"; readonly body: readonly Statement[]; readonly isArray?: boolean }
  | { readonly kind: "table"; readonly entries: readonly (readonly [Expression, Statement])[] }
  | { readonly kind: "type"; readonly name: string }
  | { readonly kind: "cast"; readonly name: string; readonly operand: Expression }
  | { readonly kind: "index"; readonly target: Expression; readonly index: Expression }
  | { readonly kind: "operation"; readonly operator: string; readonly operands: readonly Expression[] };

export type ArgumentNode =
  | { readonly kind: "parameter"; readonly name: string; readonly value: Expression | undefined }
  | { readonly kind: "value"; readonly value: Expression }
  | { readonly kind: "splat"; readonly name: string }
  /** What follows `--%`. */
  | { readonly kind: "verbatim"; readonly text: string };

export interface Redirect {
  /** `1` to `6`, or `*`. */
  readonly stream: string;
  readonly appends: boolean;
  /** One that only merges two streams has none. */
  readonly target: Expression | undefined;
  readonly source: string;
}

/** One part of a pipeline: a command, or an expression, which has no `args`. */
export interface Element {
  readonly head: Expression;
  readonly args: readonly ArgumentNode[] | undefined;
  readonly isDotted: boolean;
  readonly redirects: readonly Redirect[];
  readonly source: string;
}

export interface Clause<Condition> {
  /** `else` and `default` have none. */
  readonly condition: Condition | undefined;
  readonly body: readonly Statement[];
}

export interface Assignment {
  readonly kind: "assignment";
  readonly target: Expression;
  readonly operator: string;
  readonly value: Statement;
  readonly source: string;
}

export type Statement =
  | Assignment
  | { readonly kind: "pipeline"; readonly elements: readonly Element[] }
  | { readonly kind: "chain"; readonly first: Statement; readonly rest: readonly (readonly [string, Statement])[] }
  | { readonly kind: "if"; readonly clauses: readonly Clause<Statement>[] }
  | { readonly kind: "loop"; readonly start: readonly Statement[]; readonly body: readonly Statement[] }
  | { readonly kind: "foreach"; readonly name: string; readonly items: Statement; readonly body: readonly Statement[] }
  | {
      readonly kind: "switch";
      readonly subject: Statement;
      readonly isExact: boolean;
      readonly clauses: readonly Clause<Expression>[];
    }
  | {
      readonly kind: "try";
      readonly body: readonly Statement[];
      readonly handlers: readonly (readonly Statement[])[];
      readonly last: readonly Statement[];
    }
  | { readonly kind: "function"; readonly name: string; readonly block: Block }
  | { readonly kind: "jump"; readonly keyword: string; readonly value: Statement | undefined }
  /** `trap`, `class`, `enum` or `using`, with the code that it holds. */
  | { readonly kind: "declaration"; readonly keyword: string; readonly blocks: readonly Block[] }
  /** All that follows the last statement which could be parsed. */
  | { readonly kind: "unparsed"; readonly text: string; readonly cause: string };
