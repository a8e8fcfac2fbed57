import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { exists, readRecord, sha256 } from "../system/files.ts";
import type { Places } from "../system/places.ts";
import { resolveImport } from "./runtime.ts";

export interface TrustedFile {
  readonly sha256: string;
  /** Where each import led. A new file could otherwise take an import over without changing a trusted one. */
  readonly imports: Readonly<Record<string, string | null>>;
}

/** What the user has trusted in one directory. */
export interface TrustRecord {
  readonly version: 1;
  readonly directory: string;
  /** The config's file name. */
  readonly config: string;
  readonly always: boolean;
  /** By real path. */
  readonly files: Readonly<Record<string, TrustedFile>>;
}

export function trustRecordPath(config: string, places: Places): string {
  return join(places.state, "trust", `${sha256(realpathSync.native(dirname(config)))}.json`);
}

export function trustRecordOf(config: string, places: Places): TrustRecord | undefined {
  return readRecord<TrustRecord>(trustRecordPath(config, places), 1);
}

function isUnchanged(path: string, { sha256: hash, imports }: TrustedFile): boolean {
  if (!exists(path) || sha256(readFileSync(path)) !== hash) return false;
  return Object.entries(imports).every(([specifier, target]) => (resolveImport(specifier, path) ?? null) === target);
}

export function isTrusted(config: string, places: Places): boolean {
  const record = trustRecordOf(config, places);
  if (!record || record.always) return record !== undefined;
  if (record.config !== basename(config) || !Object.hasOwn(record.files, realpathSync.native(config))) return false;
  return Object.entries(record.files).every(([path, file]) => isUnchanged(path, file));
}
