import type { WordPart } from "unbash";
import type { Budget } from "../../text/limits.ts";
import { NAME } from "../../text/word.ts";

/** Unquoted text as it was written, or a part that needs expanding. */
export type Token = string | WordPart;

/** A longer range of numbers is read as one unknown number. */
const MAX_RANGE = 64;

export function tokensOf(parts: readonly WordPart[]): Token[] {
  return parts.flatMap((part): Token | Token[] => {
    if (part.type === "Literal") return part.text;
    if (part.type !== "BraceExpansion") return part;
    const inside = part.parts ? tokensOf(part.parts) : [part.text.slice(1, -1)];
    const split = inside.flatMap((token): Token[] =>
      typeof token === "string" ? (token.match(/[{,}]|(?:\\.?|[^{,}\\])+/gs) ?? []) : [token],
    );
    return ["{", ...split, "}"];
  });
}

function range([token, ...rest]: readonly Token[]): string[] | undefined {
  const match =
    typeof token === "string" && !rest.length && /^(-?\d+|[a-z])\.\.(-?\d+|[a-z])(?:\.\.-?(\d+))?$/i.exec(token);
  if (!match) return undefined;
  const [, first = "", last = "", increment] = match;
  const numeric = /\d/.test(first);
  if (numeric !== /\d/.test(last)) return undefined;
  const [start = 0, end = 0] = [first, last].map((text) => (numeric ? Number(text) : text.charCodeAt(0)));
  const step = Number(increment) || 1;
  const length = Math.floor(Math.abs(end - start) / step) + 1;
  if (!(length <= MAX_RANGE)) return [NAME];
  const width = /^0\d/.test(first) || /^0\d/.test(last) ? Math.max(first.length, last.length) : 0;
  return Array.from({ length }, (_, index) => {
    const value = start + Math.sign(end - start) * step * index;
    return numeric ? String(value).padStart(width, "0") : String.fromCharCode(value);
  });
}

/** The choices of the brace that opens at `open`, and where it closes. */
function choicesAt(tokens: readonly Token[], open: number): { choices: Token[][]; close: number } | undefined {
  const choices: Token[][] = [];
  let start = open + 1;
  let depth = 0;
  for (let index = start; index < tokens.length; index++) {
    const token = tokens[index];
    if (token === "{") depth++;
    else if (token === "}" && depth > 0) depth--;
    else if (depth === 0 && (token === "," || token === "}")) {
      const choice = tokens.slice(start, index);
      start = index + 1;
      choices.push(choice);
      if (token === ",") continue;
      const found = choices.length > 1 ? choices : range(choice)?.map((text) => [text]);
      return found && { choices: found, close: index };
    }
  }
  return undefined;
}

export function expandBraces(tokens: readonly Token[], budget: Budget): (readonly Token[])[] {
  for (let open = tokens.indexOf("{"); open >= 0; open = tokens.indexOf("{", open + 1)) {
    budget.spend(1, tokens.length);
    const found = choicesAt(tokens, open);
    if (!found) continue;
    const [before, after] = [tokens.slice(0, open), tokens.slice(found.close + 1)];
    budget.spend(found.choices.length, found.choices.length * tokens.length);
    return budget.nested(() =>
      found.choices.flatMap((choice) => expandBraces([...before, ...choice, ...after], budget)),
    );
  }
  return [tokens];
}
