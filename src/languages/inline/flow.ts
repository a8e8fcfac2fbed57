import { hasGlob } from "../../text/word.ts";
import { bare, type CommandLine } from "./command-line.ts";
import {
  type Arguments,
  ENVIRONMENT,
  NO_SECRET_NAME,
  NOTHING_KNOWN,
  outcome,
  shownBy,
  textOf,
  truthOf,
  VARIABLE_NAME,
  type Value,
} from "./value.ts";

// Scopes, branches and functions, as Python and JavaScript share them. Inline code was written for one call, so all of
// it is taken to run. A script file has other uses, so only what this call can reach is.

const MAX_ROUNDS = 20;
const MAX_CALLS_OF_A_FUNCTION = 50;
const MAX_VISITS = { inline: 500_000, file: 100_000 };

/** What a statement leaves, from the nearest. */
const ENDINGS = ["round", "loop", "function", "program"] as const;

type Ending = (typeof ENDINGS)[number];

interface Scope {
  readonly variables: Map<string, Value>;
  readonly outer?: Scope;
}

interface OwnFunction {
  readonly name: string;
  readonly run: (given: Arguments) => Value;
  calls: number;
  isRunning: boolean;
}

const AROUND_A_SUBCOMMAND = /^(?:cmd|command|do|handle|run|task)(?=.)|(?<=.)(?:cmd|command|handler)$/;

export class Flow {
  private scope: Scope = { variables: new Map() };
  private ending: Ending | undefined;
  private returned: Value[] = [];
  private readonly functions: OwnFunction[] = [];
  private visits = 0;
  /** A test that can't be decided has been made since the program took up the matches of a wildcard. */
  isFiltered = false;

  constructor(readonly isFile: boolean) {}

  /** Whether the next part of the program is reached. */
  proceeds(): boolean {
    if (this.visits++ > MAX_VISITS[this.isFile ? "file" : "inline"]) throw new RangeError("too much code");
    return this.ending === undefined;
  }

  private scopeOf(name: string): Scope | undefined {
    let scope: Scope | undefined = this.scope;
    while (scope && !scope.variables.has(name)) scope = scope.outer;
    return scope;
  }

  get(name: string): Value | undefined {
    return this.scopeOf(name)?.variables.get(name);
  }

  declare(name: string, value: Value): void {
    this.scope.variables.set(name, value);
  }

  assign(name: string, value: Value): void {
    (this.scopeOf(name) ?? this.scope).variables.set(name, value);
  }

  /** Follows some code in a scope of its own, and returns the variables that it declares. */
  scoped(follow: () => unknown, outer = this.scope): Map<string, Value> {
    const [before, variables] = [this.scope, new Map<string, Value>()];
    this.scope = { variables, outer };
    follow();
    this.scope = before;
    return variables;
  }

  end(ending: Ending): void {
    if (this.isFile) this.ending ??= ending;
  }

  return(value: Value): void {
    this.returned.push(value);
    this.end("function");
  }

  /** Follows code that may not run, and returns how it would end. */
  perhaps(follow: () => unknown): Ending | undefined {
    const before = this.ending;
    this.ending = undefined;
    follow();
    const { ending } = this;
    this.ending = before;
    return ending;
  }

  /** Where the caller's words decide in a way that can't be told, neither branch is taken to run. */
  choose(condition: Value, then: () => Value, otherwise: () => Value = () => NOTHING_KNOWN): Value {
    const truth = truthOf(condition);
    if (this.ending) return NOTHING_KNOWN;
    if (condition === NO_SECRET_NAME) return otherwise();
    if (this.isFile && truth !== undefined) return truth ? then() : otherwise();
    this.isFiltered ||= truth === undefined;
    if (this.isFile && condition.among) return outcome(undefined, [condition]);
    const endings = [this.perhaps(then), this.perhaps(otherwise)];
    if (!endings.includes(undefined)) this.ending = ENDINGS.find((each) => endings.includes(each));
    return NOTHING_KNOWN;
  }

  /** `and` goes on to its right side where the left is true, and `or` where it is false. */
  shortCircuit(left: Value, goesOnIf: boolean, right: () => Value): Value {
    const truth = truthOf(left);
    if (truth === goesOnIf) return right();
    let other = NOTHING_KNOWN;
    if (!this.isFile || (truth === undefined && !left.among)) this.perhaps(() => (other = right()));
    if (truth !== undefined) return left;
    const decides = truthOf(other) === !goesOnIf;
    return { ...outcome(decides ? !goesOnIf : undefined, [left, other]), ...shownBy([left, other]) };
  }

  /** Follows the body of a loop once for each item, or once for an item that is not known. */
  inRounds({ items, among, files, name }: Value, round: (item: Value) => unknown): void {
    const isKnown = items && (items.length > 0 || among);
    const rounds: Value[] = isKnown
      ? items.slice(0, MAX_ROUNDS)
      : [ENVIRONMENT.test(name ?? "") ? VARIABLE_NAME : { among, files }];
    for (const item of rounds) {
      if (hasGlob(textOf(item)) || item.entryOf !== undefined) this.isFiltered = false;
      const ending = this.ending ?? this.perhaps(() => round(item));
      if (ending === undefined || ending === "round") continue;
      if (isKnown && ending !== "loop") this.end(ending);
      return;
    }
  }

  /** Follows a switch or the body of a while, which `break` leaves. */
  breakable(follow: () => unknown): void {
    follow();
    if (this.ending === "loop") this.ending = undefined;
  }

  /** A function of the program's own. Its body is followed when it is called. */
  define(name: string, body: (given: Arguments) => unknown): Value {
    const outer = this.scope;
    const run = (given: Arguments): Value => {
      if (own.isRunning || own.calls++ >= MAX_CALLS_OF_A_FUNCTION || this.ending) return NOTHING_KNOWN;
      const [before, returned] = [this.returned, [] as Value[]];
      [this.returned, own.isRunning] = [returned, true];
      if (this.perhaps(() => this.scoped(() => body(given), outer)) === "program") this.end("program");
      [this.returned, own.isRunning] = [before, false];
      return returned.length === 1 ? (returned[0] ?? NOTHING_KNOWN) : outcome(undefined, returned);
    };
    const own: OwnFunction = { name, run, calls: 0, isRunning: false };
    this.functions.push(own);
    return { run };
  }

  /** A library calls the function that a subcommand is named after. In inline code, any function may be called. */
  callTheRest(commandLine: CommandLine): void {
    if (!this.isFile) {
      for (const { run, calls } of this.functions) if (!calls) run({ args: [], missing: () => NOTHING_KNOWN });
      return;
    }
    for (const operand of commandLine.operands.slice(0, 2).map(bare)) {
      const named = this.functions.filter(({ name }) =>
        [bare(name), bare(name).replace(AROUND_A_SUBCOMMAND, "")].includes(operand),
      );
      if (!operand || !named.length) return;
      for (const { run, calls } of named)
        if (!calls) this.perhaps(() => run({ args: [], missing: (name) => commandLine.option(name) }));
    }
  }
}
