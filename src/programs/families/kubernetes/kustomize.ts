import { doubt, type Effect } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { joinPath } from "../../../text/paths.ts";
import { word } from "../../../text/word.ts";
import type { Invocation } from "../../invocation.ts";
import type { Program } from "../../program.ts";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
const MAX_DIRECTORIES = 50;

/** A `secretGenerator`, in the directory or in a base of it, prints the files that it names. */
function generatedSecrets({ operands }: Invocation, surroundings: Surroundings): Effect[] {
  const directories = new Set([surroundings.absolute(operands[0] ?? word("."))]);
  for (const directory of directories) {
    const text = NAMES.map((name) => surroundings.read(`${directory}/${name}`) ?? "").join("\n");
    if (text.includes("secretGenerator") || directories.size > MAX_DIRECTORIES)
      return [doubt("it may print generated secrets")];
    for (const [, base = ""] of text.matchAll(/(?:^[ \t]*- |[[,])[ \t"']*([\w./-]+)["']?[ \t]*(?=$|[,\]#])/gm))
      if (!/\.(?:ya?ml|json)$/.test(base)) directories.add(joinPath(directory, base));
  }
  return [];
}

export const kustomizeBuild: Program = {
  does: "check",
  operands: "load",
  options: "-o --output <overwrite>, --reorder <text>",
  effects: generatedSecrets,
};
