import { type Effect, PASSED } from "../../languages/effect.ts";
import { whatItDoes, withoutHarmless } from "../../programs/does.ts";
import { parseArguments } from "../../programs/options.ts";
import type { Word } from "../../text/word.ts";
import { type RunStep, typedCommand } from "../step.ts";
import { addDoubt, type Collector, type Draft } from "./collector.ts";
import type { Apply, Site } from "./site.ts";

// A task may run what it likes. But in `npm run build -- --outDir src` the option is the agent's own, so it must be
// understood by the table of whichever program the task hands it to.

function isPassed({ from }: Word): boolean {
  return from.includes(PASSED);
}

function mayBeOption({ shape }: Word): boolean {
  return shape.startsWith("-") && shape !== "--";
}

/** Gives the typed command what its passed-on words make this inner one do. */
export function receivePassed(step: RunStep, effects: readonly Effect[], site: Site, apply: Apply): void {
  const { program, invocation, transparent } = step;
  const { args, entries, path, operands } = invocation;
  const passed = args.filter(isPassed);
  if (!passed.length || transparent || passed.every((each) => invocation.passed.includes(each))) return;
  const typed: Draft<RunStep> = typedCommand(step);
  site.collector.received.add(typed);
  for (const effect of effects) {
    const isTyped =
      effect.kind === "file" && isPassed(effect.path) && (effect.onlyIfGuarded || !operands.includes(effect.path));
    if (isTyped && effect.counts !== "to stop")
      site.collector.outside(() => apply(effect, site.with({ parent: typed })));
  }
  if (!passed.some(mayBeOption) && !path.some(({ word }) => isPassed(word))) return;
  const facts = entries.at(-1);
  const own = path.map(({ word }) => word).filter((each) => !isPassed(each));
  const { doubt } = parseArguments(program, facts, [...own, ...passed]);
  if (doubt || step.opaque || !step.does.length)
    return addDoubt(step, doubt ?? `it hands options to ${program}, which may do anything with them`);
  const without = whatItDoes(
    parseArguments(
      program,
      facts,
      args.filter((each) => !isPassed(each)),
    ),
    site,
  );
  typed.does = withoutHarmless([...typed.does, ...step.does.filter((does) => !without.includes(does))]);
}

/** For the typed command, once all that it runs has been read. A task that is not there runs nothing. */
export function checkPassed(step: RunStep, { received, steps }: Collector): void {
  const runsSomething = steps.at(-1) !== step;
  if (runsSomething && !step.transparent && step.invocation.passed.some(mayBeOption) && !received.has(step))
    addDoubt(step, "it is not known which program gets its options");
}
