import type { Word } from "../../text/word.ts";
import type { State } from "./state.ts";

/** A simple command, with its words expanded. */
export interface Command {
  readonly words: readonly Word[];
  /** As it was written. */
  readonly source: string;
  /** Holds the command's own `NAME=value` prefixes, as exported variables. */
  readonly state: State;
  readonly stdin: Word | undefined;
}

export interface Redirect {
  readonly target: Word;
  readonly source: string;
  readonly state: State;
}

/** Who is told what a line does, and asked for what the shell alone can't know. */
export interface Observer {
  /** It wants to hear only of what can run: not of branches that are ruled out, nor of functions that nobody calls. */
  readonly skipsDeadCode: boolean;
  /** Returns what the command prints. */
  runs(command: Command): Word;
  /** A function of the line's own is called. Its body is reported as commands. */
  calls(command: Command): void;
  /** Returns the observer for code that `eval` runs. */
  evaluates(code: Word): Observer;
  /** Returns the file's contents. */
  reads(redirect: Redirect): Word;
  writes(redirect: Redirect, mode: "append" | "replace", contents: Word): void;
  /** Something may run here that the observer will not hear of. */
  cannotRead(source: string, cause: string): void;
  /** Nothing is known to be wrong, but the line is not understood well enough to approve it. */
  doubts(source: string, cause: string): void;
  /** What follows may go another way in zsh than in bash. */
  dependsOnShell(): void;
  /** Where `cd` would go, and whether it is sure to get there. */
  enters(target: Word, state: State): { directory: string; succeeds: boolean };
}
