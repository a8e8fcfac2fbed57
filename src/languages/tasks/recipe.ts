import { type Word, word } from "../../text/word.ts";
import type { CodeEffect } from "../effect.ts";

/** Shell text from one of the project's files, which runs in `directory`. */
export function recipe(text: string, directory: string, args?: readonly Word[]): CodeEffect {
  return {
    kind: "code",
    language: "shell",
    text: word(text),
    cwd: word(directory),
    args: args && [word("sh"), ...args],
    followed: true,
  };
}
