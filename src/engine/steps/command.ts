import type { InlineProgram } from "../../languages/inline/calls.ts";
import { interpret } from "../../languages/shell/interpret.ts";
import type { Command, Observer, Redirect } from "../../languages/shell/observer.ts";
import { ARGUMENTS, assign, childState, initialState, type State } from "../../languages/shell/state.ts";
import { includedFiles, statementsOf } from "../../languages/statements.ts";
import { directoryChanges, effectsOf, isDryRun } from "../../programs/effects.ts";
import { factsAbout, unversioned } from "../../programs/index.ts";
import { parseArguments } from "../../programs/options.ts";
import type { CodeEffect, Effect, Invocation, Origin, Place, RunEffect, Surroundings } from "../../programs/program.ts";
import { file } from "../../programs/program.ts";
import { joinPath, locate, nameOf, normalise, respell } from "../../text/paths.ts";
import { display, hasGap, joinWords, sourcesOf, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import type { FileStep, RunStep } from "../step.ts";
import type { Collector, Site } from "./collector.ts";
import { addFileSteps } from "./files.ts";
import { originOf, redirectingVariables } from "./identity.ts";
import { inlineProgramOf, scriptRunAs } from "./scripts.ts";
import { surroundingsAt } from "./surroundings.ts";

/** What the commands of one shell, or of one wrapper, have in common. */
interface Setting {
  readonly parent: RunStep | undefined;
  readonly remote: boolean;
  readonly origin: Origin;
  /** Where the unknown parts of the shell's own text came from. */
  readonly codeFrom: readonly string[];
}

/** A command that is running, with what its effects need. */
interface Running {
  readonly step: RunStep;
  readonly state: State;
  readonly surroundings: Surroundings;
}

/** It is not a known name, or even a path to some script. */
function isUnknownProgram({ shape }: Word): boolean {
  const name = nameOf(shape);
  return hasGap(name) && !/\.\w+$/.test(name) && (shape === name || /^[/\uFDD0]/.test(shape));
}

function onlyRunsOthers(
  { facts, options, ambiguous, program }: Invocation,
  effects: readonly Effect[],
  origin: Origin,
): boolean {
  if (!facts?.transparent || ambiguous || !options.every(({ listed }) => listed)) return false;
  const runs = effects.some(
    (effect) =>
      effect.kind === "run" ||
      (effect.kind === "code" && effect.language === "shell" && !effect.piped && !effect.followed),
  );
  return (runs || program === "eval") && (origin === "system" || origin === facts.runsIn);
}

/** Turns what one shell reports into steps, and follows the commands that those commands run. */
export class CommandSteps implements Observer {
  private latest: RunStep | undefined;

  constructor(
    private readonly collector: Collector,
    private readonly setting: Setting = { parent: undefined, remote: false, origin: "system", codeFrom: [] },
  ) {}

  get skipsDeadCode(): boolean {
    return this.collector.inside !== undefined;
  }

  runs({ words, source, state, stdin }: Command): Word {
    const { collector, setting } = this;
    const { parent, remote } = setting;
    const { machine, view } = collector;
    const [name = word(""), ...args] = words;
    if (isUnknownProgram(name)) {
      collector.add({ kind: "unknown code", source, parent, from: name.from.length ? name.from : setting.codeFrom });
      return unknown(sourcesOf(words));
    }
    // In zsh, `=name` is the path of that program.
    const program = unversioned(nameOf(name.shape).replace(/^=(?=\w)/, ""), machine.platform !== "linux");
    const invocation = parseArguments(program, factsAbout(program, collector.programs), args);
    const cwd = directoryChanges(invocation).reduce(
      (from, { shape }) => normalise(respell(from, shape, machine)),
      state.cwd,
    );
    const surroundings = surroundingsAt(cwd, stdin, remote, collector);
    const effects = effectsOf(invocation, surroundings);
    const origin = originOf(name.shape, state.cwd, machine, setting.origin);
    const redirectedBy = [...(parent?.redirectedBy ?? []), ...redirectingVariables(state)];
    const opaque = effects.some(({ kind }) => kind === "opaque");
    const isPath = name.shape.includes("/") && origin !== "system";
    const script = effects.find((effect) => effect.kind === "file" && effect.runs);
    const scriptPath =
      isPath && !invocation.facts
        ? word(joinPath(state.cwd, name.shape))
        : script?.kind === "file"
          ? script.path
          : undefined;
    const inline = inlineProgramOf(effects, surroundings, state.home);
    const files: FileStep[] = [];
    const step = collector.add<RunStep>({
      kind: "run",
      source,
      parent,
      words,
      program,
      invocation,
      cwd,
      directory: locate(remote || hasGap(cwd) ? cwd : view.real(cwd), machine, remote),
      origin,
      redirectedBy,
      fedBy: sourcesOf([...words, stdin]),
      remote,
      dryRun: isDryRun(invocation),
      opaque,
      transparent: !opaque && !redirectedBy.length && onlyRunsOthers(invocation, effects, origin),
      script: scriptPath && !remote && !hasGap(scriptPath.shape) ? surroundings.absolute(scriptPath) : undefined,
      imports: inline?.imports,
      files,
    });
    this.latest = step;

    const running = { step, state: cwd === state.cwd ? state : { ...state, cwd }, surroundings };
    const own =
      isPath && !remote && origin !== "npm"
        ? scriptRunAs(words, word(joinPath(state.cwd, name.shape)), surroundings)
        : [];
    const printed = this.apply(own.length ? [...effects, ...own] : effects, running, files);
    this.applyInline(inline ?? inlineProgramOf(own, surroundings, state.home), running);
    if (step.transparent && printed.length === 1 && printed[0]) return printed[0];
    const output = (origin === "system" && invocation.facts?.prints?.(invocation, surroundings)) || unknown();
    if (output.value !== undefined || output.files) return output;
    return { ...output, from: sourcesOf([unknown([program]), output, unknown(step.fedBy), ...printed]) };
  }

  /** Adds the steps for a command's effects, and returns what the commands among them print. */
  private apply(effects: readonly Effect[], running: Running, files: FileStep[] = []): Word[] {
    const { step } = running;
    const site = { source: step.source, parent: step, cwd: step.cwd, remote: step.remote };
    const printed: Word[] = [];
    for (const effect of effects) {
      if (effect.kind === "file") {
        const added = addFileSteps(effect, effect.operand ?? effect.path, site, this.collector);
        if (added && effect.certainty !== "guessed") files.push(added);
      } else if (effect.kind === "run") {
        printed.push(this.runWrapped(effect, running));
      } else if (effect.kind === "code") {
        printed.push(this.runCode(effect, running));
      }
    }
    return printed;
  }

  /** The files of code that only computes need approval like any others. The rest is read like a script. */
  private applyInline(inline: InlineProgram | undefined, running: Running): void {
    if (inline?.imports) this.apply(inline.effects, running);
    else if (inline?.effects.length)
      this.collector.follow(running.step, `${this.collector.steps.length}`, () => this.apply(inline.effects, running));
  }

  /** The observer and state for what a command runs. */
  private enter(
    { step, state }: Running,
    place: Place | undefined,
    cwd: Word | undefined,
    codeFrom = this.setting.codeFrom,
  ): [CommandSteps, State] {
    const leaves = place === "host" || place === "container";
    const origin = leaves ? "system" : (place ?? this.setting.origin);
    const steps = new CommandSteps(this.collector, {
      parent: step,
      remote: leaves || this.setting.remote,
      origin,
      codeFrom,
    });
    const entered = leaves ? initialState(place === "host" ? state.home : UNKNOWN, state.home) : childState(state);
    return [steps, cwd ? { ...entered, cwd: normalise(joinPath(entered.cwd, cwd.shape)) } : entered];
  }

  private runWrapped(effect: RunEffect, running: Running): Word {
    let [steps, state] = this.enter(running, effect.place, effect.cwd);
    for (const { shape, from } of effect.environment ?? []) {
      const equals = shape.indexOf("=");
      state = assign(state, shape.slice(0, equals), [word(shape.slice(equals + 1), from)], true);
    }
    const { words } = effect;
    const source = display(joinWords(words, " ").shape);
    const stdin = effect.detached ? undefined : running.surroundings.stdin;
    this.collector.budget.spend(words.length, source.length);
    return this.collector.budget.nested(() => steps.runs({ words, source, state, stdin }));
  }

  private runCode(effect: CodeEffect, running: Running): Word {
    const { collector } = this;
    const { language, text, args, place, cwd, piped } = effect;
    const { step: parent, surroundings } = running;
    const { source } = parent;
    const isQuery = language === "sql" || language === "mongo" || language === "redis";
    if (text.files) {
      for (const path of isQuery || language === "shell" ? text.files.flatMap(surroundings.glob) : []) {
        const contents = collector.view.read(path);
        if (contents !== undefined) this.runCode({ ...effect, text: word(contents), followed: true }, running);
        // A script that is named but missing runs nothing. Text that is piped in or substituted may be anything.
        else if (!isQuery && !(piped && args)) collector.add({ kind: "unknown code", source, parent, from: text.from });
      }
    } else if (effect.followed) {
      const key = [
        language,
        place,
        cwd?.shape ?? parent.cwd,
        text.shape,
        ...(args ?? []).map(({ shape }) => shape),
      ].join("\0");
      collector.follow(parent, key, () => this.runCode({ ...effect, followed: false }, running));
    } else if (isQuery) {
      for (const statement of statementsOf(language, text.shape))
        collector.add({ kind: "statement", source, parent, statement });
      for (const path of includedFiles(text.shape))
        this.runCode({ ...effect, text: surroundings.contentsOf(word(path)), followed: true }, running);
    } else if (language === "shell") {
      const [steps, state] = this.enter(running, place, cwd, text.from);
      if (text.shape.includes(UNKNOWN)) this.doubts(source, "part of the code that it runs is not known");
      // Only the second reading of a line takes zsh at its word, so that each is read both ways.
      const shell = { ...state, isZsh: collector.asZsh && /^(?:zsh|source|\.)$/.test(parent.program) };
      const started = args ? assign(shell, ARGUMENTS, args.slice(1)) : shell;
      return interpret(
        text.shape,
        args?.[0] ? assign(started, "0", [args[0]]) : started,
        piped ? undefined : surroundings.stdin,
        steps,
        collector.budget,
      );
    } else if (text.shape.trimStart().startsWith(UNKNOWN)) {
      collector.add({ kind: "unknown code", source, parent, from: text.from });
    }
    return unknown(text.files ? undefined : text.from);
  }

  calls({ words, source }: Command): void {
    if (factsAbout(words[0]?.shape ?? "", this.collector.programs))
      this.doubts(source, "a function has taken this program's name");
  }

  evaluates(code: Word): Observer {
    if (code.shape.includes(UNKNOWN))
      this.doubts(this.latest?.source ?? "eval", "part of the code that it runs is not known");
    return new CommandSteps(this.collector, { ...this.setting, parent: this.latest, codeFrom: code.from });
  }

  private site({ source, state }: Redirect): Site {
    return { source, parent: undefined, cwd: state.cwd, remote: this.setting.remote };
  }

  reads(redirect: Redirect): Word {
    addFileSteps(file("read", redirect.target), undefined, this.site(redirect), this.collector);
    if (redirect.target.value === "/dev/null") return word("");
    return surroundingsAt(redirect.state.cwd, undefined, this.setting.remote, this.collector).contentsOf(
      redirect.target,
    );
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

  dependsOnShell(): void {
    this.collector.dependsOnShell ||= !this.collector.inside;
  }

  enters(target: Word, { cwd }: State): { directory: string; succeeds: boolean } {
    const { view, machine, inside } = this.collector;
    const directory = normalise(respell(cwd, target.shape, machine));
    // A script usually enters what its earlier steps have made, which is not known here.
    return { directory, succeeds: inside !== undefined || (!this.setting.remote && view.canEnter(directory)) };
  }
}
