import {
  type CodeEffect,
  type Effect,
  ENV_FILE,
  type Origin,
  type RunEffect,
  type Streams,
} from "../../languages/effect.ts";
import { isWindowsShell } from "../../languages/index.ts";
import type { Language, Reader, Surroundings, Variables } from "../../languages/reader.ts";
import { factsAbout } from "../../programs/index.ts";
import type { Budget } from "../../text/limits.ts";
import { childOf, findUpwards, nameOf, normalise } from "../../text/paths.ts";
import { isEnvFileName } from "../../text/secret-names.ts";
import { DEEP, hasGap, hasGlob, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import { joinOnDrives, respell } from "../locations.ts";
import type { RunStep, Step } from "../step.ts";
import type { Collector, Draft } from "./collector.ts";
import { addDoubt } from "./collector.ts";
import type { FileView } from "./file-view.ts";
import { expandGlob } from "./globs.ts";
import { findDeep } from "./tree.ts";

const letterCase = (): typeof import("./letter-case.ts") => require("./letter-case.ts");

/** How a part of a call comes to run. */
interface Position {
  /** The text that a step here is shown by. */
  readonly source: string;
  /** The command that runs it. */
  readonly parent: Draft<RunStep> | undefined;
  readonly cwd: string;
  readonly stdin: Word | undefined;
  readonly streams: Streams;
  readonly variables: Variables;
  readonly remote: boolean;
  /** Where a program that is named without a path is found. */
  readonly origin: Origin;
  /** Where the unknown parts of the code came from. */
  readonly codeFrom: readonly string[];
  /** The language of the nearest shell around it. */
  readonly shell: Language | undefined;
  /** A shell of Windows has started it, however many others lie between. */
  readonly ignoresCase: boolean;
  /** Reads code in the shell that runs `eval` or `source`. */
  readonly inShell: Reader | undefined;
  /** This is the text of a task file, and not that of a script which one runs. */
  readonly inRecipe: boolean;
  /** It was found by way of a Python or JavaScript file. */
  readonly inScript: boolean;
  /** That text, before the task runner filled its variables in. */
  readonly written: string | undefined;
}

export const NO_VARIABLES: Variables = new Map();

/** One place in a call. Tables and readers see it as their surroundings. */
export class Site implements Surroundings {
  constructor(
    readonly collector: Collector,
    readonly position: Position,
  ) {}

  with(changes: Partial<Position>): Site {
    return new Site(this.collector, { ...this.position, ...changes });
  }

  get cwd(): string {
    return this.position.cwd;
  }

  get home(): string {
    return this.collector.machine.home;
  }

  get stdin(): Word | undefined {
    return this.position.stdin;
  }

  get variables(): Variables {
    return this.position.variables;
  }

  get isFollowed(): boolean {
    return this.collector.inside !== undefined;
  }

  get inWindowsShell(): boolean {
    return isWindowsShell(this.position.shell);
  }

  get budget(): Budget {
    return this.collector.budget;
  }

  /** The files, if they are this machine's. */
  private get view(): FileView | undefined {
    return this.position.remote ? undefined : this.collector.view;
  }

  /** Adds a step that arises here. */
  add<T extends Step>(step: T): T {
    const { inRecipe, written, parent } = this.position;
    if (inRecipe && parent && (step.kind === "unknown code" || step.kind === "unreadable"))
      addDoubt(parent, "a command in its task file is not known");
    return this.collector.add(written === undefined ? step : { ...step, written });
  }

  /** An absolute path, as it was spelled. */
  resolve({ shape }: Word): string {
    return normalise(respell(this.cwd, shape, this.collector.machine));
  }

  /** What an absolute path opens here. The shells of Windows ignore case, even if the hook's own system does not. */
  stored(path: string): string {
    return this.position.ignoresCase && this.view ? letterCase().asStored(path, this.collector) : path;
  }

  /** The same, without a search where the system finds the path itself. */
  private found(path: Word): string {
    const resolved = this.resolve(path);
    return this.position.ignoresCase && !this.view?.kindOf(resolved) ? this.stored(resolved) : resolved;
  }

  variable(name: string): Word | undefined {
    const inherited = this.position.remote ? undefined : this.collector.machine.env[name];
    const set = this.variables.get(name);
    if (set && (set.exported || inherited !== undefined)) return set.values[0];
    return typeof inherited === "string" ? word(inherited, [`$${name}`]) : undefined;
  }

  isZsh(): boolean {
    this.collector.dependsOnShell = true;
    return this.collector.asZsh;
  }

  familyOf(name: string): string | undefined {
    return factsAbout(name, this.collector.policy.programs)?.family;
  }

  at(cwd: string): Site {
    return cwd === this.cwd ? this : this.with({ cwd });
  }

  enter(target: Word): { directory: string; succeeds: boolean } {
    const directory = this.resolve(target);
    // A script usually enters what its earlier steps have made, which is not known here.
    return { directory, succeeds: this.isFollowed || this.view?.canEnter(directory) === true };
  }

  kindOf(path: Word): "file" | "directory" | undefined {
    return this.view?.kindOf(this.found(path));
  }

  absolute(path: Word): string {
    return this.view?.real(this.found(path)) ?? this.resolve(path);
  }

  contentsOf(path: Word): Word {
    const resolved = this.found(path);
    const from = isEnvFileName(nameOf(resolved)) ? ["cat", ENV_FILE] : ["cat"];
    return path.contents ?? this.view?.contentsOf(resolved) ?? { ...unknown(from), files: this.view ? [resolved] : [] };
  }

  read(path: string): string | undefined {
    return this.view?.read(normalise(path));
  }

  isChanged(path: string): boolean {
    return this.view?.isChanged(normalise(path)) === true;
  }

  glob(path: string): readonly string[] | undefined {
    const { view } = this;
    if (!view) return [];
    if (path.includes(DEEP)) return findDeep(normalise(path), view);
    return hasGlob(path) ? expandGlob(normalise(path), view, this.budget) : [normalise(path)];
  }

  repositoryRoot(): string | undefined {
    if (hasGap(this.cwd)) return undefined;
    return findUpwards(this.cwd, (directory) =>
      this.view?.kindOf(childOf(directory, ".git")) ? directory : undefined,
    );
  }

  git(args: readonly string[]): string | undefined {
    return this.view && !hasGap(this.cwd) ? this.collector.machine.git(this.cwd, args) : undefined;
  }
}

/** Where a call starts. */
export function startOf(source: string, cwd: string, collector: Collector): Site {
  return new Site(collector, {
    source,
    parent: undefined,
    cwd,
    stdin: undefined,
    streams: {},
    variables: NO_VARIABLES,
    remote: false,
    origin: "system",
    codeFrom: [],
    shell: undefined,
    ignoresCase: false,
    inShell: undefined,
    inRecipe: false,
    inScript: false,
    written: undefined,
  });
}

/** Where the command or code of an effect runs. */
export function siteFor({ place, cwd, variables }: RunEffect | CodeEffect, site: Site): Site {
  const moved =
    place === "host" || place === "container"
      ? site.with({
          remote: true,
          origin: "system",
          cwd: place === "host" ? site.home : UNKNOWN,
          variables: NO_VARIABLES,
        })
      : site.with({ origin: place ?? site.position.origin, variables: variables ?? site.variables });
  return cwd ? moved.at(normalise(joinOnDrives(moved.cwd, cwd.shape, site.collector.machine))) : moved;
}

/** Adds the steps for an effect, and returns what it prints. */
export type Apply = (effect: Effect, site: Site) => Word;
