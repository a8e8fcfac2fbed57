import type { Configurable } from "../../rules/configurable.ts";
import * as presets from "../../rules/index.ts";
import type { DeclarativeRule, Match } from "../engine/rule.ts";
import { unversioned } from "../programs/index.ts";
import { shellLine } from "../text/quote.ts";

export type PresetOptions = Readonly<Record<string, readonly string[] | boolean>>;

/** Something that `nyolo add` can put into a config. */
export type Addition =
  | { readonly kind: "preset"; readonly name: string; readonly options: PresetOptions }
  | { readonly kind: "command"; readonly words: readonly string[] };

export const CONFIGURABLE: readonly Configurable[] = Object.values(presets).filter(
  (each: object): each is Configurable => "parameters" in each,
) as Configurable[];

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function presetNamed(name: string): Configurable | undefined {
  return CONFIGURABLE.find(({ exportName }) => exportName === name || kebabCase(exportName) === name);
}

/** With any of these, what runs is up to the arguments. */
const RUNS_ANYTHING = new Set(
  `bash sh zsh dash ksh fish pwsh powershell cmd python pypy py node nodejs tsx ts-node deno bun ruby perl php lua Rscript osascript java awk sed find
  eval exec source . env xargs sudo su ssh npx bunx pnpx uvx pipx timeout nohup watch command builtin`.split(/\s+/),
);

/** These are too wide without a subcommand, and with one of the subcommands below. */
const HAS_SUBCOMMANDS = new Set(
  "git gh glab npm pnpm yarn pip uv poetry cargo go docker podman kubectl helm terraform aws gcloud az make just mise task dotnet bundle gem brew".split(
    " ",
  ),
);
/** Their `run` only starts the project, or its checks. */
const RUNS_THE_PROJECT = /^(?:cargo|dotnet|golangci-lint|vitest)$/;
const RUNS_ITS_ARGUMENTS = /^(?:run|exec|x|dlx|eval|shell|api)$/;

/** Why a rule for these words would approve too much, if it would. */
export function tooWide([name = "", ...words]: readonly string[]): string | undefined {
  const subcommand = words.filter((each) => !each.startsWith("-"));
  const program = unversioned(name.replace(/.*\//, ""), false);
  if (!subcommand.length && RUNS_ANYTHING.has(program)) return `${program} runs whatever it is given`;
  if (!subcommand.length && HAS_SUBCOMMANDS.has(program)) return `that would approve every subcommand of ${program}`;
  const runsMore =
    subcommand.length === 1 && RUNS_ITS_ARGUMENTS.test(subcommand[0] ?? "") && !RUNS_THE_PROJECT.test(program);
  return runsMore ? `${program} ${subcommand[0]} runs whatever it is given` : undefined;
}

/** One endpoint of `gh api` both reads and writes, and only its options tell which. */
function apiWrites(endpoint: string | undefined): Match {
  const fields = endpoint === "graphql" ? "--raw-field=*mutation*|--field=*mutation*|query=@*" : "--raw-field|--field";
  return { option: `--method|--input|${fields}` };
}

function matchFor([name = "", ...rest]: readonly string[]): Match {
  // Which word is the subcommand can't be told after an option that may take a value, so the line is spelled out.
  if (rest.some((each) => each.startsWith("-")))
    return { command: ["", " *"].map((more) => [name, ...rest].join(" ") + more) };
  const subcommand = rest.length ? { subcommand: rest.join(" ") } : {};
  if (name.includes("/")) return { script: name, origin: ["project", "elsewhere"], ...subcommand };
  const program = unversioned(name, false);
  if (RUNS_ANYTHING.has(program) && rest.length === 1 && /[./]/.test(rest[0] ?? ""))
    return { program, script: rest[0]?.replace(/^(?![/~]|\.\/)/, "./") };
  return { program, ...subcommand, ...(program === "gh" && rest[0] === "api" && { not: apiWrites(rest[1]) }) };
}

export function commandRule(words: readonly string[]): DeclarativeRule {
  return {
    name: words.join(" "),
    tool: "Bash",
    match: matchFor(words),
    action: "allow",
    yields: true,
    runsProjectCode: true,
  };
}

export function rulesOf(addition: Addition): readonly DeclarativeRule[] {
  return addition.kind === "command"
    ? [commandRule(addition.words)]
    : (presetNamed(addition.name)?.(addition.options) ?? []);
}

export function commandLineFor(addition: Addition): string {
  if (addition.kind === "command")
    return shellLine([
      "nyolo",
      "add",
      ...(presetNamed(addition.words.join(" ")) ? ["--command"] : []),
      addition.words.join(" "),
    ]);
  const parameters = presetNamed(addition.name)?.parameters ?? {};
  const options = Object.entries(addition.options).flatMap(([key, value]) => [
    `--${parameters[key]?.option}`,
    ...(Array.isArray(value) ? [value.join(",")] : []),
  ]);
  return shellLine(["nyolo", "add", kebabCase(addition.name), ...options]);
}
