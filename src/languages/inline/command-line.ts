import type { Code, Surroundings } from "../reader.ts";
import { ABSENT, NOTHING_KNOWN, type Value } from "./value.ts";

/** The name of the value that a parser of options gives. */
export const PARSED = "parsed arguments";

const WHOLE_RESULT = /^(?:args?|argv|opts|options|flags|values|namespace|ns|ctx)$/;
const SUBCOMMAND = /command|cmd|action|subparser|^(?:mode|task|op|operation)$/i;

/** A name without what differs between `--dry-run`, `dry_run` and `dryRun`. */
export function bare(name: string): string {
  return name.toLowerCase().replace(/[-_:]/g, "");
}

/** What whoever starts a program chooses: its arguments, its environment and its input. */
export class CommandLine {
  private readonly words: readonly string[];
  readonly operands: readonly string[];

  constructor(
    private readonly code: Code,
    private readonly surroundings: Surroundings,
  ) {
    this.words = code.args?.slice(1).map(({ shape }) => shape) ?? [];
    this.operands = this.words.filter((each) => !each.startsWith("-"));
  }

  get asksForHelp(): boolean {
    return this.words.includes("--help") || this.words.includes("-h");
  }

  private listOf(words: readonly string[]): Value {
    return { items: words.map((text) => ({ text, among: [text] })), among: words };
  }

  /** `sys.argv` and its like, which have this many words before the first argument. */
  list(leading: number): Value {
    const [own] = this.code.args ?? [];
    return own ? this.listOf([...Array(leading).fill(own.shape), ...this.words]) : NOTHING_KNOWN;
  }

  get parsed(): Value {
    return { name: PARSED, among: this.words };
  }

  /** What any parser would give for this key. Its defaults are not known, and are taken to ask for nothing. */
  option(key: string): Value {
    const { words, operands } = this;
    if (WHOLE_RESULT.test(key)) return this.parsed;
    if (key === "_" || key === "positionals") return this.listOf(operands);
    const at = words.findIndex(
      (each) => each === `-${key[0]}` || (each.startsWith("-") && bare(each.replace(/=.*/s, "")) === bare(key)),
    );
    if (at < 0) return { ...(SUBCOMMAND.test(key) && operands.length ? { truth: true } : ABSENT), among: operands };
    const value = /=(.*)/s.exec(words[at] ?? "")?.[1] ?? words[at + 1];
    // The letter may stand for another option, whose value is not this one's.
    const text = words[at]?.startsWith("--") && !value?.startsWith("-") ? value : undefined;
    return { truth: true, text, among: value === undefined ? [] : [value] };
  }

  /** Its value is only compared, so that no message can hold it. One that is not set may yet come from an env file. */
  variable(name: string, fallback?: string): Value {
    if (name === "HOME") return { text: this.surroundings.home };
    const value = this.surroundings.variable(name)?.shape;
    const chosen = value ?? fallback;
    return { variables: [name], among: chosen === undefined ? [] : [chosen], truth: value ? true : undefined };
  }

  /** The answer to a question. */
  get input(): Value {
    const { stdin } = this.surroundings;
    if (stdin && stdin.value === undefined) return NOTHING_KNOWN;
    return { among: stdin?.shape.split("\n") ?? [] };
  }
}
