import type { Match } from "../engine/rule.ts";
import type { RunStep } from "../engine/step.ts";

// How a command has been used, written as in a manual: `--json [--all] FILE`. An option in brackets may be left out,
// and there is one `ARG`, or `FILE` for a path, for each operand that it may have.

export interface Use {
  readonly options: readonly string[];
  readonly operands: readonly string[];
}

export const USAGE = /^(?:\s*(?:-[\w.:-]+|\[-[\w.:-]+\]|ARG|FILE)(?=\s|$))*\s*$/;

/** `depth` is the number of words that name its subcommand. */
export function useOf({ invocation }: RunStep, depth: number): Use {
  const { options, path, operands, rest } = invocation;
  const words = [...path.map(({ word }) => word), ...operands, ...rest];
  return {
    options: options.flatMap(({ names, role }) => (role === "chdir" ? [] : (names.at(-1) ?? []))),
    operands: words.slice(depth).map(({ shape }) => shape),
  };
}

/** An option that every use had may be what made it harmless, as `--check` does, so it is required. */
export function usageOf(uses: readonly Use[]): string {
  const names = [...new Set(uses.flatMap(({ options }) => options))].sort();
  const arePaths = uses.every(({ operands }) => operands.every((each) => /[./]/.test(each)));
  const most = uses.reduce((count, { operands }) => Math.max(count, operands.length), 0);
  return [
    ...names.map((name) => (uses.every(({ options }) => options.includes(name)) ? name : `[${name}]`)),
    ...Array<string>(most).fill(arePaths ? "FILE" : "ARG"),
  ].join(" ");
}

export function matchForUsage(usage: string): Match {
  const parts = usage.match(/\S+/g) ?? [];
  const required = parts.filter((each) => each.startsWith("-"));
  const operands = parts.filter((each) => /^[A-Z]/.test(each));
  return {
    ...(required.length > 0 && { option: required.join(" ") }),
    onlyOptions: parts.flatMap((each) => /-[^\]]*/.exec(each) ?? []).join(" "),
    maxArgs: operands.length,
    ...(operands.length > 0 && !operands.includes("ARG") && { args: ["*.*", "*/*"] }),
    confined: true,
  };
}
