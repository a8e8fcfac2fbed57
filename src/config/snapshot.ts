import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, extname, isAbsolute } from "node:path";
import { sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { resolveImport } from "./runtime.ts";
import { type TrustedFile, type TrustRecord, trustRecordOf, trustRecordPath } from "./trust.ts";

function specifiersIn(text: string, path: string): string[] {
  const extension = extname(path);
  if (!/^\.[cm]?[jt]sx?$|^$/.test(extension)) return [];
  try {
    const transpiler = new Bun.Transpiler({ loader: /^\.[cm]?ts$/.test(extension) ? "ts" : "tsx" });
    return transpiler.scanImports(text.replace(/^#!.*/, "")).map((found) => found.path);
  } catch {
    // A file that does not parse imports nothing, and the loader will say why.
    return [];
  }
}

/** A config and every file that it imports, as they are now. Nothing is run. */
export function snapshot(config: string, always: boolean): TrustRecord {
  const files: Record<string, TrustedFile> = {};
  const pending = [realpathSync(config)];
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    if (Object.hasOwn(files, path)) continue;
    const bytes = readFileSync(path);
    const text = new TextDecoder().decode(bytes);
    const imports: Record<string, string | null> = {};
    for (const specifier of specifiersIn(text, path)) {
      const target = specifier === "nyolo" ? specifier : resolveImport(specifier, path);
      // What is left are nyolo and the runtime's own modules.
      if (target !== undefined && !isAbsolute(target)) continue;
      imports[specifier] = target ?? null;
      if (target) pending.push(target);
    }
    files[path] = { sha256: sha256(bytes), imports, text: /[\\/]node_modules[\\/]/.test(path) ? undefined : text };
  }
  return { version: 1, directory: realpathSync(dirname(config)), config: basename(config), always, files };
}

export function saveTrust(config: string, record: TrustRecord, places: Places): void {
  writeRecord(trustRecordPath(config, places), record);
}

/** For a config that nyolo itself has just written. */
export function trustAsItIs(config: string, places: Places): void {
  saveTrust(config, snapshot(config, trustRecordOf(config, places)?.always ?? false), places);
}
