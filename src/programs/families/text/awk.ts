import { type Effect, file, OPAQUE } from "../../../languages/effect.ts";
import { NAME, word } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Program } from "../../program.ts";
import { shownByAwk } from "../../shown-variables.ts";

const TOKEN = /\s+|#.*|"(?:\\.|[^"\\\n])*"|[\w.]+|\|\||&&|>=|\+\+|--|./sy;
const REGEX = /\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|[^\]\n/])*\]|[^/\\[\n])*\//y;

/** Words that run something, or reach files and variables that the command line does not name. */
const REACHES_OUT = new Set(["system", "getline", "ENVIRON", "ARGV", "SYMTAB", "@", "|", '"']);
const BEFORE_A_VALUE = /^(?:print|printf|return|in|case|else|do|[^\w.")\]]|\|\||&&|>=|)$/;

function tokensOf(program: string): string[] | undefined {
  const tokens: string[] = [];
  for (let position = 0; position < program.length; ) {
    const previous = tokens.at(-1) ?? "";
    // A slash starts a regular expression where a value is expected, and divides elsewhere.
    const pattern = program[position] === "/" && BEFORE_A_VALUE.test(previous) ? REGEX : TOKEN;
    pattern.lastIndex = position;
    let token = pattern.exec(program)?.[0];
    if (!token) return undefined;
    if (token[0] === "#") token = token.split("\n", 1)[0] ?? token;
    position += token.length;
    if (!/^[\s#]/.test(token)) tokens.push(pattern === REGEX ? '""' : token);
    else if (token.includes("\n") && !/^(?:[,\\]|&&|\|\|)$/.test(previous)) tokens.push(";");
  }
  return tokens;
}

function literal(token: string | undefined): string | undefined {
  return token?.startsWith('"') ? token.slice(1, -1).replace(/\\(.)/g, "$1") : undefined;
}

function programEffects(program: string): Effect[] {
  const tokens = tokensOf(program);
  if (!tokens) return [OPAQUE];
  const variables = shownByAwk(program);
  const effects: Effect[] = variables.length ? [{ kind: "shows", variables }] : [];
  let printing = false;
  let depth = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === "print" || token === "printf") [printing, depth] = [true, 0];
    else if (token === ";" || token === "}") printing = false;
    else if (token === "(" || token === ")") depth += token === "(" ? 1 : -1;
    const redirects = printing && depth <= 0 && token === ">";
    if (redirects || REACHES_OUT.has(token)) effects.push(OPAQUE);
    const command = token === "system" ? literal(tokens[index + 2]) : undefined;
    if (command && tokens[index + 3] === ")") effects.push({ kind: "code", language: "shell", text: word(command) });
    const target = redirects ? literal(tokens[index + 1]) : undefined;
    if (target) effects.push(file(tokens[index - 1] === ">" ? "write" : "overwrite", word(target)));
  }
  return effects;
}

function effects(invocation: Invocation): Effect[] {
  const given = has(invocation, "--file --source");
  const programs = given ? valuesOf(invocation, "--source") : invocation.operands.slice(0, 1);
  const paths = invocation.operands.slice(given ? 0 : 1).filter(({ shape }) => shape !== "-" && !/^\w+=/.test(shape));
  const inPlace = valuesOf(invocation, "--include").some(({ shape }) => shape.startsWith("inplace"));
  const program = word(programs.map(({ shape }) => shape.replaceAll(NAME, "0")).join("\n")).value;
  const unlisted = invocation.options.some(({ listed }) => !listed);
  return [
    ...(program === undefined || unlisted ? [OPAQUE] : programEffects(program)),
    ...paths.map((path) => file(inPlace ? "write" : "read", path)),
  ];
}

export const awk: Program = {
  does: "inspect",
  obeys: "AWK*",
  options:
    "-F --field-separator <text>, -v --assign <text>, -f --file <opaque>, -e --source <text>, -i --include <opaque>, --csv",
  effects,
};
