import type { RunStep } from "../src/engine/step.ts";
import { among, flag, list, name, object } from "../src/text/schema.ts";
import type { Preset } from "./preset.ts";

export interface Parameter {
  /** Its option in `nyolo add`. */
  readonly option: string;
  readonly summary: string;
  /** It is true or false. Other parameters are lists of names. */
  readonly isFlag?: boolean;
  readonly choices?: readonly string[];
  /** The preset approves nothing while this list is empty. */
  readonly needed?: boolean;
}

export interface Definition<Options> {
  readonly exportName: string;
  readonly summary: string;
  readonly parameters: { readonly [Key in keyof Options]-?: Parameter };
  /** The narrowest options that may approve a command, best first. A suggestion counts only once it has been tried. */
  readonly guesses?: (command: RunStep) => readonly Options[];
}

/** An opt-in preset. Calling it gives its rules. */
export type Configurable<Options = Record<string, unknown>> = ((options?: Options) => Preset) & Definition<Options>;

export function configurable<Options extends object>(
  definition: Definition<Options>,
  build: (options: Partial<Options>) => Preset,
): Configurable<Options> {
  const parameters: [string, Parameter][] = Object.entries(definition.parameters);
  const preset = (options: Partial<Options> = {}): Preset => {
    const checks = parameters.map(([key, { isFlag, choices }]) => [
      key,
      isFlag ? flag : list(choices ? among(choices) : name),
    ]);
    object(Object.fromEntries(checks))(options, `${definition.exportName}()`);
    const isEmpty = parameters.some(
      ([key, { needed }]) => needed && !(Reflect.get(options, key) as unknown[] | undefined)?.length,
    );
    return isEmpty ? [] : build(options);
  };
  return Object.assign(preset, definition);
}

/** For a preset without parameters: it is worth trying on these programs. */
export function forPrograms(names: string): (command: RunStep) => readonly object[] {
  return ({ program }) => (names.split(" ").includes(program) ? [{}] : []);
}
