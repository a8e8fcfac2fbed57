import { type Acts, actsOf } from "../../programs/families/git/branches.ts";
import { has, valuesOf as optionValues } from "../../programs/invocation.ts";
import { listOf, type OneOf } from "../../text/lists.ts";
import { display, hasGap } from "../../text/word.ts";
import { worksHere } from "../loss.ts";
import type { Pattern } from "../rule.ts";
import { commandFor, type RunStep, wrappersOf } from "../step.ts";
import { Collector } from "../steps/collector.ts";
import { startOf } from "../steps/site.ts";
import type { Need, Query } from "./query.ts";
import { textTest } from "./text.ts";

// The setting in which a command runs: its branch and its variables.

/** `undefined` is a value that can't be told. */
function fits(values: readonly (string | undefined)[], patterns: OneOf<Pattern>, need: Need): boolean {
  const test = (value: string | undefined): boolean =>
    value === undefined ? need === "possible" : listOf(patterns).some((pattern) => textTest(pattern)(value));
  return need === "all" ? values.length > 0 && values.every(test) : values.some(test);
}

function gitActs({ step, steps, need, machine, policy }: Query): Acts | undefined {
  const command = commandFor(step);
  if (command?.family !== "git") return undefined;
  const before = steps.slice(0, steps.indexOf(command)).filter((each) => each.kind === "run");
  const earlier = before.flatMap(({ family, cwd, invocation }) =>
    family === "git" && cwd === command.cwd ? invocation : [],
  );
  const site = startOf(command.source, command.cwd, new Collector(machine, policy, false));
  if (!worksHere(command)) {
    // Where git is sent to another repository, only what the command itself names counts against it.
    const isNear =
      !command.remote && !command.redirectedBy.length && !hasGap(command.cwd) && !has(command.invocation, "--git-dir");
    const seen = isNear ? site : Object.assign(Object.create(site), { git: () => undefined });
    return { branches: [...actsOf(command.invocation, isNear ? earlier : [], true, seen).branches, undefined] };
  }
  const acts = actsOf(command.invocation, earlier, need !== "some", site);
  // Any other program may have switched the branch.
  const mayHaveSwitched = before.some(
    ({ family, does }) => family !== "git" && (!does.length || does.includes("change")),
  );
  return mayHaveSwitched ? { ...acts, branches: [...acts.branches, undefined] } : acts;
}

export function isOnBranch(patterns: OneOf<Pattern>, query: Query): boolean {
  return fits(gitActs(query)?.branches ?? [], patterns, query.need);
}

export function pushesTo(patterns: OneOf<Pattern>, query: Query): boolean {
  const isPush = commandFor(query.step)?.invocation.subcommand[0] === "push";
  const acts = isPush ? gitActs(query) : undefined;
  return (
    acts !== undefined && !(acts.leadsNowhere && query.need === "some") && fits([acts.remote], patterns, query.need)
  );
}

function isClearedFor(command: RunStep, name: string): boolean {
  return wrappersOf(command).some(
    ({ program, invocation }) =>
      program === "env" &&
      (has(invocation, "--ignore-environment") ||
        optionValues(invocation, "--unset").some(({ shape }) => shape === name)),
  );
}

/** A variable that is not set has no value to match. */
function valuesOf(name: string, { step, steps, machine: { env } }: Query): readonly (string | undefined)[] {
  const command = commandFor(step);
  const set = command?.variables.get(name);
  const ofClient = (each: string): string[] => (Object.hasOwn(env, each) && env[each] !== undefined ? [env[each]] : []);
  const inherited = command && isClearedFor(command, name) ? [] : ofClient(name);
  const exportsAll = (): boolean =>
    steps.some(
      (each) =>
        each.kind === "run" &&
        each.program === "set" &&
        each.words.some(({ shape }) => /^-\w*a|^allexport$/.test(shape)),
    );
  if (!set || !(set.exported || inherited.length || exportsAll())) return command?.remote ? [undefined] : inherited;
  // A value that comes from another of the client's variables is probably that one's.
  return set.values.flatMap(({ shape, from }) =>
    hasGap(shape)
      ? [
          display(shape),
          undefined,
          ...from.flatMap((source) => (source.startsWith("$") ? ofClient(source.slice(1)) : [])),
        ]
      : shape,
  );
}

export function hasVariables(wanted: Readonly<Record<string, OneOf<Pattern>>>, query: Query): boolean {
  return Object.entries(wanted).every(([name, patterns]) => fits(valuesOf(name, query), patterns, query.need));
}
