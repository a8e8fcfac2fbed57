import { type Word, word } from "../../text/word.ts";
import type { Invocation } from "../invocation.ts";
import { parseArguments } from "../options.ts";
import type { Program } from "../program.ts";
import { findIn } from "../tables.ts";

// Windows programs take `/s` in any case, which tables write as `-s`. Git Bash needs it typed as `//s`.

const SWITCH = /^(?:\/\/?|-)([\w?+-]+)([:=].*)?$/s;
const SEVERAL = /^(?:\/\/?[a-z](?::[\w-]+)?){2,}$/i;
/** Folders that a variable such as `%TEMP%` may stand for. */
const FOLDER = /^\/(?:tmp|root|home|etc|usr|var|mnt|opt)$/;

function respelled(argument: Word, facts: Program, takesDashes: boolean): Word[] {
  const { shape, from } = argument;
  if (SEVERAL.test(shape)) return shape.split(/\/+/).flatMap((each) => (each ? word(`-${each.toLowerCase()}`) : []));
  const [, name, value = ""] = (!FOLDER.test(shape) && (takesDashes || shape[0] !== "-") && SWITCH.exec(shape)) || [];
  if (name) return [word(name === "?" ? "--help" : `-${name.toLowerCase()}${value}`, from)];
  if (shape[0] === "-") return [word(`./${shape}`, from)];
  return [isSubcommand(shape.toLowerCase(), facts) ? word(shape.toLowerCase(), from) : argument];
}

function isSubcommand(name: string, { subcommands = {} }: Program): boolean {
  return findIn(subcommands, name) !== undefined || Object.values(subcommands).some((each) => isSubcommand(name, each));
}

export function parseSwitches(program: string, facts: Program, args: readonly Word[]): Invocation {
  const words = args.flatMap((each) => respelled(each, facts, !program.startsWith("cmd:")));
  return parseArguments(program, { ...facts, parse: undefined }, words);
}

export function withSwitches(facts: Program): Program {
  return { syntax: "single-dash", parse: parseSwitches, ...facts };
}
