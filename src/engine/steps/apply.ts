import type { Effect, RunEffect } from "../../languages/effect.ts";
import { display, joinWords, unknown, type Word } from "../../text/word.ts";
import type { RunStep } from "../step.ts";
import { identityOfCode, readCode, scripts } from "./code.ts";
import { addDoubt } from "./collector.ts";
import { addCommand } from "./command.ts";
import { addFileSteps } from "./files.ts";
import { type Site, siteFor } from "./site.ts";

const NOTHING = unknown();

function run(effect: RunEffect, caller: Site): Word {
  const { words, stdin = caller.stdin, inShell = caller.position.inShell } = effect;
  const source = effect.source ?? display(joinWords(words, " ").shape);
  const outer = caller.position.streams;
  const { input = stdin === "none" ? undefined : outer.input, output = outer.output } = effect.streams ?? {};
  const streams = { input, output };
  const site = siteFor(effect, caller).with({ source, stdin: stdin === "none" ? undefined : stdin, streams, inShell });
  if (effect.place === "python") scripts().followModule(effect, site, apply);
  // A shell has paid for the commands that it reports with their text. A wrapper has not.
  if (effect.source !== undefined) return addCommand(words, site, apply);
  site.budget.spend(words.length, source.length);
  return site.budget.nested(() => addCommand(words, site, apply));
}

function follow(effect: Effect, command: RunStep, site: Site): Word {
  const { collector } = site;
  const read = (): Word => collector.follow(command, () => apply({ ...effect, followed: false }, site));
  return effect.kind === "code" ? collector.once(identityOfCode(effect, site), read) : read();
}

/** Adds the steps for one effect, and returns what it prints. */
export function apply(effect: Effect, site: Site): Word {
  const { parent } = site.position;
  const source = effect.source ?? site.position.source;
  if (effect.followed && parent) return follow(effect, parent, site);
  switch (effect.kind) {
    case "run":
      return effect.counts ? site.collector.guessing(() => run(effect, site)) : run(effect, site);
    case "code":
      return readCode(effect, site, apply);
    case "file":
      addFileSteps(effect, site);
      if (effect.runs) scripts().followRunFile(effect.path, site, apply);
      break;
    case "statement":
      site.add({ kind: "statement", source, parent, statement: effect.statement, counts: "if matched" });
      break;
    case "computes":
      if (parent) parent.imports = effect.imports;
      break;
    case "shows":
      if (parent) parent.shows = [...parent.shows, ...effect.variables];
      break;
    case "doubt":
      if (parent) addDoubt(parent, effect.cause);
      break;
    case "opaque":
    case "unreadable":
      if (effect.source !== undefined || effect.kind === "unreadable")
        site.add({ kind: effect.kind, source, parent, cause: effect.cause });
      break;
  }
  return NOTHING;
}
