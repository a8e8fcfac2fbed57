import { posix } from "node:path";
import { type Effect, file, type Reach } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { matchesWildcard } from "../../text/wildcard.ts";
import { activateGlobs, DEEP, NAME, STAR, type Word, word } from "../../text/word.ts";
import { has, type Invocation, optionsNamed, valuesOf } from "../invocation.ts";
import { lines, printsInputLines, printsName } from "../printing.ts";
import type { Program, Programs } from "../program.ts";
import { HELP } from "../program.ts";

const lineFilters = (): typeof import("./text/names.ts") => require("./text/names.ts");

/** Which files a search opens. */
interface Selection {
  readonly recursive: boolean;
  readonly hidden: boolean;
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly excludeDirectories?: readonly string[];
  readonly skipsIgnored?: boolean;
  readonly skipsLinks?: boolean;
}

type Selector = (invocation: Invocation, surroundings: Surroundings) => Selection;

/** ripgrep takes the last of its output modes, and `--json` shows lines. */
function showsOnlyNames(invocation: Invocation): boolean {
  return has(invocation, "--files-with-matches --files-without-match --files") && !has(invocation, "--json");
}

function searchedPaths(invocation: Invocation, { recursive }: Selection): readonly Word[] {
  const paths = invocation.operands.slice(has(invocation, "--regexp --file --files") ? 0 : 1);
  return paths.length || !recursive ? paths.filter(({ value }) => value !== "-") : [word(".")];
}

function reachOf({
  hidden,
  include = [],
  exclude = [],
  excludeDirectories = [],
  skipsIgnored,
  skipsLinks,
}: Selection): Reach {
  // Wildcards other than `*` are widened to it, and case is ignored, which can only include more.
  const wanted = include.map((pattern) => pattern.replace(/\?|[[{].*[\]}]/g, "*").toLowerCase());
  const includes = (name: string, isDirectory: boolean): boolean => {
    if ((isDirectory ? excludeDirectories : exclude).some((pattern) => matchesWildcard(pattern, name))) return false;
    if (wanted.some((pattern) => matchesWildcard(pattern, name.toLowerCase()))) return true;
    return (isDirectory || !wanted.length) && (hidden || !name.startsWith("."));
  };
  // A glob that is asked for wins over the ignore files.
  return { includes, skipsIgnored: skipsIgnored && !wanted.length, skipsLinks };
}

const SHARED = `-A --after-context <number>, -B --before-context <number>, -m --max-count <number>, -l --files-with-matches, -c --count, -i --ignore-case,
  -v --invert-match, -w --word-regexp, ${HELP}`;

function searcher(options: string, select: Selector): Program {
  const effects = (invocation: Invocation, surroundings: Surroundings): Effect[] => {
    const selection = select(invocation, surroundings);
    return searchedPaths(invocation, selection).map((path) => {
      if (showsOnlyNames(invocation)) return file("list", path);
      if (has(invocation, "--quiet --count") && !has(invocation, "--json"))
        return file("read", path, { counts: "to approve" });
      const recursive = selection.recursive && surroundings.kindOf(path) !== "file";
      return file("read", path, { recursive, reach: reachOf(selection) });
    });
  };
  const prints: Program["prints"] = (invocation, surroundings) => {
    const selection = select(invocation, surroundings);
    const paths = searchedPaths(invocation, selection);
    if (!paths.length && has(invocation, "--count")) return printsName(invocation, surroundings);
    if (!paths.length)
      return printsInputLines("--only-matching --line-number --byte-offset --with-filename --replace --json", 1)(
        invocation,
        surroundings,
      );
    if (!showsOnlyNames(invocation)) return undefined;
    const names = selection.include?.length
      ? selection.include.map(activateGlobs)
      : [selection.skipsIgnored ? NAME : STAR];
    return lines(
      paths.flatMap((path) =>
        selection.recursive ? names.map((name) => word(`${path.shape}/${DEEP}/${name}`)) : path,
      ),
    );
  };
  return {
    does: "inspect",
    options: `${options}, ${SHARED}`,
    effects,
    prints,
    hides: (invocation) => lineFilters().searchHides(invocation),
    selects: (invocation, line) => lineFilters().searchSelects(invocation, line),
  };
}

function shapes(invocation: Invocation, names: string): string[] {
  return valuesOf(invocation, names).map(({ shape }) => shape);
}

const LIKE_GREP = `-e --regexp <text>, -f --file <read>, -C --context <number>, -q --quiet --silent, -F --fixed-strings, -x --line-regexp, -a --text,
  -n --line-number, -o --only-matching, -b --byte-offset, -H --with-filename, --line-buffered, --null-data, --no-messages`;

// In Claude Code `grep` is ugrep, whose further options can run programs.
const grep = searcher(
  `${LIKE_GREP}, -r --recursive, -R --dereference-recursive, -d --directories <text>, -D --devices <text>, -L --files-without-match, --include <text>,
    --exclude <text>, --exclude-dir <text>, --exclude-from <scan>, --color --colour [text], --binary-files <text>, -U --binary, --label <text>, -NUMBER,
    -E --extended-regexp, -G --basic-regexp, -P --perl-regexp, -h --no-filename, -s, -I, -T --initial-tab, -Z --null, -z, --no-group-separator,
    --group-separator <text>`,
  (invocation) => {
    const [first, ...later] = optionsNamed(invocation, "--include --exclude");
    // The last filter that matches wins, and after a leading --exclude a file that none matches is searched.
    const simple = !later.some(({ names }) => names[0] === "--include") || first?.names[0] === "--include";
    const lastInclude = later.findLastIndex(({ names }) => names[0] === "--include");
    const final = lastInclude < 0 ? invocation : { ...invocation, options: later.slice(lastInclude) };
    return {
      recursive: has(invocation, "--recursive --dereference-recursive --directories") || invocation.program === "rgrep",
      hidden: true,
      include: simple ? shapes(invocation, "--include") : [],
      exclude: shapes(final, "--exclude"),
      excludeDirectories: shapes(invocation, "--exclude-dir"),
      skipsLinks: !has(invocation, "--dereference-recursive"),
    };
  },
);

function searchesTree(invocation: Invocation, { stdin }: Surroundings): boolean {
  const hasPaths = invocation.operands.length > (has(invocation, "--regexp --file --files") ? 0 : 1);
  return hasPaths || !stdin || has(invocation, "--files");
}

const ripgrep = searcher(
  `${LIKE_GREP}, -g --glob --iglob <text>, -t --type <text>, -T --type-not <text>, --type-add <text>, -r --replace <text>, -M --max-columns <number>,
    -d --max-depth <number>, --max-filesize <text>, -j --threads <number>, -E --encoding <text>, --sort <text>, --sortr <text>, --color <text>,
    --colors <text>, --engine <text>, --context-separator <text>, --no-context-separator, --files, --files-without-match, -. --hidden,
    -u --unrestricted, --pre <opaque>, --pre-glob <text>, --hostname-bin <opaque>, -s --case-sensitive, -S --smart-case, -U --multiline,
    --multiline-dotall, -P --pcre2, -L --follow, --no-ignore --no-ignore-vcs, --binary, --crlf, --column, --heading, --no-heading, -N --no-line-number,
    --max-columns-preview, -0 --null, --passthru, -p --pretty, --trim, --vimgrep, -I --no-filename, --sort-files, --count-matches, --json, --stats,
    --no-config, --type-list, --glob-case-insensitive, --include-zero`,
  (invocation, surroundings) => {
    const globs = shapes(invocation, "--glob");
    const final = globs.slice(globs.findLastIndex((glob) => !glob.startsWith("!")) + 1);
    const exclude = final.map((glob) => glob.replace(/^!(?:\*\*\/)?/, ""));
    const unrestricted = optionsNamed(invocation, "-u").length;
    return {
      recursive: searchesTree(invocation, surroundings),
      // A file type's own patterns, such as those of `sh`, reach hidden files too.
      hidden:
        has(invocation, "--hidden --type-add") ||
        shapes(invocation, "--type").some((type) => /^(?:sh|all)$/.test(type)) ||
        unrestricted > 1,
      include: globs.flatMap((glob) => (glob.startsWith("!") ? [] : posix.basename(glob))),
      exclude,
      excludeDirectories: exclude.map((glob) => glob.replace(/\/(?:\*\*)?$/, "")),
      skipsIgnored: !unrestricted && !has(invocation, "--no-ignore"),
      skipsLinks: !has(invocation, "--follow"),
    };
  },
);

const LIKE_ACK =
  "-C --context [number], -Q --literal, --ignore-dir <text>, --column, --color, --nocolor, --group, --nogroup, --pager <opaque>";

export const programs: Programs = {
  "grep egrep fgrep rgrep zgrep ggrep": { ...grep, abbreviates: true, obeys: "GREP_*" },
  rg: { ...ripgrep, obeys: "RIPGREP_*" },
  ag: searcher(
    `${LIKE_ACK}, -G --file-search-regex <text>, --hidden, -u --unrestricted, -s --case-sensitive, -S --smart-case, -o --only-matching`,
    (invocation, surroundings) => ({
      recursive: searchesTree(invocation, surroundings),
      hidden: has(invocation, "--hidden --unrestricted"),
    }),
  ),
  ack: searcher(`${LIKE_ACK}, -t --type <text>`, (invocation, surroundings) => ({
    recursive: searchesTree(invocation, surroundings),
    hidden: true,
  })),
};
