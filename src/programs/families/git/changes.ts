export interface Uncommitted {
  readonly kind: "changed" | "untracked" | "ignored";
  /** From the repository's root. A directory's ends with a slash. */
  readonly name: string;
  /** The work tree differs from the index. */
  readonly unstaged: boolean;
  readonly conflicted: boolean;
}

export type Git = (args: readonly string[]) => string | undefined;

/** What `git status` reports under these paths. Nothing, if git can't tell. */
export function changesIn(pathspecs: readonly string[], git: Git, withIgnored = false): Uncommitted[] | undefined {
  // In a submodule, git would run the programs that its own config names.
  const options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=all"];
  return git(["status", ...options, ...(withIgnored ? ["--ignored=matching"] : []), "--", ...pathspecs])
    ?.split("\0")
    .filter((entry) => entry && !/^[ D]{2}/.test(entry))
    .map((entry) => ({
      kind: entry[0] === "?" ? "untracked" : entry[0] === "!" ? "ignored" : "changed",
      name: entry.slice(3),
      unstaged: entry[1] !== " ",
      conflicted: /^(?:U.|.U|AA)/.test(entry),
    }));
}

export interface Unreported {
  readonly submodules: readonly string[];
  /** Files that are marked assume-unchanged or skip-worktree, with the id of what the index holds. */
  readonly unwatched: ReadonlyMap<string, string>;
}

/** What `git status` says nothing about. */
export function unreportedIn(pathspecs: readonly string[], git: Git): Unreported | undefined {
  const listing = git(["ls-files", "-v", "--stage", "-z", "--", ...pathspecs]);
  if (listing === undefined) return undefined;
  const entries = [...listing.matchAll(/(?<=^|\0)(?:. (160000)|[a-zS] \d+) (\w+) \d\t([^\0]+)/g)];
  return {
    submodules: entries.flatMap(([, isSubmodule, , name = ""]) => (isSubmodule ? name : [])),
    unwatched: new Map(entries.flatMap(([, isSubmodule, id = "", name = ""]) => (isSubmodule ? [] : [[name, id]]))),
  };
}

const MAX_UNWATCHED = 500;

/** Those of the unwatched files that differ from the index. `isFile` says which are on the disk. */
export function editedAmong({ unwatched }: Unreported, git: Git, isFile: (name: string) => boolean): string[] {
  const names = [...unwatched.keys()].filter(isFile);
  const isFew = names.length && names.length <= MAX_UNWATCHED;
  const ids = isFew ? git(["hash-object", "--no-filters", "--", ...names])?.split("\n") : [];
  return names.filter((name, index) => ids?.[index] !== unwatched.get(name));
}
