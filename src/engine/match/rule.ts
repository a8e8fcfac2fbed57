import type { Access } from "../../languages/effect.ts";
import { listOf } from "../../text/lists.ts";
import { memoised } from "../../text/memoised.ts";
import { UNKNOWN } from "../../text/word.ts";
import { BUILT_IN, COMMAND_TOOL } from "../../tools/built-in.ts";
import { isBuiltIn, toolNamed } from "../../tools/index.ts";
import { type DeclarativeRule, isCatchAll, type Match, stops } from "../rule.ts";
import { commandFor, type RunStep, type Step } from "../step.ts";
import { spellsOperator } from "./command.ts";
import { isAmong, type Subject } from "./field.ts";
import { fieldNamed, holds } from "./fields.ts";
import { isAccess } from "./file-fields.ts";
import type { Query, Scene } from "./query.ts";
import { isNamed, nameTest, regexOf, type Test } from "./text.ts";

/** The tools whose rules also hold for a file that is touched in this way by anything else. */
const toolsCovering = memoised((access) =>
  Object.keys(BUILT_IN).filter((name) => toolNamed(name).covers?.includes(access as Access)),
);

export function isPlainToolList(tool: string): boolean {
  return tool.split("|").every((name) => /^(?:mcp__[\w*-]*|[\w-]+)$/.test(name));
}

/** As in Claude Code's own rules, `mcp__github` is each tool of that server, and `*` in such a name is a wildcard. */
const WHOLE_SERVER = /(?<=^|\|)mcp__(?:(?!__)[\w-])+(?=\||$)/g;

const toolTest = memoised((tool): Test => {
  if (isPlainToolList(tool)) return nameTest(tool.replace(WHOLE_SERVER, "$&__*"));
  const regex = new RegExp(`^(?:${tool})$`);
  return (name) => regex.test(name);
});

function namesTool(tool: NonNullable<DeclarativeRule["tool"]>, name: string): boolean {
  return typeof tool === "string" ? toolTest(tool)(name) : regexOf(tool)?.test(name) === true;
}

export function isForTool({ tool, action, match }: DeclarativeRule, called: string, access?: Access): boolean {
  if (tool === undefined || tool === called) return true;
  const test: Test = (name) => namesTool(tool, name);
  const alias = toolNamed(called).standsFor;
  // A callback would read the text as bash.
  const mayStandIn = stops(action) || !alias?.inOtherLanguage || typeof match === "object";
  if (alias && mayStandIn && test(alias.tool)) return true;
  return test(called) || (access !== undefined && toolsCovering(access).some(test));
}

/** The kind of step that a match is about: the most specific of its fields decides. */
export function subjectOf(match: Match): Subject {
  let subject: Subject = "any";
  for (const name in match) {
    const next = fieldNamed(name)?.subject ?? "any";
    if (next !== "any" && (subject === "any" || subject === "run")) subject = next;
  }
  return subject;
}

/** Whether a match can hold for any step of this kind and program. It keeps the list for each step short. */
export function mayConcern(
  rule: DeclarativeRule,
  match: Match,
  kind: Step["kind"],
  program: string | undefined,
): boolean {
  if (kind === "tool") return true;
  if (kind === "line")
    return match.command !== undefined && stops(rule.action) && listOf(match.command).some(spellsOperator);
  const programs = match.program;
  if (programs === undefined || program === undefined) return programs === undefined;
  // A name may have a version after it.
  const mayBe = (names: string): boolean => names.includes(program) || isNamed(names, program);
  return typeof programs === "string" ? mayBe(programs) : programs.some(mayBe);
}

/** All that `mayFitTraits` looks at in a step. */
export function traitsOf(step: Step): string {
  const command = commandFor(step);
  const ofFile = step.kind === "file" ? `${step.access} ${step.location}` : "";
  return `${command?.family} ${command?.does.join()} ${ofFile}`;
}

/** Whether the fields that rule out most steps may hold. */
export function mayFitTraits({ family, does, access, location }: Match, step: Step): boolean {
  const command = commandFor(step);
  if (family !== undefined && !isAmong(family, command?.family)) return false;
  if (does !== undefined && !command?.does.some((each) => isAmong(does, each))) return false;
  if (access !== undefined && !(step.kind === "file" && isAccess(access, step))) return false;
  return location === undefined || (step.kind === "file" && isAmong(location, step.location));
}

export function isAbout(rule: DeclarativeRule, subject: Subject, kind: Step["kind"]): boolean {
  // An allow or pass for a command also speaks for its operands and statements, unless it yields.
  const speaksForParts =
    subject === "run" && (kind === "file" || kind === "statement") && !stops(rule.action) && !rule.yields;
  return subject === kind || subject === "any" || speaksForParts;
}

/** It is the program that its name suggests, and its arguments have all been understood. */
function isAsItSeems(command: RunStep, match: Match): boolean {
  const { origin, redirectedBy, opaque, invocation } = command;
  if (redirectedBy.length || (origin !== "system" && match.origin === undefined)) return false;
  return !opaque && (!invocation.opaque || invocation.facts?.inert === true);
}

/** A command that an MCP server runs is stopped by the same rules as one that the client runs. */
function isCommandOfServer(step: Step, called: string): boolean {
  return !isBuiltIn(called) && (step.kind === "line" || step.kind === "unknown code" || commandFor(step) !== undefined);
}

const otherShell = (): typeof import("./other-shell.ts") => require("./other-shell.ts");

/** The rule does not name the tool, whose language is not bash, or bash has started such a shell for the step. */
function isForOtherShell({ tool }: DeclarativeRule, match: Match, step: Step, called: string): boolean {
  const hasText = match.command !== undefined;
  if (!toolNamed(called).standsFor?.inOtherLanguage) {
    const { parse, language } = commandFor(step)?.parent?.invocation.facts ?? {};
    return hasText && parse !== undefined && language !== undefined && !isCatchAll(match);
  }
  return tool === undefined ? hasText : !namesTool(tool, called);
}

export function matches(
  rule: DeclarativeRule,
  match: Match,
  subject: Subject,
  step: Step,
  { call, machine, policy, steps }: Scene,
): boolean {
  const approving = !stops(rule.action);
  const file = step.kind === "file" ? step : undefined;
  const isForCall = isForTool(rule, call.tool, subject === "file" ? file?.access : undefined);
  if (!isForCall && (approving || !isCommandOfServer(step, call.tool) || !isForTool(rule, COMMAND_TOOL))) return false;
  if (approving && subject !== "any" && step.kind !== "tool") {
    const command = commandFor(step);
    if (file && (file.path.includes(UNKNOWN) || file.location === "unknown")) return false;
    const usesParsedFields = match.command === undefined && (subject === "run" || match.program !== undefined);
    if (rule.action === "allow" && usesParsedFields && command && !isAsItSeems(command, match)) return false;
  }
  const query: Query = { call, machine, policy, steps, step, need: approving ? "all" : "some", approving };
  if (!holds(match, query)) return false;
  return !approving || !isForOtherShell(rule, match, step, call.tool) || otherShell().carriesOver(match, query);
}
