import type { InlineProgram } from "../../languages/inline/calls.ts";
import type { CodeEffect, Effect, Language, Surroundings } from "../../programs/program.ts";
import { hasGap, joinWords, type Word, word } from "../../text/word.ts";

/** Parsers take time in proportion to the text, and nobody types a longer program into a command. */
const MAX_INLINE_CHARACTERS = 200_000;

const INTERPRETERS: readonly [RegExp, Language][] = [
  [/^(?!#!)|^#!.*\b(?:ba|z|da|k)?sh\b/, "shell"],
  [/^#!.*python/, "python"],
  [/^#!.*\b(?:node|bun|deno)\b/, "javascript"],
  [/^#!.*\b(?:perl|ruby)\b/, "perl or ruby"],
];

/** The code that runs when a command names a file by its path. */
export function scriptRunAs(words: readonly Word[], path: Word, surroundings: Surroundings): CodeEffect[] {
  const text = surroundings.contentsOf(path);
  const start = text.files ? surroundings.read(text.files[0] ?? "") : text.shape;
  if (start === undefined) return [];
  const language = INTERPRETERS.find(([shebang]) => shebang.test(start.slice(0, 200)))?.[1] ?? "other";
  return [{ kind: "code", language, text, args: words, piped: true }];
}

function read(language: Language, source: string, home: string): InlineProgram | undefined {
  // Each parser is loaded only by a call that needs it.
  const calls = new (require("../../languages/inline/calls.ts").Calls)(home);
  if (language === "python") return require("../../languages/inline/python.ts").readPython(source, calls);
  if (language === "javascript") return require("../../languages/inline/javascript.ts").readJavaScript(source, calls);
  return require("../../languages/inline/scan.ts").scanCalls(source, calls);
}

function isInline(effect: Effect): effect is CodeEffect {
  return effect.kind === "code" && !effect.text.files && /^(?:python|javascript|perl or ruby)$/.test(effect.language);
}

/** Reads the Python, JavaScript, Perl or Ruby that a command is given as text. */
export function inlineProgramOf(
  effects: readonly Effect[],
  { kindOf }: Surroundings,
  home: string,
): InlineProgram | undefined {
  const parts = effects.filter(isInline);
  if (!parts[0]) return undefined;
  const { shape } = joinWords(
    parts.map(({ text }) => text),
    "\n",
  );
  if (shape.length > MAX_INLINE_CHARACTERS) return undefined;
  const { language } = parts[0];
  let program: InlineProgram | undefined;
  try {
    program = read(language, shape, home);
  } catch (error) {
    // Nesting that overflows the stack leaves the code unread, and so unapproved.
    if (!(error instanceof RangeError)) throw error;
  }
  // Python looks for a module in the working directory first.
  const isShadowed = (name: string): boolean =>
    language === "python" && [`${name}.py`, `${name}/__init__.py`].some((path) => kindOf(word(path)));
  const isSure =
    parts.length === 1 && !hasGap(shape) && !program?.imports?.some((name) => isShadowed(name.replace(/\..*/, "")));
  return program && (isSure ? program : { effects: program.effects, imports: undefined });
}
