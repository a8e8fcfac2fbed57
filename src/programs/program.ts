import { type Word, word } from "../text/word.ts";

export const ACCESSES = ["list", "read", "create", "write", "overwrite", "permissions", "move", "delete"] as const;

export type Access = (typeof ACCESSES)[number];

/** What a program does with an operand or an option's value. */
export const ROLES = [
  ...ACCESSES,
  // Data.
  "text",
  // A file that is read but not shown, as by `wc`.
  "scan",
  // A jq filter.
  "filter",
  // The directory to work in.
  "chdir",
  // Source text in the program's `language`, or a file of it.
  "code",
  "script",
  // Shell text. As an operand it takes the remaining words too.
  "shell",
  // The name of a command, which the remaining words belong to.
  "command",
  // Makes the program do something that is not modelled, such as run a helper.
  "opaque",
] as const;

export type Role = (typeof ROLES)[number];

export type Language = "shell" | "sql" | "mongo" | "redis" | "python" | "javascript" | "perl or ruby" | "other";

/** Facts about a program. List only what some rule needs, and every option that takes a value. */
export interface Program {
  /** Comma-separated, with aliases together: `-f --force, -o --output <overwrite>, -i [text]`. `[…]` is an optional, attached value. */
  readonly options?: string;
  /** One role for each operand. `...` repeats one: `text read...`. The default is `text...`. */
  readonly operands?: string;
  /** Facts that replace these once one of the options in the key is given. */
  readonly when?: Readonly<Record<string, Program>>;
  readonly subcommands?: Programs;
  /** `single-dash` programs write long options as `-name`. `none` takes every word for an operand. */
  readonly syntax?: "single-dash" | "none";
  /** Long options may be cut short. */
  readonly abbreviates?: boolean;
  /** It acts on everything under a directory. */
  readonly recursive?: boolean;
  /** The role that `.` has when no path is given. */
  readonly byDefault?: Role;
  /** What its `code`, `script` or standard input is written in. */
  readonly language?: Language;
  /** It only runs another command, so it needs no rule of its own. */
  readonly transparent?: boolean;
  /** Where the command that it runs is found or runs. */
  readonly runsIn?: Place;
  /** Its `effects` say how the command that it is given is run. */
  readonly ownsCommand?: boolean;
  /** No option makes it write or run anything, so an argument that is unknown does no harm. */
  readonly inert?: boolean;
  /** For what the fields above can't say. */
  readonly effects?: (invocation: Invocation, surroundings: Surroundings) => readonly Effect[];
  /** What it prints, if that can be told. */
  readonly prints?: (invocation: Invocation, surroundings: Surroundings) => Word | undefined;
}

/** A key holds one or more names, separated by spaces. In `remove|rm`, `rm` is an alias and rules use `remove`. */
export type Programs = Readonly<Record<string, Program>>;

/** Where a program's file is: on the PATH, among the packages of one language, or elsewhere in or outside the project. */
export type Origin = "system" | "npm" | "python" | "ruby" | "project" | "elsewhere";

export type Place = Origin | "host" | "container";

export interface Option {
  /** All of its spellings. */
  readonly names: readonly string[];
  readonly value: Word | undefined;
  readonly role: Role | undefined;
  /** It is in the table under the very name that was used. */
  readonly listed: boolean;
}

/** A command line, as its program would read it. */
export interface Invocation {
  readonly program: string;
  /** Those of the subcommand and options that were given. Absent for a program that is not in the table. */
  readonly facts: Program | undefined;
  readonly args: readonly Word[];
  readonly subcommand: readonly string[];
  /** Where in `args` the subcommand starts, after any global options. */
  readonly subcommandAt: number;
  readonly options: readonly Option[];
  readonly operands: readonly Word[];
  /** Operands that follow an unlisted option, and so may be its value. */
  readonly doubtful: ReadonlySet<Word>;
  /** How many operands came before `--`, if there was one. */
  readonly dashesAt: number | undefined;
  /** The command, script or code that it is given, with that one's own arguments. */
  readonly rest: readonly Word[];
  readonly restRole: Role | undefined;
  /** An option was cut short or an argument may turn out to be one, so this reading may be wrong. */
  readonly ambiguous: boolean;
}

/** What a program can see where it runs. */
export interface Surroundings {
  readonly stdin: Word | undefined;
  readonly cwd: string;
  /** For a builtin that differs between the shells. Asking has the line read both ways. */
  isZsh(): boolean;
  kindOf(path: Word): "file" | "directory" | undefined;
  absolute(path: Word): string;
  contentsOf(path: Word): Word;
  repositoryRoot(): string | undefined;
  /** The text of a file, by its absolute path, if it can be known. */
  read(path: string): string | undefined;
  /** The paths that an absolute shape names now. */
  glob(path: string): readonly string[];
}

export interface FileEffect {
  readonly kind: "file";
  readonly access: Access;
  readonly path: Word;
  /** The argument that names it, if `path` was derived from one. */
  readonly operand?: Word;
  readonly recursive?: boolean;
  /** For a recursive read: whether it reaches an entry with this name. */
  readonly reaches?: (name: string) => boolean;
  /** A `guessed` effect can stop a call but not cost it its approval. An `incidental` one is the reverse. */
  readonly certainty?: "guessed" | "incidental";
  readonly remote?: boolean;
  /** The file is the script that the program runs. */
  readonly runs?: boolean;
  /** Where a move puts it. */
  readonly destination?: Word;
  /** What the path is afterwards. */
  readonly becomes?: { readonly directory: true } | { readonly link: Word } | { readonly contents: Word };
}

export interface RunEffect {
  readonly kind: "run";
  readonly words: readonly Word[];
  readonly place?: Place;
  readonly cwd?: Word;
  /** `NAME=value` words. */
  readonly environment?: readonly Word[];
  /** It does not get the program's own standard input. */
  readonly detached?: boolean;
}

export interface CodeEffect {
  readonly kind: "code";
  readonly language: Language;
  readonly text: Word;
  readonly args?: readonly Word[];
  readonly place?: Place;
  readonly cwd?: Word;
  /** It came from standard input or a file, not from an argument. */
  readonly piped?: boolean;
  /** It was looked up in a file of the project, such as package.json. */
  readonly followed?: boolean;
}

export type Effect = FileEffect | RunEffect | CodeEffect | { readonly kind: "opaque" };

export const OPAQUE: Effect = { kind: "opaque" };

export function file(access: Access, path: Word, details?: Partial<FileEffect>): FileEffect {
  return { kind: "file", access, path, ...details };
}

function isAmong(names: string, option: Option): boolean {
  for (const name of option.names) if (names.includes(name) && ` ${names} `.includes(` ${name} `)) return true;
  return false;
}

/** `names` is one or more spellings, separated by spaces. */
export function optionsNamed({ options }: Pick<Invocation, "options">, names: string): Option[] {
  return options.filter((option) => isAmong(names, option));
}

export function has(invocation: Pick<Invocation, "options">, names: string): boolean {
  return invocation.options.some((option) => isAmong(names, option));
}

export function valuesOf(invocation: Invocation, names: string): Word[] {
  return optionsNamed(invocation, names).flatMap(({ value }) => value ?? []);
}

/** Gives every program in a table the same further facts. */
export function allWith(facts: Program, programs: Programs): Programs {
  const merged: Record<string, Program> = {};
  for (const names in programs) merged[names] = { ...facts, ...programs[names] };
  return merged;
}

/** Shell text from one of the project's files, which runs in `directory`. */
export function recipe(text: string, directory: string, args?: readonly Word[]): CodeEffect {
  return {
    kind: "code",
    language: "shell",
    text: word(text),
    cwd: word(directory),
    args: args && [word("sh"), ...args],
    followed: true,
  };
}
