import type { HereDoc, Word as WordNode, WordPart } from "unbash";
import {
  activateGlobs,
  BRACKET,
  hasGlob,
  joinWords,
  NAME,
  ONE,
  STAR,
  UNKNOWN,
  unknown,
  unknownWords,
  type Word,
  word,
} from "../../text/word.ts";
import { checkQuoted, evaluateNode } from "./arithmetic.ts";
import { expandBraces, type Token, tokensOf } from "./braces.ts";
import { cannotRead, cannotSee, isZsh, type Scope } from "./context.ts";
import { Fields } from "./fields.ts";
import { expandParameter, isWholeArray, lookUp, lookUpBare } from "./parameter.ts";
import { valuesOf } from "./state.ts";
import { substitute } from "./substitution.ts";

/** How unquoted text is taken: as arguments, as a pattern, or as plain text in an assignment or between quotes. */
type Mode = "arguments" | "pattern" | "text" | "quoted";

function expandTilde(user: string, scope: Scope): Word {
  if (user === "") return joinWords(valuesOf(scope.state, "HOME") ?? []);
  if (user === "+") return word(scope.state.cwd);
  if (user === "-") return joinWords(lookUp("OLDPWD", scope.state));
  return word(user === "root" ? "/root" : `${scope.state.home.replace(/[^/]*$/, "")}${user}`);
}

function addText(text: string, fields: Fields, mode: Mode): void {
  for (const [index, piece] of text.split(/\\(.)/s).entries()) {
    const escaped = index % 2 === 1;
    if (escaped ? piece === "\n" : !piece) continue;
    if (escaped || mode === "text") fields.add(word(piece));
    else fields.addPattern(activateGlobs(piece));
  }
}

function addValues(values: readonly Word[], separate: boolean, fields: Fields, mode: Mode): void {
  if (mode === "quoted" && !separate) return fields.add({ ...joinWords(values, " "), splits: false });
  for (const [index, value] of values.entries()) {
    if (index > 0) fields.next();
    if (mode === "pattern") fields.addPattern(activateGlobs(value.shape), value.from);
    else if (mode === "quoted") fields.add(value);
    else fields.addUnquoted(value);
  }
}

/** zsh does not split the value of a variable. */
function addVariable(values: readonly Word[], separate: boolean, fields: Fields, scope: Scope, mode: Mode): void {
  const staysWhole = mode === "arguments" && values.some((value) => fields.wouldSplit(value)) && isZsh(scope);
  if (staysWhole)
    addValues(
      values.filter(({ shape }) => shape),
      true,
      fields,
      "quoted",
    );
  else addValues(values, separate, fields, mode);
}

/** Whether the text after a variable belongs to it, as in zsh's `$name[1]`, `$name:h`, `$#name` and `$12`. */
function isAppliedTo(previous: WordPart, token: Token | undefined, scope: Scope): boolean {
  if (previous.type !== "SimpleExpansion") return false;
  const start = previous.text === "$#" ? /^[\w$*@?#[-]/ : /^(?:\[|:[aAcehlPqQrstu])/;
  const text = typeof token === "object" ? token.text : (token ?? "");
  return (start.test(text) || (/^\$\d/.test(previous.text) && /^\d/.test(text))) && isZsh(scope);
}

function trimNewlines(text: Word): Word {
  let end = text.shape.length;
  while (text.shape[end - 1] === "\n") end--;
  return end === text.shape.length ? text : word(text.shape.slice(0, end), text.from);
}

function addPart(part: WordPart, fields: Fields, scope: Scope, mode: Mode): void {
  const { context } = scope;
  switch (part.type) {
    case "Literal":
    case "SingleQuoted":
    case "AnsiCQuoted":
      // Bash ends a `$'…'` string at a NUL.
      return fields.add(word(part.value.split("\0", 1)[0] ?? ""));
    case "DoubleQuoted":
    case "LocaleString":
      if (!part.parts.length) fields.add(word(""));
      addTokens(part.parts, fields, scope, "quoted");
      return;
    case "Glob": {
      if (part.kind !== "bracket") {
        return mode === "text" ? fields.add(word(part.text)) : fields.addPattern(part.kind === "star" ? STAR : ONE);
      }
      const inside = expandTokens(tokensOf(part.parts), scope, "text");
      return fields.addPattern(`${mode === "text" ? "[" : BRACKET}${inside.shape}]`, inside.from);
    }
    case "ExtendedGlob":
      expandTokens(tokensOf(part.parts ?? []), scope, "text");
      // In zsh, `*(e:'command':)` and `*(+command)` are glob qualifiers that run the command.
      if (mode === "arguments" && /^\+|e[^\w\s|*.]/.test(part.pattern))
        cannotRead(part.text, "zsh would run a command in this pattern", context);
      if (mode === "arguments") cannotSee(part.text, "bash and zsh read this pattern differently", context);
      return fields.addPattern(STAR);
    case "BraceExpansion":
      return fields.add(expandTokens(tokensOf([part]), scope, "text"));
    case "SimpleExpansion":
      return addVariable(lookUpBare(part.text.slice(1), scope), part.text === "$@", fields, scope, mode);
    case "ParameterExpansion": {
      const operandMode = part.operation?.type === "Default" ? "text" : "pattern";
      const values = context.budget.nested(() =>
        expandParameter(part, scope, (operand) => expandWord(operand, scope, operandMode)),
      );
      const separate = part.parameter === "@" || (isWholeArray(part) && part.index?.text === "@");
      return addVariable(values, separate, fields, scope, mode);
    }
    case "CommandExpansion": {
      const output = trimNewlines(substitute(part, scope));
      return addValues([hasGlob(output.shape) ? { ...output, splits: true } : output], false, fields, mode);
    }
    case "ArithmeticExpansion":
      evaluateNode(part, scope);
      return fields.add(word(NAME));
    case "ProcessSubstitution": {
      const stdin =
        part.operator === ">" ? joinWords([word(`${UNKNOWN}\n`), context.stdin ?? word("")]) : context.stdin;
      return fields.add({ ...word("/dev/fd/63"), contents: substitute(part, scope, stdin) });
    }
  }
}

function addTokens(tokens: readonly Token[], target: Fields, scope: Scope, mode: Mode): void {
  let fields = target;
  let text = "";
  let atStart = true;
  const flush = (last: boolean): void => {
    const tilde = atStart && /^~([\w.+-]*)(?=\/|$)/.exec(text);
    if (tilde && (last || text.includes("/"))) {
      fields.add(expandTilde(tilde[1] ?? "", scope));
      text = text.slice(tilde[0].length);
    }
    addText(text, fields, mode);
    text = "";
    atStart = false;
  };
  for (const [index, token] of tokens.entries()) {
    if (typeof token === "string") {
      text += token;
      continue;
    }
    flush(false);
    const following = tokens[index + 1];
    // Braces expand first, so `$a{b,c}` names the variables `ab` and `ac`.
    const renamed =
      token.type === "SimpleExpansion" &&
      /^\$[A-Za-z_]/.test(token.text) &&
      typeof following === "string" &&
      /^\w/.test(following);
    if (isAppliedTo(token, following, scope)) {
      fields.add({ ...unknown(), splits: mode !== "text" });
      // The rest of the word is expanded only for what runs in it.
      fields = new Fields();
    } else if (renamed) fields.addUnquoted(unknown());
    else addPart(token, fields, scope, mode);
  }
  flush(true);
}

function charged(result: Word, scope: Scope): Word {
  scope.context.budget.spend(1, result.shape.length);
  return result;
}

function expandTokens(tokens: readonly Token[], scope: Scope, mode: Mode): Word {
  const fields = new Fields();
  addTokens(tokens, fields, scope, mode);
  return charged(fields.joined(), scope);
}

function tokensOfWord(node: WordNode): Token[] {
  return node.parts ? tokensOf(node.parts) : [node.text];
}

/** Expands a word that stays one word. */
export function expandWord(node: WordNode, scope: Scope, mode: "text" | "pattern" = "text"): Word {
  return expandTokens(tokensOfWord(node), scope, mode);
}

/** Expands a word into the arguments that it becomes. */
export function expandArguments(node: WordNode, scope: Scope): Word[] {
  if (/^[\w./:=,@%+-]+$/.test(node.text) || (!node.parts && !/[\\~]/.test(node.text)))
    return [charged(word(node.text), scope)];
  const separators = valuesOf(scope.state, "IFS")?.[0]?.shape ?? " \t\n";
  // Bash expands `~` in an argument that looks like an assignment, such as `of=~/disk.img`.
  const assignment = /^\w+=(?=~)/.exec(node.text)?.[0];
  const choices = expandBraces(tokensOfWord(node), scope.context.budget);
  return choices.flatMap((tokens) => {
    const fields = new Fields(separators);
    const [first, ...rest] = tokens;
    if (assignment && typeof first === "string") {
      fields.add(word(assignment));
      addTokens([first.slice(assignment.length), ...rest], fields, scope, "arguments");
    } else {
      addTokens(tokens, fields, scope, "arguments");
    }
    const words = fields.words().map((each) => charged(each, scope));
    if (choices.length === 1 || words.length === 1 || !isZsh(scope)) return words;
    // zsh keeps an empty choice. It expands braces last, and so only in the piece that holds them.
    return words.length ? unknownWords() : word("");
  });
}

export function expandHeredoc({ body, delimiter, operator }: HereDoc, scope: Scope): Word {
  const fields = new Fields();
  if (body.parts) {
    for (const part of body.parts) {
      if (part.type === "SingleQuoted" || part.type === "AnsiCQuoted") checkQuoted(part.value, scope);
      addPart(part, fields, scope, "quoted");
    }
  } else {
    fields.add(word(delimiter?.quoted ? body.text : body.text.replace(/\\\n|\\([$`\\])/g, "$1")));
  }
  const text = charged(fields.joined(), scope);
  return operator === "<<-" ? word(text.shape.replace(/^\t+/gm, ""), text.from) : text;
}
