import { type Effect, file, OPAQUE } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { joinWords, type Word, word } from "../text/word.ts";
import { onlyAsksForHelp, rehearsalOf } from "./does.ts";
import type { Invocation } from "./invocation.ts";
import type { Role } from "./program.ts";
import { operandRoles } from "./tables.ts";

const STANDARD_INPUT = /^(?:-.*|\/dev\/stdin|\/dev\/fd\/0)$/s;

/** The directories that options such as `-C` name, in order. */
export function directoryChanges({ options }: Invocation): Word[] {
  return options.flatMap(({ role, value }) => (role === "chdir" && value ? value : []));
}

/** jq and yq filters can print the environment and load other files. */
const FILTER_REACHES_OUT = /\$ENV\b|(?<![\w.$"-])(?:env|strenv|envsubst|import|include|load\w*|eval|system)\b(?!\s*:)/;

export function filterEffects({ value }: Word): Effect[] {
  return value === undefined || FILTER_REACHES_OUT.test(value) ? [OPAQUE] : [];
}

function effectsOfRole(
  role: Role,
  [first, ...args]: readonly Word[],
  { facts }: Invocation,
  surroundings: Surroundings,
): Effect[] {
  if (!first) return [];
  const { language = "other", runsIn: place, recursive } = facts ?? {};
  switch (role) {
    case "text":
    case "number":
    case "passed":
    case "chdir":
      return [];
    case "opaque":
      return [OPAQUE];
    case "filter":
      return filterEffects(first);
    case "command":
      return [{ kind: "run", words: [first, ...args], place }];
    case "shell":
      return [{ kind: "code", language: "shell", text: joinWords([first, ...args], " "), place }];
    case "code":
      return [{ kind: "code", language, text: first, args, place }];
    case "script": {
      const fromStdin = STANDARD_INPUT.test(first.shape);
      const text = fromStdin ? surroundings.stdin : surroundings.contentsOf(first);
      const code: Effect[] = text ? [{ kind: "code", language, text, args: [first, ...args], place, piped: true }] : [];
      return fromStdin ? code : [file("read", first, { runs: true }), ...code];
    }
    case "scan":
      return first.value === "-" ? [] : [file("read", first, { counts: "to approve" })];
    case "source":
    case "load":
      return [];
    case "clear":
      return [file("delete", first, { recursive: true })];
    default:
      return first.value === "-" ? [] : [file(role, first, { recursive })];
  }
}

/** A program that is not in the table probably reads the operands that look like paths. */
function guessedReads(words: readonly Word[]): Effect[] {
  return words
    .filter(({ shape }) => shape.length < 1_000 && /[./]/.test(shape) && !/\s|:\/\//.test(shape))
    .map((path) => file("read", path, { counts: "to stop" }));
}

/** Everything that the command does besides being run. */
export function effectsOf(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { facts, options, operands, rest, restRole } = invocation;
  if (!facts) return guessedReads(operands.filter((operand) => !invocation.mayBeValues.has(operand)));
  if (onlyAsksForHelp(invocation)) return [];

  const roles = operandRoles(facts.operands, operands.length);
  const effects = [
    ...options.flatMap(({ role, value }) =>
      role && value ? effectsOfRole(role, [value], invocation, surroundings) : [],
    ),
    ...operands.flatMap((operand, index) => effectsOfRole(roles[index] ?? "text", [operand], invocation, surroundings)),
    ...(restRole && !facts.ownsCommand ? effectsOfRole(restRole, rest, invocation, surroundings) : []),
  ];
  if (options.some(({ role, value }) => role === "opaque" && !value)) effects.push(OPAQUE);
  if (facts.operands?.includes("read"))
    effects.push(...guessedReads(options.flatMap(({ role, value }) => (!role && value) || [])));
  if (facts.byDefault && !roles.includes(facts.byDefault))
    effects.push(...effectsOfRole(facts.byDefault, [word(".")], invocation, surroundings));

  const { language, runsIn: place } = facts;
  const { stdin } = surroundings;
  const hasCode = restRole !== undefined || options.some(({ role }) => role === "code" || role === "script");
  const queries = language === "sql" || language === "mongo" || language === "redis";
  if (language && stdin && (queries || !hasCode))
    effects.push({ kind: "code", language, text: stdin, place, piped: true });

  const all = facts.effects ? [...effects, ...facts.effects(invocation, surroundings)] : effects;
  // Only a dry run that the table knows of is believed: `rm --dry-run` is no such thing everywhere.
  return rehearsalOf(invocation)?.listed
    ? all.filter((effect) => effect.kind !== "file" || effect.access === "read" || effect.access === "list")
    : all;
}
