import { doubt, type Effect, file } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { hasGap, type Word, word } from "../../../text/word.ts";
import type { Invocation } from "../../invocation.ts";

const HEADER = /^(?:diff --git|---|\+\+\+|(?:rename|copy) (?:from|to|old|new)) .*/gm;
const PATH = String.raw`[\w.@+=/[\]()-]+`;

/** The headers whose paths are sure: they have the usual prefixes, and no quotes or spaces. */
const PLAIN_HEADER = new RegExp(
  String.raw`^(?:diff --git a/(${PATH}) b/(${PATH})|(?:---|\+\+\+) (?:/dev/null|[ab]/(${PATH}))(?:\t.*)?|(?:rename|copy) \w+ (${PATH}))$`,
);

function textOf(patch: Word | undefined, surroundings: Surroundings): string | undefined {
  if (!patch?.files) return patch?.value;
  const [path = "", another] = patch.files;
  return another === undefined && !hasGap(path) ? surroundings.read(path) : undefined;
}

function filesIn(patch: string | undefined): Effect[] {
  if (patch === undefined) return [doubt("the patch was not read")];
  const named = (patch.match(HEADER) ?? []).map((line) => PLAIN_HEADER.exec(line)?.slice(1));
  const paths = new Set(named.flat().filter((path) => path !== undefined));
  const isPlain = paths.size > 0 && !named.includes(undefined) && !/^(?:new|index) .*\b120000$/m.test(patch);
  return [
    ...[...paths].map((path) => file("write", word(path))),
    ...(isPlain ? [] : [doubt("not all that the patch changes is known")]),
  ];
}

/** The files that `git apply` changes. Below the top of a repository, its paths start at either place. */
export function patchedFiles({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  const { cwd, stdin } = surroundings;
  if ((surroundings.repositoryRoot() ?? cwd) !== cwd) return [doubt("it does not run at the top of the repository")];
  const patches = operands.length
    ? operands.map((path) => (path.shape === "-" ? stdin : surroundings.contentsOf(path)))
    : [stdin];
  return patches.flatMap((patch) => filesIn(textOf(patch, surroundings)));
}
