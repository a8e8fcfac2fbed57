import { TABLES } from "../../scripts/generated/catalogue.ts";
import { namesIn } from "../../src/programs/tables.ts";

function* below(facts, words, above) {
  yield { facts, words, above };
  for (const [key, inner] of Object.entries(facts.subcommands ?? {}))
    for (const [name] of namesIn(key)) yield* below(inner, [...words, name], [facts, ...above]);
}

/** Every shipped program and subcommand, with the entries above it. */
export const ENTRIES = [...TABLES].flatMap(([family, programs]) =>
  Object.entries(programs).flatMap(([key, facts]) =>
    namesIn(key).flatMap(([name], index) =>
      [...below(facts, [name], [])].map((entry) => ({ ...entry, family, isFirstName: index === 0 })),
    ),
  ),
);

/** `a {b,c}` is `a b` and `a c`. */
export function expandBraces(line) {
  const [whole, choices] = /\{([^{}]*,[^{}]*)\}/.exec(line) ?? [];
  return whole ? choices.split(",").flatMap((choice) => expandBraces(line.replace(whole, choice))) : [line];
}
