import type { Match } from "../../src/engine/rule.ts";
import { listOf, type OneOf } from "../../src/text/lists.ts";
import { anyOf } from "../preset.ts";

// What the toolchains have in common: which task names are routine, and which options make a check do more.

export interface ToolchainOptions {
  /** Also approve formatters, fixers and snapshot updates. */
  readonly write?: boolean;
  /** Also approve watchers and development servers. */
  readonly watch?: boolean;
}

const CHECKS =
  "test tests build lint check typecheck type-check types tsc compile vet verify validate coverage clippy spec";
const REWRITING_TASKS = "fmt|format|fmt:*|format:*|fix|lint:fix|lint-fix";
const WATCHING_TASKS = "dev|dev:*|start|serve|preview|watch|watch:*";

/** Names such as `test`, `test:unit`, `lint-go` and `format:check`. */
export function taskNames({ write, watch }: ToolchainOptions): string {
  const checks = CHECKS.split(" ").flatMap((name) => [name, `${name}:*`, `${name}-*`, `${name}_*`]);
  const formatChecks = anyOf(
    "fmt:check fmt-check format:check format-check prettier:check *:test *:build *:lint *:typecheck",
  );
  return [...checks, formatChecks, ...(write ? [REWRITING_TASKS] : []), ...(watch ? [WATCHING_TASKS] : [])].join("|");
}

/** Words in a task's name that say it does more than check. */
export function riskyNames({ write, watch }: ToolchainOptions): string[] {
  const words = [
    "deploy",
    "publish",
    "release",
    "push",
    "install",
    "upload",
    "migrate",
    "reset",
    "seed",
    "nuke",
    "wipe",
  ];
  if (!write) words.push("fix", "write", "update", "snapshot");
  if (!watch) words.push("watch", "serve", ":ui", ":open", ":debug");
  return words.map((part) => `*${part}*`);
}

function riskyOptions({ write, watch }: ToolchainOptions): string {
  const options = ["--init"];
  if (!write)
    options.push(
      "--fix|--fix-*|--write|--update|--update-*|--updateSnapshot|-u|--snapshot-update|--apply*|--add-noqa|--bless|--test-update-snapshots",
    );
  if (!watch)
    options.push("--watch|--watchAll|--watch-*|--hot|--ui|--serve*|--open|--continuous|--looponfail|--inspect*|--pdb");
  return options.join("|");
}

/** The same options, where a task runner passes them on. */
export function riskyArguments(options: ToolchainOptions): string[] {
  return [...riskyOptions(options).split("|"), ...(options.watch ? [] : ["-w"])];
}

export function except(match: Match, exceptions: OneOf<Match>): Match {
  return { ...match, not: [...listOf(match.not ?? []), ...listOf(exceptions)] };
}

/** Holds a tool to the project, and to checking. */
export function restrained(match: Match, options: ToolchainOptions): Match {
  return except({ ...match, confined: true }, { option: riskyOptions(options) });
}

const PACKAGE_MANAGER_OPTIONS = "--global|--script-shell|--shell-mode|--config.*|--use-*";

/** A run of a package script with one of these names. Only npm can't leave out `run`. */
export function scriptRun(
  prefix: "run " | "",
  names: string,
  options: ToolchainOptions,
  risky: readonly string[] = [],
): Match {
  return {
    program: prefix ? "npm|pnpm|yarn|bun" : "pnpm|yarn|bun",
    subcommand: `${prefix}${names}`,
    not: [
      ...(risky.length ? [{ subcommand: `${prefix}${risky.join("|")}` }] : []),
      { option: PACKAGE_MANAGER_OPTIONS },
      // What follows `--` reaches the script as options.
      { args: riskyArguments(options) },
    ],
  };
}
