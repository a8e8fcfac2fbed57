import { join, posix } from "node:path";
import { readText } from "../system/files.ts";

declare const NYOLO_TYPES: string | undefined;

const ENTRY = "src/index";

function moduleName(file: string): string {
  return file === ENTRY ? "nyolo" : `nyolo/${file}`;
}

/** The package's types as one file, so that an editor needs nothing installed. A binary carries them. */
export function declarations(): string {
  if (typeof NYOLO_TYPES !== "undefined") return NYOLO_TYPES;
  const files = new Set([ENTRY]);
  const modules: string[] = [];
  for (const file of files) {
    const text = readText(join(import.meta.dir, "../../dist/types", `${file}.d.ts`))
      .replace(/^(export )?declare /gm, "$1")
      .replace(/(?<=from |import\()"(\.[^"]*)\.[jt]s"/g, (_, specifier: string) => {
        const imported = posix.join(posix.dirname(file), specifier);
        files.add(imported);
        return JSON.stringify(moduleName(imported));
      });
    modules.push(`declare module "${moduleName(file)}" {\n${text}}`);
  }
  return modules.join("\n");
}
