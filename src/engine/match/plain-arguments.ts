import { factsAbout, unversioned } from "../../programs/index.ts";
import { unlistedVariable } from "../../programs/variables.ts";
import { soundsDangerous } from "../../programs/verbs.ts";
import { childOf, joinPath, nameOf, normalise, withHome } from "../../text/paths.ts";
import { toPortable } from "../../text/platform.ts";
import { isSecretFileName } from "../../text/secret-names.ts";
import { UNKNOWN, type Word } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import { locate, respell } from "../locations.ts";
import type { Match } from "../rule.ts";
import type { RunStep } from "../step.ts";
import { argumentsOf } from "./arguments.ts";
import { matchesPath } from "./path.ts";
import type { Query } from "./query.ts";

// A rule that was learned for `tool run` says nothing of `tool run rm -rf ~` or of `tool run --to production`.

const BARE_WORD = /^[a-z][a-z-]*$/;

function isOnPath(name: string, { env, disk, platform }: Machine): boolean {
  const directories = (env.PATH ?? "")
    .split(platform === "windows" ? ";" : ":")
    .map((each) => toPortable(each, platform))
    .filter((each) => each.startsWith("/"));
  return directories.some((each) => disk.entry(childOf(each, name)));
}

/** An option's value, as in `--status open`, is only taken for a program that could do something by itself. */
function mayBeCommand(text: string, isValue: boolean, cwd: string, machine: Machine): boolean {
  const [first = "", second] = text.trim().split(/\s+/, 2);
  if (second !== undefined && /\$\(|&&|\|\|/.test(text.split("\n", 1)[0] ?? "")) return true;
  if (/\.(?:sh|bash|zsh|ps1)$|^[A-Z_]+=/.test(first)) return true;
  if (first.startsWith("./")) {
    const kind = machine.disk.entry(normalise(joinPath(cwd, first)))?.kind;
    return kind ? kind !== "directory" : !first.includes("/", 2);
  }
  if (!/^[a-z][\w.+-]*$/i.test(first)) return false;
  const facts = factsAbout(unversioned(first, false), []);
  if (isValue && second === undefined)
    return facts !== undefined && (facts.operands !== "text..." || facts.does !== undefined);
  return facts !== undefined || isOnPath(first, machine);
}

function leavesProject(text: string, cwd: string, machine: Machine): boolean {
  const paths = /\s/.test(text) ? [text] : text.replace(/^-\w(?=[/.~])/, "").split(/[=,]/);
  return paths.some((path) => {
    if (
      /^[a-z][\w+]*:\/\/(?!localhost\b|127\.0\.0\.1\b)|^[\w.@-]+:[/~](?!\/)|^[\w.-]+\.(?:com|org|net|io|dev|app|co|ai|cloud|internal)(?:[/:]|$)/i.test(
        path,
      )
    )
      return true;
    const isPath = /^[/~]|^[a-z]:[\\/]|(?:^|\/)\.\.(?:\/|$)/i.test(path);
    return (
      isPath && locate(normalise(respell(cwd, withHome(path, machine.home), machine)), machine, false) !== "project"
    );
  });
}

/** Nothing says whether the program reads or writes it. */
function isGuarded(text: string, cwd: string, machine: Machine): boolean {
  const path = normalise(joinPath(cwd, text.replace(/^-[\w-]*=/, "")));
  const isAgents = machine.clientFiles("settings").some((pattern) => matchesPath(pattern, { path }, machine));
  return (
    isAgents ||
    /\/\.git(?:\/|$)|\/nyolo\.config\./.test(path) ||
    (/[./]/.test(text) && !/\s/.test(text) && isSecretFileName(nameOf(path)))
  );
}

export function arePlain(command: RunStep, match: Match, query: Query): boolean {
  const { invocation, cwd, remote } = command;
  const operands = argumentsOf(command, match, query);
  const options = invocation.args.filter(({ shape }) => shape.startsWith("-"));
  const values = invocation.options.flatMap(({ value }) => value ?? []);
  const isRisky = ({ shape }: Word): boolean =>
    shape.includes(UNKNOWN) ||
    leavesProject(shape, cwd, query.machine) ||
    isGuarded(shape, cwd, query.machine) ||
    (!/\s/.test(shape) && soundsDangerous(shape));
  const isCommand = (each: Word, index: number): boolean => {
    const next = operands[index + 1];
    const isValue = invocation.mayBeValues.has(each) && (!next || invocation.mayBeValues.has(next));
    // Where operands are counted, two words in a row may be a program that nobody knows, and its subcommand.
    const isPair =
      match.maxArgs !== undefined && !isValue && [each, next].every((one) => BARE_WORD.test(one?.shape ?? ""));
    return isPair || mayBeCommand(each.shape, isValue, cwd, query.machine);
  };
  return (
    !remote &&
    unlistedVariable(command.variables, invocation, query.machine.env) === undefined &&
    ![...operands, ...options, ...values].some(isRisky) &&
    !operands.some(isCommand) &&
    !values.some(({ shape }) => mayBeCommand(shape, true, cwd, query.machine))
  );
}
