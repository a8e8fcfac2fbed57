import { decodeEscapes } from "../../text/escapes.ts";
import { UNKNOWN } from "../../text/word.ts";
import type { Calls } from "./calls.ts";
import { inlineReader } from "./reader.ts";
import type { Value } from "./value.ts";

// Perl and Ruby are not parsed. A scan finds the calls whose arguments are written out.

const TOKEN =
  /#[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`|(?:%x|\bqx)(?:\([^)]*\)|\{[^}]*\}|\/[^/]*\/)|\$?ENV[[{]["']?HOME["']?[\]}]|[$@]#?\w+|[A-Za-z_](?:\w|\.(?=[a-z])|::)*|\S/gs;
const HOME_VARIABLE = /#\{(?:ENV\[["']HOME["']\]|Dir\.home)\}|\$ENV\{["']?HOME["']?\}/g;

function literalValue(token: string | undefined, home: string): Value | undefined {
  if (token === "Dir.home" || /^\$?ENV./.test(token ?? "")) return { text: home };
  if (token?.startsWith("'")) return { text: token.slice(1, -1) };
  if (!token?.startsWith('"')) return undefined;
  return {
    text: decodeEscapes(token.slice(1, -1))
      .replace(HOME_VARIABLE, () => home)
      .replace(/#\{[^}]*\}|\$\w+/g, UNKNOWN),
  };
}

function argumentsAt(tokens: readonly string[], start: number, home: string): Value[] {
  const args: Value[] = [];
  let joining = false;
  let expands = false;
  for (const token of tokens.slice(start, start + 60)) {
    const value = literalValue(token, home);
    if (value) {
      const text = expands ? value.text?.replace(/^~/, () => home) : value.text;
      args.push({ text: `${joining ? (args.pop()?.text ?? UNKNOWN) : ""}${text}` });
    } else if (token === "File.expand_path") {
      expands = true;
    } else if (joining) {
      args.push({ text: `${args.pop()?.text ?? ""}${UNKNOWN}` });
    } else if (!/^(?:[([,+.]|my|\$\w+|[A-Z]+)$/.test(token)) {
      break;
    }
    joining = token === "+" || token === ".";
  }
  return args;
}

/** Perl puts the mode in front of the path, in the same string or in one of its own. */
function perlOpen(args: readonly Value[]): readonly Value[] {
  const [, mode, path] = /^(>>|>|<)\s*(.+)/s.exec(args.map(({ text }) => text).join("")) ?? [];
  return mode ? [{ text: path }, { text: mode === "<" ? "r" : mode === ">" ? "w" : "a" }] : args;
}

function scan(source: string, calls: Calls): void {
  const tokens = source.match(TOKEN) ?? [];
  for (const [index, token] of tokens.entries()) {
    const command = /^`(.*)`$|^(?:%x|qx)\W(.*).$/s.exec(token);
    if (command) calls.call({ name: "system" }, { args: [{ text: command[1] ?? command[2] }] });
    if (command || !/^[A-Za-z]/.test(token)) continue;
    const name = token.replace(/^File::Path::/, "").replace(/^exec$/, "system");
    const args = argumentsAt(tokens, index + 1, calls.library.surroundings.home);
    if (args.length) calls.call({ name }, { args: name === "open" ? perlOpen(args) : args });
  }
}

export const readPerlOrRuby = inlineReader((source) => ({ follow: (calls) => scan(source, calls) }));
