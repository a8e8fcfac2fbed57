import type { Budget } from "../text/limits.ts";
import type { Word } from "../text/word.ts";
import type { Effect } from "./effect.ts";

export type Language =
  | "shell"
  // A client's own shell, or a script for zsh. Where the two differ, the text is read as each.
  | "bash or zsh"
  | "powershell"
  | "cmd"
  | "python"
  | "javascript"
  | "perl or ruby"
  | "sql"
  | "mongo"
  | "redis"
  | "patch"
  | "make"
  | "just"
  | "taskfile"
  | "mise"
  | "deno tasks"
  | "other";

/** Something to read. */
export interface Code {
  readonly text: Word;
  /** Its own name comes first, as in `$0`. */
  readonly args?: readonly Word[];
  /** The task file that the text is from. */
  readonly path?: string;
  /** How a task runner was started: with a dry run, or by the line itself and not by a script. */
  readonly flags?: readonly ("dry run" | "typed")[];
}

export interface Variable {
  /** One word for a scalar, any number for an array, none once it is unset. */
  readonly values: readonly Word[];
  readonly exported: boolean;
}

export type Variables = ReadonlyMap<string, Variable>;

/** What a program, or the reader of its code, can see where it runs. On another machine there are no files. */
export interface Surroundings {
  /** The shape of an absolute path. */
  readonly cwd: string;
  readonly home: string;
  readonly stdin: Word | undefined;
  /** What the line has set so far. */
  readonly variables: Variables;
  /** This was found inside a script or task file, where only what can really run is of interest. */
  readonly isFollowed: boolean;
  /** The nearest shell around this is PowerShell or cmd. */
  readonly inWindowsShell: boolean;
  readonly budget: Budget;
  /** A variable in the environment: as the line exports it, or else as the client has it. */
  variable(name: string): Word | undefined;
  /** For what differs between the shells. Asking has the line read both ways. */
  isZsh(): boolean;
  /** The file of tables that describes a program of this name, if one does. */
  familyOf(name: string): string | undefined;
  /** The same surroundings, seen from another directory. */
  at(cwd: string): Surroundings;
  /** Where `cd` would go, and whether it is sure to get there. */
  enter(target: Word): { directory: string; succeeds: boolean };
  kindOf(path: Word): "file" | "directory" | undefined;
  /** Where a path leads through symlinks. */
  absolute(path: Word): string;
  contentsOf(path: Word): Word;
  /** The text of a file, by its absolute path, if it can be known. */
  read(path: string): string | undefined;
  /** An earlier step of the line has written or removed this absolute path. */
  isChanged(path: string): boolean;
  /** The paths that an absolute shape names now. Nothing, if there are too many to look at. */
  glob(path: string): readonly string[] | undefined;
  repositoryRoot(): string | undefined;
  /** What a read-only git command prints here, if git can answer. */
  git(args: readonly string[]): string | undefined;
}

/** Tells the engine of one effect, and returns what it prints. */
export type Report = (effect: Effect) => Word;

/** Reports all that the code may do, without running it. Returns what the code prints, if that can be told. */
export type Reader = (code: Code, surroundings: Surroundings, report: Report) => Word | undefined;

/** Among the variables, this has a value while the shell prints each command. */
export const TRACING = "<tracing>";
