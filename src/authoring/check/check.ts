import { isDeepStrictEqual } from "node:util";
import { isShipped } from "../../../rules/preset.ts";
import { recommended } from "../../../rules/recommended.ts";
import { AGENTS } from "../../agents/index.ts";
import { type Config, evaluate } from "../../config/load.ts";
import { lineOf } from "../../config/locate.ts";
import { whatWaits } from "../../config/waiting.ts";
import { MODES } from "../../engine/call.ts";
import { Layer, rulesIn, type SourcedRule } from "../../engine/layer.ts";
import { spellsOperator } from "../../engine/match/command.ts";
import { isForTool, isPlainToolList, subjectOf } from "../../engine/match/rule.ts";
import { isNamed } from "../../engine/match/text.ts";
import type { Problem } from "../../engine/policy.ts";
import { type DeclarativeRule, isCatchAll, nameOfRule, stops } from "../../engine/rule.ts";
import { FAMILIES } from "../../programs/families/index.ts";
import { listOf } from "../../text/lists.ts";
import { BUILT_IN } from "../../tools/built-in.ts";
import { runsCommands } from "../../tools/index.ts";
import {
  callFor,
  callOf,
  failedExamples,
  failedInstead,
  findingsOf,
  matchesOf,
  probesFor,
  textOf,
  withOnly,
} from "./examples.ts";
import { idleOverrides, lockedOverrides } from "./overrides.ts";
import { slipIn } from "./slips.ts";

export interface Report {
  readonly errors: Problem[];
  readonly warnings: Problem[];
  readonly rules: number;
  readonly examples: number;
}

const GUARDS = recommended.filter(({ action }) => stops(action));

function neverFires(rule: DeclarativeRule, earlier: readonly SourcedRule[], config: Config): string | undefined {
  const matches = matchesOf(rule);
  const isForShell = Object.keys(BUILT_IN).some((tool) => runsCommands(tool) && isForTool(rule, tool));
  const hasOwnFields = typeof rule.tool !== "string" || !isPlainToolList(rule.tool) || rule.tool.includes("mcp__");
  if (matches.length && !isForShell && !hasOwnFields && matches.every((match) => subjectOf(match) === "run"))
    return `${rule.tool} runs no command`;
  const slip = hasOwnFields && rule.tool !== undefined ? undefined : matches.map(slipIn).find(Boolean);
  if (slip) return slip;
  const never = (key: "mode" | "family", known: readonly string[]): string | undefined =>
    matches.flatMap((match) => listOf(match[key] ?? [])).find((names) => !known.some((each) => isNamed(names, each)));
  const unheardOf =
    !hasOwnFields || rule.tool === undefined
      ? (never("mode", MODES) ?? never("family", ["own", ...FAMILIES.map(({ family }) => family)]))
      : undefined;
  if (unheardOf) return `there is no mode or family "${unheardOf}"`;
  const clients = hasOwnFields && rule.tool !== undefined ? [] : matches.flatMap(({ agent = [] }) => listOf(agent));
  const stranger = clients.find((each) => typeof each === "string" && !AGENTS.some(({ name }) => isNamed(each, name)));
  if (stranger) return `there is no client "${stranger}"`;
  const patterns = matches.flatMap(({ command }) => listOf(command ?? ""));
  if (!stops(rule.action) && patterns.length && patterns.every(spellsOperator))
    return "an approval is tried on one sub-command at a time, never across a pipe, chain or redirect";
  const twin = earlier.find(({ rule: other }) => {
    if (
      typeof other === "function" ||
      other.yields ||
      (other.tool !== undefined && !isDeepStrictEqual(other.tool, rule.tool))
    )
      return false;
    return isDeepStrictEqual(other.match, rule.match) || matchesOf(other).some(isCatchAll);
  });
  if (twin) return `"${nameOfRule(twin.rule)}" comes first and matches all that it does`;
  const probes = probesFor(rule).filter((probe) => findingsOf(rule, probe, config).length);
  const upToIt = withOnly(
    [
      new Layer(
        "earlier",
        earlier.map((each) => each.rule),
      ),
      new Layer("", [rule]),
    ],
    config,
  );
  const winners = probes.map((probe) => evaluate(callFor(rule, probe), upToIt).findings);
  if (!probes[0] || winners.some((findings) => findings.some(({ source }) => source === ""))) return undefined;
  return `for a call such as \`${textOf(probes[0])}\`, "${winners[0]?.find((each) => each.rule)?.rule}" comes first`;
}

/** For each approval that hides a guard: the guard, and a call that proves it. */
function hiddenGuards(config: Config): { source: string; rule: string; message: string }[] {
  const guards = rulesIn(config.policy.ordered).flatMap(({ rule }) =>
    typeof rule !== "function" && stops(rule.action) ? rule : [],
  );
  const found = new Map<string, { source: string; rule: string; message: string }>();
  for (const guard of new Set(guards)) {
    for (const example of isShipped(guard) ? (guard.examples?.match ?? []) : probesFor(guard)) {
      const { decision, findings } = evaluate(callOf(example), config);
      const stopped = stops(decision) ? [] : findingsOf(guard, example, config);
      const hider = findings.find(
        ({ step, action }) =>
          action === "allow" &&
          stopped.some((each) => each.step.source === step.source && each.step.kind === step.kind),
      );
      if (!hider?.rule || !hider.source) continue;
      const message = `It hides the guard ${nameOfRule(guard)}: \`${textOf(example)}\` gets ${decision}. Narrow it, or add \`yields: true\`.`;
      found.set(
        `${hider.source} ${hider.rule} ${guard.name}`,
        found.get(`${hider.source} ${hider.rule} ${guard.name}`) ?? { source: hider.source, rule: hider.rule, message },
      );
    }
  }
  return [...found.values()];
}

function droppedGuards({ files, policy }: Config): Problem[] {
  const base = files.find(({ scope, problems }) => scope === "global" && !problems.length);
  const present = new Set([
    ...rulesIn(policy.ordered).map(({ rule }) => rule.name),
    ...files.flatMap(({ overrides }) => Object.keys(overrides)),
  ]);
  const missing = [...new Set(GUARDS.map(({ category }) => category))].filter(
    (category) => !GUARDS.some((guard) => guard.category === category && present.has(guard.name)),
  );
  const message = `A global config replaces the defaults, and this one has dropped the guards for: ${missing.join(", ")}. End it with \`...recommended\`.`;
  return base && missing.length ? [{ file: base.path, line: 1, message }] : [];
}

/** Checks the configs that hold in one directory. Shipped rules have their examples run by nyolo's own tests. */
export function check(loaded: Config): Report {
  // Rules that wait for trust are checked as they will be once they have it.
  const layers = loaded.policy.onceTrusted();
  const config = { ...loaded, policy: { ...loaded.policy, ...layers, untrusted: [], problems: [] } };
  const rules = rulesIn([...layers.floor, ...layers.ordered]);
  const errors = [...loaded.files.flatMap(({ problems }) => problems), ...idleOverrides(loaded)];
  const warnings = [...droppedGuards(loaded), ...lockedOverrides(loaded)];
  const at = (file: string, rule: DeclarativeRule, message: string): Problem => {
    const [key, value] = Object.entries(matchesOf(rule)[0] ?? {})[0] ?? [];
    return {
      file,
      line: lineOf(file, rule.name ? { ruleName: rule.name } : { key, value }),
      message: `Rule "${nameOfRule(rule)}": ${message}`,
    };
  };
  let examples = 0;
  for (const [index, { rule, source, layer }] of rules.entries()) {
    if (typeof rule === "function" || isShipped(rule)) continue;
    examples += (rule.examples?.match?.length ?? 0) + (rule.examples?.noMatch?.length ?? 0);
    for (const message of [...failedExamples(rule, config), failedInstead(rule, config) ?? []].flat())
      errors.push(at(source, rule, message));
    const mayHide = (each: SourcedRule): boolean =>
      layer === "machine"
        ? each.layer === layer
        : layer !== "locked" && each.layer !== "machine" && each.layer !== "locked";
    const cause = neverFires(rule, rules.slice(0, index).filter(mayHide), config);
    if (cause) warnings.push(at(source, rule, `It can never fire: ${cause}.`));
  }
  for (const { source, rule: name, message } of hiddenGuards(config)) {
    const hider = rules.find((each) => each.source === source && nameOfRule(each.rule) === name)?.rule;
    if (hider && !isShipped(hider))
      warnings.push(at(source, typeof hider === "function" ? { name, action: "allow" } : hider, message));
  }
  for (const file of loaded.policy.untrusted) {
    if (!errors.some((each) => each.file === file)) warnings.push({ file, message: `It ${whatWaits(file, loaded)}` });
  }
  return { errors, warnings, rules: rules.length, examples };
}
