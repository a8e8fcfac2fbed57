import { readFileSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, extname, isAbsolute } from "node:path";
import { readRecord, sha256, writeRecord } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { resolveImport } from "./runtime.ts";
import { type TrustedFile, type TrustRecord, trustRecordOf, trustRecordPath } from "./trust.ts";

/** The text of each file but those of installed packages, by which `nyolo trust` shows what has changed. */
interface Texts {
  readonly version: 1;
  readonly texts: Readonly<Record<string, string>>;
}

export interface Snapshot extends Pick<Texts, "texts"> {
  readonly record: TrustRecord;
}

/** They lie apart from the record, which every hook call reads. */
function textsPath(config: string, places: Places): string {
  return trustRecordPath(config, places).replace(/json$/, "texts.json");
}

export function trustedTexts(config: string, places: Places): Texts["texts"] {
  return readRecord<Texts>(textsPath(config, places), 1)?.texts ?? {};
}

export function revokeTrust(config: string, places: Places): void {
  for (const path of [trustRecordPath(config, places), textsPath(config, places)]) rmSync(path, { force: true });
}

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
export function snapshot(config: string, always: boolean): Snapshot {
  const texts: Record<string, string> = {};
  const files: Record<string, TrustedFile> = {};
  const pending = [realpathSync.native(config)];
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
    files[path] = { sha256: sha256(bytes), imports };
    if (!/[\\/]node_modules[\\/]/.test(path)) texts[path] = text;
  }
  return {
    record: { version: 1, directory: realpathSync.native(dirname(config)), config: basename(config), always, files },
    texts,
  };
}

export function saveTrust(config: string, { record, texts }: Snapshot, places: Places): void {
  const shown: Texts = { version: 1, texts };
  writeRecord(textsPath(config, places), shown);
  writeRecord(trustRecordPath(config, places), record);
}

/** For a config that nyolo itself has just written. */
export function trustAsItIs(config: string, places: Places): void {
  saveTrust(config, snapshot(config, trustRecordOf(config, places)?.always ?? false), places);
}
