import { realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { writeRecord, writeWhole } from "../../system/files.ts";
import type { Places } from "../../system/places.ts";
import { noteUsed } from "./last-used.ts";
import { isCode, type Snapshot, snapshot } from "./snapshot.ts";
import { copyNameOf, type DirectoryRecord, directoryRecordPath, TrustStore, type Version } from "./store.ts";

/** Enough for the branches and worktrees that are in use. */
const KEPT_VERSIONS = 20;

const IMPORT = /(\b(?:from|import|require)\s*\(?\s*)(["'`])([^"'`\n]+)\2/g;

function withImportsOfCopies(bytes: Uint8Array, { files }: Version, index: number): Uint8Array | string {
  const { name = "", imports = {} } = files[index] ?? {};
  if (!isCode(name) || !Object.keys(imports).length) return bytes;
  return new TextDecoder().decode(bytes).replace(IMPORT, (whole, before: string, _, specifier: string) => {
    if (!Object.hasOwn(imports, specifier)) return whole;
    // What was missing must not be found in a directory above the copy.
    const target = imports[specifier] ?? null;
    return `${before}"./${target === null ? "missing" : copyNameOf(files, target)}"`;
  });
}

export function saveVersion({ record, contents }: Snapshot, store: TrustStore): void {
  for (const [index, bytes] of contents.entries()) {
    writeWhole(store.copyOf(record, index, "original"), bytes);
    writeWhole(store.copyOf(record, index, "runnable"), withImportsOfCopies(bytes, record, index));
  }
  writeRecord(join(store.path, `${record.id}.json`), record);
  noteUsed(record, store);
  for (const { id } of store.versions().slice(KEPT_VERSIONS))
    for (const name of [`${id}.json`, id]) rmSync(join(store.path, name), { recursive: true, force: true });
}

export function trustAlways(config: string, places: Places): void {
  const directory = realpathSync.native(dirname(config));
  const record: DirectoryRecord = { version: 1, directory, config: basename(config), always: true, files: {} };
  writeRecord(directoryRecordPath(directory, places), record);
}

/** For a config that nyolo itself has just written. */
export function trustAsItIs(config: string, places: Places): void {
  saveVersion(snapshot(config), new TrustStore(config, places));
}

export function textsPathOf(directory: string, places: Places): string {
  return directoryRecordPath(directory, places).replace(/json$/, "texts.json");
}

/** Of every version, in every worktree. */
export function revokeTrust(config: string, places: Places): void {
  const { path, directories } = new TrustStore(config, places);
  const older = directories.flatMap((each) => [directoryRecordPath(each, places), textsPathOf(each, places)]);
  for (const each of [...older, path]) rmSync(each, { recursive: true, force: true });
}
