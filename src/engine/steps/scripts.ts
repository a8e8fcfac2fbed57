import type { CodeEffect, RunEffect } from "../../languages/effect.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { Language } from "../../languages/reader.ts";
import { LimitExceeded } from "../../text/limits.ts";
import { hasGap, type Word, word } from "../../text/word.ts";
import { type RunStep, typedCommand } from "../step.ts";
import type { Collector, Draft } from "./collector.ts";
import { type Apply, type Site, siteFor } from "./site.ts";

// Python and JavaScript files are too rich to be wholly understood. So what is found in one may stop the call, and
// nothing else about it, such as its size or a doubt, counts for anything.

/** For all the script files of one call together. */
export const MAX_SCRIPT_CHARACTERS = 200_000;

const INSTALLED = /\/(?:node_modules|site-packages|dist-packages)\//;
const JAVASCRIPT_FILE = /\.[cm]?[jt]s$/;
const STANDARD_INPUT = /^(?:-|\/dev\/)/;

const charactersRead = new WeakMap<Collector, number>();

function languageOf({ language }: CodeEffect, name: string, site: Site): Language | undefined {
  if (language === "python" || language === "javascript") return language;
  // A `#!` line may name a launcher, and a project's Python runner needs no such line.
  const goesByName = language === "other" || (language === "shell" && site.position.origin === "python");
  if (goesByName && name.endsWith(".py")) return "python";
  return language === "other" && JAVASCRIPT_FILE.test(name) ? "javascript" : undefined;
}

function read(effect: CodeEffect, path: string, caller: Site, apply: Apply): void {
  const { collector } = caller;
  const { parent } = caller.position;
  const source = effect.text.files ? caller.read(effect.text.files[0] ?? "") : effect.text.shape;
  const total = (charactersRead.get(collector) ?? 0) + (source?.length ?? 0);
  if (!parent || !source || total > MAX_SCRIPT_CHARACTERS) return;
  charactersRead.set(collector, total);

  const site = siteFor(effect, caller).with({
    inScript: true,
    inRecipe: false,
    written: undefined,
    inShell: undefined,
  });
  const code = { ...effect, text: word(source), path };
  const typed: Draft<RunStep> = typedCommand(parent);
  const { doubt } = typed;
  collector.follow(parent, () => {
    try {
      LANGUAGES[effect.language].reader()(code, site, (each) => apply(each, site));
    } catch (error) {
      if (!(error instanceof LimitExceeded)) throw error;
    }
    return code.text;
  });
  typed.doubt = doubt;
}

/** Follows the code if it is a Python or JavaScript file that is run by its name, and returns whether it is. */
export function followScript(effect: CodeEffect, site: Site, apply: Apply): boolean {
  const [name, ...args] = effect.args ?? [];
  const language = name && !STANDARD_INPUT.test(name.shape) && !name.contents && languageOf(effect, name.shape, site);
  if (!language) return false;
  const path = site.absolute(name);
  const identity = [path, site.cwd, effect.text.shape, ...args.map(({ shape }) => shape)].join("\0");
  if (!INSTALLED.test(path))
    site.collector.once(identity, () => {
      read({ ...effect, language }, path, site, apply);
      return effect.text;
    });
  return true;
}

/** A table may say only that its program runs a file. */
export function followRunFile(path: Word, site: Site, apply: Apply): void {
  const words = site.position.parent?.words ?? [];
  const args = words.includes(path) ? words.slice(words.indexOf(path)) : [path];
  if (JAVASCRIPT_FILE.test(path.shape))
    followScript({ kind: "code", language: "javascript", text: site.contentsOf(path), args }, site, apply);
}

function filesOfModule(name: string): string[] {
  const path = name.replaceAll(".", "/");
  return ["", "src/"].flatMap((root) => [`${root}${path}.py`, `${root}${path}/__main__.py`]);
}

/** What Python, or a project's runner for it, is given as a command may be a module or a file of the project's. */
export function followModule({ words: [name, ...args] }: RunEffect, site: Site, apply: Apply): void {
  if (!name || hasGap(name.shape) || name.shape.includes("/")) return;
  const takesModules = site.position.parent?.invocation.options.some(({ names }) => names.includes("-m"));
  const candidates = name.shape.endsWith(".py") ? [name.shape] : takesModules ? filesOfModule(name.shape) : [];
  const isThere = (path: Word): boolean => site.kindOf(path) === "file" || site.isChanged(site.resolve(path));
  const path = candidates.map((each) => word(each)).find(isThere);
  if (path)
    followScript({ kind: "code", language: "python", text: site.contentsOf(path), args: [path, ...args] }, site, apply);
}
