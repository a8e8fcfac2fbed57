import { isReadingStatement } from "../../languages/reading-statements.ts";
import { isHarmless } from "../../programs/does.ts";
import {
  doesByTasks,
  doesByWords,
  isAimedAtThrowAway,
  isRehearsed,
  isUnlisted,
  namesIn,
  productionIn,
  tasksIn,
  titleOf,
} from "../../programs/guess.ts";
import type { Invocation } from "../../programs/invocation.ts";
import { parseArguments } from "../../programs/options.ts";
import { toneOf } from "../../programs/phrase.ts";
import type { Does } from "../../programs/program.ts";
import type { Suggestion } from "../../programs/suggestion.ts";
import { isProduction, saysProduction } from "../../programs/targets.ts";
import { groupBy } from "../../text/lists.ts";
import { nameOf } from "../../text/paths.ts";
import type { Word } from "../../text/word.ts";
import { isDescribed, type RunStep, type Step, wrappersOf } from "../step.ts";
import type { Scene } from "./query.ts";

// What a command's words suggest, in the light of all that was found out about it.

const FOLLOWED_SCRIPT = /\.(?:py|[cm]?[jt]s|sh|bash|zsh)$/;
/** Reading one of these shows only some of what it does. */
const PROGRAM_FILE = /\.(?:py|[cm]?[jt]sx?|rb|pl|php)$/;

/** Their programs work on this machine, whichever target the line has set for others. */
const LOCAL_FAMILIES = /^(?:archives|files|find|git|machine|processes|search|shell|text)$/;

const childrenByScene = new WeakMap<readonly Step[], Map<RunStep | undefined, Step[]>>();

function childrenOf(step: RunStep, { steps }: Scene): readonly Step[] {
  let children = childrenByScene.get(steps);
  if (!children) {
    children = groupBy(steps, ({ parent }) => parent);
    childrenByScene.set(steps, children);
  }
  return children.get(step) ?? [];
}

/** The words that are left to go by: those of a script, a task or a subcommand that nothing describes. */
interface Unexplained {
  readonly invocation: Invocation;
  /** The name of the program or script, unless that was read. */
  readonly title?: string;
}

/** The script file that it runs, as it was named, with the words that the script gets. */
function scriptOf({ invocation, script, words }: RunStep): readonly Word[] | undefined {
  if (invocation.restRole === "script") return invocation.rest;
  if (script === undefined) return undefined;
  const isScript = (each: Word): boolean => nameOf(each.shape) === nameOf(script) && invocation.operands.includes(each);
  const at = invocation.facts ? words.findIndex(isScript) : 0;
  return at < 0 ? undefined : words.slice(at);
}

function unexplainedIn(step: RunStep, scene: Scene): Unexplained | undefined {
  const { invocation, script, program } = step;
  const { facts } = invocation;
  const children = childrenOf(step, scene);
  const hasInside = children.some(({ inside }) => inside === step);
  const [path, ...args] = scriptOf(step) ?? [];
  if (!path) {
    const isOpen = facts?.runsTasks ? !hasInside : isUnlisted(invocation);
    // An installed program's name is a brand, unless it is a phrase such as `aws-nuke`.
    return isOpen ? { invocation, title: !facts && /[-_]/.test(program) ? program : undefined } : undefined;
  }
  // A framework's script, such as `manage.py`, has a step and a table of its own.
  const hasTable = facts && children.some((each) => each.kind === "run" && each.program === nameOf(path.shape));
  if (hasTable || (hasInside && !PROGRAM_FILE.test(path.shape))) return undefined;
  const isRead = hasInside || (script && FOLLOWED_SCRIPT.test(script) && scene.machine.disk.entry(script));
  return { invocation: parseArguments(program, undefined, args), title: isRead ? undefined : titleOf(path.shape) };
}

function namesOf(step: RunStep, scene: Scene): string[] {
  const { invocation } = unexplainedIn(step, scene) ?? step;
  const own = invocation.facts?.runsTasks ? tasksIn(invocation) : namesIn(invocation);
  return [titleOf(scriptOf(step)?.[0]?.shape ?? step.program), ...own];
}

function isRoutine(does: Does): boolean {
  return isHarmless(does) || does === "serve" || does === "install";
}

/** It would do no harm to a live system: it reads, builds or changes local files, or only runs what does. */
function isGentle(step: RunStep, scene: Scene): boolean {
  const { does, dryRun, invocation, script, remote, family } = step;
  const { facts, options } = invocation;
  if (dryRun || isRehearsed(invocation) || (isDescribed(step) && does.every(isRoutine))) return true;
  const children = childrenOf(step, scene);
  const statements = children.flatMap((each) => (each.kind === "statement" ? each.statement : []));
  if (statements.length || (facts?.language === "sql" && options.some(({ role }) => role === "code")))
    return statements.every(isReadingStatement);
  const remoteFiles = children.flatMap((each) => (each.kind === "file" && each.remote ? each : []));
  if (remoteFiles.some(({ access }) => access !== "read" && access !== "list")) return false;
  const commands = children.flatMap((each) =>
    // In `acmectl limits set 5`, the `set` that was guessed at is no command.
    each.kind === "run" && (facts || script || !each.invocation.facts?.builtin) ? each : [],
  );
  const soundsHarmless = toneOf(namesOf(step, scene)) === "harmless";
  // A task's or script's name speaks for what it runs. A wrapper's words do not.
  if (commands.length && !does.length && !PROGRAM_FILE.test(script ?? ""))
    return ((facts?.runsTasks || script) && soundsHarmless) || commands.every((each) => isGentle(each, scene));
  if (does.includes("change")) return false;
  const isLocal =
    LOCAL_FAMILIES.test(family ?? "") || step.imports !== undefined || (facts?.contained && does.includes("edit"));
  if (remoteFiles.length || (!remote && isLocal)) return true;
  return soundsHarmless;
}

/** A task that is called only `prod` builds for it. */
function isBuildMode(task: string): boolean {
  return /^prod(?:uction)?$/.test(task);
}

function aimsAtProduction(step: RunStep, scene: Scene): boolean {
  const unexplained = unexplainedIn(step, scene);
  const { invocation } = unexplained ?? step;
  const runsElsewhere = childrenOf(step, scene).some((each) => each.kind === "run" && each.remote && !step.remote);
  const isInNames = unexplained
    ? namesOf(step, scene).some((name) => saysProduction(name) && !(invocation.facts?.runsTasks && isBuildMode(name)))
    : runsElsewhere && isProduction(invocation.operands[0]);
  const evidence = isInNames ? "named" : productionIn(invocation, step.variables);
  if (!evidence || isGentle(step, scene)) return false;
  return evidence === "named" || step.does.includes("change") || toneOf(namesOf(step, scene)) === "changing";
}

function verbOf(step: RunStep, scene: Scene): Does | undefined {
  const unexplained = isDescribed(step) ? undefined : unexplainedIn(step, scene);
  if (!unexplained) return undefined;
  const { invocation, title } = unexplained;
  if ([step.invocation, invocation].some(isRehearsed) || isAimedAtThrowAway(invocation, step.variables))
    return undefined;
  return invocation.facts?.runsTasks
    ? doesByTasks(invocation)
    : doesByWords(invocation, title, step.directory === "temp");
}

function ofCommand(step: RunStep, scene: Scene): Suggestion[] {
  // What a table calls dangerous has guards of its own.
  if (!step.does.every((does) => isRoutine(does) || does === "edit" || does === "change")) return [];
  // A build sets its mode to production, and tests remove what they have made.
  const isInCheck = wrappersOf(step).some((each) => isDescribed(each) && each.does.every(isRoutine));
  const verb = verbOf(step, scene);
  if (verb && !(isInCheck && verb === "destroy")) return [verb];
  return !isInCheck && aimsAtProduction(step, scene) ? ["production"] : [];
}

const known = new WeakMap<RunStep, readonly Suggestion[]>();

export function suggestedBy(step: RunStep, scene: Scene): readonly Suggestion[] {
  const found = known.get(step) ?? ofCommand(step, scene);
  known.set(step, found);
  return found;
}
