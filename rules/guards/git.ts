import { guards } from "../preset.ts";

const MAIN_BRANCH = "{,*:}{,refs/heads/}{main,master,trunk,production}";

export const git = guards("git", [
  {
    name: "no-git-force-push",
    tool: "Bash",
    match: [
      { program: "git", subcommand: "push", option: "--force|--mirror" },
      { program: "git", subcommand: "push", args: "+*" },
      { program: "git", subcommand: "push", option: "--force-with-lease", args: MAIN_BRANCH },
    ],
    action: "ask",
    reason: "This can erase commits on the remote. Force only a branch of your own, and with a lease.",
    instead: "git push --force-with-lease",
    examples: {
      match: [
        "git push -f",
        "git -C src push origin main --force",
        "git push origin +main",
        "git push --force-with-lease origin main",
      ],
      noMatch: ["git push --force-with-lease origin fix", "git push -fn", "git push origin force-refresh"],
    },
  },
  {
    name: "no-git-delete-remote-branch",
    tool: "Bash",
    match: [
      { program: "git", subcommand: "push", option: "--delete|--prune" },
      { program: "git", subcommand: "push", args: ":*" },
    ],
    action: "ask",
    reason: "This deletes a branch or tag for everyone. Leave it, or ask the user.",
    examples: {
      match: ["git push origin --delete old", "git push origin :old"],
      noMatch: ["git push origin HEAD:new"],
    },
  },
  {
    name: "no-git-reset-hard",
    tool: "Bash",
    match: { program: "git", subcommand: "reset|read-tree", does: "destroy", losesWork: true },
    action: "ask",
    reason: "This discards uncommitted changes. Stash them first, or keep them.",
    instead: "git reset --keep",
    discards: true,
    examples: { match: ["git reset --hard", "git reset origin/main --har"], noMatch: ["git reset --soft HEAD~1"] },
  },
  {
    name: "no-git-clean-force",
    tool: "Bash",
    match: { program: "git", subcommand: "clean", does: "destroy" },
    action: "ask",
    reason: "This deletes untracked files for good. List them first, and remove those you mean by name.",
    instead: "git clean -n",
    discards: true,
    examples: { match: ["git clean -fd", "git -c clean.requireForce=false clean -d"], noMatch: ["git clean -fdn"] },
  },
  {
    name: "no-git-checkout-discard",
    tool: "Bash",
    match: [
      {
        program: "git",
        subcommand: "checkout|switch|checkout-index|restore|rm|submodule",
        does: "destroy",
        losesWork: true,
      },
      { program: "git", subcommand: "apply", option: "--reverse", fedBy: "git", not: { option: "--cached|--check" } },
    ],
    action: "ask",
    reason: "This discards uncommitted changes. Stash them, so that they can be brought back.",
    instead: "git stash push",
    discards: true,
    examples: {
      match: [
        "git checkout -- .",
        "git checkout src/index.ts",
        "git restore src",
        "git switch -f main",
        "git rm -rf src",
        "git diff | git apply -R",
      ],
      noMatch: ["git checkout main", "git checkout -b fix", "git restore --staged ."],
    },
  },
  {
    name: "no-git-worktree-force",
    tool: "Bash",
    match: { program: "git", subcommand: "worktree", does: "destroy", losesWork: true },
    action: "ask",
    reason: "This deletes the worktree with its uncommitted changes. Without --force, git checks first.",
    examples: { match: ["git worktree remove -f ../fix"], noMatch: ["git worktree remove ../fix"] },
  },
  {
    name: "no-git-rewrite-history",
    tool: "Bash",
    match: [
      { program: "git", subcommand: "filter-branch|filter-repo|update-ref", does: "destroy" },
      { program: "bfg|git-filter-repo" },
      { program: "git", subcommand: "update-ref HEAD|refs/heads/main|refs/heads/master" },
      { program: "git", subcommand: "checkout|switch", option: "-B=main|master|--force-create=main|master" },
      {
        program: "git",
        subcommand: "branch",
        option: "--force",
        args: MAIN_BRANCH,
        not: { option: "--delete|-D|-M" },
      },
    ],
    action: "ask",
    reason: "This rewrites or drops commits. Work on a new branch or a copy of the repository.",
    examples: {
      match: [
        "git filter-repo --path x --invert-paths",
        "git update-ref -d refs/heads/main",
        "git branch -f main HEAD~3",
        "git checkout -B main origin/main",
        "bfg --delete-files id_rsa",
        "git update-ref HEAD HEAD~3",
      ],
      noMatch: ["git rebase main", "git branch -M main"],
    },
  },
  {
    name: "no-git-expire-recovery",
    tool: "Bash",
    match: { program: "git", subcommand: "reflog|prune|gc", does: "destroy" },
    action: "ask",
    reason: "This removes the last copies of lost commits. Git does so by itself once they are old.",
    instead: "git gc",
    examples: { match: ["git reflog expire --expire=now --all", "git gc --prune=now"], noMatch: ["git reflog"] },
  },
]);
