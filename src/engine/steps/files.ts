import type { FileEffect } from "../../languages/effect.ts";
import { nameOf, normalise, parentOf } from "../../text/paths.ts";
import { BRACKET, DEEP, hasGap, hasGlob, joinWords, NAME, STAR, UNKNOWN, word } from "../../text/word.ts";
import { joinOnDrives, locate, respell } from "../locations.ts";
import type { FileStep } from "../step.ts";
import type { Collector } from "./collector.ts";
import { expandGlob } from "./globs.ts";
import type { Site } from "./site.ts";

const STREAM = /^\/dev\/(?:null|zero|u?random|tty|std(?:in|out|err)|fd\/\d+)$/;
const ON_DRIVE = /^(?:\/mnt)?\/[a-z]\//;
const EVERYTHING_BELOW = new RegExp(`(?:/${DEEP}/${NAME}|/${DEEP}|/${STAR}+)$`);

const moved = (): typeof import("./moved.ts") => require("./moved.ts");
const deepReads = (): typeof import("./deep-reads.ts") => require("./deep-reads.ts");
const guardedReads = (): typeof import("../guarded-reads.ts") => require("../guarded-reads.ts");

function wholeDirectory(path: string, recursive: boolean): string | undefined {
  let directory = path;
  while (hasGap(directory) && EVERYTHING_BELOW.test(directory)) directory = directory.replace(EVERYTHING_BELOW, "");
  return recursive || directory !== path ? directory || "/" : undefined;
}

/** Lays what a step does over the disk, for the steps that follow. */
function note({ access, becomes }: FileEffect, path: string, site: Site): void {
  const { view } = site.collector;
  if (access !== "list" && access !== "read" && access !== "permissions") view.noteChange(path);
  if (access === "delete" || access === "move") view.noteRemoval(path);
  if (becomes && "directory" in becomes) view.noteDirectory(path);
  else if (becomes && "link" in becomes) view.noteLink(path, becomes.link.shape);
  else if (becomes && "moved" in becomes) {
    view.moves.push({ from: site.resolve(becomes.moved), to: path });
    view.noteContents(path, undefined);
  } else if (access === "overwrite") view.noteContents(path, becomes?.contents);
  else if (access === "write") {
    const before = view.contentsOf(path) ?? word("");
    view.noteContents(path, becomes ? joinWords([before, becomes.contents]) : view.contentsOf(path));
  }
}

/** A command that runs in a directory shows that it exists. */
function isVacant(path: string, cwd: string, { view, budget }: Collector): boolean {
  const directory = parentOf(path);
  if ((directory !== cwd || hasGap(cwd)) && view.kindOf(directory) !== "directory") return false;
  return hasGlob(path) ? !path.includes(DEEP) && expandGlob(path, view, budget)?.length === 0 : !view.kindOf(path);
}

/** The guarded files that a read reaches below the path that it names. */
function reachedBy(path: string, { recursive, reach = {} }: FileEffect, collector: Collector): string[] {
  const { view, budget } = collector;
  if (path.includes(DEEP)) return deepReads().guardedMatches(path, collector);
  if (!recursive) return [];
  const roots = hasGlob(path) ? (expandGlob(path, view, budget) ?? []) : [path];
  return roots.flatMap((root) =>
    view.kindOf(root) === "directory" ? deepReads().guardedBelow(view.real(root), reach, collector) : [],
  );
}

/** Adds the steps for one file effect: the path as it is spelled, and whatever else that path reaches. */
export function addFileSteps(effect: FileEffect, site: Site): void {
  const { collector } = site;
  const { machine, view } = collector;
  const { access, counts } = effect;
  const source = effect.source ?? site.position.source;
  const parent = effect.redirect ? undefined : site.position.parent;
  const operand = effect.redirect ? undefined : (effect.operand ?? effect.path);
  const remote = site.position.remote || effect.remote === true;
  const cwd = effect.remote ? machine.home : (effect.cwd?.shape ?? site.cwd);
  const joined = remote ? joinOnDrives(cwd, effect.path.shape, machine) : respell(cwd, effect.path.shape, machine);
  const spelled = normalise(joined);
  if (!effect.path.shape || (STREAM.test(spelled) && access !== "delete" && access !== "move")) return;
  const recursive = effect.recursive === true;
  const destination =
    effect.destination && locate(normalise(joinOnDrives(cwd, effect.destination.shape, machine)), machine, remote);
  const mayBeNew = !remote && (access === "write" || access === "overwrite");

  const add = (path: string, changes?: Partial<FileStep>): FileStep | undefined => {
    if (effect.onlyIfGuarded && !guardedReads().guardedReadsOf(collector.policy, machine).has(path)) return undefined;
    const location = locate(path, machine, remote);
    // A search of the project, or a replacement across it, is never stopped for what may lie deep inside.
    const searches = location === "project" && (access === "read" || (access === "write" && !recursive));
    return site.add({
      kind: "file",
      source,
      parent,
      access,
      path,
      location,
      recursive,
      wholeDirectory: searches ? undefined : wholeDirectory(path, recursive),
      isNew: mayBeNew ? isVacant(path, cwd, collector) : !remote && access !== "read" && view.isMade(path),
      destination,
      remote,
      ignoresCase: site.position.ignoresCase || ON_DRIVE.test(path),
      contents: effect.becomes && "contents" in effect.becomes ? effect.becomes.contents : undefined,
      feeds: effect.feeds,
      operand,
      counts,
      derived: true,
      ...changes,
    });
  };

  /** Deleting or moving a symlink leaves its target alone, unless the path ends in a slash. */
  const addThroughLinks = (path: string, normal: string, changes?: Partial<FileStep>): void => {
    const real = view.real(path, access !== "delete" && access !== "move");
    if (real !== normal && !STREAM.test(real)) add(real, changes);
  };

  const step = add(spelled, { derived: false });
  if (parent && step && step.counts !== "to stop") parent.files.push(step);
  if (hasGlob(spelled)) {
    // `.env*` names `.env`, and `[id]` names itself if nothing matches it, whatever is on the disk.
    const shortest = spelled.replaceAll(`/${DEEP}`, "").replaceAll(STAR, "").replaceAll(BRACKET, "[");
    if (!hasGlob(shortest) && !/\/\.*(?:\/|$)/.test(shortest)) add(shortest);
  }
  if (remote || spelled.includes(UNKNOWN)) return;

  addThroughLinks(joined, spelled);
  const stored = access === "list" ? spelled : site.stored(spelled);
  if (stored !== spelled) {
    add(stored, { derived: false });
    addThroughLinks(stored, stored);
  }
  if (hasGlob(spelled) && access !== "list") {
    const changes = spelled.includes(DEEP) ? ({ counts: "to approve" } as const) : undefined;
    for (const match of expandGlob(stored, view, collector.budget) ?? [undefined]) {
      // A file that is named like an option would be taken for one.
      if (match === undefined || nameOf(match).startsWith("-")) add(UNKNOWN, { counts: "to approve" });
      if (match === undefined) continue;
      add(match, changes);
      addThroughLinks(match, match, changes);
    }
  }
  if (access === "read" && !counts)
    for (const path of reachedBy(stored, effect, collector)) add(path, { counts: "to approve", recursive: false });
  if (access === "delete" && view.moves.length)
    for (const path of moved().originsOf(spelled, view)) add(path, { operand: undefined, isNew: false });
  // What a script file is thought to do must not change how the rest of the line is judged.
  if (site.position.inScript) return;
  if (step?.isNew && mayBeNew) view.noteMade(spelled);
  note(effect, spelled, site.at(cwd));
}
