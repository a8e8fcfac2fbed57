import { UNKNOWN } from "./word.ts";

/** Decodes a string literal's usual backslash escapes. A numeric one becomes an unknown. */
export function decodeEscapes(text: string): string {
  return text.replace(
    /\\(.)/gs,
    (whole, letter: string) =>
      ({ n: "\n", t: "\t", "\\": "\\", "'": "'", '"': '"' })[letter] ?? (/[xuUN0-7]/.test(letter) ? UNKNOWN : whole),
  );
}
