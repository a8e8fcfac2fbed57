import type { Surroundings } from "../../../languages/reader.ts";
import { display, type Word } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Loss } from "../../program.ts";
import { changesIn } from "./changes.ts";

// What git's own commands would lose, as git tells it.

function lines(text: string | undefined): string[] {
  return text?.split("\n").filter(Boolean) ?? [];
}

function pathspecs(paths: readonly Word[]): string[] {
  return paths.map(({ shape }) => display(shape));
}

/** `paths` are those of the operands that name files. With none, it discards everything. */
export function discarded(paths: readonly Word[], invocation: Invocation, surroundings: Surroundings): Loss {
  const keepsIndex =
    paths.length === invocation.operands.length && paths.length > 0 && !has(invocation, "--staged --source");
  const changes = changesIn(pathspecs(paths), (args) => surroundings.git(args)) ?? [];
  const lost = changes.filter(({ kind, unstaged }) => kind === "changed" && (unstaged || !keepsIndex));
  return { kind: "changes", names: lost.map(({ name }) => name) };
}

export function cleaned(invocation: Invocation, surroundings: Surroundings): Loss {
  const flags = ["-d", "-x", "-X"].filter((flag) => has(invocation, flag));
  const excluded = valuesOf(invocation, "--exclude").map(({ shape }) => `--exclude=${display(shape)}`);
  const listed = surroundings.git([
    "clean",
    "--dry-run",
    ...flags,
    ...excluded,
    "--",
    ...pathspecs(invocation.operands),
  ]);
  return {
    kind: "untracked files",
    names: lines(listed).flatMap((line) => /^Would remove (.*)/.exec(line)?.[1] ?? []),
  };
}

export function dropped({ subcommand, operands }: Invocation, surroundings: Surroundings): Loss {
  const stashes = lines(surroundings.git(["log", "--walk-reflogs", "--format=%gd (%gs)", "refs/stash", "--"]));
  const index = Number(/\d+/.exec(operands[0]?.shape ?? "0")?.[0]);
  return { kind: "stashes", names: subcommand[1] === "clear" ? stashes : stashes.slice(index, index + 1) };
}

export function unmerged(invocation: Invocation, surroundings: Surroundings): Loss | undefined {
  if (!has(invocation, "-D --delete")) return undefined;
  const branches = invocation.operands.map(({ shape }) => shape);
  const others = [...branches.map((name) => `--exclude=${name}`), "--branches", "--remotes", "--tags"];
  const tips = branches.map((name) => `refs/heads/${name}`);
  return { kind: "commits", names: lines(surroundings.git(["log", "--format=%s", ...tips, "--not", ...others, "--"])) };
}

/** Whether all that has changed in these paths is in conflict, so that taking one side loses no other work. */
export function onlyConflicts(paths: readonly Word[], surroundings: Surroundings): boolean {
  return (
    changesIn(pathspecs(paths), (args) => surroundings.git(args))?.every(
      ({ unstaged, kind, conflicted }) => conflicted || !unstaged || kind === "untracked",
    ) === true
  );
}
