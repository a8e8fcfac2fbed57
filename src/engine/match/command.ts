import { posix } from "node:path";
import { memoised } from "../../text/memoised.ts";
import { below } from "../../text/paths.ts";
import { display, UNKNOWN, type Word } from "../../text/word.ts";
import type { Machine } from "../call.ts";
import type { Pattern } from "../rule.ts";
import { type FileStep, type RunStep, wrappersOf } from "../step.ts";
import type { Query } from "./query.ts";
import { isRegex, sourceOfPattern, type Test, textTest } from "./text.ts";

const spellingsByStep = new WeakMap<RunStep, Spellings>();

const firstWordOf = memoised((glob) => /^[\w-]+(?=[ *]|$)/.exec(glob)?.[0] ?? "");

/** A cheap test that rules out most globs: the word that one starts with must be somewhere in the command. */
export function mayFit(pattern: Pattern, step: RunStep): boolean {
  const first = typeof pattern === "string" ? firstWordOf(pattern) : "";
  return (
    step.program.includes(first) ||
    step.source.includes(first) ||
    step.words[0]?.shape.includes(first) === true ||
    step.parent !== undefined
  );
}

function textOf(words: readonly Word[]): string {
  return words.map(({ shape }) => display(shape)).join(" ");
}

/** The sub-command as callbacks see it: as it was written, if expanding it changed nothing but quotes. */
export function commandText({ source, words }: RunStep): string {
  return /[$`]/.test(source) && words.every(({ value }) => value !== undefined) ? textOf(words) : source;
}

function withTilde(text: string, { home }: Machine): string {
  return text
    .replaceAll(` ${home}/`, " ~/")
    .replace(` ${home}`, (found, at: number) => (/^(?: |$)/.test(text.slice(at + found.length)) ? " ~" : found));
}

interface Spellings {
  readonly written: readonly string[];
  /** With the paths that lie outside the project made absolute, and the others relative to its root. */
  readonly resolved: readonly string[];
}

/** Every way to write the command that an ask or deny should recognise. */
function spellings(step: RunStep, machine: Machine): Spellings {
  let all = spellingsByStep.get(step);
  if (!all) {
    const { program, invocation, words, source, files } = step;
    const paths = new Map(files.map(({ operand, path }) => [operand, below(machine.projectRoot, path) ?? path]));
    const resolved = invocation.args.map((argument) => display(paths.get(argument) || argument.shape));
    const both = (texts: readonly string[]): string[] => [
      ...new Set(texts.flatMap((text) => [text.trimEnd(), withTilde(text.trimEnd(), machine)])),
    ];
    const plain = [invocation.args, invocation.args.slice(invocation.subcommandAt)].map(
      (args) => `${program} ${textOf(args)}`,
    );
    all = {
      written: [source, ...both([textOf(words), ...plain])],
      resolved: both([`${program} ${resolved.join(" ")}`]),
    };
    spellingsByStep.set(step, all);
  }
  return all;
}

export function stopsCommand(pattern: Pattern, step: RunStep, { machine }: Query): boolean {
  const { written, resolved } = spellings(step, machine);
  const test = textTest(pattern);
  // Once it is resolved, any path fits `/*`. That is only meant where the pattern names a directory.
  return (
    written.some(test) ||
    (/~|\/[\w.]|\w\\?\//.test(sourceOfPattern(pattern).replace(/\\[a-z]|\/\.[*+]/g, "")) && resolved.some(test))
  );
}

/** The pattern spells out a pipe, redirect or other operator, so it is meant for the whole line. */
export function spellsOperator(pattern: Pattern): boolean {
  const source = sourceOfPattern(pattern);
  if (isRegex(pattern))
    return /\\\||\[(?!\^)[^\]]*\||\\\$\\\(|[;&<>`]/.test(source.replace(/\(\?<(?:[=!]|\w+>)|\[\^[^\]]*\]/g, ""));
  if (!/[|;&<>`\n$]/.test(source)) return false;
  return /[|;&<>`\n]|\$\(/.test(source.replace(/[@+*?!]\([^()]*\)/g, (group) => group.replaceAll("|", "")));
}

/** The ways in which a rule may write a normalised path. */
function pathForms({ path, operand }: FileStep, { call, machine }: Query): string[] {
  const relative = [call.cwd, machine.projectRoot ?? call.cwd].map((from) => posix.relative(from, path) || ".");
  const inHome = below(machine.home, path);
  const forms = [path, ...relative, ...relative.filter((each) => !each.startsWith("..")).map((each) => `./${each}`)];
  if (inHome !== undefined) forms.push(inHome ? `~/${inHome}` : "~");
  const all = operand?.shape.endsWith("/") ? [...forms, ...forms.map((form) => `${form}/`)] : forms;
  return all.map(display);
}

/** The ways to write an argument once the path in it is normalised. */
export function argumentForms(argument: Word, file: FileStep | undefined, query: Query): readonly string[] {
  if (!file) return [argument.shape];
  if (file.path.includes(UNKNOWN)) return [];
  // A path that was worked out from the argument, as by `find` or `cp`, is vouched for by the argument itself.
  const plain =
    !argument.shape.split("/").includes("..") &&
    !file.derived &&
    (file.remote || !file.path.endsWith(posix.basename(argument.shape)));
  return plain
    ? [withTilde(` ${argument.shape}`, query.machine).slice(1), argument.shape, ...pathForms(file, query)]
    : pathForms(file, query);
}

/** Each file operand must fit the pattern by itself, so that one `*` can't vouch for a second path. */
function describesFiles(
  pattern: Pattern,
  test: Test,
  step: RunStep,
  extra: FileStep | undefined,
  query: Query,
): boolean {
  const named = new Map<Word | undefined, FileStep>();
  for (const file of step.files) if (!named.has(file.operand)) named.set(file.operand, file);
  if (extra?.derived) named.set(extra.operand, extra);
  const { words } = step;
  const operands = extra ? words.filter((each) => each === extra.operand) : words.filter((each) => named.has(each));
  if (!operands.length) return true;

  const parts = isRegex(pattern) ? [] : sourceOfPattern(pattern).replace(/["']/g, "").split(" ");
  const fitsInPlace = (each: Word, index: number): boolean =>
    argumentForms(each, named.get(each), query).some(textTest(parts[index] ?? ""));
  if (parts.length === words.length && words.every(fitsInPlace)) return true;

  const others = words.flatMap((each, index) => (named.has(each) ? [] : [{ index, text: each.shape }]));
  const places = new Map(words.map((each, index) => [each, index]));
  return operands.every((operand) => {
    const place = places.get(operand) ?? 0;
    const before = others.filter(({ index }) => index < place).map(({ text }) => text);
    const after = others.slice(before.length).map(({ text }) => text);
    return argumentForms(operand, named.get(operand), query).some((form) =>
      test([...before, form, ...after].join(" ")),
    );
  });
}

function approvesText(pattern: Pattern, step: RunStep, file: FileStep | undefined, query: Query): boolean {
  const test = textTest(pattern);
  const source = sourceOfPattern(pattern);
  if (!step.redirectedBy.every((name) => source.includes(`${name}=`))) return false;
  const [name, ...args] = step.words.map(({ shape }) => shape);
  const text = [step.origin === "system" ? posix.basename(name ?? "") : name, ...args].join(" ");
  const written = step.source.replace(/\s+\d?[<>].*$/s, "");
  const prefix = /^(?:\w+=\S* )+/.exec(written)?.[0] ?? "";
  const withoutPrefix = step.redirectedBy.length
    ? []
    : [text, withTilde(text, query.machine), [name, ...args].join(" ")];
  if (![...withoutPrefix, prefix + text, written].some(test)) return false;
  const alone: Test = (each) => test(each) || test(prefix + each) || test(each.replace(/^\S*\//, ""));
  return describesFiles(pattern, alone, step, file, query);
}

/** For `sudo systemctl restart *`, the part that is about `systemctl`. */
function tailFor(pattern: Pattern, step: RunStep): string | undefined {
  if (isRegex(pattern)) return undefined;
  const parts = sourceOfPattern(pattern).replace(/["']/g, "").split(" ");
  const start = parts.findIndex((part, index) => index > 0 && part.replace(/\*$/, "") === step.words[0]?.shape);
  return start < 0 ? undefined : parts.slice(start).join(" ");
}

/** Whether an allow's pattern speaks for this command, or for one of the files that it names. */
export function approvesCommand(pattern: Pattern, step: RunStep, file: FileStep | undefined, query: Query): boolean {
  const isLocal = step.origin === "system" || step.words[0]?.shape.includes("/");
  if (isLocal && !(file && step.remote) && approvesText(pattern, step, file, query)) return true;
  const tail = step.parent && tailFor(pattern, step);
  if (!tail || !wrappersOf(step).some((wrapper) => approvesText(pattern, wrapper, undefined, query))) return false;
  return approvesText(tail, step, file, query);
}
