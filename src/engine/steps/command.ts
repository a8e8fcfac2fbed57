import { directoryChanges, effectsOf, isDryRun } from "../../programs/effects.ts";
import { factsAbout, unversioned } from "../../programs/index.ts";
import { parseArguments } from "../../programs/options.ts";
import type { CodeEffect, Effect, Invocation, Origin, Place, RunEffect, Surroundings } from "../../programs/program.ts";
import { file } from "../../programs/program.ts";
import { statementsOf } from "../../programs/statements.ts";
import { interpret } from "../../shell/interpret.ts";
import type { Command, Observer, Redirect } from "../../shell/observer.ts";
import { ARGUMENTS, assign, childState, initialState, type State } from "../../shell/state.ts";
import { display, hasGap, joinWords, sourcesOf, UNKNOWN, unknown, type Word, word } from "../../shell/word.ts";
import { childOf, joinPath, locate, nameOf, normalise, parentOf } from "../paths.ts";
import type { FileStep, RunStep } from "../step.ts";
import type { Collector, Site } from "./collector.ts";
import { addFileSteps } from "./files.ts";
import { originOf, redirectingVariables } from "./identity.ts";

/** What the commands of one shell, or of one wrapper, have in common. */
interface Setting {
  readonly parent: RunStep | undefined;
  readonly remote: boolean;
  readonly origin: Origin;
  /** Where the unknown parts of the shell's own text came from. */
  readonly codeFrom: readonly string[];
}

/** It is not a known name, or even a path to some script. */
function isUnknownProgram({ shape }: Word): boolean {
  const name = nameOf(shape);
  return hasGap(name) && !/\.\w+$/.test(name) && (shape === name || /^[/\uFDD0]/.test(shape));
}

function onlyRunsOthers({ facts, options, ambiguous, program }: Invocation, effects: readonly Effect[], origin: Origin): boolean {
  if (!facts?.transparent || ambiguous || !options.every(({ listed }) => listed)) return false;
  const runs = effects.some((effect) => effect.kind === "run" || (effect.kind === "code" && !effect.piped));
  return (runs || program === "eval") && (origin === "system" || origin === facts.runsIn);
}

/** Turns what one shell reports into steps, and follows the commands that those commands run. */
export class CommandSteps implements Observer {
  private latest: RunStep | undefined;

  constructor(
    private readonly collector: Collector,
    private readonly setting: Setting = { parent: undefined, remote: false, origin: "system", codeFrom: [] },
  ) {}

  runs({ words, source, state, stdin }: Command): Word {
    const { collector, setting } = this;
    const { parent, remote } = setting;
    const [name = word(""), ...args] = words;
    if (isUnknownProgram(name)) {
      collector.add({ kind: "unknown code", source, parent, from: name.from.length ? name.from : setting.codeFrom });
      return unknown(sourcesOf(words));
    }
    // In zsh, `=name` is the path of that program.
    const program = unversioned(nameOf(name.shape).replace(/^=(?=\w)/, ""));
    const invocation = parseArguments(program, factsAbout(program), args);
    const cwd = directoryChanges(invocation).reduce((from, { shape }) => normalise(joinPath(from, shape)), state.cwd);
    const surroundings = this.surroundings(cwd, stdin);
    const effects = effectsOf(invocation, surroundings);
    const origin = originOf(name.shape, state.cwd, collector.machine, setting.origin);
    const redirectedBy = [...(parent?.redirectedBy ?? []), ...redirectingVariables(state)];
    const opaque = effects.some(({ kind }) => kind === "opaque");
    const files: FileStep[] = [];
    const step = collector.add<RunStep>({
      kind: "run",
      source,
      parent,
      words,
      program,
      invocation,
      cwd,
      directory: locate(remote || hasGap(cwd) ? cwd : collector.view.real(cwd), collector.machine, remote),
      origin,
      redirectedBy,
      fedBy: sourcesOf([...words, stdin]),
      remote,
      dryRun: isDryRun(invocation),
      opaque,
      transparent: !opaque && !redirectedBy.length && onlyRunsOthers(invocation, effects, origin),
      files,
    });
    this.latest = step;

    const site = { source, parent: step, cwd, remote };
    const inner = { ...state, cwd };
    const printed: Word[] = [];
    for (const effect of effects) {
      if (effect.kind === "file") {
        const added = addFileSteps(effect, effect.operand ?? effect.path, site, collector);
        if (added && effect.certainty !== "guessed") files.push(added);
      } else if (effect.kind === "run") {
        printed.push(this.follow(effect, step, inner, stdin));
      } else if (effect.kind === "code") {
        printed.push(this.readCode(effect, step, inner, stdin));
      }
    }
    // A script that the line has just written or downloaded.
    const script = name.shape.includes("/") && !remote && collector.view.contentsOf(normalise(joinPath(state.cwd, name.shape)));
    if (script) {
      const language = /^#!(?!.*sh\b)/.test(script.shape) ? "other" : "shell";
      this.readCode({ kind: "code", language, text: script, args: words, piped: true }, step, inner, stdin);
    }
    if (step.transparent && printed.length === 1 && printed[0]) return printed[0];
    const output = (origin === "system" && invocation.facts?.prints?.(invocation, surroundings)) || unknown();
    if (output.value !== undefined || output.file) return output;
    return { ...output, from: sourcesOf([unknown([program]), output, unknown(step.fedBy), ...printed]) };
  }

  private surroundings(cwd: string, stdin: Word | undefined): Surroundings {
    const { view } = this.collector;
    const { remote } = this.setting;
    const absolute = ({ shape }: Word): string => normalise(joinPath(cwd, shape));
    return {
      stdin,
      cwd,
      absolute: (path) => (remote ? absolute(path) : view.real(absolute(path))),
      kindOf: (path) => (remote ? undefined : view.kindOf(absolute(path))),
      contentsOf: (path) => path.contents ?? (remote ? undefined : view.contentsOf(absolute(path))) ?? { ...unknown(["cat"]), file: absolute(path) },
      repositoryRoot: () => {
        for (let directory = cwd; !remote && !hasGap(cwd) && directory !== "/"; directory = parentOf(directory)) {
          if (view.kindOf(childOf(directory, ".git"))) return directory;
        }
        return undefined;
      },
    };
  }

  /** The observer and state for what `parent` runs. */
  private enter(parent: RunStep, state: State, place: Place | undefined, codeFrom = this.setting.codeFrom): [CommandSteps, State] {
    const leaves = place === "host" || place === "container";
    const origin = leaves ? "system" : (place ?? this.setting.origin);
    const steps = new CommandSteps(this.collector, { parent, remote: leaves || this.setting.remote, origin, codeFrom });
    return [steps, leaves ? initialState(place === "host" ? state.home : UNKNOWN, state.home) : childState(state)];
  }

  private follow(effect: RunEffect, parent: RunStep, outer: State, stdin: Word | undefined): Word {
    let [steps, state] = this.enter(parent, outer, effect.place);
    if (effect.cwd) state = { ...state, cwd: normalise(joinPath(state.cwd, effect.cwd.shape)) };
    for (const { shape, from } of effect.environment ?? []) {
      const equals = shape.indexOf("=");
      state = assign(state, shape.slice(0, equals), [word(shape.slice(equals + 1), from)], true);
    }
    const { words } = effect;
    const source = display(joinWords(words, " ").shape);
    this.collector.budget.spend(words.length, source.length);
    return this.collector.budget.nested(() => steps.runs({ words, source, state, stdin: effect.detached ? undefined : stdin }));
  }

  private readCode({ language, text, args, place, piped }: CodeEffect, parent: RunStep, outer: State, stdin: Word | undefined): Word {
    const { collector } = this;
    const { source } = parent;
    if (text.file) return unknown();
    if (language === "sql" || language === "mongo" || language === "redis") {
      for (const statement of statementsOf(language, text.shape)) collector.add({ kind: "statement", source, parent, statement });
    } else if (language === "shell") {
      const [steps, state] = this.enter(parent, outer, place, text.from);
      if (text.shape.includes(UNKNOWN)) this.doubts(source, "part of the code that it runs is not known");
      const started = args ? assign(state, ARGUMENTS, args.slice(1)) : state;
      return interpret(text.shape, args?.[0] ? assign(started, "0", [args[0]]) : started, piped ? undefined : stdin, steps, collector.budget);
    } else if (text.shape.trimStart().startsWith(UNKNOWN)) {
      collector.add({ kind: "unknown code", source, parent, from: text.from });
    }
    return unknown(text.from);
  }

  calls({ words, source }: Command): void {
    if (factsAbout(words[0]?.shape ?? "")) this.doubts(source, "a function has taken this program's name");
  }

  evaluates(code: Word): Observer {
    if (code.shape.includes(UNKNOWN)) this.doubts(this.latest?.source ?? "eval", "part of the code that it runs is not known");
    return new CommandSteps(this.collector, { ...this.setting, parent: this.latest, codeFrom: code.from });
  }

  private site({ source, state }: Redirect): Site {
    return { source, parent: undefined, cwd: state.cwd, remote: this.setting.remote };
  }

  reads(redirect: Redirect): Word {
    addFileSteps(file("read", redirect.target), undefined, this.site(redirect), this.collector);
    return redirect.target.value === "/dev/null" ? word("") : this.surroundings(redirect.state.cwd, undefined).contentsOf(redirect.target);
  }

  writes(redirect: Redirect, mode: "append" | "replace", contents: Word): void {
    const effect = file(mode === "append" ? "write" : "overwrite", redirect.target, { becomes: { contents } });
    addFileSteps(effect, undefined, this.site(redirect), this.collector);
  }

  cannotRead(source: string, cause: string): void {
    this.collector.add({ kind: "unreadable", source, parent: this.setting.parent, cause });
  }

  doubts(source: string, cause: string): void {
    this.collector.add({ kind: "doubtful", source, parent: this.setting.parent, cause });
  }

  enters(target: Word, { cwd }: State): { directory: string; succeeds: boolean } {
    const directory = normalise(joinPath(cwd, target.shape));
    return { directory, succeeds: !this.setting.remote && this.collector.view.canEnter(directory) };
  }
}
