import { joinWords, sourcesOf, unknownWords, type Word, word } from "../../text/word.ts";
import { programArgument, splitCommandLine } from "../windows/command-line.ts";
import { expandPercents } from "../windows/environment.ts";
import type { Given, Scope } from "./context.ts";
import type { ArgumentNode } from "./syntax.ts";
import { ANY_ENTRIES, type Argument, only, type Value } from "./value.ts";
import { lookUp } from "./variables.ts";

function splatted(value: Value): Given[] {
  const table = only(value)?.table;
  if (table && table !== ANY_ENTRIES && [...table.keys()].every((key) => /^\w+$/.test(key)))
    return [...table].map(([key, entry]) => ({ name: `-${key}`, value: entry }));
  return value.map((item) => ({ value: [item], isSplat: item.value === undefined }));
}

export function evaluateArguments(nodes: readonly ArgumentNode[], scope: Scope): Given[] {
  const { evaluate, surroundings } = scope.context;
  return nodes.flatMap((node): Given[] => {
    if (node.kind === "splat") return splatted(lookUp(node.name, scope));
    if (node.kind === "verbatim") {
      const { shape, from } = expandPercents(node.text, scope.state.environment, surroundings);
      return splitCommandLine(word(shape, from)).map((each) => ({ value: [each], isBare: true }));
    }
    const { value } = node;
    const isList = value?.kind === "list";
    const isBare = (isList ? value.items : [value]).every((each) => each && "isBare" in each && each.isBare);
    const name = node.kind === "parameter" ? node.name : undefined;
    return [{ name, value: value && evaluate(value, scope), isBare, isJoined: isList && !value.hasSpaces }];
  });
}

/** As a cmdlet's table reads them. A parameter that has its value attached ends in a colon. */
export function forCmdlet(args: readonly Given[]): Argument[] {
  return args.flatMap(({ name, value, isSplat, isBare }): Argument[] => {
    if (isSplat) return [unknownWords(sourcesOf(value ?? []))];
    if (isBare && !name && value?.length === 1 && value[0]?.value === "--") return [word("--")];
    const items = value?.map((item, index): Argument => ({ ...item, isValue: true, continues: index > 0 })) ?? [];
    if (value && !items.length) items.push({ ...word(""), isValue: true, isEmpty: true });
    return name === undefined ? items : [word(value ? `${name}:` : name), ...items];
  });
}

/** As a program gets them: each item of an array is a word of its own. */
export function forProgram(program: Word, args: readonly Given[], { context }: Scope): Word[] {
  return args.flatMap(({ name, value, isBare = false, isJoined }): Word[] => {
    const items = isJoined && value ? [joinWords(value, ",")] : (value ?? []);
    const words = items.map((item) => programArgument(item, program, isBare, context.surroundings));
    if (name === undefined) return words;
    return value ? [joinWords([word(`${name}:`), ...words.slice(0, 1)]), ...words.slice(1)] : [word(name)];
  });
}

/** For the few cmdlets that the reader follows itself: the value of a parameter, or else that at a position. */
export function argumentOf(args: readonly Given[], name: string, position?: number): Value | undefined {
  const at = args.findIndex((each) => each.name !== undefined && name.startsWith(each.name.toLowerCase()));
  if (at >= 0) return args[at]?.value ?? args[at + 1]?.value;
  const takesValue = ({ name = "", value }: Given = {}): boolean =>
    name !== "" && !value && !/^-(?:pas|fo|verb)/i.test(name);
  return position === undefined
    ? undefined
    : args.filter((each, index) => each.name === undefined && !takesValue(args[index - 1]))[position]?.value;
}
