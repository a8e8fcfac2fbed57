import type { Stream } from "../languages/effect.ts";
import { TRACES } from "../programs/program.ts";
import { joinPath, nameOf, normalise } from "../text/paths.ts";
import { isSecretName } from "../text/secret-names.ts";
import { sourcesOf } from "../text/word.ts";
import { changesFile } from "./extent.ts";
import type { Scene } from "./match/query.ts";
import { plainNamesIn } from "./secrets/settings.ts";
import { secretLines } from "./secrets/variables.ts";
import { FATES, type Fate, type FileStep, isFilter, type RunStep, type Step } from "./step.ts";

// Follows values through pipes, substitutions and variables. Whatever can't be followed counts as shown.

const MAX_STEPS = 2_000;
const MAX_FILE_BYTES = 100_000;

function worst(fates: readonly Fate[]): Fate {
  return FATES.findLast((fate) => fates.includes(fate)) ?? "hidden";
}

const OTHER_OUTPUT = /\/dev\/(?:std(?:out|err)|tty|console|(?:fd|pts)\/)|\/proc\/[^/]+\/fd\//;

/** It is given a stream to write to besides its own output, as `tee /dev/stderr` is. */
function printsAside({ invocation, cwd, source }: RunStep): boolean {
  const onlyReadsCommands = !source.includes(">(");
  return invocation.args.some(
    ({ shape, contents }) =>
      !(contents && onlyReadsCommands) && OTHER_OUTPUT.test(`${shape} ${normalise(joinPath(cwd, shape))}`),
  );
}

class Flow {
  private readonly commands: readonly RunStep[];
  private readonly visited = new Set<RunStep | string>();

  constructor(
    private readonly scene: Scene,
    /** The values come in `NAME=value` lines, whose names are no secret. */
    private readonly hasNames: boolean,
    /** The variables that are known to get no secret. */
    private readonly plainNames: readonly string[] = [],
  ) {
    this.commands = scene.steps.filter((step) => step.kind === "run");
  }

  private once(key: RunStep | string, follow: () => Fate): Fate {
    if (this.visited.has(key)) return "hidden";
    this.visited.add(key);
    return follow();
  }

  private after(command: RunStep): RunStep[] {
    return this.commands.slice(this.commands.indexOf(command) + 1);
  }

  /** What a command does with values that reach it. `lines` are the secret ones, where those are known. */
  through(command: RunStep, arrival: Fate, lines?: readonly string[]): Fate {
    const { invocation, files, transparent } = command;
    const { builtin, echoes, secretInput, selects, hides } = invocation.facts ?? {};
    if (builtin && !echoes) return this.loadedBy(command);
    const inner = this.commands.filter(({ parent }) => parent === command);
    if (inner.length && arrival === "passed") return this.loadedBy(command);
    if (transparent) return worst(inner.map((each) => this.through(each, arrival, lines)));
    if (!isFilter(command)) return secretInput && arrival === "piped" ? "passed" : arrival;
    if (printsAside(command)) return "shown";
    const left = lines?.filter((line) => selects?.(invocation, line) ?? true);
    const hidden = hides?.(invocation);
    if (left?.length === 0 || hidden === "all" || (hidden && this.hasNames)) return "hidden";
    return worst([files.some(changesFile) ? "stored" : "hidden", this.printedBy(command, left)]);
  }

  printedBy(command: RunStep, lines?: readonly string[]): Fate {
    const { output } = command.streams;
    return this.once(command, () => {
      if (output?.kind === "pipe") return this.down(output, command.program, lines);
      if (output?.kind === "substitution") return this.inWords(command.program, command);
      return output?.kind === "nowhere" ? "hidden" : output?.kind === "file" ? "stored" : "shown";
    });
  }

  down(stream: Stream, producer: string, lines?: readonly string[]): Fate {
    const readers = new Set(this.commands.filter(({ streams }) => streams.input === stream));
    const direct = [...readers].filter(({ parent }) => !parent || !readers.has(parent));
    if (!direct.length) return "shown";
    // The shell's own commands can only read their input into variables.
    return worst(
      direct.map((each) =>
        each.invocation.facts?.builtin ? this.inWords(producer, each) : this.through(each, "piped", lines),
      ),
    );
  }

  /** A word that holds a program's output has that program among its sources. */
  private inWords(producer: string, from: RunStep): Fate {
    const holdsIt = ({ words, stdin, streams }: RunStep): boolean =>
      sourcesOf([...words, ...words.map(({ contents }) => contents), streams.input ? undefined : stdin]).includes(
        producer,
      );
    return this.once(producer, () =>
      worst([
        this.loadedBy(from),
        ...this.after(from).flatMap((each) => (holdsIt(each) ? this.through(each, "passed") : [])),
      ]),
    );
  }

  /** From this command on, any variable that the client does not have may hold the values. */
  private loadedBy(loader: RunStep): Fate {
    return this.once("", () => {
      if (this.commands.some(({ shows }) => shows.includes(TRACES))) return "shown";
      const { env } = this.scene.machine;
      const isPlain = (name: string, { variables }: RunStep): boolean =>
        this.plainNames.includes(name) &&
        sourcesOf(variables.get(name)?.values ?? []).every((each) => each === `$${name}`);
      const mayHoldOne = (name: string, command: RunStep): boolean =>
        name === "*" || isSecretName(name) || (!command.inside && env[name] === undefined && !isPlain(name, command));
      const printsOne = (command: RunStep): boolean => command.shows.some((name) => mayHoldOne(name, command));
      return worst(this.after(loader).flatMap((each) => (printsOne(each) ? this.printedBy(each) : [])));
    });
  }
}

function fateOfFile({ path, parent, feeds }: FileStep, scene: Scene): Fate {
  const text = scene.machine.disk.read(path, MAX_FILE_BYTES) ?? "";
  // A key that spans lines has no name in front of most of them.
  const hasNames = !/^[\w+/]{40,}=*\r?$/m.test(text);
  // Only `source` is sure to give each value the name that it has in the file.
  const flow = new Flow(scene, hasNames, parent?.invocation.facts?.builtin ? plainNamesIn(text) : []);
  if (feeds) return flow.down(feeds, "cat");
  if (!parent) return "shown";
  const copies = parent.files.filter(changesFile);
  const isKeptAlike = (copy: FileStep): boolean => copy.location === "project" && nameOf(copy.path) === nameOf(path);
  if (copies.length && parent.invocation.facts?.contained && copies.every(isKeptAlike)) return "hidden";
  return flow.through(parent, "shown");
}

/** What becomes of the contents of a file that is read, or of what a command prints. */
export function fateOf(step: Step, scene: Scene): Fate {
  if (scene.steps.length > MAX_STEPS) return "shown";
  if (step.kind === "file") return fateOfFile(step, scene);
  if (step.kind !== "run") return "shown";
  const isDump = step.shows.includes("*");
  const lines = isDump ? secretLines(step, scene.machine) : undefined;
  return new Flow(scene, isDump).printedBy(step, lines);
}
