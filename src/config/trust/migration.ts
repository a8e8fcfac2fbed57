import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { exists, readRecord, sha256 } from "../../system/files.ts";
import { resolveImport } from "../runtime.ts";
import { saveVersion, textsPathOf } from "./save.ts";
import { type Snapshot, snapshotOf } from "./snapshot.ts";
import { type DirectoryRecord, directoryRecordOf, type TrustStore } from "./store.ts";

// A record of format 1 is for one directory. It has hashes, and apart from it the text of each file outside a package.

function unchanged(path: string, hash: string | undefined): Uint8Array | undefined {
  const bytes = exists(path) ? readFileSync(path) : undefined;
  return bytes && sha256(bytes) === hash ? bytes : undefined;
}

/** Nothing, if a package has changed since, of which no text was kept. */
function snapshotFrom({ directory, config, files }: DirectoryRecord, { places }: TrustStore): Snapshot | undefined {
  const texts = readRecord<{ version: 1; texts: Record<string, string> }>(textsPathOf(directory, places), 1)?.texts;
  const sources = new Map(
    Object.entries(files).flatMap(([path, file]) => {
      const bytes =
        unchanged(path, file.sha256) ?? (texts?.[path] === undefined ? undefined : Buffer.from(texts[path]));
      return bytes ? [[path, { ...file, bytes }]] : [];
    }),
  );
  const [first = join(directory, config)] = Object.keys(files);
  if (!sources.size || sources.size < Object.keys(files).length) return undefined;
  return snapshotOf(
    first,
    (path) => sources.get(path) ?? { sha256: "", bytes: new Uint8Array(), imports: {} },
    directory,
  );
}

function stillHolds({ files }: DirectoryRecord, config: string): boolean {
  return (
    Object.keys(files)[0] === realpathSync.native(config) &&
    Object.entries(files).every(
      ([path, { sha256: hash, imports }]) =>
        unchanged(path, hash) &&
        Object.entries(imports).every(([specifier, target]) => (resolveImport(specifier, path) ?? null) === target),
    )
  );
}

/** Turns the records of all worktrees into versions. Where none can be written, a record holds as it did. */
export function migrate(store: TrustStore, config: string): "migrated" | "trusted" | "untrusted" {
  const records = store.directories
    .flatMap((each) => directoryRecordOf(each, store.places) ?? [])
    .filter(({ always }) => !always);
  try {
    const snapshots = records.flatMap((record) => snapshotFrom(record, store) ?? []);
    for (const each of snapshots.toReversed()) saveVersion(each, store);
    return snapshots.length ? "migrated" : "untrusted";
  } catch {
    return records.some((record) => stillHolds(record, config)) ? "trusted" : "untrusted";
  }
}
