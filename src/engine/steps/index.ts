import { LimitExceeded } from "../../text/limits.ts";
import { listOf } from "../../text/lists.ts";
import { isBuiltIn, readCall, toolNamed } from "../../tools/index.ts";
import { commandOf, type Machine, type ToolCall } from "../call.ts";
import type { Policy } from "../policy.ts";
import type { Step } from "../step.ts";
import { apply } from "./apply.ts";
import { Collector } from "./collector.ts";
import { startOf } from "./site.ts";

function collect(call: ToolCall, collector: Collector): void {
  const tool = toolNamed(call.tool);
  const line = commandOf(call);
  const site = startOf(line ?? call.tool, call.cwd, collector);
  const { does, doubt, suggests, effects, guesses = [] } = readCall(tool, call.input, site);
  for (const effect of effects) apply(effect, site);
  // A change to a file is all that such a call does, and its step is judged in the tool's place.
  const isAboutFiles = !does && collector.steps.some((step) => step.kind === "file" && !step.counts);
  for (const effect of guesses) {
    collector.guessing(() => apply(effect, site));
    if (effect.kind === "code" && effect.source !== undefined)
      collector.add({ kind: "line", source: effect.source, parent: undefined, counts: "to stop" });
  }
  // A rule may still be about one of a server's own fields.
  if (line === undefined && !(isAboutFiles && isBuiltIn(call.tool)))
    collector.add({
      kind: "tool",
      source: call.tool,
      parent: undefined,
      does: listOf(does ?? []),
      doubt,
      counts: isAboutFiles ? "if matched" : undefined,
      suggests: listOf(suggests ?? []),
    });
}

function identityOf(step: Step): string {
  const words = step.kind === "run" ? [step.cwd, ...step.words.map(({ shape }) => shape)] : [];
  const detail = step.kind === "file" ? [step.access, step.path] : step.kind === "statement" ? [step.statement] : words;
  return [step.kind, step.source, ...detail].join("\0");
}

/**
 * Everything that a call would do, in order, and the files that were read to tell. Clients run it in bash or in zsh, and
 * do not say which.
 */
export function stepsOf(
  call: ToolCall,
  machine: Machine,
  policy: Policy,
): { steps: Step[]; texts: ReadonlyMap<string, string> } {
  const collector = new Collector(machine, policy, false);
  const { steps } = collector;
  const line = commandOf(call);
  try {
    collect(call, collector);
    if (collector.dependsOnShell) {
      const [asZsh, known] = [new Collector(machine, policy, true), new Set(steps.map(identityOf))];
      collect(call, asZsh);
      for (const step of asZsh.steps) if (!known.has(identityOf(step))) steps.push(step);
    }
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    steps.push({ kind: "unreadable", source: line ?? call.tool, parent: undefined, cause: error.message });
  }
  if (line !== undefined) steps.push({ kind: "line", source: line, parent: undefined, counts: "if matched" });
  return { steps, texts: collector.view.texts };
}
