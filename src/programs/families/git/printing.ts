import { DEEP, NAME, STAR, word } from "../../../text/word.ts";
import { has } from "../../invocation.ts";
import { lines, printsName } from "../../printing.ts";
import type { Program } from "../../program.ts";

export const printsTrackedFiles: Program["prints"] = ({ operands, options }) => {
  if (options.some(({ names }) => /^-[stv]$|^--(?:stage|format|eol|debug)/.test(names[0] ?? ""))) return undefined;
  // Untracked files are as likely to be secrets as anything else on the disk.
  const any = options.some(({ names }) => /^-[oi]$|^--(?:others|ignored)/.test(names[0] ?? "")) ? STAR : NAME;
  const paths = operands.map(({ shape }) =>
    shape.includes("*") ? `./${DEEP}/${shape.replaceAll("*", any)}` : `./${shape}/${DEEP}/${any}`,
  );
  return lines((paths.length ? paths : [`./${DEEP}/${any}`]).map((path) => word(path)));
};

export const printsRevision: Program["prints"] = (invocation, surroundings) => {
  const { operands, options } = invocation;
  const root =
    has(invocation, "--show-toplevel") && options.length === 1 && !operands.length && surroundings.repositoryRoot();
  if (root) return lines([word(root)]);
  // It echoes whatever it does not understand.
  const plain = options.every(({ names }) => /^(?:--short|--abbrev-ref|--verify|-q|--quiet)$/.test(names[0] ?? ""));
  return plain && operands.every(({ shape }) => /^[\w@][\w/^~@{}-]*$/.test(shape))
    ? printsName(invocation, surroundings)
    : undefined;
};
