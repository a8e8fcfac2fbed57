import type { CommonOptions } from "./context.ts";

// What `nyolo undo` accepts. An argument that it ignored could make it restore or delete more than was meant.

export interface Options extends CommonOptions {
  readonly list?: boolean;
  readonly limit?: number;
  readonly session?: string | true;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
  readonly force?: boolean;
  readonly forget?: boolean;
  readonly all?: boolean;
  readonly clean?: boolean;
}

export interface Choice {
  readonly id: string | undefined;
  readonly paths: readonly string[];
}

export function choiceIn(words: readonly string[], options: Options, argv: readonly string[]): Choice {
  const { list, limit, session, force, forget, all, dryRun } = options;
  // The argument parser does not say where `--` was.
  const afterDashes = argv.includes("--") ? argv.length - argv.indexOf("--") - 1 : 0;
  const ids = words.slice(0, words.length - afterDashes);
  const mistakes: readonly (readonly [unknown, string])[] = [
    [words.includes("") || session === "", "an id or a path is empty"],
    [
      forget && (words.length || list || session || force),
      "--forget deletes all of a project's copies, so it takes no id, path, --list, --session or --force",
    ],
    [all && !forget, "--all goes only with --forget"],
    [limit !== undefined && !list, "--limit goes only with --list"],
    [list && (words.length || force || dryRun), "--list takes no id, path, --force or --dry-run"],
    [session && ids.length, "give the session's id right after --session, and paths after `--`"],
    [ids.length > 1, "give one id. Paths go after `--`"],
    [argv.includes("--") && !afterDashes, "no path follows `--`"],
  ];
  const mistake = mistakes.find(([isMade]) => isMade);
  if (mistake) throw new Error(`${mistake[1]}. See \`nyolo undo --help\``);
  return { id: ids[0], paths: words.slice(ids.length) };
}
