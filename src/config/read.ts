import { statSync } from "node:fs";
import { messageOf, readText } from "../system/files.ts";
import type { Places } from "../system/places.ts";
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

const MAX_UNTRUSTED_BYTES = 2_000_000;
const NOTHING: Contents = { rules: [], noDefaults: false, settings: {}, programs: {}, mayHang: false, problems: [] };

function failure(file: string, thrown: unknown): Contents {
  // Bun reports several syntax errors as one AggregateError.
  const error: unknown = Object(thrown).errors?.[0] ?? thrown;
  const line = require("./locate.ts").lineOfError(file, error);
  return { ...NOTHING, problems: [{ file, line, message: `It does not load: ${messageOf(error).split("\n")[0]}` }] };
}

function readUntrusted(file: string): Contents {
  const { NotPlainData, readPlainData }: typeof import("./plain-data.ts") = require("./plain-data.ts");
  const refuse = (cause: string, line?: number): Contents => {
    const message = `It ${cause} and is not trusted, so it was not run. The user can review it with \`nyolo trust\`.`;
    return { ...NOTHING, problems: [{ file, line, message }] };
  };
  const stats = statSync(file);
  if (!stats.isFile() || stats.size > MAX_UNTRUSTED_BYTES) return refuse("is no file of up to 2 MB");
  try {
    return validate(readPlainData(readText(file), file), file);
  } catch (error) {
    if (error instanceof NotPlainData) return refuse("holds code", error.line);
    throw error;
  }
}

/** Runs a config that may be run, and only reads one that may not. Whatever goes wrong is among its problems. */
export async function readConfig(
  path: string,
  scope: Scope,
  places: Places,
  beforeRunning?: () => void,
): Promise<ConfigFile> {
  let trusted = false;
  try {
    trusted = scope !== "project" || isTrusted(path, places);
    if (!trusted) return { ...readUntrusted(path), path, scope, trusted, imports: [] };
    beforeRunning?.();
    const { exports, files } = await runConfig(path);
    return { ...validate(exports, path), path, scope, trusted, imports: files };
  } catch (error) {
    return { ...failure(path, error), path, scope, trusted, imports: [] };
  }
}
