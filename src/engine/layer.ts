import { listOf } from "../text/lists.ts";
import type { Subject } from "./match/field.ts";
import { isAbout, mayConcern, mayFitTraits, subjectOf, traitsOf } from "./match/rule.ts";
import type { Match, Rule } from "./rule.ts";
import { commandFor, type Step } from "./step.ts";

export interface SourcedRule {
  readonly rule: Rule;
  readonly source: string;
  readonly layer?: LayerKind;
}

/** One alternative of a rule's `match`. A rule that is a function has none. */
export class Clause {
  private known: Subject | undefined;

  constructor(
    readonly rule: Rule,
    readonly match?: Match,
  ) {}

  /** A call needs it for few clauses. */
  get subject(): Subject {
    this.known ??= this.match ? subjectOf(this.match) : "any";
    return this.known;
  }

  mayFit(step: Step): boolean {
    const { rule, match } = this;
    return (
      typeof rule === "function" || !match || (mayFitTraits(match, step) && isAbout(rule, this.subject, step.kind))
    );
  }
}

/** The clauses that may concern one kind of step of one program. */
interface Shortlist {
  readonly clauses: readonly Clause[];
  readonly byTraits: Map<string, readonly Clause[]>;
}

const MAX_INDEXED_PROGRAMS = 5_000;

function clausesOf(rule: Rule): Clause[] {
  if (typeof rule === "function" || typeof rule.match === "function") return [new Clause(rule)];
  return listOf(rule.match ?? {}).map((match) => new Clause(rule, match));
}

/** The first three are floors. A `waiting` one is a config that is not trusted, or is broken. */
export type LayerKind = "machine" | "locked" | "waiting" | "project" | "global" | "default";

/** The rules of one config, indexed by the steps that they may concern. */
export class Layer {
  readonly clauses: readonly Clause[];
  private readonly shortlists: Partial<Record<Step["kind"], Map<string | undefined, Shortlist>>> = {};

  constructor(
    /** The config file, or `recommended` for the built-in defaults. */
    readonly source: string,
    readonly rules: readonly Rule[],
    readonly kind?: LayerKind,
  ) {
    this.clauses = rules.flatMap(clausesOf);
  }

  private shortlistFor(step: Step): Shortlist {
    const program = commandFor(step)?.program;
    const byProgram = this.shortlists[step.kind] ?? new Map<string | undefined, Shortlist>();
    this.shortlists[step.kind] = byProgram;
    let shortlist = byProgram.get(program);
    if (!shortlist) {
      const clauses = this.clauses.filter(
        ({ rule, match }) => typeof rule === "function" || !match || mayConcern(rule, match, step.kind, program),
      );
      shortlist = { clauses, byTraits: new Map() };
      if (byProgram.size < MAX_INDEXED_PROGRAMS) byProgram.set(program, shortlist);
    }
    return shortlist;
  }

  clausesFor(step: Step): readonly Clause[] {
    const { clauses, byTraits } = this.shortlistFor(step);
    // These have no traits to go by.
    if (step.kind === "tool" || step.kind === "line") return clauses;
    const traits = traitsOf(step);
    let fitting = byTraits.get(traits);
    if (!fitting) {
      fitting = clauses.filter((clause) => clause.mayFit(step));
      byTraits.set(traits, fitting);
    }
    return fitting;
  }
}

export function rulesIn(layers: readonly Layer[]): SourcedRule[] {
  return layers.flatMap(({ rules, source, kind }) => rules.map((rule) => ({ rule, source, layer: kind })));
}

/** No nearer config can lift it, by a program table or a setting either. */
export function isFixed({ kind }: Layer): boolean {
  return kind === "machine" || kind === "locked";
}
