import { posix } from "node:path";
import { type Effect, file } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { matchesWildcard } from "../text/wildcard.ts";
import { activateGlobs, DEEP, NAME, STAR, type Word, word } from "../text/word.ts";
import { has, type Invocation, optionsNamed, valuesOf } from "./invocation.ts";
import { lines, printsInputLines, printsName } from "./printing.ts";
import type { Program, Programs } from "./program.ts";

/** Which files a search opens. */
interface Reach {
  readonly recursive: boolean;
  readonly hidden: boolean;
  readonly include: readonly string[];
  readonly exclude: readonly string[];
}

type ReachOf = (invocation: Invocation, surroundings: Surroundings) => Reach;

const NAMES_ONLY = "--files-with-matches --files-without-match --files";

function searchedPaths(invocation: Invocation, { recursive }: Reach): readonly Word[] {
  const paths = invocation.operands.slice(has(invocation, "--regexp --file --files") ? 0 : 1);
  return paths.length || !recursive ? paths.filter(({ value }) => value !== "-") : [word(".")];
}

function reaches({ hidden, include, exclude }: Reach, name: string): boolean {
  if (exclude.some((pattern) => matchesWildcard(pattern, name))) return false;
  // Wildcards other than `*` are widened to it, which can only include more.
  const included = include.some((pattern) => matchesWildcard(pattern.replace(/\?|[[{].*[\]}]/g, "*"), name));
  return included || (!include.length && (hidden || !name.startsWith(".")));
}

function searcher(options: string, reachOf: ReachOf): Program {
  const effects = (invocation: Invocation, surroundings: Surroundings): Effect[] => {
    const reach = reachOf(invocation, surroundings);
    return searchedPaths(invocation, reach).flatMap((path) => {
      if (has(invocation, NAMES_ONLY)) return file("list", path);
      if (has(invocation, "--quiet --count")) return file("read", path, { counts: "to approve" });
      if (!reach.recursive || surroundings.kindOf(path) === "file") return file("read", path);
      const wanted = reach.include.map((name) => word(`${path.shape}/${DEEP}/${activateGlobs(name)}`));
      return [
        file("read", path, { recursive: true, reaches: (name) => reaches(reach, name) }),
        ...wanted.map((each) => file("read", each, { operand: path, counts: "to approve" })),
      ];
    });
  };
  const prints: Program["prints"] = (invocation, surroundings) => {
    const reach = reachOf(invocation, surroundings);
    const paths = searchedPaths(invocation, reach);
    if (!paths.length && has(invocation, "--count")) return printsName(invocation, surroundings);
    if (!paths.length)
      return printsInputLines("-o --only-matching -n --line-number -b -H -r --replace", 1)(invocation, surroundings);
    if (!has(invocation, NAMES_ONLY)) return undefined;
    const names = reach.include.length ? reach.include.map(activateGlobs) : [reach.hidden ? STAR : NAME];
    return lines(
      paths.flatMap((path) => (reach.recursive ? names.map((name) => word(`${path.shape}/${DEEP}/${name}`)) : path)),
    );
  };
  const shared = `-e --regexp <text>, -f --file <read>, -A --after-context <text>, -B --before-context <text>, -C --context <text>,
    -m --max-count <text>, -l --files-with-matches, -q --quiet --silent, -c --count`;
  return { options: `${shared}, ${options}`, effects, prints };
}

function shapes(invocation: Invocation, names: string): string[] {
  return valuesOf(invocation, names).map(({ shape }) => shape);
}

const grep = searcher(
  `-r -R --recursive --dereference-recursive, -d --directories <text>, -D --devices <text>, -L --files-without-match, --include <text>,
    --exclude <text>, --exclude-dir <text>, --exclude-from <scan>, --color [text], --binary-files <text>, --binary, --label <text>`,
  (invocation) => {
    const [first, ...later] = optionsNamed(invocation, "--include --exclude");
    // The last filter that matches wins, and after a leading --exclude a file that none matches is searched.
    const simple = !later.some(({ names }) => names[0] === "--include") || first?.names[0] === "--include";
    const lastInclude = later.findLastIndex(({ names }) => names[0] === "--include");
    const final = lastInclude < 0 ? invocation : { ...invocation, options: later.slice(lastInclude) };
    return {
      recursive: has(invocation, "--recursive --directories") || invocation.program === "rgrep",
      hidden: true,
      include: simple ? shapes(invocation, "--include") : [],
      exclude: shapes(final, "--exclude"),
    };
  },
);

const ripgrep = searcher(
  `-g --glob --iglob <text>, -t --type <text>, -T --type-not <text>, --type-add <text>, -r --replace <text>, -M --max-columns <text>,
    -d --max-depth <text>, --max-filesize <text>, -j --threads <text>, -E --encoding <text>, --sort <text>, --sortr <text>,
    --color <text>, --colors <text>, --engine <text>, --ignore-file <scan>, --context-separator <text>, --files, --files-without-match,
    -. --hidden, -u --unrestricted, --pre <opaque>, --pre-glob <text>, --hostname-bin <opaque>, --pager <opaque>`,
  (invocation, { stdin }) => {
    const globs = shapes(invocation, "--glob");
    const include = globs.filter((glob) => !glob.startsWith("!"));
    const final = globs.slice(globs.findLastIndex((glob) => !glob.startsWith("!")) + 1);
    const hasPaths = invocation.operands.length > (has(invocation, "--regexp --file --files") ? 0 : 1);
    return {
      recursive: hasPaths || !stdin || has(invocation, "--files"),
      // A file type's own patterns, such as those of `sh`, reach hidden files too.
      hidden:
        has(invocation, "--hidden --type-add") ||
        shapes(invocation, "--type").some((type) => /^(?:sh|all)$/.test(type)) ||
        optionsNamed(invocation, "-u").length > (invocation.program === "rg" ? 1 : 0) ||
        invocation.program === "ack",
      include: include.map((glob) => posix.basename(glob)),
      exclude: final.map((glob) => glob.replace(/^!(?:\*\*\/)?/, "")),
    };
  },
);

export const searchPrograms: Programs = {
  "grep egrep fgrep rgrep zgrep ggrep": { ...grep, abbreviates: true },
  "rg ag ack": ripgrep,
};
