import type { Program, Programs } from "./program.ts";
import { findIn, namesIn } from "./tables.ts";

function withOwnSubcommands(shipped: Programs = {}, own: Programs): Programs {
  const merged: Record<string, Program> = {};
  for (const [key, facts] of Object.entries(own)) {
    for (const names of namesIn(key)) {
      const known = findIn(shipped, names[0] ?? "");
      merged[[...new Set([...(known?.names ?? []), ...names])].join("|")] = withOwnFacts(known?.facts, facts);
    }
  }
  // A table is searched in order, so the merged entries come first.
  return { ...merged, ...shipped, ...merged };
}

/** A shipped entry, with a user's added to it. Lists are joined, and any other fact is replaced. */
export function withOwnFacts(shipped: Program | undefined, own: Program): Program {
  const joined = (key: "options" | "leadingOptions" | "dryRun" | "variables" | "obeys", separator: string): Program =>
    own[key] && shipped?.[key] ? { [key]: own[key] + separator + shipped[key] } : {};
  const conditions = Object.entries(own.when ?? {}).map(([key, facts]) => [
    key,
    withOwnFacts(shipped?.when?.[key], facts),
  ]);
  return {
    ...shipped,
    ...own,
    ...joined("options", ", "),
    ...joined("leadingOptions", ", "),
    ...joined("dryRun", " "),
    ...joined("variables", " "),
    ...joined("obeys", " "),
    ...(own.when && { when: { ...shipped?.when, ...Object.fromEntries(conditions) } }),
    ...(own.subcommands && { subcommands: withOwnSubcommands(shipped?.subcommands, own.subcommands) }),
    // The guards that go by a family's own subcommands know nothing of the user's.
    ...(((own.does && !shipped?.does) || !shipped) && { family: "own" }),
  };
}
