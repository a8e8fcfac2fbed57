import type { ParameterExpansionPart, ParameterOperation, Word as WordNode } from "unbash";
import {
  hasGap,
  hasGlob,
  isWhollyUnknown,
  joinWords,
  NAME,
  ONE,
  STAR,
  sourcesOf,
  unknown,
  unknownWords,
  type Word,
  word,
} from "../../text/word.ts";
import { checkName, checkQuoted, evaluateNode } from "./arithmetic.ts";
import { cannotRead, cannotSee, isZsh, type Scope } from "./context.ts";
import { ARGUMENTS, assign, type State, valuesOf } from "./state.ts";

type ExpandOperand = (operand: WordNode) => Word;

const NUMERIC = /^(?:[?$!#]|RANDOM|SECONDS|PPID|BASHPID|LINENO|UID|EUID|EPOCHSECONDS|PIPESTATUS)$/;
const MAX_PATTERN_SUBJECT = 1_000;

function element(values: readonly Word[], index: number): readonly Word[] {
  // One glob or unquoted unknown may fill any number of places.
  if (values.some(({ splits }) => splits)) return [unknown(sourcesOf(values))];
  const value = values.at(index);
  return value ? [value] : [];
}

/** The words of `$name`, `$1` or `$@`. None if it is unset. */
export function lookUp(name: string, state: State, whole = false): readonly Word[] {
  if (name === "@" || name === "*") return valuesOf(state, ARGUMENTS) ?? [unknownWords()];
  if (/^[1-9]\d*$/.test(name)) return element(lookUp("@", state), Number(name) - 1);
  const values = valuesOf(state, name);
  if (values) return whole ? values : element(values, 0);
  if (NUMERIC.test(name)) return [word(NAME)];
  return [(whole ? unknownWords : unknown)([`$${name}`])];
}

/** Without a subscript, zsh gives a whole array where bash gives its first element. */
export function lookUpBare(name: string, scope: Scope): readonly Word[] {
  const values = valuesOf(scope.state, name);
  const isArray = values !== undefined && (values.length > 1 || values[0]?.splits);
  return isArray && isZsh(scope) ? values : lookUp(name, scope.state);
}

function subscripted(values: readonly Word[], index: string, scope: Scope): readonly Word[] {
  if (!/^-?\d+$/.test(index)) return [unknown(sourcesOf(values))];
  if (!isZsh(scope)) return element(values, Number(index));
  // In zsh subscripts start at one, and pick a character out of a variable that is no array.
  if (values.length === 1) return [unknown(sourcesOf(values))];
  return Number(index) ? element(values, Number(index) - (index.startsWith("-") ? 0 : 1)) : [];
}

/** A regular expression for a pattern that is simple enough not to backtrack far. */
function patternSource({ shape }: Word, subject: Word): string | undefined {
  const stars = shape.split(STAR).length - 1;
  const plain = shape.replaceAll(STAR, "").replaceAll(ONE, "");
  if (stars > 2 || hasGap(plain) || plain.includes("\\") || subject.shape.length > MAX_PATTERN_SUBJECT)
    return undefined;
  if (subject.value === undefined) return undefined;
  return shape
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replaceAll(STAR, ".*")
    .replaceAll(ONE, ".");
}

function remove(subject: Word, operator: string, pattern: Word): string | undefined {
  const { shape } = subject;
  // `${file%.ts}` on a glob's matches is still a glob.
  if (pattern.value && !pattern.value.includes("\\") && operator.startsWith("%") && shape.endsWith(pattern.value))
    return shape.slice(0, -pattern.value.length);
  const source = patternSource(pattern, subject);
  if (source === undefined) return undefined;
  const regex = new RegExp(`^${source}$`, "s");
  const lengths = Array.from({ length: shape.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  for (const length of lengths) {
    const cut = operator.startsWith("#") ? length : shape.length - length;
    const [head, tail] = [shape.slice(0, cut), shape.slice(cut)];
    if (regex.test(operator.startsWith("#") ? head : tail)) return operator.startsWith("#") ? tail : head;
  }
  return shape;
}

function replace(subject: Word, operator: string, pattern: Word, replacement: Word): string | undefined {
  const source = patternSource(pattern, subject);
  // A variable can supply the anchor, and `&` stands for the match.
  if (!source || /^[#%]/.test(source) || /[&\\]/.test(replacement.shape)) return undefined;
  const anchored = `${operator === "/#" ? "^" : ""}${source}${operator === "/%" ? "$" : ""}`;
  return subject.shape.replace(new RegExp(anchored, operator === "//" ? "gs" : "s"), () => replacement.shape);
}

function withDefault(
  name: string,
  values: readonly Word[],
  operator: string,
  operand: Word,
  scope: Scope,
): readonly Word[] {
  if (operator.endsWith("?")) return values;
  const { shape } = joinWords(values);
  const inherited = !valuesOf(scope.state, name);
  // Whichever of the two it is, it is the temp directory.
  if (name === "TMPDIR" && inherited && !operator.endsWith("+") && /^\/tmp\/?$/.test(operand.shape)) return [operand];
  if (isWhollyUnknown(shape)) return [unknown(sourcesOf(operator.endsWith("+") ? [operand] : [...values, operand]))];
  const missing = operator.startsWith(":") ? !shape : !values.length;
  if (operator.endsWith("+")) return missing ? [] : [operand];
  if (missing && operator.endsWith("=")) scope.state = assign(scope.state, name, [operand]);
  return missing ? [operand] : values;
}

function operate(
  part: ParameterExpansionPart,
  operation: ParameterOperation,
  values: readonly Word[],
  scope: Scope,
  expand: ExpandOperand,
): readonly Word[] {
  const each = (change: (value: Word) => string | undefined, ...operands: Word[]): Word[] =>
    values.map((value) => {
      const from = sourcesOf([value, ...operands]);
      const shape = change(value);
      return { ...(shape === undefined ? unknown(from) : word(shape, from)), splits: value.splits };
    });

  const patternIn = (operand: WordNode): Word => {
    const pattern = expand(operand);
    // In zsh, the wildcards in a variable's value are plain text.
    return operand.text.includes("$") && hasGlob(pattern.shape) && isZsh(scope) ? unknown() : pattern;
  };
  switch (operation.type) {
    case "Default":
      return withDefault(part.parameter, values, operation.operator, expand(operation.operand), scope);
    case "Remove": {
      const pattern = patternIn(operation.operand);
      return each((value) => remove(value, operation.operator, pattern));
    }
    case "Replace": {
      const [pattern, replacement] = [patternIn(operation.pattern), expand(operation.replacement)];
      if (pattern.shape.startsWith("/") && isZsh(scope)) return each(() => undefined);
      return each((value) => replace(value, operation.operator, pattern, replacement), replacement);
    }
    case "Slice":
      evaluateNode(operation, scope);
      return each(({ shape }) => (shape === NAME ? NAME : undefined));
    case "CaseModification":
      if (operation.operand) expand(operation.operand);
      return each(({ value }) => {
        if (operation.operand?.text || operation.operator.length === 1) return undefined;
        return operation.operator === "^^" ? value?.toUpperCase() : value?.toLowerCase();
      });
    case "Transform":
      if (expand(operation.operand).value === "P")
        cannotRead(part.text, "@P runs what the variable holds", scope.context);
      return each(() => undefined);
    case "Names":
      return [unknownWords()];
    case "Unknown":
      cannotRead(part.text, "this kind of expansion is not bash's", scope.context);
      return each(() => undefined);
  }
}

export function isWholeArray(part: ParameterExpansionPart): boolean {
  return part.index?.text === "@" || part.index?.text === "*";
}

/** zsh's flags that only split, join, sort or change the case, as in `${(f)"$(ls)"}`, and then what they apply to. */
const PLAIN_ZSH_FLAGS = /^\$\{(?:\((?:[@fFkvoOnuiULCq0]|[sj]([:./])[^:./$`]*\1)+\)|[=+])(.+)\}$/s;

/** What the flags apply to is read as the word of an assignment. */
function withZshFlags(subject: string, { state, context }: Scope): readonly Word[] {
  const text = /^\w/.test(subject) ? `\${${subject}}` : subject;
  const { ok } = context.runText(`_=${text}`, [state], context);
  return [unknownWords(sourcesOf(ok.flatMap((after) => valuesOf(after, "_") ?? [])))];
}

/** What the variables hold that these words name. `$*` stands for any variable. */
export function referredTo(names: readonly Word[], scope: Scope): readonly Word[] {
  const sources = names.flatMap((each) => {
    checkName(each, scope);
    const name = /^(\w+)(?:\[.*\])?$/.exec(each.value ?? "")?.[1];
    if (name) return sourcesOf(lookUp(name, scope.state, true));
    cannotSee(each.shape, "it is not known which variable it names", scope.context);
    return "$*";
  });
  return [unknownWords(sources)];
}

/** The words of `${…}`. */
export function expandParameter(
  part: ParameterExpansionPart,
  scope: Scope,
  expandOperand: ExpandOperand,
): readonly Word[] {
  const { parameter, index, prefix, operation } = part;
  const pointer = /^\$\{\(P\)(\w+)\}$/.exec(part.text)?.[1];
  if (pointer) {
    cannotSee(part.text, "only zsh reads this expansion", scope.context);
    return referredTo(lookUp(pointer, scope.state), scope);
  }
  const flagged = parameter ? undefined : PLAIN_ZSH_FLAGS.exec(part.text)?.[2];
  if (flagged) {
    cannotSee(part.text, "only zsh reads this expansion", scope.context);
    return withZshFlags(flagged, scope);
  }
  let values = index ? lookUp(parameter, scope.state, true) : lookUpBare(parameter, scope);
  if (index && !isWholeArray(part)) {
    evaluateNode(index, scope);
    values = subscripted(values, index.text, scope);
  }
  if (prefix === "!") {
    const listsNames = operation ? operation.type === "Names" : isWholeArray(part);
    values = listsNames ? [unknownWords(sourcesOf(values))] : referredTo(values, scope);
  }
  if (!/^(?:\w+|[@*#?$!-])$/.test(parameter))
    cannotRead(part.text, "this kind of expansion is not bash's", scope.context);
  const expand: ExpandOperand = (operand) => {
    // Single quotes don't always hold inside `${…}`.
    for (const inner of operand.parts ?? []) if (inner.type === "SingleQuoted") checkQuoted(inner.value, scope);
    return expandOperand(operand);
  };
  if (operation) values = operate(part, operation, values, scope, expand);
  return prefix === "#" ? [word(NAME)] : values;
}
