import { type Effect, file } from "../languages/effect.ts";
import type { Surroundings } from "../languages/reader.ts";
import { awk } from "./awk.ts";
import { filterEffects } from "./effects.ts";
import { has, type Invocation } from "./invocation.ts";
import { printsFiles, printsInputLines, printsName } from "./printing.ts";
import { allWith, type Programs } from "./program.ts";
import { sed } from "./sed.ts";

function tee(invocation: Invocation, { stdin }: Surroundings): Effect[] {
  const access = has(invocation, "--append") ? "write" : "overwrite";
  return invocation.operands.map((path) => file(access, path, { becomes: stdin && { contents: stdin } }));
}

function filter(invocation: Invocation): Effect[] {
  const { args, operands } = invocation;
  // These options take two words: a name, which the parser has taken, and then a value.
  const seconds = (names: RegExp): Set<unknown> =>
    new Set(args.filter((_, index) => names.test(args[index - 2]?.shape ?? "")));
  const [values, loaded] = [seconds(/^--arg(?:json)?$/), seconds(/^--(?:slurp|raw)file$/)];
  const [program, ...paths] = operands.filter((operand) => !values.has(operand) && !loaded.has(operand));
  const access = has(invocation, "--inplace") ? "write" : "read";
  const effects: Effect[] = [...paths, ...operands.filter((operand) => loaded.has(operand))]
    .filter(({ value }) => value !== "-")
    .map((path) => file(access, path));
  // With one operand, yq takes it for a file if there is one of that name.
  if (program && invocation.program === "yq" && !paths.length && !/^\.(?!env)/.test(program.shape))
    effects.push(file(access, program));
  return [...(program ? filterEffects(program) : []), ...effects];
}

const FILTER_OPTIONS =
  "--arg <text>, --argjson <text>, --slurpfile <text>, --rawfile <text>, --indent <text>, -f --from-file [opaque], -L <opaque>";

const yq = {
  options: `${FILTER_OPTIONS}, -i --inplace --in-place, -o --output-format <text>, -p --input-format <text>, -I <text>, -s --split-exp [opaque], --split-exp-file [opaque], --expression <opaque>`,
  effects: filter,
};

/** Programs that show what is in files. */
export const textPrograms: Programs = {
  "sed gsed": sed,
  "awk gawk mawk nawk": awk,
  "jq gojq jaq": { options: `${FILTER_OPTIONS}, -i --inplace --in-place, --run-tests [opaque]`, effects: filter },
  yq: { ...yq, subcommands: { "eval e eval-all ea": yq } },
  ...allWith(
    { abbreviates: true, operands: "read..." },
    {
      cat: { prints: printsFiles },
      "head tail": {
        options: "-n --lines <text>, -c --bytes <text>, --pid <text>",
        prints: printsInputLines("--bytes -v"),
      },
      tac: { options: "-s --separator <text>", prints: printsInputLines("--separator") },
      sort: {
        options: `-o --output <overwrite>, -k --key <text>, -t --field-separator <text>, -S --buffer-size <text>,
          -T --temporary-directory <write>, --compress-program <opaque>, --files0-from <opaque>, --random-source <scan>`,
        prints: printsInputLines("--output"),
      },
      uniq: {
        options: "-f --skip-fields <text>, -s --skip-chars <text>, -w --check-chars <text>, -c --count",
        operands: "read overwrite",
        prints: printsInputLines("--count"),
      },
      shuf: {
        options: "-o --output <overwrite>, -n --head-count <text>, -i --input-range <text>, --random-source <scan>",
      },
      cut: {
        options:
          "-d --delimiter <text>, -f --fields <text>, -c --characters <text>, -b --bytes <text>, --output-delimiter <text>",
      },
      paste: { options: "-d --delimiters <text>" },
      join: { options: "-t <text>, -1 <text>, -2 <text>, -o <text>, -a <text>, -v <text>, -e <text>, -j <text>" },
      column: {
        options:
          "-s --separator <text>, -o --output-separator <text>, -c <text>, -N --table-columns <text>, -t --table",
      },
      nl: {
        options:
          "-b --body-numbering <text>, -s --number-separator <text>, -w --number-width <text>, -v <text>, -n <text>",
      },
      "fold fmt expand unexpand pr": { options: "-w --width <text>" },
      "comm cmp rev strings od hexdump zcat gzcat bzcat xzcat zstdcat diffstat tsort": {
        options: "-o --output <overwrite>",
      },
      "less more zless": {
        options:
          "-o -O --log-file --LOG-FILE <overwrite>, -k --lesskey-file <opaque>, --lesskey-src <opaque>, --lesskey-content <opaque>",
      },
      "bat batcat": {
        options: "-l --language <text>, -r --line-range <text>, --style <text>, --pager <opaque>, --paging <text>",
      },
      "base64 base32 basenc": { options: "-w --wrap <text>, -o --output <overwrite>, -d -D --decode" },
      iconv: { options: "-f --from-code <text>, -t --to-code <text>, -o --output <overwrite>" },
      xxd: { options: "-l -len <text>, -s -seek <text>, -c -cols <text>, -g <text>, -ps", operands: "read overwrite" },
      "diff colordiff sdiff": {
        options: `-r --recursive, -U <text>, --unified [text], -C <text>, -x --exclude <text>, -X --exclude-from <scan>, -q --brief,
          -I --ignore-matching-lines <text>, --label <text>, --from-file <read>, --to-file <read>, -W --width <text>`,
        recursive: true,
      },
      "split csplit": {
        options: "-l --lines <text>, -b --bytes <text>, -n <text>, --filter <shell>",
        operands: "read write",
      },
      wc: {
        options: "--files0-from <read>",
        operands: "scan...",
        prints: (invocation, surroundings) =>
          invocation.operands.length ? undefined : printsName(invocation, surroundings),
      },
      "md5 md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum cksum sum": {
        options: "-a --algorithm <text>",
        operands: "scan...",
      },
      "tee sponge": { options: "-a --append", operands: "text...", effects: tee, prints: (_, { stdin }) => stdin },
      "dos2unix unix2dos": { operands: "write..." },
      tr: { operands: "text...", inert: true },
    },
  ),
  openssl: { syntax: "single-dash", options: "-in <read>, -out <overwrite>, -keyout <overwrite>, -subj <text>" },
  gpg: { options: "-o --output <overwrite>, -r --recipient <text>", operands: "read..." },
};
