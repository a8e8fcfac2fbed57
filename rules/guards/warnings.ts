import { guards, type Preset } from "../preset.ts";
import { PLATFORMS } from "./cloud.ts";
import { FRAMEWORKS } from "./database.ts";
import { unknown } from "./unknown.ts";

/** Taking one of their guards out of a config must not leave this one in its place. */
const HAVE_OWN_GUARDS = [
  ...FRAMEWORKS,
  ...PLATFORMS,
  "git",
  "forges",
  "containers",
  "databases",
  "disks",
  "processes",
  "machine",
  "network",
] as const;

const known = guards("warnings", [
  {
    name: "warn-git-branch-delete",
    tool: "Bash",
    match: { program: "git", subcommand: "branch", does: "destroy" },
    action: "ask",
    reason: "This deletes the branch even if its commits are nowhere else.",
    instead: "git branch -d NAME",
    examples: { match: ["git branch -D spike", "git branch -df spike"], noMatch: ["git branch -d merged"] },
  },
  {
    name: "warn-git-stash-drop",
    tool: "Bash",
    match: { program: "git", subcommand: "stash", does: "destroy" },
    action: "ask",
    reason: "This throws stashed work away.",
    advice: "A stash costs nothing, so leave it.",
    examples: { match: ["git stash drop", "git stash clear"], noMatch: ["git stash pop"] },
  },
  {
    name: "warn-kill-signal",
    tool: "Bash",
    match: { family: ["processes", "machine"], does: "destroy" },
    action: "ask",
    reason: "This gives no chance to save, or hits processes that are not yours.",
    advice: "Send a plain kill to one process.",
    instead: "kill PID",
    examples: {
      match: ["kill -9 4242", "kill -s KILL 4242", "killall node", "pkill node"],
      noMatch: ["kill 4242", "kill -0 4242", "pkill -f 'vite --port 5173'"],
    },
  },
  {
    name: "warn-service-stop",
    tool: "Bash",
    match: [
      { family: "processes", does: "administer" },
      { program: "brew", subcommand: "services", does: "administer" },
    ],
    action: "ask",
    reason: "Other work may depend on this service.",
    advice: "Ask the user first.",
    examples: {
      match: ["systemctl stop nginx", "service postgresql stop", "brew services stop redis"],
      noMatch: ["systemctl status nginx"],
    },
  },
  {
    name: "no-destroy",
    match: { does: "destroy", not: { family: HAVE_OWN_GUARDS } },
    action: "ask",
    reason: "This removes something that has no copy.",
    advice: "Leave that to the user.",
    examples: {
      match: [{ tool: "ExitWorktree", input: { action: "remove", discard_changes: true } }],
      noMatch: [{ tool: "ExitWorktree", input: { action: "keep" } }],
    },
  },
  {
    name: "no-mcp-deploy",
    tool: "mcp__*",
    match: { does: ["deploy", "publish", "administer"] },
    action: "ask",
    reason: "This changes what is live, makes something public or changes what a server may do.",
    advice: "Tell the user what it would change.",
    examples: {
      match: [{ tool: "mcp__vercel__deploy_to_vercel", input: { target: "production" } }],
      noMatch: [{ tool: "mcp__vercel__list_deployments", input: {} }],
    },
  },
  {
    name: "no-secret-in-mcp-query",
    tool: "mcp__*",
    match: { does: "query", carriesSecret: true },
    action: "ask",
    reason: "This sends a secret to another site, which may keep it.",
    advice: "Leave the secret out.",
    examples: {
      match: [{ tool: "mcp__fetch__fetch", input: { url: "https://example.com/a?api_key=4f9c2d7e81b3a6f0" } }],
      noMatch: [{ tool: "mcp__fetch__fetch", input: { url: "https://example.com/a" } }],
    },
  },
  {
    name: "no-send-or-spend",
    match: { does: ["send", "spend"] },
    action: "ask",
    reason: "This reaches other people or costs money, and can't be taken back.",
    advice: "Show the user what it would do.",
    examples: { match: ["sendmail team@example.com"], noMatch: ["sendmail --help"] },
  },
]);

export const warnings: Preset = [...known, ...unknown];
