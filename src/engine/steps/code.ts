import type { CodeEffect } from "../../languages/effect.ts";
import { doubt, ENV_FILE } from "../../languages/effect.ts";
import { isShell, isWindowsShell, LANGUAGES } from "../../languages/index.ts";
import { nameOf } from "../../text/paths.ts";
import { hasGlob, joinWords, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import { MAX_FILE_BYTES } from "./file-view.ts";
import { type Apply, type Site, siteFor } from "./site.ts";

export const scripts = (): typeof import("./scripts.ts") => require("./scripts.ts");

const dialects = (): typeof import("../../languages/windows/dialects.ts") =>
  require("../../languages/windows/dialects.ts");

function addUnknownCode({ from }: Word, site: Site): void {
  const { source, parent } = site.position;
  const isSettings =
    from.includes(ENV_FILE) &&
    from.every(
      (each) =>
        each === ENV_FILE || /^(?:text|search)$/.test(site.familyOf(each) ?? "") || /^(?:xargs|echo)$/.test(each),
    );
  site.add({ kind: "unknown code", source, parent, from: isSettings ? [ENV_FILE] : from });
}

function followFiles(effect: CodeEffect, files: readonly string[], site: Site, apply: Apply): void {
  const { followsFiles, runsUnknownText } = LANGUAGES[effect.language];
  for (const path of followsFiles ? files.flatMap((each) => site.glob(each) ?? [each]) : []) {
    const contents = site.read(path);
    if (contents === undefined && site.kindOf(word(path)) === "file") {
      const cause = `${nameOf(path)} is over ${MAX_FILE_BYTES / 1e6} MB or is no text, and so was not read`;
      apply(doubt(cause), site);
      apply({ kind: "unreadable", cause }, site);
    }
    if (contents !== undefined)
      apply({ ...effect, text: word(contents), followed: true }, site.with({ inRecipe: false, written: undefined }));
    // A script that is named but missing runs nothing. Text that is piped in or substituted may be anything.
    else if (runsUnknownText && !(effect.piped && effect.args)) addUnknownCode(effect.text, site);
  }
}

/** Python takes every word after the code of its option for an argument, whatever it looks like. */
function withArguments(effect: CodeEffect, { position: { parent } }: Site): CodeEffect {
  const at = effect.language === "python" && !effect.piped ? (parent?.words.indexOf(effect.text) ?? -1) : -1;
  return parent && at > 0 ? { ...effect, args: parent.words.slice(at - 1).toSpliced(1, 1) } : effect;
}

/** A task's text, or a command for another machine, may be run by a shell of Windows. That reading can only stop it. */
function readAsOnWindows(effect: CodeEffect, caller: Site, apply: Apply): void {
  for (const language of dialects().windowsShellsFor(effect.text.shape, effect.place === "host"))
    caller.collector.guessing(() => readCode({ ...effect, language, args: undefined, recipe: false }, caller, apply));
}

/** Hands code to the reader of its language, and returns what it prints. */
export function readCode(effect: CodeEffect, caller: Site, apply: Apply): Word {
  const { language, text, piped } = effect;
  const { source, parent, inShell, inRecipe, written } = caller.position;
  // A file that the line has downloaded is unknown code, whatever its name.
  const isScript = piped && effect.args && (text.files || !text.shape.trimStart().startsWith(UNKNOWN));
  if (isScript && scripts().followScript(effect, caller, apply)) return unknown();
  if (text.files) {
    followFiles(effect, text.files, caller, apply);
    return unknown();
  }
  const { reader, runsUnknownText } = LANGUAGES[language];
  if (!isShell(language) && runsUnknownText && text.shape.trimStart().startsWith(UNKNOWN)) addUnknownCode(text, caller);
  if (isShell(language) && parent && text.shape.includes(UNKNOWN))
    apply({ kind: "opaque", source, cause: "part of the code that it runs is not known" }, caller);
  // A file's name that ends up in code may hold anything.
  if (isShell(language) && !caller.isFollowed && hasGlob(text.shape))
    apply(doubt("a file's name becomes part of its code"), caller);
  const site = siteFor(effect, caller).with({
    codeFrom: text.from,
    shell: isShell(language) ? language : caller.position.shell,
    ignoresCase: caller.position.ignoresCase || isWindowsShell(language),
    stdin: piped ? undefined : caller.stdin,
    inShell: undefined,
    inRecipe: effect.recipe ?? inRecipe,
    written: effect.recipe ? effect.written : written,
  });
  if (language === "shell" && (effect.recipe || effect.place === "host")) readAsOnWindows(effect, caller, apply);
  const read = (isShell(language) && !effect.apart && inShell) || reader();
  return read(withArguments(effect, caller), site, (each) => apply(each, site)) ?? unknown(text.from);
}

/** All that decides what a followed piece of code does. */
export function identityOfCode(
  { language, place, cwd, text, path, flags, args = [], variables }: CodeEffect,
  site: Site,
): string {
  const exported = [...(variables ?? site.variables)].filter(([, each]) => each.exported || site.position.inShell);
  const settings = exported.map(([name, { values }]) => `${name}=${joinWords(values, " ").shape}`);
  return [
    language,
    place,
    path,
    flags,
    cwd?.shape ?? site.cwd,
    text.shape,
    ...args.map(({ shape }) => shape),
    ...settings,
  ].join("\0");
}
