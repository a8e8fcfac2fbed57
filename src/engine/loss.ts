import type { Uncommitted } from "../programs/families/git/changes.ts";
import type { Loss } from "../programs/program.ts";
import { below, childOf, isWithin, joinPath, normalise, parentOf } from "../text/paths.ts";
import { hasGap, hasGlob, knownStart, NAME, UNKNOWN, withStarsOnly } from "../text/word.ts";
import type { Machine } from "./call.ts";
import { copyFor } from "./extent.ts";
import { segmentsTest } from "./match/path.ts";
import { commandFor, type FileStep, type Location, type RunStep, type Step } from "./step.ts";
import { holdsOnlyHistory, repositoryOf, workIn } from "./work.ts";
import { isLinkedWorktree } from "./worktrees.ts";

// What a step would lose, as git tells it.

/** Past this many deletions in one call, git is asked about the whole repository, once. */
const MAX_QUESTIONS = 8;

const HISTORY: Uncommitted = { kind: "untracked", name: ".git/", unstaged: true, conflicted: false };

const answers = new WeakMap<FileStep, readonly Uncommitted[] | undefined>();
/** The engine makes a new `Machine` object for each call, so nothing here outlives one. */
const statuses = new WeakMap<Machine, Map<string, Uncommitted[] | undefined>>();

/** The repositories that hold a path, or that are the project's and lie below it. */
function repositoriesFor(path: string, location: Location, machine: Machine): Set<string> {
  const worktrees = machine.worktrees().filter((each) => isWithin(path, each));
  // A repository that lies inside another is all at stake, unless the outer one has it as a submodule.
  const around = location === "temp" ? [] : [repositoryOf(parentOf(path), machine), repositoryOf(path, machine)];
  return new Set([...around, ...worktrees].flatMap((root) => root ?? []));
}

function lookUnder(
  { path, operand, derived, location }: FileStep,
  machine: Machine,
): readonly Uncommitted[] | undefined {
  // A glob's own step speaks for each of its matches.
  if (derived && operand && hasGap(operand.shape)) return [];
  if (path.includes(UNKNOWN)) return location === "temp" ? [] : undefined;
  const fixed = hasGap(path) ? parentOf(knownStart(path)) : path;
  const entry = machine.disk.entry(fixed);
  if (!entry || entry.kind === "link" || (path.includes(NAME) && !hasGlob(path))) return [];
  const roots = repositoriesFor(fixed, location, machine);
  if (!roots.size) return location === "temp" ? [] : undefined;
  const asked = statuses.get(machine) ?? new Map<string, Uncommitted[] | undefined>();
  statuses.set(machine, asked);
  const isAffected = segmentsTest(`${withStarsOnly(path).slice(1)}/**`);
  const found = new Map<string, Uncommitted>();
  for (const root of roots) {
    const part = (asked.size < MAX_QUESTIONS && below(root, fixed)) || "";
    const key = `${root}\0${part}`;
    if (!asked.has(key)) asked.set(key, workIn(root, part, machine));
    const work = asked.get(key);
    if (!work) return undefined;
    const history = root !== machine.projectRoot && holdsOnlyHistory(root, machine);
    for (const each of [...work, ...(history ? [HISTORY] : [])]) {
      const absolute = childOf(root, each.name);
      // A directory that was not looked through may hold whatever the path names.
      const mayHoldIt = absolute.endsWith("/") && `${fixed}/`.startsWith(absolute) && each !== HISTORY;
      if (mayHoldIt || isAffected(absolute.slice(1).replace(/\/$/, "")))
        found.set(absolute, { ...each, name: absolute });
    }
  }
  return [...found.values()];
}

/** What a delete would take that git has no copy of, by absolute names. Nothing, if git can't tell. */
export function uncommittedIn(file: FileStep, machine: Machine): readonly Uncommitted[] | undefined {
  if (!answers.has(file)) answers.set(file, lookUnder(file, machine));
  return answers.get(file);
}

/** It works on the repository of its own directory, on this machine. */
export function worksHere({ remote, opaque, redirectedBy, cwd }: RunStep): boolean {
  return !remote && !opaque && !redirectedBy.length && !hasGap(cwd);
}

export function isInLinkedWorktree(step: Step, machine: Machine): boolean {
  const command = commandFor(step);
  const root = command && worksHere(command) ? repositoryOf(command.cwd, machine) : undefined;
  return root !== undefined && isLinkedWorktree(root, machine.disk);
}

/** The files that a command would lose. */
export function pathsLost(step: Step, loss: Loss | undefined, machine: Machine): string[] {
  const command = commandFor(step);
  if (step.kind === "file" || !command || !loss || loss.kind === "stashes" || loss.kind === "commits") return [];
  const root = loss.kind === "changes" ? repositoryOf(command.cwd, machine) : command.cwd;
  return loss.names.map((name) => normalise(joinPath(root ?? "/", name)));
}

export function isUndoable(step: Step, loss: Loss | undefined, machine: Machine): boolean {
  return (
    copyFor(step, machine) === "kept" &&
    pathsLost(step, loss, machine).every((path) => machine.undo?.().copyOf(path, true) !== "too large")
  );
}
