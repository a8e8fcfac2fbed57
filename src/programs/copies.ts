import { type Effect, file } from "../languages/effect.ts";
import { type Word, word } from "../text/word.ts";
import type { Invocation } from "./invocation.ts";

/** The local files among the operands of a copy to or from somewhere else. */
export function copiedFiles({ operands }: Invocation): Effect[] {
  const isLocal = ({ shape }: Word): boolean => shape !== "-" && !/^[^/]+:/.test(shape);
  const [source, target] = operands;
  return [
    ...(source && isLocal(source) ? [file("read", source, { recursive: true })] : []),
    ...(target && isLocal(target) ? [file("write", target)] : []),
  ];
}

/** Files that are sent, named as `@path`, `name=@path` or `name=<path`. */
export function uploads(values: readonly Word[]): Effect[] {
  return values.flatMap((operand) => {
    const path = /^(?:[\w.[\]-]*(?:=?@|=<))([^;]+)/.exec(operand.shape)?.[1];
    return path && path !== "-" ? file("read", word(path, operand.from), { operand }) : [];
  });
}
