import { below } from "../../text/paths.ts";
import { withStarsOnly } from "../../text/word.ts";
import { segmentsTest } from "../match/path.ts";
import type { FileView } from "./file-view.ts";

const MAX_ORIGINS = 100;

/** Where the files that the line has moved to this path lie now, before it runs. */
export function originsOf(path: string, { moves }: FileView): string[] {
  const paths = new Set([path]);
  for (const { from, to } of moves.toReversed()) {
    for (const each of [...paths].slice(0, MAX_ORIGINS)) {
      const inside = below(to, each);
      if (inside) paths.add(`${from}/${inside}`);
      else if (segmentsTest(`${withStarsOnly(each).slice(1)}/**`)(withStarsOnly(to).slice(1))) paths.add(from);
    }
  }
  return [...paths].slice(1);
}
