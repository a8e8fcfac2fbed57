import type { Uncommitted } from "../programs/families/git/changes.ts";
import type { Loss } from "../programs/program.ts";
import { builtAmong, isDisposable, isNamedLikeOutput, looksGenerated } from "../text/disposable.ts";
import { below, childOf, nameOf, normalise, parentOf } from "../text/paths.ts";
import { DEEP, hasGap, isListable, knownStart, UNKNOWN } from "../text/word.ts";
import type { Machine } from "./call.ts";
import { worktreeOf } from "./locations.ts";
import { uncommittedIn, worksHere } from "./loss.ts";
import type { Scene } from "./match/query.ts";
import { commandFor, type FileStep, type RunStep, type Step, wrappersOf } from "./step.ts";
import { Collector } from "./steps/collector.ts";
import { startOf } from "./steps/site.ts";
import { filesAt, repositoryOf } from "./work.ts";

// Uncommitted work is the user's, unless the session has surely made all of it.

const answers = new WeakMap<Step, readonly Loss[] | undefined>();

function usersAmong(paths: readonly string[], { undo }: Machine): readonly string[] {
  return undo && paths.length ? undo().usersAmong(paths) : paths;
}

function shown(path: string, { projectRoot }: Machine): string {
  return below(projectRoot, path) ?? path;
}

function stepsBefore(step: Step, { steps }: Scene): readonly Step[] {
  return steps.slice(0, Math.max(steps.indexOf(step), 0));
}

function matchesOf(path: string, { machine, policy }: Scene): readonly string[] | undefined {
  return isListable(path) ? startOf("", "/", new Collector(machine, policy, false)).glob(path) : undefined;
}

function workAt(file: FileStep, scene: Scene): readonly Uncommitted[] | undefined {
  const { machine } = scene;
  // A name that is only known at run time may be that of any file there.
  const anywhere = file.path.startsWith("/") ? parentOf(knownStart(file.path)) : file.parent?.cwd;
  const whole = file.path.includes(UNKNOWN) && anywhere && !hasGap(anywhere) ? { ...file, path: anywhere } : file;
  const known = uncommittedIn(whole, machine);
  if (known || repositoryOf(knownStart(whole.path), machine)) return known;
  return matchesOf(whole.path, scene)?.flatMap((path) => filesAt(path, machine));
}

/** From the root of the project, or of its worktree. */
function inProject(path: string, machine: Machine): string {
  return below(worktreeOf(path, machine) ?? machine.projectRoot, path) ?? "";
}

/** In what is named like output, only changes and what no build seems to have made are work. */
function workInOutput(file: FileStep, scene: Scene): readonly Uncommitted[] {
  const { machine } = scene;
  const all = file.path.includes(UNKNOWN) ? [] : (workAt(file, scene) ?? []);
  const untracked = all.flatMap(({ kind, name }) => (kind === "untracked" ? inProject(name, machine) : []));
  const built = new Set(builtAmong(untracked));
  return all.filter(
    ({ kind, name }) => kind === "changed" || (kind === "untracked" && !built.has(inProject(name, machine))),
  );
}

function ofFile(file: FileStep, scene: Scene): readonly Loss[] | undefined {
  const { machine } = scene;
  if (file.remote) return undefined;
  if (file.isNew) return [];
  const isUnsettled = stepsBefore(file, scene).some((each) => each.kind === "run" && each.invocation.facts?.uncommits);
  const work = isNamedLikeOutput(inProject(file.path, machine))
    ? workInOutput(file, scene)
    : isUnsettled && file.location === "project"
      ? undefined
      : workAt(file, scene);
  if (!work) return undefined;
  const isOutput = ({ kind, name }: Uncommitted): boolean =>
    kind !== "changed" &&
    (isDisposable(shown(name, machine), "watched") ||
      isDisposable(nameOf(name), "in ignored") ||
      (kind === "ignored" && looksGenerated(nameOf(name), file.inside !== undefined) && !name.endsWith("/")));
  const paths = work.flatMap((each) => (isOutput(each) ? [] : each.name));
  // Work that the session has moved here is work, whatever it is called now.
  const moved = machine.undo && file.location === "project" && isListable(file.path) ? [`${file.path}/${DEEP}`] : [];
  const names = new Set(usersAmong([...paths, ...moved], machine).filter((path) => !moved.includes(path)));
  return [{ kind: "uncommitted work", names: [...names].map((path) => shown(path, machine)) }];
}

function ofCommand(command: RunStep, scene: Scene): readonly Loss[] | undefined {
  const { machine, policy } = scene;
  const { invocation, cwd, source, directory } = command;
  if (!worksHere(command) || invocation.args.some(({ shape }) => shape.includes(UNKNOWN))) return undefined;
  const root = repositoryOf(cwd, machine);
  // Whatever repository it finds there, the line has made.
  if (!root) return directory === "temp" ? [] : undefined;
  const before = stepsBefore(command, scene);
  const movesWork = (each: Step): boolean => each.kind === "file" && each.access === "move" && losesWork(each, scene);
  const around = wrappersOf(command);
  const earlier = before.flatMap((each) => (each.kind === "run" && !around.includes(each) ? each.invocation : []));
  const site = startOf(source, cwd, new Collector(machine, policy, false));
  const losses = invocation.facts?.loses?.(invocation, site, earlier)?.map(({ kind, names }) => {
    if (kind !== "changes") return { kind, names };
    const users = usersAmong(
      names.map((name) => normalise(childOf(root, name))),
      machine,
    );
    return { kind, names: users.map((path) => below(root, path) ?? path) };
  });
  const isSure = !invocation.options.some(({ listed }) => !listed) && !before.some(movesWork);
  return isSure || losses?.some(({ names }) => names.length) ? losses : undefined;
}

/** The user's work and the commits that a step would lose. Nothing, if that can't be told. */
export function lossesOf(step: Step, scene: Scene): readonly Loss[] | undefined {
  if (!answers.has(step)) {
    const losses =
      step.kind === "file" ? ofFile(step, scene) : step.kind === "run" ? ofCommand(step, scene) : undefined;
    answers.set(
      step,
      losses?.filter(({ names }) => names.length),
    );
  }
  return answers.get(step);
}

export function losesWork(step: Step, scene: Scene): boolean {
  return lossesOf(step, scene)?.length !== 0;
}

/** What a prompt names. */
export function lossOf(step: Step, scene: Scene): Loss | undefined {
  const command = commandFor(step);
  if (command?.invocation.facts?.loses) return lossesOf(command, scene)?.[0];
  const isLocal = step.kind === "file" && step.location !== "home" && step.location !== "system";
  // What an unknown name may take is a reason to ask, and no fact to state.
  return isLocal && step.access === "delete" && !step.path.includes(UNKNOWN) ? lossesOf(step, scene)?.[0] : undefined;
}

/** Something is at the path, and the session or the line has made all of it. */
export function isSessionMade(file: FileStep, scene: Scene): boolean {
  const { machine } = scene;
  if (file.remote) return false;
  if (file.isNew) return file.access !== "write" && file.access !== "overwrite";
  const paths = matchesOf(file.path, scene)?.flatMap((path) => {
    const files = filesAt(path, machine).map(({ name }) => name);
    return files.length || !machine.disk.entry(path) ? files : path;
  });
  return paths !== undefined && paths.length > 0 && !usersAmong(paths, machine).length;
}
