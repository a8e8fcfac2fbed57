import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Program } from "../../program.ts";

// The usual ways to list the names in `NAME=value` lines, and to pick some of those lines.

type Hides = NonNullable<Program["hides"]>;

/** A piece of a regular expression that can't match past the first `=`. */
const IN_NAME =
  /\[\^[^\]]*=[^\]]*\]|\[(?:[A-Za-z\d_#.-]|\[:(?:alpha|alnum|upper|digit|space):\])+\]|\\[ws]|\\?[()+?|]|[\w^* ]/g;

function staysInName(pattern: string): boolean {
  return pattern.replace(IN_NAME, "") === "";
}

function given(invocation: Invocation, option: string): string[] {
  return (has(invocation, option) ? valuesOf(invocation, option) : invocation.operands.slice(0, 1)).map(
    ({ shape }) => shape,
  );
}

function lastValue(invocation: Invocation, option: string): string | undefined {
  return valuesOf(invocation, option).at(-1)?.shape;
}

export const cutHides: Hides = (invocation) =>
  lastValue(invocation, "--delimiter") === "=" &&
  lastValue(invocation, "--fields") === "1" &&
  !has(invocation, "--complement")
    ? "values"
    : undefined;

export const sedHides: Hides = (invocation) => {
  const commands = given(invocation, "--expression").flatMap((script) => script.split(/\s*;\s*/));
  const [first = "", ...later] = commands.filter((command) => !/^\/[^/]*\/!?d$/.test(command));
  const [, , name, replacement = "&"] = /^s([/|#,:])(.*?)=(?:\\?\))?\.(?:\*|\\?\+)\$?\1(.*?)\1[gp]*$/.exec(first) ?? [];
  // Without -n, a line that the pattern does not fit is printed whole.
  const fitsAll = has(invocation, "--quiet") || !/\w/.test(name?.replace(/\[[^\]]*\]+|\\w/g, "") ?? "");
  const isPlain = !replacement.includes("&") && later.every((command) => command.startsWith("s"));
  return name !== undefined && staysInName(name) && fitsAll && isPlain ? "values" : undefined;
};

export const awkHides: Hides = (invocation) => {
  const [program = ""] = given(invocation, "--source");
  const action = /^[^{};,]*\{\s*(print[^{};]*);?\s*\}\s*$/.exec(program)?.[1] ?? "";
  const printed = action.replace(/"[^"]*"|length\(\$\d\)|\$2 ?[!=]= ?""/g, "");
  const showsOnlyFirst = printed.includes("$1") && !/\$(?!1\b)/.test(printed);
  return lastValue(invocation, "--field-separator") === "=" && showsOnlyFirst ? "values" : undefined;
};

export const searchHides: Hides = (invocation) => {
  if (has(invocation, "--json")) return undefined;
  if (has(invocation, "--quiet --count")) return "all";
  const isName = (pattern: string): boolean =>
    /^\(?\^/.test(pattern) &&
    !/\|(?!\^)/.test(pattern.replace(/\([^()]*\)/g, "")) &&
    staysInName(pattern.replace(/(?:=|\(\?==\))$/, ""));
  return has(invocation, "--only-matching") && given(invocation, "--regexp").every(isName) ? "values" : undefined;
};

/** Only patterns that are words, with `^`, `$` and `|`, are tried. Any other may select the line. */
export const searchSelects: NonNullable<Program["selects"]> = (invocation, line) => {
  const pattern = given(invocation, "--regexp").join("|").replaceAll("\\|", "|");
  const [, anchor = "", list = "", end = ""] = /^(\^?)\(([^()]*)\)([\w=]*)$/.exec(pattern) ?? ["", "", pattern];
  const words = list.split("|").map((each) => anchor + each + end);
  const isPlain = words.every((each) => /^\^?[\w=-]+$/.test(each));
  if (!isPlain || has(invocation, "--file --after-context --before-context --context --passthru -NUMBER")) return true;
  const fits = (flags: string): boolean => new RegExp(words.join("|"), flags).test(line);
  if (has(invocation, "--invert-match")) return words.length > 1 || !fits(has(invocation, "--ignore-case") ? "i" : "");
  return fits(has(invocation, "--ignore-case --smart-case") ? "i" : "");
};
