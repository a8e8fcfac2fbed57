import { patchEffects } from "../../languages/patch.ts";
import { interpret } from "../../languages/shell/interpret.ts";
import { initialState } from "../../languages/shell/state.ts";
import { asBash } from "../../programs/powershell.ts";
import { type Access, type FileEffect, file, type Programs } from "../../programs/program.ts";
import { LimitExceeded } from "../../text/limits.ts";
import { nameOf } from "../../text/paths.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { activateGlobs, DEEP, word } from "../../text/word.ts";
import { commandOf, type Machine, type ToolCall } from "../call.ts";
import type { Step } from "../step.ts";
import { Collector } from "./collector.ts";
import { CommandSteps } from "./command.ts";
import { addFileSteps } from "./files.ts";

const FILE_TOOLS: Readonly<Record<string, readonly [field: string, access: Access]>> = {
  Read: ["file_path", "read"],
  Write: ["file_path", "overwrite"],
  Edit: ["file_path", "write"],
  MultiEdit: ["file_path", "write"],
  NotebookEdit: ["notebook_path", "write"],
  Delete: ["file_path", "delete"],
};

const PATH_FIELD = /^(?:file_?)?(?:paths?|name)$|^(?:files?|source|destination)$/i;

function fileEffects({ tool, input }: ToolCall, home: string): FileEffect[] {
  const pathIn = (text: string): ReturnType<typeof word> => word(text.replace(/^~(?=\/|$)/, () => home));
  if (tool === "Edit" && typeof input.patch === "string") return patchEffects(pathIn, input.patch);
  if (Object.hasOwn(FILE_TOOLS, tool)) {
    const [field = "", access = "read"] = FILE_TOOLS[tool] ?? [];
    const path = input[field];
    return typeof path === "string" ? [file(access, pathIn(path), { recursive: access === "delete" })] : [];
  }
  if (tool === "Grep" || tool === "Glob") {
    const path = pathIn(typeof input.path === "string" && input.path ? input.path : ".");
    if (tool === "Glob") return [file("list", path)];
    const glob = typeof input.glob === "string" && !input.glob.startsWith("!") ? nameOf(input.glob) : undefined;
    const search = file("read", path, { recursive: true, reaches: (name) => !glob || matchesWildcard(glob, name) });
    return glob ? [search, file("read", word(`${path.shape}/${DEEP}/${activateGlobs(glob)}`))] : [search];
  }
  if (tool === "WebFetch" && typeof input.url === "string" && input.url.startsWith("file://")) {
    return [file("read", word(input.url.slice("file://".length)), { certainty: "guessed" })];
  }
  if (!tool.startsWith("mcp__")) return [];
  // Nothing says what a server's tool does, but its name and fields usually tell.
  const action = tool.slice(tool.lastIndexOf("__"));
  const access = /write|edit|create|move|delete|remove|replace|append|update/i.test(action)
    ? "write"
    : /list|info|stat|tree/i.test(action)
      ? "list"
      : "read";
  return Object.entries(input)
    .flatMap(([field, value]) => (PATH_FIELD.test(field) ? [value].flat() : []))
    .flatMap((path) => (typeof path === "string" ? file(access, pathIn(path), { certainty: "guessed" }) : []));
}

function collect(call: ToolCall, collector: Collector): void {
  const { home } = collector.machine;
  const command = commandOf(call);
  if (command !== undefined) {
    const state = { ...initialState(call.cwd, home), isZsh: collector.asZsh };
    interpret(
      call.tool === "PowerShell" ? asBash(command) : command,
      state,
      undefined,
      new CommandSteps(collector),
      collector.budget,
    );
    return;
  }
  const site = { source: call.tool, parent: undefined, cwd: call.cwd, remote: false };
  for (const effect of fileEffects(call, home)) addFileSteps(effect, effect.path, site, collector);
  if (!collector.steps.some((step) => step.kind === "file" && !step.certainty)) {
    collector.add({ kind: "tool", source: call.tool, parent: undefined });
  }
}

function identityOf(step: Step): string {
  const words = step.kind === "run" ? [step.cwd, ...step.words.map(({ shape }) => shape)] : [];
  const detail = step.kind === "file" ? [step.access, step.path] : step.kind === "statement" ? [step.statement] : words;
  return [step.kind, step.source, ...detail].join("\0");
}

/** Everything that a call would do, in order. Clients run it in bash or in zsh, and do not say which. */
export function stepsOf(call: ToolCall, machine: Machine, programs: readonly Programs[]): Step[] {
  const [collector, source] = [new Collector(machine, programs, false), commandOf(call) ?? call.tool];
  try {
    collect(call, collector);
    if (collector.dependsOnShell) {
      const [asZsh, known] = [new Collector(machine, programs, true), new Set(collector.steps.map(identityOf))];
      collect(call, asZsh);
      for (const step of asZsh.steps) if (!known.has(identityOf(step))) collector.steps.push(step);
    }
  } catch (error) {
    if (!(error instanceof LimitExceeded)) throw error;
    return [...collector.steps, { kind: "unreadable", source, parent: undefined, cause: error.message }];
  }
  if (call.tool !== "PowerShell") return collector.steps;
  // A bash reading still finds `git reset --hard`, but what it can't read means nothing here.
  const found = collector.steps.filter(
    (step) => step.kind !== "unreadable" && (step.kind !== "unknown code" || step.parent !== undefined),
  );
  return [
    ...found,
    { kind: "doubtful", source, parent: undefined, cause: "PowerShell is only read as if it were bash" },
  ];
}
