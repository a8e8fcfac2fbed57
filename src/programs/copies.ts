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

/** A file that is sent, named as `@path`, `name=@path` or `name=<path`. */
export function uploadedBy({ shape, from }: Word): Word | undefined {
  const path = /^(?:[\w.[\]-]*(?:=?@|=<))([^;]+)/.exec(shape)?.[1];
  return path ? word(path, from) : undefined;
}

export function uploads(values: readonly Word[]): Effect[] {
  return values.flatMap((operand) => {
    const path = uploadedBy(operand);
    return path && path.shape !== "-" ? file("read", path, { operand }) : [];
  });
}
