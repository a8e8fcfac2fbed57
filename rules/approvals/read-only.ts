import type { Match } from "../../src/engine/rule.ts";
import { anyOf, approvals } from "../preset.ts";

// What makes a reader write or run something is in src/programs. It arrives here as a step that these rules do not
// approve, or as a command that is marked opaque.

const INSPECTS =
  anyOf(`ls dir vdir eza exa lsd tree du df stat file realpath readlink dirname basename pwd which whereis type
  find gfind fd fdfind wc md5 md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum cksum sum`);

const SHOWS_TEXT =
  anyOf(`cat head tail tac sort uniq shuf cut paste join column nl fold fmt expand unexpand pr comm cmp rev strings od
  hexdump zcat gzcat bzcat xzcat zstdcat diffstat tsort less more bat batcat base64 base32 iconv xxd diff colordiff tr tee
  grep egrep fgrep rgrep zgrep ggrep rg ag ack sed gsed awk gawk mawk nawk jq gojq yq`);

const BUILTINS = anyOf(
  `echo printf true false : test [ cd pushd popd exit return break continue shift sleep wait read seq expr let`,
);

/** Variables that are named like this are never printed on approval alone. */
export const SHOWS_A_SECRET: Match = {
  fedBy: [
    "KEY",
    "TOKEN",
    "SECRET",
    "PASS",
    "CRED",
    "AUTH",
    "PRIVATE",
    "COOKIE",
    "SESSION",
    "DSN",
    "URL",
    "URI",
    "_PAT",
    "PWD",
    "CONN",
    "WEBHOOK",
  ]
    .flatMap((part) => [`$*${part}*`, `$*${part.toLowerCase()}*`])
    .join("|"),
};

/** They often hold secrets, but too often do not for a guard to stop them. */
export const MAY_HOLD_SECRETS: Match = {
  access: "read",
  file_path:
    "**/{.npmrc,.yarnrc.yml,*.tfvars,*.tfstate,*.tfstate.backup,.git/config,credentials,*.secret,*.secrets,kubeconfig,.*_history}",
};

const GIT_READS =
  anyOf(`status log diff show blame annotate describe rev-parse rev-list ls-files ls-tree shortlog cat-file whatchanged
  show-ref show-branch name-rev count-objects for-each-ref merge-base cherry diff-tree diff-index diff-files range-diff grep
  check-ignore check-attr check-ref-format version`);

const LISTS_REFS = `--contains --no-contains --merged --no-merged --points-at --sort --format --list --color --no-color --column
  --no-column --ignore-case`;
export const LISTS_BRANCHES = `${LISTS_REFS} --all --remotes --verbose --show-current --abbrev --no-abbrev`;
const READS_CONFIG =
  "--get --get-all --global --local --system --worktree --show-origin --show-scope --bool --int --type --default";
const SECRET_KEYS = "*{token,password,secret,credential,extraheader,extraHeader}*";

function git(match: Match): Match {
  return { program: "git", ...match };
}

/** Wherever it works. */
export const GIT_READING: readonly Match[] = [
  git({ subcommand: GIT_READS, not: SHOWS_A_SECRET }),
  git({
    subcommand: [
      "stash list|show",
      "worktree list",
      "submodule status",
      "reflog show",
      "notes list|show",
      "remote get-url",
    ],
  }),
  git({ subcommand: "branch", onlyOptions: LISTS_BRANCHES, maxArgs: 0 }),
  git({ subcommand: "branch", onlyOptions: LISTS_BRANCHES, option: "--list|--contains|--merged" }),
  git({ subcommand: "tag", onlyOptions: `${LISTS_REFS} -n`, maxArgs: 0 }),
  git({ subcommand: "tag", onlyOptions: `${LISTS_REFS} -n`, option: "--list" }),
  git({ subcommand: "remote", maxArgs: 0, not: { subcommand: "remote *" } }),
  git({ subcommand: "reflog", not: { subcommand: "reflog expire|delete|drop|write" } }),
  git({ subcommand: "symbolic-ref", onlyOptions: "--short --quiet", maxArgs: 1 }),
  git({
    subcommand: "config",
    onlyOptions: READS_CONFIG,
    maxArgs: 1,
    args: "*.*",
    not: [{ subcommand: "config set|list" }, { args: SECRET_KEYS }],
  }),
  git({
    subcommand: "config",
    option: "--get-regexp",
    onlyOptions: `${READS_CONFIG} --get-regexp`,
    maxArgs: 1,
    args: "{^,}{remote,branch,user,core,alias}*",
  }),
  git({ subcommand: "clean", option: "--dry-run", dryRun: true }),
];

const TOOLS =
  anyOf(`node npm npx pnpm yarn bun deno tsc python pip uv poetry pytest ruff ruby gem bundle perl php composer cargo rustc
  rustup go java javac mvn gradle dotnet make just cmake gcc g++ clang git gh docker kubectl helm terraform jq rg curl psql sqlite3
  bash zsh mise golangci-lint nyolo`);

export const readOnly = approvals("readOnly", [
  {
    name: "read-project-files",
    match: { access: ["read", "list"], location: ["project", "temp"], remote: false, not: MAY_HOLD_SECRETS },
    reason: "It reads inside the project or a temp directory.",
    examples: { match: ["cat README.md", "wc -l < /tmp/out.log"], noMatch: ["cat ../notes.txt", "cat .npmrc"] },
  },
  {
    name: "inspect",
    match: [
      { program: `${INSPECTS}|${SHOWS_TEXT}`, not: SHOWS_A_SECRET },
      { program: "command", option: "-v" },
      { program: "tar|gtar", subcommand: "t*f|-t*f", maxArgs: 1, not: { args: "*:*" } },
      { program: "unzip", option: "-l", onlyOptions: "-l -q" },
    ],
    reason: "It only looks.",
    examples: {
      match: ["ls -la", "sed -n 1,20p README.md", "find src -name '*.ts'", "awk '{print $1}' README.md"],
      noMatch: ["./ls", "LD_PRELOAD=x.so ls", "sed '1e id' README.md", "rg --pre ./x a", "awk 'BEGIN { system(c) }'"],
    },
  },
  {
    name: "shell-builtins",
    match: [
      { program: BUILTINS, not: SHOWS_A_SECRET },
      { program: "test|[" },
      // Without operands these print every variable.
      { program: "export|local|unset", onlyOptions: "", not: { maxArgs: 0 } },
      {
        program: "set",
        onlyOptions: "-e -u -o -f -E",
        option: "-e|-u|-o",
        args: "{pipefail,errexit,nounset,errtrace,noglob,+e}",
      },
      { program: "set", args: "+e", not: { maxArgs: 0 } },
    ],
    reason: "It changes nothing outside the shell.",
    examples: {
      match: ["echo done", "set -euo pipefail", "export CI=1"],
      noMatch: ["echo $API_TOKEN", "export", "set"],
    },
  },
  {
    name: "machine-facts",
    match: [
      { program: anyOf("whoami id groups uname nproc uptime free tty locale getconf cal sw_vers pgrep netstat") },
      { program: "lsof", not: { option: "-D" } },
      { program: "hostname|arch", maxArgs: 0, onlyOptions: "-s -f -I -i" },
      { program: "ss", onlyOptions: "-t -u -l -n -p -a -s -4 -6" },
      { program: "date", args: "+*" },
      // `ps e` prints each process's environment.
      { program: "ps", not: [{ args: /^[acfjuwx]*e[acefjuwx]*$/ }, { option: "-E|-o=*env*" }] },
      {
        program: "printenv",
        args: "{PATH,HOME,SHELL,USER,LANG,PWD,NODE_ENV,VIRTUAL_ENV,GOPATH,CI}",
        not: { maxArgs: 0 },
      },
      {
        program: TOOLS,
        option: "--version|--help",
        onlyOptions: "--version --help",
        maxArgs: 0,
        not: { subcommand: "*" },
      },
      { program: "java|javac", subcommand: "-version", maxArgs: 0 },
      { program: "go|docker|terraform|helm", subcommand: "version", maxArgs: 0, onlyOptions: "" },
      // A format can run a command.
      {
        program: "tmux",
        subcommand: "list-sessions|list-windows|list-panes|has-session",
        onlyOptions: "-F -t -a -s",
        maxArgs: 0,
        not: { option: "-F=*#(*" },
      },
      { program: "bash|sh", option: "-n", onlyOptions: "-n" },
      { program: "nyolo", subcommand: "explain|rules|check|stats|log", not: { option: "--config" } },
    ],
    reason: "It only reports on the machine.",
    examples: {
      match: ["uname -a", "date +%F", "node --version", "ps aux"],
      noMatch: ["date -s 2020-01-01", "hostname web", "printenv"],
    },
  },
  {
    name: "git-read",
    match: GIT_READING.map((match): Match => ({ ...match, directory: ["project", "temp"] })),
    reason: "It only reads the repository.",
    examples: {
      match: ["git status", "git -C src log --oneline", "git branch -a", "git config user.name", "git tag -l 'v1*'"],
      noMatch: [
        "git -c core.pager=x log",
        "git branch new",
        "git config user.name dev",
        "git tag v2",
        "git remote add a b",
        "git stash",
      ],
    },
  },
]);
