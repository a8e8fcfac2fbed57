import * as nyolo from "../../src/index.ts";

export const OPT_IN = Object.values(nyolo).filter((each) => each.parameters && each !== nyolo.toolchains);

/** The preset with every parameter as wide as it goes. */
export function widest(preset) {
  const options = Object.entries(preset.parameters).map(([key, { isFlag, choices }]) => [
    key,
    isFlag ?? choices ?? (key === "paths" ? ["/"] : ["*"]),
  ]);
  return preset(Object.fromEntries(options));
}

export const SHIPPED_RULES = [...nyolo.recommended, ...OPT_IN.flatMap(widest), nyolo.toolchains().at(-1)];
