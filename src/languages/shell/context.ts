import type { SyntaxNode } from "unbash";
import type { Budget } from "../../text/limits.ts";
import { joinWords, UNKNOWN, type Word, word } from "../../text/word.ts";
import type { Stream } from "../effect.ts";
import type { Report, Surroundings } from "../reader.ts";
import type { State } from "./state.ts";

/** The states in which a command may end, by exit status. */
export interface Flow {
  readonly ok: readonly State[];
  readonly failed: readonly State[];
}

export const NO_FLOW: Flow = { ok: [], failed: [] };

export function eitherWay(states: readonly State[]): Flow {
  return { ok: states, failed: states };
}

/** Collects what commands print, for a pipe, a substitution or a redirect. */
export class Output {
  private readonly parts: Word[] = [];
  private exact = true;

  /** Without a stream, it goes where the shell's own output does. */
  constructor(readonly stream?: Stream) {}

  print(text: Word): void {
    if (text.shape) this.parts.push(text);
  }

  /** The line branches here, so what was collected is only what it might print. */
  branch(): void {
    this.exact = false;
  }

  get text(): Word {
    return joinWords(this.exact || !this.parts.length ? this.parts : [word(`${UNKNOWN}\n`), ...this.parts]);
  }
}

/** Code whose moment can't be told, such as a trap. It is read once the rest has been. */
export type Deferred = (states: readonly State[]) => void;

/** What one shell was started with. */
export interface Shell {
  readonly surroundings: Surroundings;
  readonly report: Report;
  /** For the places where the two shells differ. */
  isZsh(): boolean;
}

export interface Context extends Shell {
  readonly budget: Budget;
  /** The text that positions index. */
  readonly source: string;
  readonly stdin: Word | undefined;
  readonly input?: Stream;
  readonly output: Output;
  /** Where `break`, `continue` and `return` leave their states. */
  readonly loop?: { readonly broken: State[]; readonly continued: State[] };
  readonly call?: { readonly returned: State[]; readonly active: readonly SyntaxNode[] };
  readonly deferred: Map<SyntaxNode | string, Deferred>;
  // Words hold commands and commands hold words. These two close that circle without an import cycle.
  run(node: SyntaxNode, states: readonly State[], context: Context): Flow;
  runText(text: string, states: readonly State[], context: Context): Flow;
}

/** Expanding a word can assign, as `${name:=value}` does. */
export interface Scope {
  state: State;
  readonly context: Context;
}

export function sourceOf(node: { pos: number; end: number }, context: Context): string {
  return context.source.slice(node.pos, node.end);
}

export function isZsh({ context }: Scope): boolean {
  return context.isZsh();
}

export function cannotRead(source: string, cause: string, { report }: Context): void {
  report({ kind: "unreadable", source, cause });
}

export function cannotSee(source: string, cause: string, { report }: Context): void {
  report({ kind: "opaque", source, cause });
}
