import { doubt, type Effect } from "../languages/effect.ts";
import { hasGap } from "../text/word.ts";
import { rehearsalOf } from "./does.ts";
import { frameworkScript } from "./effects.ts";
import { type Invocation, valuesOf } from "./invocation.ts";
import { type Does, HELP, type Program, type Programs } from "./program.ts";

// The entries that tables are built from.

export const INSPECTS: Program = { does: "inspect" };
export const CHECKS: Program = { does: "check" };
export const EDITS: Program = { does: "edit" };
export const SERVES: Program = { does: "serve" };
export const INSTALLS: Program = { does: "install" };
export const DEPLOYS: Program = { does: "deploy" };
export const PUBLISHES: Program = { does: "publish" };
export const SENDS: Program = { does: "send" };
export const SPENDS: Program = { does: "spend" };
export const DESTROYS: Program = { does: "destroy" };
export const REVEALS: Program = { does: "reveal" };
export const ADMINISTERS: Program = { does: "administer" };
export const CHANGE: Program = { does: "change" };
/** One call to a service's API, whose own options only filter and format. */
export const LISTS: Program = { does: "query", inert: true };
/** A query that is approved only with the options that are listed. */
export const QUERY: Program = { does: "query" };
/** A check of the files that it is given. */
export const CHECK: Program = { does: "check", operands: "source..." };
/** Neither approved nor stopped, whatever its name sounds like. */
export const UNJUDGED: Program = {};

type Shorthand = (options?: string, further?: Program) => Program;

function doing(does: Does): Shorthand {
  return (options, further) => ({ does, ...(options ? { options } : {}), ...further });
}

export const inspect: Shorthand = doing("inspect");
export const query: Shorthand = doing("query");
export const check: Shorthand = doing("check");
export const edit: Shorthand = doing("edit");
export const change: Shorthand = doing("change");

/** A command that only has subcommands. `shared` is further facts, or just its options. */
export function group(subcommands: Programs, shared?: Program | string): Program {
  return { ...(typeof shared === "string" ? { options: shared } : shared), subcommands };
}

// Compilers, linters and package managers

/** Every program in the table also answers `--help` and `--version`. */
export function withHelp(programs: Programs): Programs {
  const helped: Record<string, Program> = {};
  for (const [names, facts] of Object.entries(programs))
    helped[names] = { ...facts, options: facts.options ? `${facts.options}, ${HELP}` : HELP };
  return helped;
}

export function inspects(options = "", operands = "text..."): Program {
  return { does: "inspect", options, operands };
}

export function queries(options = "", operands = "text..."): Program {
  return { does: "query", options, operands };
}

export function checks(options = "", operands = "source..."): Program {
  return { does: "check", options, operands };
}

export function edits(options = "", operands = "source..."): Program {
  return { does: "edit", options, operands };
}

export function installs(options = ""): Program {
  return { does: "install", options };
}

function switched(base: Program, switches: string, facts: Program): Program {
  const names = switches.match(/(?<!\S)-[^\s,]+/g) ?? [];
  const options = base.options ? `${switches}, ${base.options}` : switches;
  return { ...base, options, when: { [names.join(" ")]: facts } };
}

/** It checks, unless one of the options in `fixing` is given. */
export function linter(fixing: string, options = "", operands = "source..."): Program {
  return switched(checks(options, operands), fixing, EDITS);
}

/** It rewrites files, unless one of the options in `checking` is given. */
export function formatter(checking: string, options = "", operands = "source..."): Program {
  return switched(edits(options, operands), checking, CHECKS);
}

/** A formatter that prints the files, unless one of the options in `inPlace` is given. */
export function printer(inPlace: string, options = ""): Program {
  return linter(inPlace, options, "read...");
}

/** These words are subcommands that do something else, and no names of files to check. */
export function notFor(names: string, facts: Program): Program {
  return { ...facts, subcommands: { ...facts.subcommands, [names]: {} } };
}

export const ANYTHING = /^/;

/** A setting that is only turned on or off, and so names no program, path or server. */
export const SWITCH = /^(?!.*(?:deploy|publish|push|upload|release|prod))[\w.:-]+=(?:on|off|true|false|yes|no|0|1)$/i;

export function either(...patterns: readonly RegExp[]): Pick<RegExp, "test"> {
  return { test: (text) => patterns.some((pattern) => pattern.test(text)) };
}

type Fit = Pick<RegExp, "test">;

/** It does this only if every operand fits, and every value of the options that `values` names. */
export function provided(
  does: Does,
  operand: Fit,
  values: Readonly<Record<string, Fit>> = {},
): (invocation: Invocation) => Does | undefined {
  return (invocation) =>
    invocation.operands.every(({ shape }) => operand.test(shape)) &&
    Object.entries(values).every(([names, fit]) => valuesOf(invocation, names).every(({ shape }) => fit.test(shape)))
      ? does
      : undefined;
}

const EVERYDAY: readonly Does[] = ["check", "edit", "serve"];

/** What a list of goals does. Nothing, unless each is known, or one is beyond everyday work. */
export function byGoals(
  goals: readonly (readonly [Fit, Does])[],
): (invocation: Pick<Invocation, "operands">) => Does[] {
  return ({ operands }) => {
    const all = operands.map(({ shape }) => goals.find(([names]) => names.test(shape))?.[1]);
    const known = all.flatMap((does) => does ?? []);
    return known.length === all.length ? known : known.filter((does) => !EVERYDAY.includes(does));
  };
}

/** An interpreter that starts one of these scripts only runs that program, if the script is the project's own. */
export function projectScript(names: string): (invocation: Invocation) => Effect[] {
  return (invocation) => {
    const runs = frameworkScript(names)(invocation);
    const path = invocation.rest[0]?.shape ?? "";
    const mayLieElsewhere = hasGap(path) || /^\/|\.\./.test(path);
    return runs.length && mayLieElsewhere ? [...runs, doubt(`${path} may not be the project's own`)] : runs;
  };
}

// Services' command lines

/** A group that lists its things when it is given no subcommand. */
export function listing(subcommands: Programs = {}): Program {
  return { ...LISTS, subcommands };
}

/** It does nothing live once one of these options or operands is given. */
export function unless(given: string, facts: Program): Program {
  return { ...facts, when: { ...facts.when, [given]: CHANGE } };
}

/** What a command does, or its dry run. Some parsers take a `false` after the option for its value. */
export function rehearsable(does: Does, asDryRun: Does = "query"): (invocation: Invocation) => Does {
  return (invocation) =>
    rehearsalOf(invocation)?.listed && !invocation.operands.some(({ shape }) => shape === "false") ? asDryRun : does;
}

/** It does more once one of these options or operands is given. */
export function given(key: string, added: Program, facts: Program): Program {
  return { ...facts, when: { ...facts.when, [key]: added } };
}

/**
 * The usual names of options that carry a token, send it to another server, print it or write a file. They keep an
 * `inert` entry from being approved with one. A program's own list comes first, and so overrides this one.
 */
const CLIENT_OPTIONS = `-h --help, --version, --token <secret>, --access-token <secret>, --api-key <secret>, --api-token <secret>,
  --auth-token <secret>, --password <secret>, --client-secret <secret>, --log-file --output-file --out-file <overwrite>,
  --api-url --api-host --api-endpoint --base-url --endpoint --server --host --url --proxy --config --config-file --kubeconfig <opaque>,
  --debug --trace --reveal --show-secrets --show-sensitive --web --browser --open [opaque]`;

const VERSION = group({}, { does: "inspect", options: "--client, --short" });

/** The command line of a service, with the options that hold in all its subcommands. */
export function client(options: string, subcommands: Programs, facts?: Program): Program {
  return {
    ...facts,
    options: options ? `${options}, ${CLIENT_OPTIONS}` : CLIENT_OPTIONS,
    subcommands: { help: INSPECTS, ...subcommands, version: subcommands.version ?? VERSION },
  };
}

const PRINTS_VARIABLES = /^(?:(?:ba|z)?sh -\w*c )?(?:(?:env|set|export -p)\s*(?:$|[|;>])|printenv\b|echo [^|;&>]*\$\w)/;

function revealsWhatItLoads({ rest, options, operands, dashesAt = operands.length }: Invocation): Does | undefined {
  const texts = options.flatMap(({ role, value }) => (role === "shell" && value) || []);
  return PRINTS_VARIABLES.test([...texts, ...operands.slice(dashesAt), ...rest].map(({ shape }) => shape).join(" "))
    ? "reveal"
    : undefined;
}

/** Runs a command with secrets in its environment. */
export function withSecrets(options: string, operands = "command"): Program {
  return { does: revealsWhatItLoads, options, operands };
}

/** Runs shell text in one of an application's containers, which has its secrets. */
export function inContainer(options: string, operands = "shell"): Program {
  return { ...withSecrets(options, operands), runsIn: "container" };
}

/** For a command in a running container, whose environment has the application's secrets. */
export function revealsEnvironment({ rest }: Invocation): Does | undefined {
  const text = rest.map(({ shape }) => shape).join(" ");
  return /^(?:\S*sh -\w*c )?(?:\S*\/)?(?:env|printenv|set|export(?: -p)?)(?: ?\| ?sort)?$/.test(text)
    ? "reveal"
    : undefined;
}
