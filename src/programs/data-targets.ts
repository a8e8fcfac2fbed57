import type { Surroundings } from "../languages/reader.ts";
import { productionIn } from "./guess.ts";
import { type Invocation, valuesOf } from "./invocation.ts";
import type { Does } from "./program.ts";
import { isProduction } from "./targets.ts";

// Applying a migration or building a model is everyday work, until it is aimed at the database that is live.

/** In these tools, a config stands for the database that it connects to. */
const CHOOSES_CONFIG = "--config -configFiles --defaults-file --dataSource --knexfile --env-file --gateway -n -x";

export function aimsAtProduction(invocation: Invocation, { variables }: Surroundings): boolean {
  return productionIn(invocation, variables) !== undefined || valuesOf(invocation, CHOOSES_CONFIG).some(isProduction);
}

export function deploysIfProduction(invocation: Invocation, surroundings: Surroundings): Does | undefined {
  return aimsAtProduction(invocation, surroundings) ? "deploy" : undefined;
}
