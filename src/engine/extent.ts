import { isHarmless } from "../programs/does.ts";
import { has } from "../programs/invocation.ts";
import { joinPath, normalise, parentOf } from "../text/paths.ts";
import { DEEP, hasGap, isListable, knownStart } from "../text/word.ts";
import { toolNamed } from "../tools/index.ts";
import type { Copy, Machine, ToolCall } from "./call.ts";
import { locate } from "./locations.ts";
import { commandFor, type FileStep, type RunStep, type Step } from "./step.ts";
import { FileView } from "./steps/file-view.ts";

// How far the changes of a call may reach, and so what undo has to keep.

export interface Extent {
  /** The steps that change a file on this machine. */
  readonly files: readonly FileStep[];
  /** Where something runs that may change files which no step names. */
  readonly directories: readonly string[];
  /** The arguments of formatters, which may be files that they change. */
  readonly operands: readonly string[];
  /** The arguments of database clients, which may be databases. */
  readonly databases: readonly string[];
  /** Directories in which a step changes files whose names are only known at run time. */
  readonly searched: readonly string[];
  /** The files that no step names and that an edit may change. An approval rests on their copies. */
  readonly edits: readonly Edited[];
  /** It finds the files to change through symlinks, which may lead anywhere. */
  readonly followsLinks: boolean;
}

export type Edited = "sources" | "tracked" | "untracked";

export function changesFile(step: Step): step is FileStep {
  return step.kind === "file" && !step.remote && step.access !== "read" && step.access !== "list";
}

/** It changes no file, or only those that it has steps for. */
function isContained({
  remote,
  transparent,
  opaque,
  doubt,
  does,
  imports,
  origin,
  redirectedBy,
  invocation: { facts },
}: RunStep): boolean {
  if (remote || transparent || (facts?.builtin && !facts.language)) return true;
  if (
    opaque ||
    doubt ||
    redirectedBy.length ||
    (origin !== "system" && origin !== facts?.runsIn && origin !== "python")
  )
    return false;
  return (
    imports !== undefined ||
    facts?.contained === true ||
    (does.length > 0 && does.every((each) => each === "inspect" || each === "query"))
  );
}

function reachesFurther(step: Step, call: ToolCall): boolean {
  if (step.kind === "run") return !isContained(step);
  if (step.kind === "tool")
    return step.does.length ? !step.does.every(isHarmless) : toolNamed(call.tool).read !== undefined;
  // A wildcard in what is overwritten stands for names that a loop or a copy has yet to make.
  if (step.kind === "file")
    return (
      changesFile(step) &&
      step.location !== "temp" &&
      (step.access === "overwrite" ? hasGap(step.path) : !isListable(step.path))
    );
  return step.kind === "unknown code" || step.kind === "unreadable" || step.kind === "opaque";
}

function editedBy({ family, does, invocation }: RunStep): Edited[] {
  if (family !== "git") return does.includes("edit") ? ["sources"] : [];
  return invocation.subcommand[0] === "stash" && has(invocation, "--include-untracked --all")
    ? ["tracked", "untracked"]
    : ["tracked"];
}

function operandsOf({ invocation, cwd }: RunStep): string[] {
  return invocation.operands.map(({ shape }) => normalise(joinPath(cwd, shape))).filter(isListable);
}

function isFormatter(step: RunStep): boolean {
  return editedBy(step).includes("sources") && !isContained(step);
}

function followsLinks(step: Step): boolean {
  return (
    step.kind === "run" &&
    step.family === "find" &&
    step.invocation.args.some(({ shape }) => /^(?:-[a-zA-Z]?L|--?follow)$/.test(shape))
  );
}

/** Nothing, for a call that only reads. */
export function extentOf(steps: readonly Step[], call: ToolCall): Extent | undefined {
  const changed = steps.filter(changesFile).filter(({ location, access }) => location !== "temp" || access === "move");
  const files = changed.filter(({ path }) => isListable(path));
  const wide = steps.filter((step) => !step.counts && reachesFurther(step, call));
  if (!files.length && !wide.length) return undefined;
  const commands = wide.filter((step) => step.kind === "run");
  const unlisted = changed.filter(({ path, location }) => !isListable(path) && location === "project");
  const directories = wide.flatMap((step) => {
    const command = commandFor(step);
    return command && !hasGap(command.cwd) && command.directory !== "temp" ? command.cwd : call.cwd;
  });
  return {
    files,
    directories: [...new Set(directories)],
    operands: commands.filter(isFormatter).flatMap(operandsOf),
    databases: commands.filter(({ invocation }) => invocation.facts?.language === "sql").flatMap(operandsOf),
    searched: unlisted.map(({ path }) => parentOf(knownStart(path))),
    edits: [...new Set(commands.flatMap(editedBy))],
    followsLinks: changed.some(({ path }) => path.includes(DEEP)) && steps.some(followsLinks),
  };
}

function leavesByLink(step: RunStep, machine: Machine): boolean {
  const view = new FileView(machine);
  const isInProject = (path: string): boolean => locate(path, machine, false) === "project";
  return operandsOf(step).some((path) => isInProject(path) && !isInProject(view.real(path)));
}

export function copyFor(step: Step, machine: Machine): Copy {
  const { undo } = machine;
  if (!undo || (step.kind === "run" && isFormatter(step) && leavesByLink(step, machine))) return "off";
  if (step.kind !== "file") return commandFor(step)?.remote ? "off" : "kept";
  if (step.remote) return "off";
  if (step.location === "temp") return "left out";
  if (isListable(step.path)) return undo().copyOf(step.path, step.recursive || step.access === "move");
  return step.location === "project" ? "kept" : "off";
}
