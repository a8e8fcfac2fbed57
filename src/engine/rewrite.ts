import { listOf } from "../text/lists.ts";
import { shellWord } from "../text/quote.ts";
import { regexOf, sourceOfPattern } from "./match/text.ts";
import type { Match } from "./rule.ts";
import { commandFor, type RunStep, type Step } from "./step.ts";

/** How many of a command's words the rule has spelled out, its name included. */
function matchedWords({ command, subcommand }: Match, { words, source }: RunStep): number {
  const [pattern] = listOf(command ?? []);
  const regex = pattern && regexOf(pattern);
  if (pattern && !regex)
    return sourceOfPattern(pattern)
      .replace(/ ?\*+$/, "")
      .split(" ").length;
  if (regex) return regex.exec(source)?.[0].trim().split(/\s+/).length ?? words.length;
  return 1 + (listOf(subcommand ?? [])[0]?.split(" ").length ?? 0);
}

/** Fills a rule's `instead` in with the arguments of the command that it refused. */
export function rewrite(template: string, match: Match | undefined, step: Step): string {
  const command = commandFor(step);
  if (!command || !match) return template;
  const { words, source } = command;
  const count = matchedWords(match, command);
  const known = words.slice(count).flatMap(({ value }) => value ?? []);
  // What is only known at run time is kept as it was written.
  const written = source.replace(/^(?:\w+=\S* +)*/, "").replace(new RegExp(`^(?:\\S+\\s*){${count}}`), "");
  const args = known.length === words.length - count ? known.map(shellWord).join(" ") : written;
  const groups = listOf(match.command ?? [])
    .map((pattern) => regexOf(pattern)?.exec(source))
    .find(Boolean);
  return template
    .replace(/\{args\}|\$(\d)/g, (found, group) => (group ? (groups ? (groups[group] ?? "") : found) : args))
    .trim();
}
