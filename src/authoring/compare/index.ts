import { isDeepStrictEqual } from "node:util";
import { recommended } from "../../../rules/recommended.ts";
import { type Config, evaluate } from "../../config/load.ts";
import { isGuard, isLocked } from "../../config/overrides.ts";
import { rulesIn } from "../../engine/layer.ts";
import { decidingRule } from "../../engine/policy.ts";
import { type Action, type Example, nameOfRule, type Rule, SEVERITY } from "../../engine/rule.ts";
import type { Programs } from "../../programs/program.ts";
import { namesIn } from "../../programs/tables.ts";
import { callFor, callOf, probesFor, textOf } from "../check/examples.ts";
import { matchesNoMore } from "./narrowing.ts";
import { weakenedSettings } from "./settings.ts";

interface Outcome {
  readonly verdict: Action;
  readonly rule: string | undefined;
}

export interface Change {
  readonly call: string;
  readonly before: Outcome;
  readonly after: Outcome;
  readonly loosens: boolean;
}

/** A loosening that no example shows. */
export interface Unproven {
  readonly rule: string;
  readonly cause: string;
}

export interface Comparison {
  readonly examples: number;
  readonly changes: readonly Change[];
  readonly unproven: readonly Unproven[];
}

/** It shows a change of `unmatched`. */
const UNKNOWN_PROGRAM = "some-other-program";

function activeRules({ policy }: Config): Rule[] {
  return rulesIn([...policy.floor, ...policy.ordered]).map(({ rule }) => rule);
}

function commandsIn(programs: Programs): string[] {
  return Object.entries(programs).flatMap(([key, { subcommands = {} }]) =>
    namesIn(key).flatMap(([name = ""]) => [name, ...commandsIn(subcommands).map((words) => `${name} ${words}`)]),
  );
}

function examplesOf(config: Config): Example[] {
  const rules = [...config.files.flatMap((file) => file.rules), ...recommended];
  return [
    ...rules.flatMap((rule) =>
      typeof rule === "function"
        ? []
        : [...(rule.examples?.match ?? probesFor(rule)), ...(rule.examples?.noMatch ?? [])].map((example) => {
            const call = callFor(rule, example);
            return call.agent ? call : example;
          }),
    ),
    ...config.policy.programs.flatMap(commandsIn),
  ];
}

/** With no word from git, a guard against a loss fires, even in a clean checkout. */
function withoutGit(config: Config): Config {
  return { ...config, machine: { ...config.machine, git: () => undefined } };
}

function outcomeOf(example: Example, config: Config): Outcome {
  const verdict = evaluate(callOf(example), config);
  return { verdict: verdict.decision, rule: decidingRule(verdict) };
}

function isAsStrict(rule: Rule, than: Rule): boolean {
  if (typeof rule === "function" || typeof than === "function") return true;
  const keeps = (flag: "yields" | "runsProjectCode" | "locked"): boolean => !than[flag] || rule[flag] === true;
  return (
    SEVERITY[rule.action] >= SEVERITY[than.action] && keeps("yields") && keeps("runsProjectCode") && keeps("locked")
  );
}

function newApprovals(
  before: readonly Rule[],
  after: readonly Rule[],
  shown: ReadonlySet<string | undefined>,
): Unproven[] {
  return after.flatMap((rule) => {
    const name = nameOfRule(rule);
    const isOld = (old: Rule): boolean => !isGuard(old) && isAsStrict(rule, old) && matchesNoMore(rule, old);
    if (isGuard(rule) || before.some(isOld)) return [];
    if (typeof rule === "function")
      return { rule: name, cause: "It is new or changed code, which may approve anything." };
    if (!rule.examples?.match?.length)
      return { rule: name, cause: "It is a new or wider approval, and has no example." };
    if (shown.has(name)) return [];
    const hasOldExamples = before.some(
      (old) => typeof old !== "function" && isDeepStrictEqual(old.examples, rule.examples),
    );
    return hasOldExamples ? { rule: name, cause: "It approves more, and no example shows what." } : [];
  });
}

function lostGuards(
  before: readonly Rule[],
  after: readonly Rule[],
  shown: ReadonlySet<string | undefined>,
): Unproven[] {
  return before.flatMap((old) => {
    const name = nameOfRule(old);
    const isCode = typeof old === "function";
    const covers = (rule: Rule): boolean => isAsStrict(rule, old) && matchesNoMore(old, rule);
    if (!(isCode || isGuard(old)) || shown.has(name) || after.some(covers)) return [];
    const successor = after.find((rule) => nameOfRule(rule) === name);
    if (isCode && successor) return [];
    const cause = !successor
      ? "This guard is gone."
      : isLocked(old) && !isLocked(successor)
        ? "This guard is no longer locked."
        : "This guard may stop less than it did.";
    return { rule: name, cause };
  });
}

/** Judges the examples of both configs under each. */
export function compare(older: Config, newer: Config): Comparison {
  const all = [...examplesOf(older), ...examplesOf(newer), UNKNOWN_PROGRAM];
  const examples = [...new Map(all.map((example) => [JSON.stringify(example), example])).values()];
  const [first, second] = [withoutGit(older), withoutGit(newer)];
  const changes = examples.flatMap((example) => {
    const [before, after] = [outcomeOf(example, first), outcomeOf(example, second)];
    const loosens = SEVERITY[after.verdict] < SEVERITY[before.verdict];
    return before.verdict === after.verdict ? [] : { call: textOf(example), before, after, loosens };
  });
  const loosened = changes.filter(({ loosens }) => loosens);
  const shown = new Set(loosened.flatMap(({ before, after }) => [before.rule, after.rule]));
  const [before, after] = [activeRules(older), activeRules(newer)];
  return {
    examples: examples.length,
    changes: [...loosened, ...changes.filter(({ loosens }) => !loosens)],
    unproven: [
      ...newApprovals(before, after, shown),
      ...lostGuards(before, after, shown),
      ...weakenedSettings(older.policy.settings, newer.policy.settings).map((name) => ({
        rule: `settings.${name}`,
        cause: "It protects less than it did, or starts or writes something new.",
      })),
    ],
  };
}
