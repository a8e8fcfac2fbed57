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

export const DESTROYS: Program = { does: "destroy" };
export const DEPLOYS: Program = { does: "deploy" };
export const PUBLISHES: Program = { does: "publish" };
export const REVEALS: Program = { does: "reveal" };
export const ADMINISTERS: Program = { does: "administer" };

/** A command that only has subcommands. */
export function group(subcommands: NonNullable<Program["subcommands"]>, options?: string): Program {
  return options ? { options, subcommands } : { subcommands };
}
