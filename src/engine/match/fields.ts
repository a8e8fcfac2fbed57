import { ACCESSES, type Option } from "../../programs/program.ts";
import { display, hasGap, NAME, UNKNOWN, type Word } from "../../shell/word.ts";
import { anchored, isWithin, joinPath, locate, normalise } from "../paths.ts";
import { folded } from "../platform.ts";
import { listOf, type Match, type Names, type OneOf, type Pattern } from "../rule.ts";
import { commandFor, type FileStep, type RunStep, type Step, wrappersOf } from "../step.ts";
import { approvesCommand, argumentForms, mayFit, type Scene, spellsOperator, stopsCommand } from "./command.ts";
import { matchesPath } from "./path.ts";
import { isNamed, memoised, textTest } from "./text.ts";

/**
 * How sure a match has to be. A guard needs `some` evidence. An approval, or an exception to a guard, must hold for
 * `all` that the step may do. An exception to an approval holds if it is so much as `possible`.
 */
export type Need = "some" | "all" | "possible";

export interface Query extends Scene {
  readonly step: Step;
  readonly need: Need;
  /** The match is the top level of an allow or pass. */
  readonly approving: boolean;
  /** Inside an exception: that of the match which it belongs to. */
  readonly subcommand?: Names;
}

export type Subject = "run" | "file" | "statement" | "unknown code" | "any";

export interface Field {
  /** The kind of step that a rule with this field is about. */
  readonly subject: Subject;
  readonly type: "patterns" | "names" | "string" | "boolean" | "number" | "matches" | readonly string[];
  readonly test: (value: never, query: Query, match: Match) => boolean;
}

const LOCATIONS = ["project", "temp", "home", "system", "unknown"];

function named(names: Names, name: string): boolean {
  return typeof names === "string" ? isNamed(names, name) : names.some((each) => isNamed(each, name));
}

function holdsFor<T>(items: readonly T[], need: Need, test: (item: T) => boolean): boolean {
  return need === "all" ? items.every(test) : items.some(test);
}

const wordsOf = memoised((text) => text.trim().split(/\s+/));

/** The operands that follow the subcommand, or nothing if the command has another one. */
function afterSubcommand(subcommand: string, { invocation }: RunStep, need: Need): readonly Word[] | undefined {
  const { operands, doubtful, facts } = invocation;
  let position = 0;
  for (const [index, names] of wordsOf(subcommand).entries()) {
    const known = invocation.subcommand[index];
    if (known !== undefined) {
      if (!isNamed(names, known)) return undefined;
      continue;
    }
    for (; ; position++) {
      const operand = operands[position];
      if (!operand) return undefined;
      // In `tool --unlisted value delete`, either operand may be the subcommand. A path or number is not.
      const isSure = !doubtful.has(operand);
      if (!isSure && !facts && /^[./~\d]/.test(operand.shape) && !isNamed(names, operand.shape)) continue;
      if (isNamed(names, operand.shape) ? isSure || need !== "all" : need === "possible" && hasGap(operand.shape))
        break;
      if (isSure || need === "all") return undefined;
    }
    position++;
  }
  return operands.slice(position);
}

function argumentsOf(step: RunStep, match: Match, { need, subcommand }: Query): readonly Word[] {
  const { operands, rest } = step.invocation;
  const after = listOf(match.subcommand ?? subcommand ?? []).reduce<readonly Word[] | undefined>(
    (found, each) => found ?? afterSubcommand(each, step, need),
    undefined,
  );
  return rest.length ? [...(after ?? operands), ...rest] : (after ?? operands);
}

function isOption(wanted: string, { names, value, listed }: Option, step: RunStep, need: Need): boolean {
  const equals = wanted.indexOf("=");
  const name = equals < 0 ? wanted : wanted.slice(0, equals);
  const [typed = ""] = names;
  const isCutShort =
    !listed && need !== "all" && step.invocation.facts?.abbreviates && typed.length > 3 && name.startsWith(typed);
  if (!isCutShort && !names.some((each) => isNamed(name, each))) return false;
  if (equals < 0) return true;
  return (
    value !== undefined &&
    (isNamed(wanted.slice(equals + 1), value.shape) || (need === "possible" && hasGap(value.shape)))
  );
}

/** Where a command works is a matter for `directory`, and a pager changes nothing. */
function isNeutral({ role, names }: Option): boolean {
  return role === "chdir" || names.includes("--no-pager");
}

const choicesOf = memoised((options) => wordsOf(options).map((choices) => choices.split(/\|(?=-)/)));

function hasOptions(options: string, step: RunStep, need: Need): boolean {
  const given = step.invocation.options;
  return (
    given.length > 0 &&
    choicesOf(options).every((choices) =>
      choices.some((wanted) => given.some((option) => isOption(wanted, option, step, need))),
    )
  );
}

function hostOf(url: unknown): string | undefined {
  return typeof url === "string" && /^https?:\/\//i.test(url) && URL.canParse(url)
    ? new URL(url).hostname.replace(/\.$/, "")
    : undefined;
}

function hostsOf({ step, call }: Query): (string | undefined)[] {
  const command = commandFor(step);
  if (!command) return [hostOf(call.input.url)];
  const { operands, options } = command.invocation;
  const urls = [...operands, ...options.flatMap(({ names, value }) => (names.includes("--url") && value) || [])];
  // curl reads a backslash or a glob in the host differently from the URL standard.
  return urls.map(({ shape }) =>
    /^\w+:\/\/[\w.:@%-]+(?:[/?#\uFDD3]|$)/.test(shape) ? hostOf(display(shape)) : undefined,
  );
}

function mayBeAnything({ shape }: Word): boolean {
  return shape.includes(UNKNOWN) || shape.includes(NAME) || hasGap(shape.slice(0, 1));
}

function isConfined({ directory, remote, cwd, invocation }: RunStep, { machine }: Query): boolean {
  const paths = invocation.args.flatMap(({ shape }) => shape.replace(/^-\w(?=[/.])/, "").split(/[=,]/));
  const leaves = (path: string): boolean =>
    path.includes(UNKNOWN) ||
    /^(?:https?|npm|jsr):(?!\/\/(?:localhost|127\.0\.0\.1)(?:[:/]|$))/.test(path) ||
    (/^(?:\/|[a-z]:[\\/])|(?:^|\/)\.\.(?:\/|$)/i.test(path) &&
      locate(normalise(joinPath(cwd, path)), machine, false) !== "project");
  const written = new Set(
    invocation.options.flatMap(({ role, value }) => (role === "overwrite" && value ? value.shape : [])),
  );
  return directory === "project" && !remote && !paths.some((path) => !written.has(path) && leaves(path));
}

function ofCommand<T>(
  type: Field["type"],
  test: (value: T, command: RunStep, query: Query, match: Match) => boolean,
): Field {
  return {
    subject: "run",
    type,
    test: (value: T, query, match) => {
      const command = commandFor(query.step);
      return command !== undefined && test(value, command, query, match);
    },
  };
}

function ofFile<T>(type: Field["type"], test: (value: T, file: FileStep, query: Query) => boolean): Field {
  return {
    subject: "file",
    type,
    test: (value: T, query) => query.step.kind === "file" && test(value, query.step, query),
  };
}

function isAmong(values: OneOf<string>, value: string | undefined): boolean {
  return value !== undefined && (typeof values === "string" ? values === value : values.includes(value));
}

export const FIELDS: Readonly<Record<string, Field>> = {
  command: {
    subject: "run",
    type: "patterns",
    test: (patterns: OneOf<Pattern>, query) => {
      const { step, need } = query;
      const command = commandFor(step);
      return listOf(patterns).some((pattern) => {
        if (step.kind === "line") return spellsOperator(pattern) && textTest(pattern)(step.source);
        if (!command || !mayFit(pattern, command)) return false;
        return need === "all"
          ? approvesCommand(pattern, command, step.kind === "file" ? step : undefined, query)
          : stopsCommand(pattern, command, query);
      });
    },
  },
  program: ofCommand<Names>("names", (names, { program }) => named(names, program)),
  subcommand: ofCommand<Names>("names", (names, command, { need }) =>
    listOf(names).some((each) => afterSubcommand(each, command, need)),
  ),
  option: ofCommand<Names>("names", (names, command, { need }) =>
    listOf(names).some((each) => hasOptions(each, command, need)),
  ),
  onlyOptions: ofCommand<string>("string", (allowed, command) =>
    command.invocation.options.every(
      (option) => isNeutral(option) || wordsOf(allowed).some((wanted) => isOption(wanted, option, command, "all")),
    ),
  ),
  args: ofCommand<OneOf<Pattern>>("patterns", (patterns, command, query, match) =>
    holdsFor(argumentsOf(command, match, query), query.need, (argument) => {
      if (query.need === "possible" && mayBeAnything(argument)) return true;
      const file = query.approving ? command.files.find(({ operand }) => operand === argument) : undefined;
      const forms = query.need === "all" ? argumentForms(argument, file, query) : [display(argument.shape)];
      return listOf(patterns).some((pattern) => forms.some(textTest(pattern)));
    }),
  ),
  maxArgs: ofCommand<number>("number", (most, command, query, match) => {
    const args = argumentsOf(command, match, query);
    return args.length <= most && !(query.need === "all" && args.some(({ splits }) => splits));
  }),
  wrapper: ofCommand<Names>("names", (names, command) =>
    wrappersOf(command).some(({ program }) => named(names, program)),
  ),
  fedBy: ofCommand<Names>("names", (names, { fedBy }) => fedBy.some((source) => named(names, source))),
  origin: ofCommand<OneOf<string>>(["system", "npm", "python", "ruby", "project", "elsewhere"], (origins, { origin }) =>
    isAmong(origins, origin),
  ),
  directory: ofCommand<OneOf<string>>(LOCATIONS, (locations, { directory }) => isAmong(locations, directory)),
  worksIn: ofCommand<OneOf<Pattern>>(
    "patterns",
    (patterns, { cwd, remote }, { approving, machine }) =>
      !remote &&
      !hasGap(cwd) &&
      listOf(patterns).some((pattern) => matchesPath(pattern, { path: cwd, approving }, machine)),
  ),
  confined: ofCommand<boolean>("boolean", (wanted, command, query) => isConfined(command, query) === wanted),
  script: ofCommand<OneOf<Pattern>>(
    "patterns",
    (patterns, { script }, { approving, machine }) =>
      script !== undefined &&
      listOf(patterns).some((pattern) => matchesPath(pattern, { path: script, approving }, machine)),
  ),
  imports: ofCommand<Names>("names", (names, { imports }) => imports?.every((name) => named(names, name)) === true),
  followed: {
    subject: "any",
    type: "boolean",
    test: (wanted: boolean, { step }) => (step.inside !== undefined) === wanted,
  },
  dryRun: ofCommand<boolean>("boolean", (wanted, { dryRun }) => dryRun === wanted),
  remote: {
    subject: "any",
    type: "boolean",
    test: (wanted: boolean, { step }) =>
      (step.kind === "file" ? step.remote : commandFor(step)?.remote === true) === wanted,
  },
  host: {
    subject: "any",
    type: "names",
    test: (names: Names, query) => {
      const hosts = hostsOf(query);
      return hosts.length > 0 && holdsFor(hosts, query.need, (host) => host !== undefined && named(names, host));
    },
  },
  mode: {
    subject: "any",
    type: "names",
    test: (names: Names, { call }) => call.mode !== undefined && named(names, call.mode),
  },

  file_path: ofFile<OneOf<Pattern>>("patterns", (patterns, { path, wholeDirectory }, { need, approving, machine }) => {
    if (need === "possible" && path.includes(UNKNOWN)) return true;
    const query = { path, approving, wholeDirectory: need === "all" ? undefined : wholeDirectory };
    return listOf(patterns).some((pattern) => matchesPath(pattern, query, machine));
  }),
  access: ofFile<OneOf<string>>(
    ACCESSES,
    (accesses, { access }) => isAmong(accesses, access) || (access === "overwrite" && isAmong(accesses, "write")),
  ),
  location: ofFile<OneOf<string>>(LOCATIONS, (locations, { location }) => isAmong(locations, location)),
  destination: ofFile<OneOf<string>>(LOCATIONS, (locations, { destination }) => isAmong(locations, destination)),
  recursive: ofFile<boolean>(
    "boolean",
    (wanted, { recursive, wholeDirectory }) => (recursive || wholeDirectory !== undefined) === wanted,
  ),
  isNew: ofFile<boolean>("boolean", (wanted, { isNew }) => isNew === wanted),
  covers: ofFile<OneOf<string>>("names", (paths, { path, wholeDirectory, remote }, { machine }) => {
    if (wholeDirectory === undefined) return false;
    return listOf(paths).some((each) => {
      const covered = anchored(each, remote ? { ...machine, projectRoot: undefined } : machine);
      if (covered === undefined) return false;
      const [whole = "", part = ""] = [wholeDirectory, covered].map((text) => folded(text, machine.platform));
      return isWithin(whole, part) && (part !== whole || wholeDirectory === path);
    });
  }),
  uncommitted: ofFile<OneOf<string>>(["changed", "untracked", "unknown"], (kinds, file, { machine }) => {
    const { uncommittedIn }: typeof import("../stake.ts") = require("../stake.ts");
    return (uncommittedIn(file, machine) ?? [{ kind: "unknown" }]).some(({ kind }) => isAmong(kinds, kind));
  }),
  policyFile: ofFile<boolean>(
    "boolean",
    (wanted, { path, remote }, { machine: { policyPaths, platform } }) =>
      (!remote && policyPaths.some((each) => isWithin(folded(each, platform), folded(path, platform)))) === wanted,
  ),

  statement: {
    subject: "statement",
    type: "patterns",
    test: (patterns: OneOf<Pattern>, { step }) =>
      step.kind === "statement" && listOf(patterns).some((pattern) => textTest(pattern)(step.statement)),
  },
  unknownCode: {
    subject: "unknown code",
    type: "names",
    test: (names: Names, { step, need }) =>
      step.kind === "unknown code" &&
      holdsFor(step.from.length ? step.from : [""], need, (source) => named(names, source)),
  },
  not: {
    subject: "any",
    type: "matches",
    test: (exceptions: OneOf<Match>, query, { subcommand = query.subcommand }) => {
      const inverted: Query = {
        ...query,
        need: query.need === "all" ? "possible" : "all",
        approving: false,
        subcommand,
      };
      return !listOf(exceptions).some((exception) => holds(exception, inverted));
    },
  },
};

function matchesOwnField(name: string, patterns: unknown, { call, machine }: Query): boolean {
  const value = call.input[name];
  if (typeof patterns === "boolean" || typeof patterns === "number") return value === patterns;
  if (typeof value !== "string") return false;
  return listOf(patterns as OneOf<Pattern>).some(
    (pattern) => (name === "file_path" && matchesPath(pattern, { path: value }, machine)) || textTest(pattern)(value),
  );
}

/** Whether every field of a match holds for the step. */
export function holds(match: Match, query: Query): boolean {
  for (const name in match) {
    const value = match[name];
    if (value === undefined) continue;
    // A tool that nyolo does not take apart may have a field of its own called `args` or `host`.
    const isOwn =
      !Object.hasOwn(FIELDS, name) || (query.step.kind === "tool" && name !== "not" && name in query.call.input);
    if (!(isOwn ? matchesOwnField(name, value, query) : FIELDS[name]?.test(value as never, query, match))) return false;
  }
  return true;
}
