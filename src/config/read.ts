import { statSync } from "node:fs";
import { messageOf, readExactText } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import type { Deadline } from "../text/deadline.ts";
import { Invalid } from "../text/schema.ts";
import { cachedOutline, fillIn } from "./outline.ts";
import { runConfig } from "./runtime.ts";
import { isTrusted } from "./trust.ts";
import { type Contents, validate } from "./validate.ts";

export type Scope = "project" | "global" | "named";

export interface ConfigFile extends Contents {
  readonly path: string;
  readonly scope: Scope;
  readonly trusted: boolean;
  /** The files that ran when it was loaded. */
  readonly imports: readonly string[];
}

const MAX_BYTES = 5_000_000;
const NOTHING: Contents = {
  rules: [],
  noDefaults: false,
  overrides: {},
  settings: {},
  programs: {},
  mayHang: false,
  problems: [],
};

function failure(file: string, thrown: unknown): Contents {
  // Bun reports several syntax errors as one AggregateError.
  const error: unknown = Object(thrown).errors?.[0] ?? thrown;
  const { lineOf, lineOfError }: typeof import("./locate.ts") = require("./locate.ts");
  const line = error instanceof Invalid ? lineOf(file, error) : lineOfError(file, error);
  return { ...NOTHING, problems: [{ file, line, message: `It does not load: ${messageOf(error).split("\n")[0]}` }] };
}

function readUntrusted(source: string, file: string): Contents {
  const { NotPlainData, readOutline }: typeof import("./plain-data.ts") = require("./plain-data.ts");
  try {
    return validate(fillIn(readOutline(source, file)), file);
  } catch (error) {
    if (!(error instanceof NotPlainData)) throw error;
    const message = "It holds code and is not trusted, so it was not run. The user can review it with `nyolo trust`.";
    return { ...NOTHING, problems: [{ file, line: error.line, message }] };
  }
}

/** Runs a config only if it has to and may. Whatever goes wrong is among its problems. */
export async function readConfig(
  path: string,
  scope: Scope,
  places: Places,
  { deadline, beforeRunning }: { readonly deadline: Deadline; readonly beforeRunning?: (file: string) => void },
): Promise<ConfigFile> {
  let trusted = false;
  const result = (contents: Contents, imports: readonly string[] = []): ConfigFile => ({
    ...contents,
    path,
    scope,
    trusted,
    imports,
  });
  try {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size > MAX_BYTES)
      throw new Error(`a config must be a file of at most ${MAX_BYTES / 1e6} MB`);
    trusted = scope !== "project" || isTrusted(path, places);
    const source = readExactText(path);
    const outline = cachedOutline(source, path, places);
    if (outline) return result(validate(fillIn(outline), path));
    if (!trusted) return result(readUntrusted(source, path));
    beforeRunning?.(path);
    const { exports, files } = await runConfig(path, deadline);
    return result(validate(exports, path), files);
  } catch (error) {
    return result(failure(path, error));
  }
}
