import type { Reach } from "../../languages/effect.ts";
import { holdsCredentials } from "../../text/credentials.ts";
import { below, childOf, isWithin, nameOf } from "../../text/paths.ts";
import { NAME, STAR, UNKNOWN } from "../../text/word.ts";
import { guardedReadsOf } from "../guarded-reads.ts";
import type { Collector } from "./collector.ts";
import { expandGlob } from "./globs.ts";
import { splitAtDeep, walk } from "./tree.ts";

/** More guarded files than this in one tree are not looked at one by one. */
const MAX_FOUND = 200;

/** Git's config holds a secret only if a remote's URL does. */
function leakyGitConfig(directory: string, { view }: Collector): string[] {
  const path = `${directory}/.git/config`;
  return holdsCredentials(view.kindOf(path) ? view.read(path) : undefined) ? [path] : [];
}

/**
 * The guarded files that reading a whole tree would show, and wherever its symlinks lead. One that can't be told is
 * an unknown.
 */
export function guardedBelow(root: string, reach: Reach, collector: Collector): string[] {
  const { view, policy, machine } = collector;
  const guarded = guardedReadsOf(policy, machine);
  const listed =
    reach.knownToGit && machine.git(root, ["ls-files", "--cached", "--others", "--exclude-standard", "-z"]);
  if (typeof listed === "string")
    return listed
      .split("\0")
      .filter(
        (name) =>
          reach.includes?.(nameOf(name), false) !== false && name.split("/").some((part) => guarded.mayHold(part)),
      )
      .map((name) => childOf(root, name))
      .filter((path) => guarded.has(path));
  const roots = new Set([root]);
  const found = new Set<string>();
  for (const each of roots) {
    const isInside = (below(machine.projectRoot, each) ?? "").split("/").some((name) => name && guarded.mayHold(name));
    const entries = walk(each, reach, view, ({ name, kind }) => kind === "link" || isInside || guarded.mayHold(name));
    for (const path of entries ?? []) {
      const real = reach.skipsLinks ? path : view.real(path);
      if (guarded.has(path)) found.add(path);
      if (real === path) continue;
      if (guarded.has(real) || !isWithin(root, real)) found.add(real);
      if (view.kindOf(real) === "directory" && isWithin(machine.projectRoot, real) && !isWithin(root, real))
        roots.add(real);
    }
    if (!entries || found.size > MAX_FOUND) return [childOf(root, UNKNOWN)];
  }
  const seesGit = reach.includes?.(".git", true) !== false && reach.includes?.("config", false) !== false;
  return [...found, ...(seesGit ? leakyGitConfig(root, collector) : [])];
}

/** The same for a glob such as `find` prints. */
export function guardedMatches(path: string, collector: Collector): string[] {
  const { root, fits } = splitAtDeep(path.replaceAll(NAME, STAR));
  const reach: Reach = {
    includes: (name, isDirectory) => isDirectory || fits(name),
    // Such names come from git, or from a search that leaves out what git ignores.
    knownToGit: nameOf(path).includes(NAME),
  };
  return (expandGlob(root, collector.view, collector.budget) ?? [UNKNOWN]).flatMap((each) =>
    guardedBelow(each, reach, collector),
  );
}
