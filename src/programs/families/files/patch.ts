import { type Effect, file } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { word } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Does } from "../../program.ts";

const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const NAME = /^(?:---|\+\+\+) ([^\s"]+)(?:\t.*)?$/;
const GIT_NAMES = /^diff --git ([^\s"]+) ([^\s"]+)$/;
const SAYS_NOTHING = /^(?:|index [\da-f.]+(?: 100\d+)?|(?:new|deleted) file mode 100\d+|diff -\w+ .*|\\ .*)$/;

/** Every name in the headers of a unified diff. Nothing, if it has anything else, such as a rename or an ed script. */
function namesIn(diff: string): string[] | undefined {
  const names: string[] = [];
  let [oldLines, newLines] = [0, 0];
  for (const line of diff.split("\n")) {
    if (oldLines > 0 || newLines > 0) {
      if (!/^[ +\\-]|^$/.test(line)) return undefined;
      if (!/^[+\\]/.test(line)) oldLines--;
      if (!/^[-\\]/.test(line)) newLines--;
      continue;
    }
    const hunk = HUNK.exec(line);
    const header = NAME.exec(line) ?? GIT_NAMES.exec(line);
    if (hunk) [oldLines, newLines] = [Number(hunk[1] ?? 1), Number(hunk[2] ?? 1)];
    else if (header) names.push(...header.slice(1));
    else if (!SAYS_NOTHING.test(line)) return undefined;
  }
  return names.filter((name) => name !== "/dev/null");
}

function diffOf(invocation: Invocation, surroundings: Surroundings): string | undefined {
  const [path, ...others] = [...valuesOf(invocation, "--input"), ...invocation.operands.slice(1)];
  const text = path ? surroundings.contentsOf(path) : surroundings.stdin;
  if (others.length || !text) return undefined;
  return text.value ?? (text.files?.length === 1 ? surroundings.read(text.files[0] ?? "") : undefined);
}

/** The files that the diff has `patch` change, if it can be read. */
export function patchedFiles(invocation: Invocation, surroundings: Surroundings): Effect[] | undefined {
  const diff = diffOf(invocation, surroundings);
  const names = diff === undefined ? undefined : namesIn(diff);
  if (!names?.length) return undefined;
  // A file that is named on the line takes the place of those in the diff.
  if (invocation.operands.length) return [];
  const strip = Number(valuesOf(invocation, "--strip").at(-1)?.shape);
  // Without `-p`, whether directories count differs between the versions of patch.
  if (Number.isNaN(strip)) return undefined;
  const paths = new Set(names.map((name) => name.split(/\/+/).slice(strip).join("/")));
  return paths.has("") ? undefined : [...paths].map((path) => file("write", word(path)));
}

export function whatPatchDoes(invocation: Invocation, surroundings: Surroundings): Does | undefined {
  if (!patchedFiles(invocation, surroundings)) return undefined;
  return has(invocation, "--dry-run") ? "inspect" : "edit";
}
