import { listOf } from "../text/lists.ts";
import { matchesPieces } from "../text/wildcard.ts";
import type { Machine } from "./call.ts";
import type { Layer } from "./layer.ts";
import { matchesSomePath } from "./match/path.ts";
import { isNamed, isRegex, sourceOfPattern, starOnly } from "./match/text.ts";
import type { Policy } from "./policy.ts";
import type { Match, Pattern } from "./rule.ts";

/** The paths that some rule keeps from being read, or from being approved. A search of a tree looks only for these. */
export class GuardedReads {
  private readonly patterns: Pattern[] = [];
  private readonly names: ReadonlySet<string>;
  private readonly wildcards: readonly (readonly string[])[];

  constructor(
    layers: readonly Layer[],
    private readonly machine: Machine,
  ) {
    for (const { rule, match } of layers.flatMap(({ clauses }) => clauses)) {
      if (typeof rule === "function" || !match) continue;
      for (const each of rule.action === "allow" ? listOf(match.not ?? []) : [match]) this.add(each, match);
    }
    this.names = new Set(this.patterns.flatMap(tellingNames).map((name) => name.toLowerCase()));
    this.wildcards = [...this.names].filter((name) => name.includes("*")).map((name) => name.split("*"));
  }

  private add({ access, file_path = [], clientFile = [] }: Match, outer: Match): void {
    if (!listOf<string>(access ?? outer.access ?? "read").some((names) => isNamed(names, "read"))) return;
    this.patterns.push(...listOf(file_path), ...listOf(clientFile).flatMap((kind) => this.machine.clientFiles(kind)));
  }

  /** A quick test, which holds for the name of every guarded file or of a directory above it. */
  mayHold(name: string): boolean {
    const folded = name.toLowerCase();
    return this.names.has(folded) || this.wildcards.some((pieces) => matchesPieces(pieces, folded));
  }

  has(path: string): boolean {
    return matchesSomePath(this.patterns, { path }, this.machine);
  }
}

/** For each alternative of a pattern, its last segment that is more than wildcards. */
function tellingNames(pattern: Pattern): string[] {
  const globs = isRegex(pattern) ? undefined : starOnly(sourceOfPattern(pattern));
  return globs?.map((glob) => glob.split("/").findLast((segment) => /[^*.~]/.test(segment)) ?? "*") ?? ["*"];
}

const byPolicy = new WeakMap<Policy, GuardedReads>();

export function guardedReadsOf(policy: Policy, machine: Machine): GuardedReads {
  const known =
    byPolicy.get(policy) ?? new GuardedReads([...policy.floor, ...policy.ordered, ...policy.client], machine);
  byPolicy.set(policy, known);
  return known;
}
