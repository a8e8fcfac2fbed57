import { isHarmless } from "../../programs/does.ts";
import { commandFor, type RunStep, type Step, typedCommand, wrappersOf } from "../step.ts";
import type { Scene } from "./query.ts";

const MAX_SCRIPT_BYTES = 1_000_000;
const LENGTH = 24;

const checksums = new WeakMap<RunStep, string>();

/** The command in the line that a step lies in or belongs to. A redirect in the line belongs to none. */
function ownerOf(step: Step): RunStep | undefined {
  if (step.inside) return typedCommand(step.inside);
  return step.kind === "file" && !step.operand ? undefined : commandFor(step);
}

function essenceOf(step: Step, { machine }: Scene): unknown {
  if (step.kind === "file") return step.derived ? undefined : [step.access, step.path];
  if (step.kind !== "run") return [step.kind, step.source];
  const script = step.script && machine.disk.read(step.script, MAX_SCRIPT_BYTES)?.replaceAll("\r\n", "\n");
  return [step.words.map(({ shape }) => shape), step.cwd, [...step.variables], step.redirectedBy, step.origin, script];
}

/** An earlier part of the line may change a script before it runs. */
function mayBeRewritten(owner: RunStep, { steps }: Scene): boolean {
  const scripts = steps.flatMap((step) => (step.kind === "run" && step.script) || []);
  const wrappers = wrappersOf(owner);
  return steps.slice(0, steps.indexOf(owner)).some((step) => {
    if (step.kind === "run") return !wrappers.includes(step) && !(step.does.length && step.does.every(isHarmless));
    if (step.kind !== "file" || step.access === "read" || step.access === "list") return false;
    return step.location !== "temp" || scripts.includes(step.path);
  });
}

/** Of a typed command and all that it was found to run. Nothing, if no script was followed from it. */
export function checksumOf(step: Step, scene: Scene): string | undefined {
  const owner = ownerOf(step);
  if (!owner || !scene.steps.some(({ inside }) => inside === owner) || mayBeRewritten(owner, scene)) return undefined;
  if (!checksums.has(owner)) {
    const parts = scene.steps.filter((each) => ownerOf(each) === owner).map((each) => essenceOf(each, scene));
    const { projectRoot, sha256 } = scene.machine;
    // It holds in every clone of the project.
    const text = JSON.stringify(parts.filter(Boolean)).replaceAll(projectRoot ?? "\0", "\0");
    checksums.set(owner, sha256(text).slice(0, LENGTH));
  }
  return checksums.get(owner);
}
