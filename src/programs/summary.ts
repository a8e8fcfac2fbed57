import { listOf } from "../text/lists.ts";
import { DOES, type Program } from "./program.ts";
import { allOptionsIn, namesIn, optionIn } from "./tables.ts";

// A program's table, flattened for people to read.

/** `varies` is decided by the command's other words, and `unstated` by no table. */
export const PURPOSES = [...DOES, "varies", "wraps", "unstated"] as const;

export type Purpose = (typeof PURPOSES)[number];

interface Command {
  /** The program and its subcommands. */
  readonly command: string;
  readonly aliases: readonly string[];
  readonly does: readonly Purpose[];
}

interface Condition {
  readonly command: string;
  /** Options or operands, of which one is enough. */
  readonly given: readonly string[];
  readonly does: readonly Purpose[];
}

export interface Summary {
  readonly program: string;
  readonly family: string | undefined;
  readonly commands: Command[];
  readonly conditions: Condition[];
  readonly dryRuns: { readonly command: string; readonly options: readonly string[] }[];
}

function purposesOf({ does, transparent }: Program): readonly Purpose[] {
  if (typeof does === "function") return ["varies"];
  return does ? listOf(does) : transparent ? ["wraps"] : [];
}

function conditionsOf(command: string, { when = {} }: Program): Condition[] {
  return Object.entries(when).flatMap(([key, facts]) => {
    const given = key.trim().split(/\s+/);
    const does = purposesOf(facts);
    return [...(does.length ? [{ command, given, does }] : []), ...conditionsOf(`${command} ${given[0]}`, facts)];
  });
}

function dryRunsOf({ dryRun = "", options = "" }: Program): string[] {
  const named = (dryRun.match(/\S+/g) ?? []).flatMap((name) => optionIn(options, name)?.names ?? name);
  const usual = allOptionsIn(options).flatMap(({ names }) => (names.includes("--dry-run") ? names : []));
  return [...new Set([...usual, ...named])];
}

function addTo(summary: Summary, command: string, aliases: readonly string[], facts: Program): void {
  const does = purposesOf(facts);
  const options = dryRunsOf(facts);
  if (does.length || !facts.subcommands)
    summary.commands.push({ command, aliases, does: does.length ? does : ["unstated"] });
  summary.conditions.push(...conditionsOf(command, facts));
  if (options.length) summary.dryRuns.push({ command, options });
  // A user's entry comes before the shipped one that it adds to.
  const seen = new Set<string>();
  for (const [key, subcommand] of Object.entries(facts.subcommands ?? {})) {
    for (const [name = "", ...others] of namesIn(key)) {
      if (!seen.has(name)) addTo(summary, `${command} ${name}`, others, subcommand);
      seen.add(name);
    }
  }
}

export function summaryOf(program: string, facts: Program): Summary {
  const summary: Summary = { program, family: facts.family, commands: [], conditions: [], dryRuns: [] };
  addTo(summary, program, [], facts);
  return summary;
}
