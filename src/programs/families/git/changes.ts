export interface Uncommitted {
  readonly kind: "changed" | "untracked";
  /** From the repository's root. */
  readonly name: string;
  /** The work tree differs from the index. */
  readonly unstaged: boolean;
  readonly conflicted: boolean;
}

/** What git has no copy of under these paths. Nothing, if git can't tell. */
export function changesIn(
  pathspecs: readonly string[],
  git: (args: readonly string[]) => string | undefined,
): Uncommitted[] | undefined {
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
  return git(args)
    ?.split("\0")
    .filter((entry) => entry && !entry.slice(0, 2).includes("D"))
    .map((entry) => ({
      kind: entry[0] === "?" ? "untracked" : "changed",
      name: entry.slice(3),
      unstaged: entry[1] !== " ",
      conflicted: /^(?:U.|.U|AA)/.test(entry),
    }));
}
