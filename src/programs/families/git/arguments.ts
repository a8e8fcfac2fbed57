import { doubt, type Effect, file } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { holdsCredentials } from "../../../text/credentials.ts";
import { nameOf } from "../../../text/paths.ts";
import { activateGlobs, display, hasGlob, joinWords, NAME, type Word, word } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Does } from "../../program.ts";

/** The files that `git show rev:path` or a pathspec would print. Exclusions such as `:!path` print nothing. */
export function shownFiles({ operands }: Invocation): Effect[] {
  return operands
    .filter(({ shape }) => !/^:[!^(]/.test(shape))
    .map((operand) =>
      file("read", word(operand.shape.replace(/^[^:]*:(?:\d:)?/, "") || ".", operand.from), { operand }),
    );
}

/** Git takes an operand of `checkout` for a branch if there is one, and otherwise discards the changes in that path. */
export function checkedOutPaths(invocation: Invocation, surroundings: Surroundings): Word[] {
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
  return operands.filter(isPath);
}

const RUNS_A_PROGRAM =
  /^(?:core\.(?:hookspath|fsmonitor|sshcommand|pager|editor|askpass|gitproxy)|alias\.|credential\.|filter\.|include|diff\.external|.*\.(?:textconv|command|cmd|driver)$|url\.|gpg\.program|sequence\.editor)/i;

/** Setting one of these keys is as good as writing the config file by hand. */
export function configured(invocation: Invocation): Effect[] {
  const [key, value] = invocation.operands;
  if (has(invocation, "--get --get-all --get-regexp") || !value || !RUNS_A_PROGRAM.test(key?.shape ?? "")) return [];
  const isPlainAlias = key?.shape.startsWith("alias.") && !value.shape.startsWith("!");
  return isPlainAlias ? [] : [file("write", word(".git/config"))];
}

/** What a subcommand that is not listed stands for, by `-c` or by the config. */
export function aliased(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const {
    args,
    operands: [name],
  } = invocation;
  if (!name || !/^[\w-]+$/.test(name.shape)) return [];
  const key = `alias.${name.shape.toLowerCase()}`;
  const inline = valuesOf(invocation, "-c").findLast(({ shape }) => shape.toLowerCase().startsWith(`${key}=`));
  const body = inline?.shape.slice(key.length + 1) ?? surroundings.git(["config", "--get", key])?.trim();
  if (!body || body.split(" ")[0] === name.shape) return [];
  const command = body.startsWith("!") ? body.slice(1) : `git ${body}`;
  const given = [word("git"), ...args.slice(args.indexOf(name) + 1)];
  return [{ kind: "code", language: "shell", text: word(`${command} "$@"`), args: given, followed: true }];
}

const DEPLOYING_REMOTE =
  /^(?:(?:heroku|dokku|prod|production|live|deploy|staging|scalingo|clever|gigalixir|piku|upsun|wpengine)(?:[-_]\w+)*$|dokku@)/i;
const DEPLOYING_HOST =
  /git\.heroku\.com|\bdokku@|\.scm\.azurewebsites\.net|\.scalingo\.com|\.clever-cloud\.com|git\.gigalixir\.com|git\.wpengine\.com|\.platform\.sh|\.drush\.in/;

/** Some hosts build and release whatever is pushed to them. */
export function whatPushDoes({ operands: [remote] }: Invocation, surroundings: Surroundings): Does {
  if (!remote) return "change";
  const config = surroundings.read(`${surroundings.repositoryRoot()}/.git/config`) ?? "";
  const section = config.split("[").find((each) => each.startsWith(`remote "${remote.shape}"]`)) ?? "";
  return DEPLOYING_REMOTE.test(remote.shape) || DEPLOYING_HOST.test(remote.shape + section) ? "deploy" : "change";
}

const SECRET_KEY = /token|pass|secret|credential|extraheader|key$|auth(?!or)|cookie|proxy/i;

/** A remote's URL is no secret, unless someone has put a password into it. */
export function shownRemotes(_: Invocation, surroundings: Surroundings): Effect[] {
  const root = surroundings.repositoryRoot();
  // A linked worktree has its config elsewhere.
  const config =
    root &&
    (surroundings.read(`${root}/.git/config`) ?? surroundings.git(["config", "--get-regexp", "^(remote|url)\\."]));
  return holdsCredentials(config) ? [doubt("the repository's config holds a password")] : [];
}

/** These say how to get a secret, and hold none. */
const NAMES_NO_SECRET =
  /^(?:credential\..*(?:usehttppath|username|provider)=|credential\..*helper=(?!.*(?:echo|printf))|user\.signingkey=|branch\.|submodule\.)/i;

export function whatListingDoes(_: Invocation, surroundings: Surroundings): Does | undefined {
  const settings = surroundings.git(["config", "--list"]);
  const isSecret = (line: string): boolean => !NAMES_NO_SECRET.test(line) && SECRET_KEY.test(line.replace(/=.*/, ""));
  return settings && !holdsCredentials(settings) && !settings.split("\n").some(isSecret) ? "inspect" : undefined;
}

/** Reading one setting, or those of one of the usual sections, is harmless unless it is named like a secret. */
export function whatConfigDoes(invocation: Invocation, surroundings: Surroundings): Does | undefined {
  if (has(invocation, "--list"))
    return invocation.operands.length ? undefined : whatListingDoes(invocation, surroundings);
  const [key, value] = invocation.operands.map(({ shape }) => shape);
  if (value !== undefined || has(invocation, "--unset --add"))
    return has(invocation, "--global --system") ? undefined : "edit";
  const isNarrow = has(invocation, "--get-regexp")
    ? /^\^?(?:remote|branch|user|core|alias)[\w.\\*$-]*$/
    : /^[\w-]+\.[\w./-]+$/;
  return key && isNarrow.test(key) && !SECRET_KEY.test(key.replace(/signingkey$/i, "")) ? "inspect" : undefined;
}

/** Adding a directory stages the new files in it, which may be secrets that git does not ignore. */
export function stagedFiles(invocation: Invocation, surroundings: Surroundings): Effect[] {
  if (has(invocation, "--dry-run")) return [];
  const { operands } = invocation;
  const named = shownFiles(invocation);
  const isWide = operands.length
    ? operands.some((path) => surroundings.kindOf(path) === "directory" || /[*?:]/.test(display(path.shape)))
    : has(invocation, "--all");
  if (!isWide || has(invocation, "--update")) return named;
  const pathspecs = operands.length ? operands.map(({ shape }) => display(shape)) : [":/"];
  const untracked = surroundings.git(["ls-files", "--others", "--exclude-standard", "-z", "--", ...pathspecs]);
  if (untracked === undefined)
    return surroundings.repositoryRoot() ? [...named, doubt("git did not say which files are new")] : named;
  const details = { counts: "to approve", onlyIfGuarded: true } as const;
  return [...named, ...untracked.split("\0").map((name) => file("read", word(name), details))];
}

export function inEachSubmodule({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  const root = surroundings.repositoryRoot() ?? surroundings.cwd;
  const paths = [...(surroundings.read(`${root}/.gitmodules`) ?? "").matchAll(/^\s*path\s*=\s*(.+)/gm)].map(
    ([, path]) => path,
  );
  const text = joinWords(operands.slice(operands.findIndex(({ shape }) => !shape.startsWith("-"))), " ");
  return (paths.length ? paths : [NAME]).map((path) => ({
    kind: "code",
    language: "shell",
    text,
    cwd: word(`${root}/${path}`),
  }));
}

export function renamed({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  const destination = operands.at(-1);
  if (!destination) return [];
  const isDirectory = surroundings.kindOf(destination) === "directory";
  return operands.slice(0, -1).flatMap((source) => {
    const target = isDirectory ? word(`${destination.shape}/${nameOf(source.shape)}`) : destination;
    return [file("write", source), file("write", target, { operand: destination, becomes: { moved: source } })];
  });
}
