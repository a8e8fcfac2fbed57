import { isHarmless } from "../programs/does.ts";
import { hasGap, isListable } from "../text/word.ts";
import type { Copy, Machine, ToolCall } from "./call.ts";
import { commandFor, type FileStep, type RunStep, type Step } from "./step.ts";

// How far the changes of a call may reach, and so what undo has to keep.

export interface Extent {
  /** The steps that change a file on this machine. */
  readonly files: readonly FileStep[];
  /** Where something runs that may change files which no step names. */
  readonly directories: readonly string[];
}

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
  if (step.kind === "tool") return step.does.length ? !step.does.every(isHarmless) : call.tool.startsWith("mcp__");
  // A wildcard in what is overwritten stands for names that a loop or a copy has yet to make.
  if (step.kind === "file")
    return (
      changesFile(step) &&
      step.location !== "temp" &&
      (step.access === "overwrite" ? hasGap(step.path) : !isListable(step.path))
    );
  return step.kind === "unknown code" || step.kind === "unreadable" || step.kind === "opaque";
}

/** Nothing, for a call that only reads. */
export function extentOf(steps: readonly Step[], call: ToolCall): Extent | undefined {
  const files = steps.filter(changesFile).filter(({ location, path }) => location !== "temp" && isListable(path));
  const wide = steps.filter((step) => !step.counts && reachesFurther(step, call));
  const directories = wide.flatMap((step) => {
    const command = commandFor(step);
    return command && !hasGap(command.cwd) && command.directory !== "temp" ? command.cwd : call.cwd;
  });
  return files.length || wide.length ? { files, directories: [...new Set(directories)] } : undefined;
}

export function copyFor(step: Step, { undo }: Machine): Copy {
  if (!undo) return "off";
  if (step.kind !== "file") return commandFor(step)?.remote ? "off" : "kept";
  if (step.remote) return "off";
  if (step.location === "temp") return "left out";
  return isListable(step.path)
    ? undo().copyOf(step.path, step.recursive || step.access === "move")
    : step.location === "project"
      ? "kept"
      : "off";
}
