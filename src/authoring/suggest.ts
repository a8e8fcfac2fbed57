import { type Config, evaluate } from "../config/load.ts";
import type { Call } from "../engine/call.ts";
import { Layer } from "../engine/layer.ts";
import type { Finding, Verdict } from "../engine/policy.ts";
import type { FileStep, RunStep, Step } from "../engine/step.ts";
import { redact } from "../history/redact.ts";
import { isHarmless } from "../programs/does.ts";
import { has } from "../programs/invocation.ts";
import { soundsRisky } from "../programs/verbs.ts";
import { below, parentOf } from "../text/paths.ts";
import { hasGap } from "../text/word.ts";
import {
  type Addition,
  CONFIGURABLE,
  commandLineFor,
  type PresetOptions,
  presetNamed,
  rulesOf,
  tooWide,
} from "./addition.ts";

// Each suggestion is a guess at the narrowest general rule for one step, and counts only once evaluation confirms it.

/** Each guess judges the whole call again. */
const MAX_UNAPPROVED = 200;
const NAME = /^[a-z][\w:.-]{0,40}$/i;
const SUBCOMMAND = /^[a-z][a-z\d:_-]{0,40}$/;

function preset(name: string, options: PresetOptions = {}): Addition {
  return { kind: "preset", name, options };
}

/** The first operands that read like subcommands, as in `bd list` or `gh issue comment`. */
function leadingWords({ invocation: { subcommand, operands, mayBeValues } }: RunStep): string[] {
  const words = [...subcommand];
  for (const operand of operands) {
    if (mayBeValues.has(operand) && !words.length) continue;
    if (words.length >= 2 || mayBeValues.has(operand) || !SUBCOMMAND.test(operand.shape)) break;
    words.push(operand.shape);
  }
  return words;
}

function presetsFor(step: RunStep): Addition[] {
  return CONFIGURABLE.flatMap(({ exportName, guesses }) =>
    (guesses?.(step) ?? []).map((options) => preset(exportName, options as PresetOptions)),
  );
}

/** With a table, a program's name is enough only if the table says what it does, and that is mild. */
function goesByName({ invocation: { facts, path, entries }, does, script, family }: RunStep): boolean {
  if (!facts || script) return true;
  if (family === "git" || family === "agents" || family === "secrets" || family === "machine") return false;
  return path.length > 0 || entries[0]?.subcommands !== undefined || family === "tasks" || does.some(isHarmless);
}

function commandsFor(step: RunStep, { machine }: Config): string[][] {
  const { program, origin, script, invocation } = step;
  if (!goesByName(step) || step.remote || step.opaque) return [];
  const words = leadingWords(step);
  if (words.some(soundsRisky)) return [];
  if (script) {
    const path = below(machine.projectRoot, script);
    if (!path || !/^[\w./@-]+$/.test(path)) return [];
    return [origin === "project" ? [`./${path}`, ...words.slice(0, 1)] : [program, path]];
  }
  if (!NAME.test(program) || invocation.restRole) return [];
  // What follows the first subcommand is a second one only for programs that are built that way.
  const isGroup = invocation.facts?.subcommands !== undefined || /^(?:run|tool)$/.test(words[0] ?? "");
  const depth = Math.max(invocation.path.length + Number(isGroup), 1);
  const [flag, next] = invocation.args.map(({ shape }) => shape);
  if (!invocation.facts && /^--[a-z-]+$/.test(flag ?? "") && SUBCOMMAND.test(next ?? "") && !soundsRisky(next ?? ""))
    return [[program, flag ?? "", next ?? ""]];
  const isBare =
    !words.length &&
    (has(invocation, "--help --version") ||
      invocation.operands.some(({ shape }) => hasGap(shape) || SUBCOMMAND.test(shape)));
  return isBare ? [] : [[program, ...words.slice(0, depth)]];
}

function readingIn(directory: string, { machine }: Config): Addition[] {
  const parts = below(machine.home, directory)?.split("/").slice(0, 3) ?? [];
  // The home itself, and what lies directly in it, hold too much.
  return parts.length > 1 && parts.every((part) => /^[\w.@ -]+$/.test(part)) && !parts[0]?.startsWith(".")
    ? [preset("readDirectories", { paths: [`~/${parts.join("/")}`] })]
    : [];
}

function presetsForFile({ access, location, path, counts, remote }: FileStep, config: Config): Addition[] {
  if (counts || remote) return [];
  if (access === "list") return [preset("lookAround")];
  if (access === "create") return [preset("makeDirectories")];
  if (location === "temp" && (access === "write" || access === "overwrite")) return [preset("tempWrites")];
  return access === "read"
    ? readingIn(config.machine.disk.entry(path)?.kind === "directory" ? path : parentOf(path), config)
    : [];
}

function candidatesFor(step: Step, config: Config): Addition[] {
  if (step.kind === "file") return presetsForFile(step, config);
  if (step.kind !== "run") return [];
  const isValid = (addition: Addition): boolean =>
    addition.kind !== "preset" ||
    Object.entries(addition.options).every(([key, value]) => {
      const { choices } = presetNamed(addition.name)?.parameters[key] ?? {};
      return (
        !Array.isArray(value) ||
        value.every((each) => (choices ? choices.includes(each) : /^[\w@][\w@./:-]*$/.test(each)))
      );
    });
  const commands = commandsFor(step, config).filter((words) => !tooWide(words));
  const elsewhere = step.program === "git" && step.directory === "home" ? readingIn(step.cwd, config) : [];
  return [
    ...presetsFor(step).filter(isValid),
    ...elsewhere,
    ...commands.map((words): Addition => ({ kind: "command", words })),
  ];
}

/** The same config, with these additions for the steps that no rule matches. */
export function withAdditions(config: Config, additions: readonly Addition[]): Config {
  const ordered = [...config.policy.ordered, new Layer("suggestion", additions.flatMap(rulesOf))];
  return { ...config, policy: { ...config.policy, ordered } };
}

function unapproved({ findings }: Verdict): Finding[] {
  return findings.filter(({ action }) => action !== "allow");
}

/** The additions that together would approve a call that now passes. None, if no few would. */
export function suggestFor(call: Call, verdict: Verdict, config: Config, most = 3): Addition[] {
  const additions: Addition[] = [];
  let left = unapproved(verdict);
  if (left.length > MAX_UNAPPROVED) return [];
  // A rule that stops or passes a step was written so that the user is asked.
  if (config.policy.problems.length || left.some(({ rule }) => rule !== undefined && rule !== "unmatched")) return [];
  while (left[0] && additions.length < most) {
    const count = left.length;
    const helpful = candidatesFor(left[0].step, config).find((candidate) => {
      const line = commandLineFor(candidate);
      if (redact(line) !== line) return false;
      const after = unapproved(evaluate(call, withAdditions(config, [...additions, candidate])));
      if (after.length < count) left = after;
      return after.length < count;
    });
    if (!helpful) return [];
    additions.push(helpful);
  }
  return left.length ? [] : additions;
}
