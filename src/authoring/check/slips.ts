import type { Match } from "../../engine/rule.ts";
import { factsAbout } from "../../programs/index.ts";
import { listOf } from "../../text/lists.ts";

// Values that load, but are written as another tool would have them, and so match nothing or the wrong thing.

const SLIPS: Readonly<Record<string, readonly (readonly [form: RegExp, advice: string])[]>> = {
  command: [
    [/\w:\*$/, 'the `:*` of a permission rule is " *" here'],
    [
      /^\^|^[\w -]+ \w+\.\*$|\\[sbw]/,
      'it is read as a glob. Write a regular expression as /…/ or with parser: "regex"',
    ],
  ],
  args: [[/^--\w/, 'options go under "option"']],
  host: [[/:\d+$/, "a host has no port"]],
  file_path: [[/^(?:\$|%\w+%)/, "variables are not expanded. The home is `~/`"]],
};

export function slipIn(match: Match): string | undefined {
  for (const [field, slips] of Object.entries(SLIPS)) {
    // After a script's name, options are among the arguments.
    const values =
      field === "args" && match.script ? [] : listOf(match[field]).filter((value) => typeof value === "string");
    const advice = slips.find(([form]) => values.some((value) => form.test(value)))?.[1];
    if (advice) return `in "${field}", ${advice}`;
  }
  const programs = listOf(match.program ?? []).flatMap((names) => names.split("|"));
  const areWrappers = programs.length > 0 && programs.every((name) => factsAbout(name, [])?.operands === "command");
  return match.subcommand && areWrappers
    ? `${programs[0]} has no subcommands. Name the "program" that it runs, and it as the "wrapper"`
    : undefined;
}
