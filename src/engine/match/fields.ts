import { ACCESSES } from "../../languages/effect.ts";
import { isHarmless } from "../../programs/does.ts";
import { DOES, type Does } from "../../programs/program.ts";
import { SUGGESTIONS } from "../../programs/suggestion.ts";
import { listOf, type OneOf } from "../../text/lists.ts";
import { isWithin, nameOf } from "../../text/paths.ts";
import { folded } from "../../text/platform.ts";
import { isObject } from "../../text/schema.ts";
import { display, hasGap, UNKNOWN } from "../../text/word.ts";
import type { ToolInput } from "../../tools/tool.ts";
import { CLIENT_FILES, type ClientFile, COPIES, type Copy, MODES } from "../call.ts";
import { copyFor } from "../extent.ts";
import { anchored } from "../locations.ts";
import type { Match, MatchFields, Names, Pattern } from "../rule.ts";
import { carriesSecret } from "../secrets/index.ts";
import {
  asOwnProgram,
  commandFor,
  FATES,
  type Fate,
  type FileStep,
  isDescribed,
  type RunStep,
  wrappersOf,
} from "../step.ts";
import {
  afterSubcommand,
  argumentsOf,
  hasOnlyOptions,
  hasOptions,
  hostsOf,
  isConfined,
  mayBeAnything,
} from "./arguments.ts";
import { approvesCommand, argumentForms, mayFit, spellsOperator, stopsCommand } from "./command.ts";
import { matchesPath } from "./path.ts";
import type { Need, Query } from "./query.ts";
import type { Suggests } from "./suggests-field.ts";
import { isNamed, textTest } from "./text.ts";

export type Subject = "run" | "file" | "statement" | "unknown code" | "any";

export interface Field {
  /** The kind of step that a rule with this field is about. */
  readonly subject: Subject;
  readonly type: "patterns" | "names" | "string" | "boolean" | "number" | "matches" | "input" | readonly string[];
  readonly test: (value: never, query: Query, match: Match) => boolean;
}

const plainArguments = (): typeof import("./plain-arguments.ts") => require("./plain-arguments.ts");

export const usersWork = (): typeof import("../users-work.ts") => require("../users-work.ts");
const envFiles = (): typeof import("./env-files.ts") => require("./env-files.ts");
const checksums = (): typeof import("./checksum.ts") => require("./checksum.ts");
const flow = (): typeof import("../flow.ts") => require("../flow.ts");
const guesses = (): typeof import("./suggests.ts") => require("./suggests.ts");

const LOCATIONS = ["project", "temp", "home", "system", "unknown"];

function named(names: Names, name: string): boolean {
  return typeof names === "string" ? isNamed(names, name) : names.some((each) => isNamed(each, name));
}

function holdsFor<T>(items: readonly T[], need: Need, test: (item: T) => boolean): boolean {
  return need === "all" ? items.every(test) : items.some(test);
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
      // With `plainArgs`, a rule for a script is about the script's own options and operands.
      return (
        command !== undefined &&
        test(value, match.plainArgs && match.script ? asOwnProgram(command) : command, query, match)
      );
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
  return value !== undefined && named(values, value);
}

/** `python3` is for that version and those below it, such as `python3.12`. */
function isProgram(names: Names, { program, words }: RunStep): boolean {
  const typed = nameOf(words[0]?.shape ?? "");
  return (
    named(names, program) || (typed !== program && (named(names, typed) || named(names, typed.replace(/\..*/, ""))))
  );
}

function isAtPath(
  patterns: OneOf<Pattern>,
  { path, wholeDirectory }: FileStep,
  { need, approving, machine }: Query,
): boolean {
  if (need === "possible" && path.includes(UNKNOWN)) return true;
  const query = { path, approving, wholeDirectory: need === "all" ? undefined : wholeDirectory };
  return listOf(patterns).some((pattern) => matchesPath(pattern, query, machine));
}

function doesOneOf(wanted: OneOf<Does>, { step, need }: Query): boolean {
  const actor = step.kind === "tool" ? step : commandFor(step);
  if (!actor?.does.length) return false;
  if (need !== "all") return actor.does.some((does) => isAmong(wanted, does));
  return actor.does.every((does) => isAmong(wanted, does)) && actor.doubt === undefined;
}

function suggestsOneOf(wanted: Suggests, query: Query): boolean {
  const { step } = query;
  if (step.kind === "tool") return step.suggests.some((each) => isAmong(wanted, each));
  const command = commandFor(step);
  // Most commands are plainly harmless, and their words need no reading.
  if (!command || (isDescribed(command) && command.does.every(isHarmless))) return false;
  return guesses()
    .suggestedBy(command, query)
    .some((each) => isAmong(wanted, each));
}

export const FIELDS: Readonly<Record<keyof MatchFields<never>, Field>> = {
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
  program: ofCommand<Names>("names", isProgram),
  does: { subject: "run", type: DOES, test: doesOneOf },
  suggests: { subject: "run", type: SUGGESTIONS, test: suggestsOneOf },
  family: ofCommand<Names>("names", (names, { family }) => family !== undefined && named(names, family)),
  understood: ofCommand<boolean>("boolean", (wanted, { doubt }) => (doubt === undefined) === wanted),
  subcommand: ofCommand<Names>("names", (names, command, { need }) =>
    listOf(names).some((each) => afterSubcommand(each, command, need)),
  ),
  option: ofCommand<Names>("names", (names, command, { need }) =>
    listOf(names).some((each) => hasOptions(each, command, need)),
  ),
  onlyOptions: ofCommand<string>("string", hasOnlyOptions),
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
  plainArgs: ofCommand<boolean>(
    "boolean",
    (wanted, command, query, match) => plainArguments().arePlain(command, match, query) === wanted,
  ),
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
  checksum: {
    subject: "any",
    type: "string",
    test: (wanted: string, query) => checksums().checksumOf(query.step, query) === wanted,
  },
  carriesSecret: {
    subject: "any",
    type: "boolean",
    test: (wanted: boolean, { call, machine }) => carriesSecret(call, machine) === wanted,
  },
  dryRun: {
    subject: "run",
    type: "boolean",
    test: (wanted: boolean, { step }) => (step.kind === "tool" ? false : commandFor(step)?.dryRun) === wanted,
  },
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
      return (
        hosts.length > 0 &&
        holdsFor(
          hosts,
          query.need,
          (host) => host !== undefined && listOf(names).some((each) => isNamed(each.toLowerCase(), host)),
        )
      );
    },
  },
  mode: {
    subject: "any",
    type: "names",
    test: (names: Names, { call }) => call.mode !== undefined && named(names, call.mode),
  },

  file_path: ofFile<OneOf<Pattern>>("patterns", isAtPath),
  clientFile: ofFile<OneOf<ClientFile>>(CLIENT_FILES, (kinds, file, query) =>
    listOf(kinds).some((kind) => isAtPath(query.machine.clientFiles(kind), file, query)),
  ),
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
  uncommitted: ofFile<OneOf<string>>(["changed", "untracked", "ignored", "unknown"], (kinds, file, { machine }) => {
    const { uncommittedIn }: typeof import("../loss.ts") = require("../loss.ts");
    return (uncommittedIn(file, machine) ?? [{ kind: "unknown" }]).some(({ kind }) => isAmong(kinds, kind));
  }),
  losesWork: {
    subject: "any",
    type: "boolean",
    test: (wanted: boolean, query) => usersWork().losesWork(query.step, query) === wanted,
  },
  sessionMade: ofFile<boolean>("boolean", (wanted, file, query) => usersWork().isSessionMade(file, query) === wanted),
  tracked: ofFile<boolean>("boolean", (wanted, file, query) => envFiles().isTracked(file, query) === wanted),
  hasExample: ofFile<boolean>("boolean", (wanted, file, query) => envFiles().hasExample(file, query) === wanted),
  output: {
    subject: "any",
    type: FATES,
    test: (wanted: OneOf<Fate>, query) => isAmong(wanted, flow().fateOf(query.step, query)),
  },
  copy: {
    subject: "any",
    type: COPIES,
    test: (wanted: OneOf<Copy>, { step, machine }) => isAmong(wanted, copyFor(step, machine)),
  },
  policyFile: ofFile<boolean>(
    "boolean",
    (wanted, { path, remote }, { machine: { policyPaths, platform } }) =>
      (!remote && policyPaths.some((each) => isWithin(folded(each, platform), folded(path, platform)))) === wanted,
  ),

  statement: {
    subject: "statement",
    type: "patterns",
    test: (patterns: OneOf<Pattern>, { step }) =>
      step.kind === "statement" &&
      listOf(patterns).some((pattern) =>
        textTest(typeof pattern === "string" ? pattern.toUpperCase() : pattern)(step.statement),
      ),
  },
  unknownCode: {
    subject: "unknown code",
    type: "names",
    test: (names: Names, { step, need }) =>
      step.kind === "unknown code" &&
      holdsFor(step.from.length ? step.from : [""], need, (source) => named(names, source)),
  },
  input: {
    subject: "any",
    type: "input",
    test: (fields: ToolInput, query) =>
      Object.entries(fields).every(([name, each]) => matchesOwnField(name, each, query)),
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

export function fieldNamed(name: string): Field | undefined {
  return Object.hasOwn(FIELDS, name) ? FIELDS[name as keyof typeof FIELDS] : undefined;
}

/**
 * A tool that nyolo does not take apart may have a field of its own called `args`, `host` or `mode`, and the rule is
 * then about that. But what an agent puts there must never switch a guard off.
 */
function holdsForTool(name: string, value: unknown, field: Field, query: Query, match: Match): boolean {
  const isOurs = (): boolean => field.test(value as never, query, match);
  const isException = query.need === "all" && !query.approving;
  if (name === "family" && isException) return isOurs();
  if (name === "does" && query.need === "all" && DOES.some((does) => named(value as Names, does))) return isOurs();
  if (name === "mode" && query.need === "all" && MODES.some((mode) => named(value as Names, mode) && value !== "*"))
    return isOurs();
  return matchesOwnField(name, value, query) || (query.need !== "all" && isOurs());
}

function fieldHolds(name: string, value: unknown, query: Query, match: Match): boolean {
  const field = fieldNamed(name);
  const { input } = query.call;
  const isPattern = name === "input" && (!isObject(value) || ("pattern" in value && typeof input.input === "string"));
  if (!field || isPattern) return matchesOwnField(name, value, query);
  const isShared = query.step.kind === "tool" && name !== "not" && name !== "input" && name in input;
  return isShared ? holdsForTool(name, value, field, query, match) : field.test(value as never, query, match);
}

/** Whether every field of a match holds for the step. */
export function holds(match: Match, query: Query): boolean {
  for (const name in match) if (match[name] !== undefined && !fieldHolds(name, match[name], query, match)) return false;
  return true;
}
