import { type Effect, file } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { activateGlobs, DEEP, hasGlob, NAME, STAR, type Word, word } from "../text/word.ts";
import { has, type Invocation, valuesOf } from "./invocation.ts";
import { lines, printsName } from "./printing.ts";
import type { Program } from "./program.ts";

/** The files that `git show rev:path` or a pathspec would print. Exclusions such as `:!path` print nothing. */
function shownFiles({ operands }: Invocation): Effect[] {
  return operands
    .filter(({ shape }) => !/^:[!^(]/.test(shape))
    .map((operand) =>
      file("read", word(operand.shape.replace(/^[^:]*:(?:\d:)?/, "") || ".", operand.from), { operand }),
    );
}

/** Git takes an operand of `checkout` for a branch if there is one, and otherwise discards the changes in that path. */
function checkedOutPaths(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { operands, dashesAt } = invocation;
  if (has(invocation, "-b -B --orphan --detach --track")) return [];
  const isPath = (operand: Word, index: number): boolean => {
    if (dashesAt !== undefined) return index >= dashesAt;
    const { shape } = operand;
    return (
      index > 0 ||
      hasGlob(activateGlobs(shape)) ||
      /^[.:]|\/$|\.[a-z]{2,5}$/.test(shape) ||
      surroundings.kindOf(operand) !== undefined
    );
  };
  return operands.filter(isPath).map((path) => file("overwrite", path));
}

const RUNS_A_PROGRAM =
  /^(?:core\.(?:hookspath|fsmonitor|sshcommand|pager|editor|askpass|gitproxy)|alias\.|credential\.|filter\.|include|diff\.external|.*\.(?:textconv|command|cmd|driver)$|url\.|gpg\.program|sequence\.editor)/i;

/** Setting one of these keys is as good as writing the config file by hand. */
function configured(invocation: Invocation): Effect[] {
  const [key, value] = invocation.operands;
  if (has(invocation, "--get --get-all --get-regexp") || !value || !RUNS_A_PROGRAM.test(key?.shape ?? "")) return [];
  const isPlainAlias = key?.shape.startsWith("alias.") && !value.shape.startsWith("!");
  return isPlainAlias ? [] : [file("write", word(".git/config"))];
}

/** An alias that `-c` defines and the same command uses. */
function inlineAlias(invocation: Invocation): Effect[] {
  const [name, ...args] = invocation.operands;
  const prefix = `alias.${name?.shape}=`;
  const body = valuesOf(invocation, "-c")
    .find(({ shape }) => shape.startsWith(prefix))
    ?.shape.slice(prefix.length);
  if (body === undefined) return [];
  const command = body.startsWith("!") ? body.slice(1) : `git ${body}`;
  return [{ kind: "code", language: "shell", text: word(`${command} "$@"`), args: [word("git"), ...args] }];
}

const printsTrackedFiles: Program["prints"] = ({ operands, options }) => {
  if (options.some(({ names }) => /^-[stv]$|^--(?:stage|format|eol|debug)/.test(names[0] ?? ""))) return undefined;
  // Untracked files are as likely to be secrets as anything else on the disk.
  const any = options.some(({ names }) => /^-[oi]$|^--(?:others|ignored)/.test(names[0] ?? "")) ? STAR : NAME;
  const paths = operands.map(({ shape }) =>
    shape.includes("*") ? `./${DEEP}/${shape.replaceAll("*", any)}` : `./${shape}/${DEEP}/${any}`,
  );
  return lines((paths.length ? paths : [`./${DEEP}/${any}`]).map((path) => word(path)));
};

const printsRevision: Program["prints"] = (invocation, surroundings) => {
  const { operands, options } = invocation;
  const root =
    has(invocation, "--show-toplevel") && options.length === 1 && !operands.length && surroundings.repositoryRoot();
  if (root) return lines([word(root)]);
  // It echoes whatever it does not understand.
  const plain = options.every(({ names }) => /^(?:--short|--abbrev-ref|--verify|-q|--quiet)$/.test(names[0] ?? ""));
  return plain && operands.every(({ shape }) => /^[\w@][\w/^~@{}-]*$/.test(shape))
    ? printsName(invocation, surroundings)
    : undefined;
};

const losses = (): typeof import("./git/losses.ts") => require("./git/losses.ts");
const discardsAll: Program["loses"] = (invocation, surroundings) => losses().discarded([], invocation, surroundings);

const DIFF = `--output <overwrite>, --ext-diff [opaque], -S <text>, -G <text>, -O <scan>, -U --unified [text], --diff-filter <text>,
  -p -u --patch, --name-only, --name-status, --stat [text], --numstat, --shortstat, --quiet, --color [text]`;
const LOG = `${DIFF}, -n --max-count <text>, --grep <text>, --author <text>, --committer <text>, --since --after <text>, --until --before <text>,
  --format --pretty [text], --date <text>, --skip <text>, -L <text>, --show-signature [opaque]`;
const PATCH = { "--patch": { effects: shownFiles } };
const REFS =
  "--contains <text>, --no-contains <text>, --merged <text>, --no-merged <text>, --points-at <text>, --sort <text>, --format <text>";
const MESSAGE = "-m --message <text>, -F --file <read>";
const STRATEGY = "-s --strategy <text>, -X --strategy-option <text>, --abort";
const TRANSPORT = "--upload-pack --receive-pack --exec <opaque>";

const config: Program = {
  options: "-f --file <read>, --get, --get-all, --get-regexp, -l --list, --type <text>, --default <text>",
  effects: configured,
};

export const git: Program = {
  abbreviates: true,
  options: `-C <chdir>, -c <opaque>, --config-env <opaque>, --git-dir <opaque>, --work-tree <opaque>, --namespace <text>, --exec-path [opaque],
    -P --no-pager, -p --paginate, --no-optional-locks, --literal-pathspecs, -h --help, --version`,
  effects: inlineAlias,
  subcommands: {
    "diff diff-tree diff-index diff-files": {
      options: DIFF,
      effects: (invocation) =>
        has(invocation, "--name-only --name-status --stat --numstat --shortstat --quiet") && !has(invocation, "--patch")
          ? []
          : shownFiles(invocation),
      prints: (invocation) => (has(invocation, "--name-only") ? lines([word(`./${DEEP}/${NAME}`)]) : undefined),
    },
    show: { options: LOG, effects: shownFiles },
    "log whatchanged shortlog rev-list range-diff": { options: LOG, when: PATCH },
    "blame annotate": {
      options:
        "-L <text>, --contents <read>, -S <read>, --ignore-revs-file <read>, --output <overwrite>, --date <text>",
      effects: shownFiles,
    },
    "cat-file": { options: "--textconv [opaque], --filters [opaque]", effects: shownFiles },
    grep: {
      options: `-e <text>, -f <read>, -A <text>, -B <text>, -C <text>, -m --max-count <text>, -c --count, -O --open-files-in-pager [opaque],
        --no-index [opaque], --untracked [opaque]`,
      effects: (invocation) =>
        shownFiles({ ...invocation, operands: invocation.operands.slice(has(invocation, "-e -f") ? 0 : 1) }),
    },
    "ls-files": { options: "-x --exclude <text>, -X --exclude-from <scan>, -c --cached", prints: printsTrackedFiles },
    "rev-parse": { prints: printsRevision },
    "merge-base describe": { prints: printsName },
    "for-each-ref": { options: `${REFS}, --count <text>` },
    "symbolic-ref": { options: "-d --delete, -m <text>, --short, -q --quiet", prints: printsName },
    "ls-remote fetch pull": {
      options: `${TRANSPORT}, -f --force, --depth <text>, -j --jobs <text>, -p --prune, --dry-run`,
    },
    clone: {
      options: `${TRANSPORT}, -u <opaque>, -b --branch <text>, --depth <text>, -o --origin <text>, --filter <text>`,
      operands: "text create",
    },
    "add|stage": {
      options: "-n --dry-run, -f --force, -A --all, -p --patch, -u --update",
      effects: (invocation) => (has(invocation, "--dry-run") ? [] : shownFiles(invocation)),
    },
    commit: {
      options: `${MESSAGE}, -a --all, -n --no-verify, -C --reuse-message <text>, -c --reedit-message <text>, --author <text>, --date <text>, -t --template <read>, --fixup <text>, --trailer <text>, --amend, --dry-run`,
    },
    checkout: {
      options:
        "-b <text>, -B <text>, --orphan <text>, -d --detach, -t --track [text], -f --force, -p --patch, -q --quiet, --pathspec-from-file <read>, --ours, --theirs",
      effects: checkedOutPaths,
      loses: (i, s) =>
        losses().discarded(
          checkedOutPaths(i, s).flatMap((e) => (e.kind === "file" ? e.path : [])),
          i,
          s,
        ),
    },
    switch: {
      loses: discardsAll,
      options:
        "-c --create <text>, -C --force-create <text>, -f --force --discard-changes, -d --detach, -t --track [text], -q --quiet",
    },
    restore: {
      options: "-s --source <text>, -S --staged, -W --worktree, -p --patch",
      loses: (i, s) => losses().discarded(i.operands, i, s),
    },
    reset: { loses: discardsAll, options: "--hard, --merge, --soft, --mixed, --keep, -q --quiet" },
    clean: {
      loses: (i, s) => losses().cleaned(i, s),
      options: "-f --force, -n --dry-run, -e --exclude <text>, -i --interactive",
    },
    rm: {
      options: "-f --force, -n --dry-run, --cached",
      effects: (invocation) =>
        has(invocation, "--cached") ? [] : invocation.operands.map((path) => file("write", path)),
    },
    mv: { options: "-f --force, -n --dry-run", operands: "write..." },
    push: {
      options: `${TRANSPORT}, -f --force, --force-with-lease [text], --force-if-includes, -d --delete, --mirror, --prune, -n --dry-run,
        -u --set-upstream, -o --push-option <text>, --repo <text>, -q --quiet, -v --verbose`,
    },
    branch: {
      loses: (i, s) => losses().unmerged(i, s),
      options: `${REFS}, -d --delete, -D, -f --force, -m --move, -M, -c --copy, -C, -l --list, -a --all, -r --remotes, -v --verbose,
        -u --set-upstream-to <text>, --show-current`,
      prints: (invocation, surroundings) =>
        has(invocation, "--show-current") ? printsName(invocation, surroundings) : undefined,
    },
    tag: {
      options: `${MESSAGE}, ${REFS}, -d --delete, -f --force, -l --list, -n [text], -a --annotate, -u --local-user <text>`,
    },
    stash: {
      options: "-m --message <text>",
      subcommands: {
        "list show": { options: LOG },
        push: {},
        "drop clear": { loses: (i, s) => losses().dropped(i, s) },
      },
    },
    reflog: {
      options: `${LOG}, --dry-run`,
      subcommands: { "expire delete drop": { options: "-n --dry-run" }, show: { options: LOG } },
    },
    "merge cherry-pick revert am": { options: `${MESSAGE}, ${STRATEGY}` },
    rebase: { options: `${STRATEGY}, -x --exec <shell>, --onto <text>, -i --interactive` },
    worktree: {
      subcommands: {
        add: { options: "-b <text>, -B <text>", operands: "create text" },
        remove: { options: "-f --force" },
      },
    },
    submodule: {
      subcommands: {
        foreach: { options: "--recursive, -q --quiet", operands: "shell" },
        "deinit update": { options: "-f --force" },
      },
    },
    bisect: { subcommands: { run: { operands: "command" } } },
    remote: { options: "-v --verbose", subcommands: { "remove|rm": {} } },
    config: { ...config, subcommands: { set: config, "get list": { ...config, effects: undefined } } },
    "gc prune": { options: "--prune [text], -n --dry-run" },
    "update-ref": { options: "-d, -m <text>" },
    "read-tree checkout-index": { options: "-f --force, -n --dry-run" },
    "filter-branch filter-repo": { options: "-f --force, --dry-run, --analyze" },
    "archive format-patch bundle": { options: "-o --output --output-directory <write>" },
    "difftool mergetool": { options: "-x --extcmd <shell>" },
  },
};
