import { UNKNOWN, type Word, word } from "../text/word.ts";
import type { Invocation, Option, Program, Programs, Role } from "./program.ts";

interface OptionFacts {
  readonly names: readonly string[];
  readonly role: Role | undefined;
  readonly takes: "nothing" | "value" | "attached value";
}

interface Entry {
  readonly name: string;
  readonly facts: Program;
}

type OptionTable = ReadonlyMap<string, OptionFacts>;

const optionTables = new Map<string, OptionTable>();
const searches = new WeakMap<Programs, Map<string, Entry | undefined>>();

function optionTable(options = ""): OptionTable {
  let table = optionTables.get(options);
  if (table) return table;
  const entries = new Map<string, OptionFacts>();
  for (const entry of options.split(",")) {
    const names = entry.trim().split(" ");
    const opener = names[names.length - 1]?.[0];
    const takes = opener === "<" ? "value" : opener === "[" ? "attached value" : "nothing";
    const role = takes === "nothing" ? undefined : (names.pop()?.slice(1, -1) as Role);
    const facts = { names, role, takes } as const;
    for (const name of names) entries.set(name, facts);
  }
  table = entries;
  optionTables.set(options, table);
  return table;
}

const MAX_REMEMBERED_NAMES = 2_000;

function search(programs: Programs, name: string): Entry | undefined {
  for (const key in programs) {
    if (!key.includes(name)) continue;
    const aliases = key
      .split(" ")
      .map((names) => names.split("|"))
      .find((each) => each.includes(name));
    const facts = programs[key];
    if (aliases?.[0] && facts) return { name: aliases[0], facts };
  }
  return undefined;
}

/** Finds a name in a table. An alias is returned under its main name. */
export function findIn(programs: Programs, name: string): Entry | undefined {
  let found = searches.get(programs);
  if (!found || found.size > MAX_REMEMBERED_NAMES) {
    found = new Map();
    searches.set(programs, found);
  }
  if (!found.has(name)) found.set(name, search(programs, name));
  return found.get(name);
}

/** The role of each of `count` operands. */
export function operandRoles(operands = "text...", count: number): Role[] {
  const roles = operands.split(" ");
  const repeatAt = roles.findIndex((role) => role.endsWith("..."));
  const trailing = roles.length - repeatAt - 1;
  return Array.from({ length: count }, (_, index) => {
    if (repeatAt < 0 || index < repeatAt) return (roles[index] ?? "text") as Role;
    const fromEnd = count - index;
    return (fromEnd <= trailing ? roles[roles.length - fromEnd] : roles[repeatAt]?.slice(0, -3)) as Role;
  });
}

/** Operands with these roles end the program's own arguments. */
const HANDS_OVER: ReadonlySet<string | undefined> = new Set<Role>(["command", "shell", "script", "code"]);

class Parser {
  readonly subcommand: string[] = [];
  readonly options: Option[] = [];
  readonly operands: Word[] = [];
  readonly doubtful = new Set<Word>();
  subcommandAt = 0;
  dashesAt: number | undefined;
  rest: readonly Word[] = [];
  restRole: Role | undefined;
  ambiguous = false;
  /** The subcommand's table comes first, then those of the commands above it. */
  private tables: OptionTable[];
  private position = 0;
  private afterUnlisted = false;

  constructor(
    readonly program: string,
    public facts: Program | undefined,
    readonly args: readonly Word[],
  ) {
    this.tables = [optionTable(facts?.options)];
    for (let next = this.take(); next; next = this.take()) {
      const acceptsOptions = this.dashesAt === undefined && this.facts?.syntax !== "none";
      if (acceptsOptions && next.shape === "--") {
        this.dashesAt = this.operands.length;
        this.afterUnlisted = false;
      } else if (acceptsOptions && next.shape.length > 1 && next.shape[0] === "-") {
        this.readOption(next);
      } else {
        this.readOperand(next);
      }
    }
  }

  private take(): Word | undefined {
    const next = this.args[this.position++];
    if (next?.splits && next.shape.includes(UNKNOWN) && this.dashesAt === undefined) this.ambiguous = true;
    return next;
  }

  private handOver(role: Role, first: Word): void {
    this.restRole = role;
    this.rest = [first, ...this.args.slice(this.position)];
    this.position = this.args.length;
  }

  private readOperand(operand: Word): void {
    const { facts, afterUnlisted } = this;
    this.afterUnlisted = false;
    const expected = this.operands.length === this.doubtful.size;
    if (expected && !this.subcommand.length) this.subcommandAt = this.position - 1;
    const found = expected && facts?.subcommands && findIn(facts.subcommands, operand.shape);
    if (found) {
      const { syntax, abbreviates } = facts;
      this.facts = { syntax, abbreviates, ...found.facts };
      this.subcommand.push(found.name);
      this.tables = [optionTable(found.facts.options), ...this.tables];
      this.ambiguous ||= this.operands.length > 0;
      this.operands.length = 0;
      this.doubtful.clear();
      return;
    }
    if (operand.shape.startsWith(UNKNOWN) && this.dashesAt === undefined) this.ambiguous = true;
    const role = facts?.operands?.split(" ")[this.operands.length] as Role | undefined;
    if (role && HANDS_OVER.has(role)) return this.handOver(role, operand);
    this.operands.push(operand);
    if (afterUnlisted) this.doubtful.add(operand);
  }

  private find(name: string): OptionFacts | undefined {
    for (const table of this.tables) {
      const facts = table.get(name);
      if (facts) return facts;
    }
    return undefined;
  }

  private findAbbreviated(name: string): OptionFacts | undefined {
    if (!this.facts?.abbreviates || name.length < 3) return undefined;
    for (const [full, facts] of this.tables[0] ?? []) {
      if (!full.startsWith(name)) continue;
      this.ambiguous = true;
      return facts;
    }
    return undefined;
  }

  private readOption(argument: Word): void {
    const { shape, from } = argument;
    const singleDash = this.facts?.syntax === "single-dash";
    if (singleDash || shape[1] === "-") {
      const equals = shape.indexOf("=");
      const typed = equals < 0 ? shape : shape.slice(0, equals);
      const name = singleDash ? typed.replace(/^--/, "-") : typed;
      const exact = this.find(name);
      const attached = equals < 0 ? undefined : word(shape.slice(equals + 1), from);
      this.add(
        singleDash ? [name, `-${name}`] : [name],
        exact ?? this.findAbbreviated(name),
        attached,
        exact !== undefined,
      );
      return;
    }
    // Some programs have a few short options of several letters, such as node's `-pe`.
    const whole = this.find(shape);
    if (whole) return this.add([shape], whole, undefined, true);
    for (let index = 1; index < shape.length; index++) {
      const name = `-${shape[index]}`;
      const facts = this.find(name);
      const attached = facts?.role && index + 1 < shape.length ? word(shape.slice(index + 1), from) : undefined;
      this.add([name], facts, attached, facts !== undefined);
      if (facts?.role) return;
    }
  }

  private add(
    spellings: readonly string[],
    facts: OptionFacts | undefined,
    attached: Word | undefined,
    listed: boolean,
  ): void {
    const value = attached ?? (facts?.takes === "value" ? this.take() : undefined);
    const names = facts?.names ?? spellings;
    const handsOver = facts?.role === "command" && value;
    this.options.push({ names, value, role: handsOver ? undefined : facts?.role, listed });
    this.afterUnlisted = !facts && !attached;
    this.ambiguous ||= spellings[0]?.includes(UNKNOWN) === true;
    const when = this.facts?.when;
    for (const key in when) {
      if (key.split(" ").some((name) => names.includes(name))) this.facts = { ...this.facts, ...when[key] };
    }
    if (handsOver) this.handOver("command", value);
  }
}

/** The one option parser: order, clusters, long and abbreviated forms, `--`, global options and subcommands. */
export function parseArguments(program: string, facts: Program | undefined, args: readonly Word[]): Invocation {
  return new Parser(program, facts, args);
}
