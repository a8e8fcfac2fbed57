import { rehearsalOf } from "./does.ts";
import type { Invocation } from "./invocation.ts";
import type { Does, Program, Programs } from "./program.ts";

// The entries that the tables of services' command lines are built from.

/** One call to a service's API, whose own options only filter and format. */
export const LISTS: Program = { does: "query", inert: true };
/** A query that is approved only with the options that are listed. */
export const QUERY: Program = { does: "query" };
export const INSPECT: Program = { does: "inspect" };
export const CHECK: Program = { does: "check", operands: "source..." };
export const EDIT: Program = { does: "edit" };
export const SERVE: Program = { does: "serve" };
export const CHANGE: Program = { does: "change" };
export const DEPLOY: Program = { does: "deploy" };
export const PUBLISH: Program = { does: "publish" };
export const SEND: Program = { does: "send" };
export const SPEND: Program = { does: "spend" };
export const DESTROY: Program = { does: "destroy" };
export const REVEAL: Program = { does: "reveal" };
export const ADMINISTER: Program = { does: "administer" };
/** Neither approved nor stopped, whatever its name sounds like. */
export const UNJUDGED: Program = {};

export function group(subcommands: Programs, facts?: Program): Program {
  return { ...facts, subcommands };
}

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
    subcommands: { help: INSPECT, ...subcommands, version: subcommands.version ?? VERSION },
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
