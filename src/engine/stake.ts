import { has } from "../programs/program.ts";
import { below, childOf, joinPath, nameOf, parentOf } from "../text/paths.ts";
import { display, hasGap, hasGlob, NAME, UNKNOWN } from "../text/word.ts";
import type { Machine } from "./call.ts";
import { segmentsTest } from "./match/path.ts";
import { excerpt } from "./message.ts";
import { commandFor, type FileStep, type RunStep, type Step } from "./step.ts";

// What a step would lose, as git tells it.

export interface Uncommitted {
  readonly kind: "changed" | "untracked";
  /** From the repository's root. */
  readonly name: string;
  /** The work tree differs from the index. */
  readonly unstaged: boolean;
}

/** Past this many deletions in one call, git is asked about the whole repository, once. */
const MAX_QUESTIONS = 8;

function repositoryOf(path: string, machine: Machine): string | undefined {
  if (!path.startsWith("/") || path === "/") return undefined;
  return machine.disk.entry(childOf(path, ".git")) ? path : repositoryOf(parentOf(path), machine);
}

function status(directory: string, pathspecs: readonly string[], machine: Machine): Uncommitted[] | undefined {
  const args = [
    "status",
    "--porcelain",
    "-z",
    "--no-renames",
    "--untracked-files=all",
    "--ignore-submodules=all",
    "--",
    ...pathspecs,
  ];
  return machine
    .git(directory, args)
    ?.split("\0")
    .filter((entry) => entry && !entry.slice(0, 2).includes("D"))
    .map((entry) => ({
      kind: entry[0] === "?" ? "untracked" : "changed",
      name: entry.slice(3),
      unstaged: entry[1] !== " ",
    }));
}

const answers = new WeakMap<FileStep, readonly Uncommitted[] | undefined>();
/** The engine makes a new `Machine` object for each call, so nothing here outlives one. */
const statuses = new WeakMap<Machine, Map<string, Uncommitted[] | undefined>>();

function lookUnder({ path, operand, derived }: FileStep, machine: Machine): readonly Uncommitted[] | undefined {
  // A glob's own step speaks for each of its matches.
  if (derived && operand && hasGap(operand.shape)) return [];
  if (path.includes(UNKNOWN)) return undefined;
  const gap = path.search(/[\uFDD1-\uFDD5]/);
  const fixed = gap < 0 ? path : parentOf(path.slice(0, gap + 1));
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
    if (!asked.has(key)) asked.set(key, status(root, part ? [`:(literal)${part}`] : [], machine));
    const changes = asked.get(key);
    if (!changes) return undefined;
    const glob = display((below(root, path) ?? "").replace(/[\uFDD1\uFDD3]|\uFDD4[^\]]*\]/g, "*"));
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

function some(names: readonly string[], noun = "file"): string | undefined {
  const [first, ...others] = names;
  if (first === undefined) return undefined;
  return `${excerpt(first)}${others.length ? ` and ${others.length} more ${noun}${others.length > 1 ? "s" : ""}` : ""}`;
}

function sentence(verb: string, object: string | undefined): string | undefined {
  return object && `${verb} ${object}`;
}

function lines(text: string | undefined): string[] {
  return text?.split("\n").filter(Boolean) ?? [];
}

function discarded({ cwd, invocation, files }: RunStep, machine: Machine): string | undefined {
  const [subcommand] = invocation.subcommand;
  const paths = subcommand === "restore" ? invocation.operands : files.flatMap(({ operand }) => operand ?? []);
  const keepsIndex =
    paths.length === invocation.operands.length && paths.length > 0 && !has(invocation, "--staged --source");
  const changes =
    status(
      cwd,
      paths.map(({ shape }) => display(shape)),
      machine,
    ) ?? [];
  const lost = changes.filter(({ kind, unstaged }) => kind === "changed" && (unstaged || !keepsIndex));
  return sentence("discards changes in", some(lost.map(({ name }) => name)));
}

function cleaned({ cwd, invocation }: RunStep, machine: Machine): string | undefined {
  const flags = ["-d", "-x", "-X"].filter((flag) => has(invocation, flag));
  const excluded = invocation.options.flatMap(({ names, value }) =>
    names[0] === "-e" && value ? `--exclude=${display(value.shape)}` : [],
  );
  const listed = machine.git(cwd, [
    "clean",
    "--dry-run",
    ...flags,
    ...excluded,
    "--",
    ...invocation.operands.map(({ shape }) => display(shape)),
  ]);
  return sentence("deletes", some(lines(listed).flatMap((line) => /^Would remove (.*)/.exec(line)?.[1] ?? [])));
}

function dropped({ cwd, invocation }: RunStep, machine: Machine): string | undefined {
  const stashes = lines(machine.git(cwd, ["log", "--walk-reflogs", "--format=%gd (%gs)", "refs/stash", "--"]));
  if (invocation.subcommand[1] === "clear")
    return sentence("drops", some(stashes, "stash entry")?.replace(/entrys$/, "entries"));
  const index = Number(/\d+/.exec(invocation.operands[0]?.shape ?? "0")?.[0]);
  return sentence("drops", some(stashes.slice(index, index + 1)));
}

function unmerged({ cwd, invocation }: RunStep, machine: Machine): string | undefined {
  const branches = invocation.operands.map(({ shape }) => shape);
  if (!has(invocation, "-D --delete")) return undefined;
  const others = [...branches.map((name) => `--exclude=${name}`), "--branches", "--remotes", "--tags"];
  const commits = lines(
    machine.git(cwd, ["log", "--format=%s", ...branches.map((name) => `refs/heads/${name}`), "--not", ...others, "--"]),
  );
  return sentence(
    "loses the commit",
    some(
      commits.map((subject) => `"${subject}"`),
      "commit",
    ),
  );
}

const LOSSES: Readonly<Record<string, (command: RunStep, machine: Machine) => string | undefined>> = {
  reset: discarded,
  checkout: discarded,
  restore: discarded,
  switch: discarded,
  clean: cleaned,
  stash: dropped,
  branch: unmerged,
};

/** A git command that works on the repository of its own directory, on this machine. */
function localGit(step: Step): RunStep | undefined {
  const command = commandFor(step);
  if (command?.program !== "git" || command.remote || command.opaque || command.redirectedBy.length) return undefined;
  return hasGap(command.cwd) ? undefined : command;
}

export function stakeOf(step: Step, machine: Machine): string | undefined {
  const command = localGit(step);
  if (command) {
    const isKnown = command.invocation.operands.every(({ shape }) => !shape.includes(UNKNOWN));
    return isKnown ? LOSSES[command.invocation.subcommand[0] ?? ""]?.(command, machine) : undefined;
  }
  if (step.kind !== "file" || step.location !== "project") return undefined;
  return sentence("deletes uncommitted work in", some((uncommittedIn(step, machine) ?? []).map(({ name }) => name)));
}

export function isInLinkedWorktree(step: Step, machine: Machine): boolean {
  const root = repositoryOf(localGit(step)?.cwd ?? "", machine);
  // A submodule has such a file too, but its directory is not under `worktrees`.
  const target = root && /^gitdir: (.+)/.exec(machine.disk.read(childOf(root, ".git"), 4_096) ?? "")?.[1];
  return Boolean(root && target) && nameOf(parentOf(joinPath(root ?? "", target ?? ""))) === "worktrees";
}
