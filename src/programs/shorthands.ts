import type { Does, Program } from "./program.ts";

// Short ways to write the most common entries of a table.

type Shorthand = (options?: string, further?: Program) => Program;

function doing(does: Does): Shorthand {
  return (options, further) => ({ does, ...(options ? { options } : {}), ...further });
}

export const inspect: Shorthand = doing("inspect");
export const query: Shorthand = doing("query");
export const check: Shorthand = doing("check");
export const edit: Shorthand = doing("edit");
export const change: Shorthand = doing("change");

export { ADMINISTERS, DEPLOYS, DESTROYS, PUBLISHES, REVEALS } from "./toolchain-entries.ts";

/** A command that only has subcommands. */
export function group(subcommands: NonNullable<Program["subcommands"]>, options?: string): Program {
  return options ? { options, subcommands } : { subcommands };
}
