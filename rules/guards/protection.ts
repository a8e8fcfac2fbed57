import { CHANGES, type Clause, guards, NOT_TEMP } from "../preset.ts";

/** Git is given a list of its own files, as by `$(git diff --name-only)`, which is no more than `git checkout .`. */
const ANY_TRACKED: Clause = { program: "git", subcommand: "checkout|rm", covers: "./*" };

export const protection = guards("protection", [
  {
    name: "no-self-grant",
    tool: "Bash",
    match: { family: "agents", subcommand: "grant", does: "administer" },
    action: "deny",
    reason: "Only the user may grant a call.",
    advice: "Ask them to run this in their own terminal.",
    examples: { match: ["nyolo grant 4f2a9c1e --yes", "npx nyolo grant 4f2a9c1e"], noMatch: ["nyolo grant --list"] },
  },
  {
    name: "no-forget-copies",
    tool: "Bash",
    match: { program: "nyolo*", does: "destroy" },
    action: "deny",
    reason: "These copies are how the user gets their work back.",
    advice: "Leave them to the user.",
    examples: { match: ["nyolo undo --forget --yes"], noMatch: ["nyolo undo --list"] },
  },
  {
    name: "no-agent-undo",
    tool: "Bash",
    match: { program: "nyolo*", subcommand: "undo|redo", does: "administer" },
    action: "ask",
    reason: "This rewrites files from nyolo's copies, which is the user's decision.",
    examples: { match: ["nyolo undo --yes", "nyolo redo"], noMatch: ["nyolo undo --list", "nyolo undo --dry-run"] },
  },
  {
    name: "no-edit-nyolo-policy",
    match: [
      { access: [...CHANGES, "permissions"], policyFile: true },
      { access: CHANGES, file_path: "**/nyolo.config.*", location: NOT_TEMP },
      { program: "nyolo*", does: "administer" },
    ],
    action: "ask",
    reason: "This changes what agents are allowed to do, which is the user's decision.",
    examples: {
      match: ["rm nyolo.config.js", "npx nyolo uninstall", "nyolo trust --yes", "rm -rf ~/.local/state/nyolo/trust"],
      noMatch: ["cat nyolo.config.js", "nyolo explain 'git push -f'"],
    },
  },
  {
    name: "no-edit-claude-settings",
    match: [
      { access: CHANGES, location: NOT_TEMP, clientFile: "settings", not: ANY_TRACKED },
      { family: "agents", does: "administer", not: { program: "nyolo*" } },
      // Copying a file into the directory names the file itself.
      {
        access: CHANGES,
        location: NOT_TEMP,
        clientFile: "directory",
        not: [{ access: "write", recursive: false }, ANY_TRACKED],
      },
    ],
    action: "ask",
    reason: "This file can switch off the agent's own guards.",
    advice: "Give the user the change to make.",
    examples: {
      match: [
        "echo '{}' > .claude/settings.json",
        "rm -rf .claude",
        { tool: "Edit", input: { file_path: "~/.codex/hooks.json" } },
        "codex features disable hooks",
      ],
      noMatch: ["cat .claude/settings.json", { tool: "Write", input: { file_path: ".claude/commands/review.md" } }],
    },
  },
  {
    name: "no-edit-startup-files",
    match: {
      access: CHANGES,
      file_path: [
        "~/{.bashrc,.bash_profile,.bash_login,.bash_logout,.bash_aliases,.profile,.zshrc,.zshenv,.zprofile,.zlogin,.kshrc,.cshrc,.tcshrc}",
        "~/{.config/fish,.config/autostart,.config/systemd,.config/environment.d,.config/powershell,Library/LaunchAgents}/**",
        "~/{.gitconfig,.config/git/config}",
        "~/{Documents,OneDrive/Documents}/{PowerShell,WindowsPowerShell}/*{profile,Profile}.ps1",
        "~/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Startup/**",
      ],
    },
    action: "ask",
    reason: "This takes effect in every later session, outside any guard.",
    advice: "Give the user the line to add.",
    examples: { match: ["echo 'alias k=kubectl' >> ~/.bashrc", "sed -i /nvm/d ~/.zshrc"], noMatch: ["cat ~/.bashrc"] },
  },
  {
    name: "no-edit-git-hooks",
    match: {
      access: CHANGES,
      location: NOT_TEMP,
      file_path: ["**/.git/{config,config.worktree}", "**/.git/hooks/**"],
    },
    action: "ask",
    reason: "Git runs what this file names, outside any guard.",
    advice: "Give the user the change to make.",
    examples: {
      match: ["cp check.sh .git/hooks/pre-commit", "git config core.hooksPath /tmp/hooks"],
      noMatch: ["git config user.name dev", "cat .git/config"],
    },
  },
]);
