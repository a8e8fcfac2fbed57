import type { Surroundings } from "../../programs/program.ts";
import { childOf, normalise, parentOf, respell } from "../../text/paths.ts";
import { hasGap, hasGlob, unknown, type Word } from "../../text/word.ts";
import type { Collector } from "./collector.ts";
import { expandGlob } from "./globs.ts";

/** What a program can see from `cwd`. On another machine that is nothing. */
export function surroundingsAt(
  cwd: string,
  stdin: Word | undefined,
  remote: boolean,
  collector: Collector,
): Surroundings {
  const { view, machine } = collector;
  const absolute = ({ shape }: Word): string => normalise(respell(cwd, shape, machine));
  return {
    stdin,
    cwd,
    isZsh: () => {
      collector.dependsOnShell = true;
      return collector.asZsh;
    },
    absolute: (path) => (remote ? absolute(path) : view.real(absolute(path))),
    kindOf: (path) => (remote ? undefined : view.kindOf(absolute(path))),
    contentsOf: (path) =>
      path.contents ??
      (remote ? undefined : view.contentsOf(absolute(path))) ?? {
        ...unknown(["cat"]),
        files: remote ? [] : [absolute(path)],
      },
    read: (path) => (remote ? undefined : view.read(normalise(path))),
    glob: (path) =>
      remote ? [] : hasGlob(path) ? (expandGlob(normalise(path), view, collector.budget) ?? []) : [normalise(path)],
    repositoryRoot: () => {
      for (let directory = cwd; !remote && !hasGap(cwd) && directory !== "/"; directory = parentOf(directory)) {
        if (view.kindOf(childOf(directory, ".git"))) return directory;
      }
      return undefined;
    },
  };
}
