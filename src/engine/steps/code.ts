import type { CodeEffect } from "../../languages/effect.ts";
import { isShell, LANGUAGES } from "../../languages/index.ts";
import { joinWords, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import { type Apply, type Site, siteFor } from "./site.ts";

function addUnknownCode({ from }: Word, { collector, position: { source, parent } }: Site): void {
  collector.add({ kind: "unknown code", source, parent, from });
}

function followFiles(effect: CodeEffect, files: readonly string[], site: Site, apply: Apply): void {
  const { followsFiles, runsUnknownText } = LANGUAGES[effect.language];
  for (const path of followsFiles ? files.flatMap((each) => site.glob(each) ?? []) : []) {
    const contents = site.read(path);
    if (contents !== undefined) apply({ ...effect, text: word(contents), followed: true }, site);
    // A script that is named but missing runs nothing. Text that is piped in or substituted may be anything.
    else if (runsUnknownText && !(effect.piped && effect.args)) addUnknownCode(effect.text, site);
  }
}

/** Hands code to the reader of its language, and returns what it prints. */
export function readCode(effect: CodeEffect, caller: Site, apply: Apply): Word {
  const { language, text, piped } = effect;
  const { source, parent, inShell } = caller.position;
  if (text.files) {
    followFiles(effect, text.files, caller, apply);
    return unknown();
  }
  const { reader, runsUnknownText } = LANGUAGES[language];
  if (!isShell(language) && runsUnknownText && text.shape.trimStart().startsWith(UNKNOWN)) addUnknownCode(text, caller);
  if (isShell(language) && parent && text.shape.includes(UNKNOWN))
    apply({ kind: "opaque", source, cause: "part of the code that it runs is not known" }, caller);
  const site = siteFor(effect, caller).with({
    codeFrom: text.from,
    stdin: piped ? undefined : caller.stdin,
    inShell: undefined,
  });
  const read = (isShell(language) && inShell) || reader();
  return read(effect, site, (each) => apply(each, site)) ?? unknown(text.from);
}

/** All that decides what a followed piece of code does. */
export function identityOfCode({ language, place, cwd, text, args = [], variables }: CodeEffect, site: Site): string {
  const exported = [...(variables ?? site.variables)].filter(([, each]) => each.exported || site.position.inShell);
  const settings = exported.map(([name, { values }]) => `${name}=${joinWords(values, " ").shape}`);
  return [language, place, cwd?.shape ?? site.cwd, text.shape, ...args.map(({ shape }) => shape), ...settings].join(
    "\0",
  );
}
