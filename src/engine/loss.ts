import { changesIn, type Uncommitted } from "../programs/families/git/changes.ts";
import type { Loss } from "../programs/program.ts";
import { below, childOf, joinPath, nameOf, parentOf } from "../text/paths.ts";
import { hasGap, hasGlob, knownStart, NAME, UNKNOWN, withStarsOnly } from "../text/word.ts";
import type { Machine } from "./call.ts";
import { segmentsTest } from "./match/path.ts";
import type { Policy } from "./policy.ts";
import { commandFor, type FileStep, type RunStep, type Step } from "./step.ts";
import { Collector } from "./steps/collector.ts";
import { startOf } from "./steps/site.ts";

// What a step would lose, as git tells it.

/** Past this many deletions in one call, git is asked about the whole repository, once. */
const MAX_QUESTIONS = 8;

function repositoryOf(path: string, machine: Machine): string | undefined {
  if (!path.startsWith("/") || path === "/") return undefined;
  return machine.disk.entry(childOf(path, ".git")) ? path : repositoryOf(parentOf(path), machine);
}

const answers = new WeakMap<FileStep, readonly Uncommitted[] | undefined>();
/** The engine makes a new `Machine` object for each call, so nothing here outlives one. */
const statuses = new WeakMap<Machine, Map<string, Uncommitted[] | undefined>>();

function lookUnder({ path, operand, derived }: FileStep, machine: Machine): readonly Uncommitted[] | undefined {
  // A glob's own step speaks for each of its matches.
  if (derived && operand && hasGap(operand.shape)) return [];
  if (path.includes(UNKNOWN)) return undefined;
  const fixed = hasGap(path) ? parentOf(knownStart(path)) : path;
  const entry = machine.disk.entry(fixed);
  if (!entry || entry.kind === "link" || (path.includes(NAME) && !hasGlob(path))) return [];
  // A repository that lies inside another is all at stake, unless the outer one ignores it or has it as a submodule.
  const roots = new Set(
    [repositoryOf(parentOf(fixed), machine), repositoryOf(fixed, machine)].flatMap((root) => root ?? []),
  );
  if (!roots.size) return undefined;
  const asked = statuses.get(machine) ?? new Map<string, Uncommitted[] | undefined>();
  statuses.set(machine, asked);
  const found: Uncommitted[] = [];
  for (const root of roots) {
    const part = asked.size < MAX_QUESTIONS ? below(root, fixed) : "";
    const key = `${root}\0${part}`;
    if (!asked.has(key))
      asked.set(
        key,
        changesIn(part ? [`:(literal)${part}`] : [], (args) => machine.git(root, args)),
      );
    const changes = asked.get(key);
    if (!changes) return undefined;
    const glob = withStarsOnly(below(root, path) ?? "");
    const isAffected = segmentsTest(glob ? `${glob}/**` : "**");
    found.push(...changes.filter(({ name }) => isAffected(name.replace(/\/$/, ""))));
  }
  return found;
}

/** What a delete would take that git has no copy of. Nothing, if git can't tell. */
export function uncommittedIn(file: FileStep, machine: Machine): readonly Uncommitted[] | undefined {
  if (!answers.has(file)) answers.set(file, lookUnder(file, machine));
  return answers.get(file);
}

export function lossOf(step: Step, machine: Machine, policy: Policy): Loss | undefined {
  const command = commandFor(step);
  const loses = command?.invocation.facts?.loses;
  let loss: Loss | undefined;
  if (
    command &&
    loses &&
    worksHere(command) &&
    command.invocation.operands.every(({ shape }) => !shape.includes(UNKNOWN))
  )
    loss = loses(command.invocation, startOf(step.source, command.cwd, new Collector(machine, policy, false)));
  else if (step.kind === "file" && step.location === "project")
    loss = { kind: "uncommitted work", names: (uncommittedIn(step, machine) ?? []).map(({ name }) => name) };
  return loss?.names.length ? loss : undefined;
}

/** It works on the repository of its own directory, on this machine. */
function worksHere({ remote, opaque, redirectedBy, cwd }: RunStep): boolean {
  return !remote && !opaque && !redirectedBy.length && !hasGap(cwd);
}

export function isInLinkedWorktree(step: Step, machine: Machine): boolean {
  const command = commandFor(step);
  const root = command && worksHere(command) ? repositoryOf(command.cwd, machine) : undefined;
  // A submodule has such a file too, but its directory is not under `worktrees`.
  const target = root && /^gitdir: (.+)/.exec(machine.disk.read(childOf(root, ".git"), 4_096) ?? "")?.[1];
  return Boolean(root && target) && nameOf(parentOf(joinPath(root ?? "", target ?? ""))) === "worktrees";
}
