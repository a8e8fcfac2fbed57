import type { Deadline } from "../text/deadline.ts";
import type { Platform } from "../text/platform.ts";
import { runsCommands } from "../tools/index.ts";
import type { ToolInput } from "../tools/tool.ts";

/** A call that an agent is about to make, under the names that rules use for the tool and its fields. */
export interface ToolCall {
  readonly tool: string;
  readonly input: ToolInput;
  /** Absolute. */
  readonly cwd: string;
  /** The client's permission mode, such as `default` or `bypassPermissions`. */
  readonly mode?: string;
  /** The client, by its name for `--agent`. */
  readonly agent?: string;
  /** The call asks to run outside the client's sandbox. */
  readonly leavesSandbox?: boolean;
  /** The client's id for the session, by which undo knows what the agent has made itself. */
  readonly session?: string;
  /** No copy is kept for this call, although undo is on. */
  readonly uncopied?: boolean;
}

/** A call whose directory may be left to the config. */
export type Call = Omit<ToolCall, "cwd"> & { readonly cwd?: string };

export type Entry = { readonly kind: "file" | "directory" } | { readonly kind: "link"; readonly target: string };

export interface Listed {
  readonly name: string;
  readonly kind: Entry["kind"];
}

/** All that the engine may ask of the file system. */
export interface Disk {
  /** It does not follow a final symlink. */
  entry(path: string): Entry | undefined;
  list(directory: string): readonly Listed[];
  /** The text of a regular file that is no larger than this. */
  read(path: string, maxBytes: number): string | undefined;
}

export const CLIENT_FILES = ["directory", "settings", "credentials", "notes"] as const;

export type ClientFile = (typeof CLIENT_FILES)[number];

/** Whether undo keeps a copy. Build output, caches and temp files are `left out`. */
export const COPIES = ["kept", "too large", "left out", "off"] as const;

export type Copy = (typeof COPIES)[number];

/** What undo knows before a call. */
export interface Undo {
  copyOf(path: string, recursive: boolean): Copy;
  /** Those of the files whose uncommitted work the call's session has not surely made. */
  usersAmong(paths: readonly string[]): readonly string[];
}

/** Where calls are made. Paths are absolute and normalised. */
export interface Machine {
  readonly platform: Platform;
  readonly home: string;
  /** Absent when the agent was opened in a home directory or in `/`. */
  readonly projectRoot: string | undefined;
  /** The repository's other worktrees, which are judged as the project is. */
  worktrees(): readonly string[];
  readonly tempDirectories: readonly string[];
  /** Files and directories that decide what nyolo does. */
  readonly policyPaths: readonly string[];
  /** Path patterns for the files of every client. */
  clientFiles(kind: ClientFile): readonly string[];
  /** The client's environment, which the commands that it runs inherit. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly disk: Disk;
  sha256(text: string): string;
  /** What a read-only git command prints in a directory, if git can answer. */
  git(directory: string, args: readonly string[], deadline?: Deadline): string | undefined;
  /** Absent where no copies are kept. */
  readonly undo?: () => Undo;
  /** That of the call which is being judged. */
  readonly deadline?: Deadline;
}

/** The command line of a call that runs one. */
export function commandOf({ tool, input }: Pick<ToolCall, "tool" | "input">): string | undefined {
  return runsCommands(tool) && typeof input.command === "string" ? input.command : undefined;
}

/** The permission modes that clients report. */
export const MODES: readonly string[] = ["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"];

/** In these modes the user has told the agent to work alone. */
export function isUnattended(mode: string | undefined): boolean {
  return mode === "bypassPermissions" || mode === "auto" || mode === "dontAsk";
}
