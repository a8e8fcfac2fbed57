import type { Reach } from "../../languages/effect.ts";
import { childOf, nameOf, parentOf } from "../../text/paths.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { DEEP, hasGap } from "../../text/word.ts";
import type { Listed } from "../call.ts";
import type { FileView } from "./file-view.ts";
import { matcher } from "./globs.ts";

/** Past this many entries a tree is not looked through. */
const MAX_ENTRIES = 50_000;

/** Other people's published files, and git's own. */
const NOT_ENTERED = new Set(["node_modules", "site-packages", ".git"]);

/**
 * The plain lines of `.gitignore` files. What they can't express is taken as not ignored, and so is whatever a negated
 * line may name.
 */
class Ignored {
  constructor(
    private readonly names: readonly string[] = [],
    private readonly paths: readonly string[] = [],
    private readonly exceptions: readonly string[] = [],
  ) {}

  within(directory: string, view: FileView): Ignored {
    const lines = [".gitignore", ".ignore", ".rgignore"].flatMap(
      (name) => view.read(childOf(directory, name))?.split("\n") ?? [],
    );
    if (!lines.length) return this;
    const [names, paths, exceptions] = [[...this.names], [...this.paths], [...this.exceptions]];
    for (const line of lines.map((each) => each.trimEnd().replace(/^\*\*\/(?=[^/]+\/?$)/, ""))) {
      const bare = line.replace(/\/$/, "");
      if (line.startsWith("!")) exceptions.push(nameOf(bare.slice(1)).replace(/\?|\[.*\]/g, "*"));
      else if (!bare.includes("/")) names.push(line);
      else paths.push(childOf(directory, line.replace(/^\//, "")));
    }
    return new Ignored(names, paths, exceptions);
  }

  has(path: string, name: string, isDirectory: boolean): boolean {
    const isListed =
      this.names.some(
        (pattern) => matchesWildcard(pattern, name) || (isDirectory && matchesWildcard(pattern, `${name}/`)),
      ) ||
      this.paths.includes(path) ||
      (isDirectory && this.paths.includes(`${path}/`));
    return isListed && !this.exceptions.some((pattern) => matchesWildcard(pattern, name));
  }
}

/** What git's files say from the repository's root down to a directory. Outside a repository they say nothing. */
function ignoredAbove(directory: string, view: FileView): Ignored | undefined {
  if (!directory.startsWith("/") || directory === "/") return undefined;
  const outer = view.kindOf(childOf(directory, ".git")) ? new Ignored() : ignoredAbove(parentOf(directory), view);
  return outer?.within(directory, view);
}

/**
 * The entries below a directory that a reader reaches and `wants` picks, or nothing if there are too many to look at.
 * `wants` is asked about a directory too. All that is inside one that it picks is then picked.
 */
export function walk(
  root: string,
  reach: Reach,
  view: FileView,
  wants: (entry: Listed) => boolean,
): string[] | undefined {
  const found: string[] = [];
  const pending = [
    { directory: root, isPicked: false, ignored: reach.skipsIgnored ? ignoredAbove(root, view) : undefined },
  ];
  let count = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { directory, isPicked } = next;
    const entries = directory === root ? view.list(root) : view.listKnown(directory);
    count += entries.length;
    if (count > MAX_ENTRIES) return undefined;
    const hasOwnRules = directory !== root && entries.some(({ name }) => name.endsWith("ignore"));
    const ignored = hasOwnRules ? next.ignored?.within(directory, view) : next.ignored;
    for (const entry of entries) {
      const isDirectory = entry.kind === "directory";
      const picked = isPicked || wants(entry);
      if ((!picked && !isDirectory) || (entry.kind === "link" && reach.skipsLinks)) continue;
      const path = childOf(directory, entry.name);
      if (reach.includes?.(entry.name, isDirectory) === false || ignored?.has(path, entry.name, isDirectory)) continue;
      if (picked) found.push(path);
      if (isDirectory && !NOT_ENTERED.has(entry.name)) pending.push({ directory: path, isPicked: picked, ignored });
    }
  }
  return found;
}

/** Splits `src/**` + `/name` into its directory and a test for a file's name. */
export function splitAtDeep(path: string): { root: string; fits: (name: string) => boolean } {
  const name = nameOf(path);
  return { root: path.slice(0, path.indexOf(`/${DEEP}`)) || "/", fits: name === DEEP ? () => true : matcher(name) };
}

/** The files that a glob through any number of directories names. */
export function findDeep(path: string, view: FileView): string[] | undefined {
  const { root, fits } = splitAtDeep(path);
  return hasGap(root) ? undefined : walk(root, {}, view, ({ name, kind }) => kind !== "directory" && fits(name));
}

/** The outermost path at or above this one that git ignores. It is empty if there is none, and absent outside a repository. */
export function ignoredAt(path: string, isDirectory: boolean, view: FileView): string | undefined {
  const above = ignoredAbove(parentOf(path), view);
  return above && (ignoredAt(parentOf(path), true, view) || (above.has(path, nameOf(path), isDirectory) ? path : ""));
}
