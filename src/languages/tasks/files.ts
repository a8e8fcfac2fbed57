import { findUpwards, nameOf } from "../../text/paths.ts";
import { hasGap, type Word, word } from "../../text/word.ts";
import { type CodeEffect, doubt, type Effect, PASSED } from "../effect.ts";
import type { Language, Surroundings } from "../reader.ts";

// A task file is read in full, or it is surely absent, or there is a doubt.

export function isThere(path: string, surroundings: Surroundings): boolean {
  return surroundings.kindOf(word(path)) === "file" || surroundings.isChanged(path);
}

/** The first of these names that is a file in the working directory or one above it. */
export function nearestFile(names: readonly string[], surroundings: Surroundings): string | undefined {
  return findUpwards(surroundings.cwd, (directory) =>
    names.map((name) => `${directory}/${name}`).find((path) => isThere(path, surroundings)),
  );
}

/** The text of a task file, if there is one and it can be read. */
export function readWhole(
  path: string,
  surroundings: Surroundings,
  report: (effect: Effect) => unknown,
): string | undefined {
  const text = surroundings.read(path);
  const isMissed = text === undefined && (hasGap(path) || surroundings.kindOf(word(path)) !== undefined);
  if (isMissed) report(doubt(`${nameOf(path)} could not be read`));
  else if (surroundings.isChanged(path)) report(doubt(`the line changes ${nameOf(path)} before it is read`));
  return text;
}

/** Has a runner's file read for the tasks in `args`. */
export function taskFile(
  language: Language,
  path: string | undefined,
  details: Pick<CodeEffect, "args" | "flags">,
  surroundings: Surroundings,
): Effect[] {
  if (hasGap(surroundings.cwd)) return [doubt("it is not known where its task file lies")];
  const effects: Effect[] = [];
  const text = path && readWhole(path, surroundings, (effect) => effects.push(effect));
  if (text) effects.push({ kind: "code", language, text: word(text), path, ...details, followed: true });
  return effects;
}

/** Shell text from a task file, which runs in `directory`. */
export function recipe(text: string, directory: string, details?: Partial<CodeEffect>): CodeEffect {
  return {
    kind: "code",
    language: "shell",
    text: word(text),
    cwd: word(directory),
    followed: true,
    recipe: true,
    ...details,
  };
}

/** A recipe that gets the words that were typed after the task's name. */
export function recipeWith(
  text: string,
  directory: string,
  passed: readonly Word[],
  details?: Partial<CodeEffect>,
): CodeEffect {
  const args = [word("sh"), ...passed.map((each) => ({ ...each, from: [...each.from, PASSED] }))];
  return recipe(passed.length ? `${text.trimEnd()} "$@"` : text, directory, { args, ...details });
}

export function unfollowed(what: string): Effect {
  return doubt(`${what} is not followed`);
}

export function shapesOf(words: readonly Word[] = []): string[] {
  return words.map(({ shape }) => shape);
}
