import type { Platform } from "../text/platform.ts";

/** A call that an agent is about to make, under Claude Code's names for the tool and its fields. */
export interface ToolCall {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** Absolute. */
  readonly cwd: string;
  /** The client's permission mode, such as `default` or `bypassPermissions`. */
  readonly mode?: string;
  /** The call asks to run outside the client's sandbox. */
  readonly leavesSandbox?: boolean;
}

export type Entry = { readonly kind: "file" | "directory" } | { readonly kind: "link"; readonly target: string };

/** All that the engine may ask of the file system. */
export interface Disk {
  /** It does not follow a final symlink. */
  entry(path: string): Entry | undefined;
  list(directory: string): readonly string[];
  /** The text of a regular file that is no larger than this. */
  read(path: string, maxBytes: number): string | undefined;
}

/** Where calls are made. Paths are absolute and normalised. */
export interface Machine {
  readonly platform: Platform;
  readonly home: string;
  /** Absent when the agent was opened in a home directory or in `/`. */
  readonly projectRoot: string | undefined;
  readonly tempDirectories: readonly string[];
  /** Files and directories that decide what nyolo does. */
  readonly policyPaths: readonly string[];
  readonly disk: Disk;
  /** What a read-only git command prints in a directory, if git can answer. */
  git(directory: string, args: readonly string[]): string | undefined;
}

export const SHELL_TOOLS: ReadonlySet<string> = new Set(["Bash", "Monitor", "PowerShell"]);

/** The command line of a call that runs one. */
export function commandOf({ tool, input }: ToolCall): string | undefined {
  return SHELL_TOOLS.has(tool) && typeof input.command === "string" ? input.command : undefined;
}
