import { join } from "node:path";
import { readRecord, sha256, writeRecord } from "../../system/files.ts";
import { headOf } from "../../system/machine.ts";
import type { TrustStore, Version } from "./store.ts";

// A changed config falls back to the version that its own branch or checkout had, and not to an experiment on another.

interface LastUsed {
  readonly version: 2;
  readonly id: string;
}

function pathsOf({ path, root, directory }: TrustStore): [onBranch: string, inDirectory: string] {
  const pathFor = (key: string): string => join(path, "used", sha256(key).slice(0, 16));
  return [pathFor(headOf(root) ?? directory), pathFor(directory)];
}

export function noteUsed({ id }: Version, store: TrustStore): void {
  const record: LastUsed = { version: 2, id };
  try {
    for (const path of pathsOf(store)) if (readRecord<LastUsed>(path, 2)?.id !== id) writeRecord(path, record);
  } catch {
    // The newest version then stands in.
  }
}

/** `versions` are newest first. */
export function lastUsedAmong(versions: readonly Version[], store: TrustStore): Version | undefined {
  const inMain = join(store.path, "used", sha256(store.directories[0] ?? "").slice(0, 16));
  const ids = [...pathsOf(store), inMain].map((path) => readRecord<LastUsed>(path, 2)?.id);
  return ids.flatMap((id) => versions.find((version) => version.id === id) ?? [])[0] ?? versions[0];
}
