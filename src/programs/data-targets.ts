import type { Surroundings } from "../languages/reader.ts";
import type { Word } from "../text/word.ts";
import { type Invocation, valuesOf } from "./invocation.ts";
import type { Does } from "./program.ts";

// Applying a migration or building a model is everyday work, until it is aimed at the database that is live.

const LIVE = /(?:^|[^a-z])(?:prod|prd|production|live)(?:db)?(?:[^a-z]|$)/i;

const TARGET_OPTIONS =
  `--target --env --environment --env-file --url --database --database-url --host --connection --gateway --profile --config
  -configFiles --defaults-file --dataSource --knexfile --endpoint --master -n -x`.replace(/\s+/g, " ");
const TARGET_VARIABLE = /ENV|TARGET|STAGE|URL|URI|DSN|DBSTRING|HOST|DATABASE/;

/** A word is judged by its text, and by the names of the variables in it. */
export function namesProduction({ shape, from }: Word): boolean {
  return [shape, ...from].some((text) => LIVE.test(text));
}

export function aimsAtProduction(invocation: Invocation, { variables }: Surroundings): boolean {
  const set = [...variables].flatMap(([name, { values, exported }]) =>
    exported && TARGET_VARIABLE.test(name) ? values : [],
  );
  return [...valuesOf(invocation, TARGET_OPTIONS), ...set].some(namesProduction);
}

export function deploysIfProduction(invocation: Invocation, surroundings: Surroundings): Does | undefined {
  return aimsAtProduction(invocation, surroundings) ? "deploy" : undefined;
}
