import { realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { entriesOf, readRecord, sha256 } from "../../system/files.ts";
import { checkoutsOf } from "../../system/machine.ts";
import { type Places, rootOf } from "../../system/places.ts";

// Trust belongs to a repository and the content of its config. Each version that was trusted has a record and a copy.

export interface TrustedFile {
  /** Its path from the config's directory, where it was trusted. */
  readonly name: string;
  readonly sha256: string;
  /** The index of the file that each import led to. A new file could otherwise take an import over. */
  readonly imports: Readonly<Record<string, number | null>>;
}

export interface Version {
  readonly version: 2;
  /** It starts with the hash of the config itself. */
  readonly id: string;
  readonly time: number;
  /** The config comes first. */
  readonly files: readonly TrustedFile[];
  /** A file that finds others by its own place, and so can't work from a copy. */
  readonly needsMore?: string;
}

/** What is trusted in one directory alone. Only `always` is still written. */
export interface DirectoryRecord {
  readonly version: 1;
  readonly directory: string;
  /** The config's file name. */
  readonly config: string;
  readonly always: boolean;
  /** By real path, as are the targets of their imports. */
  readonly files: Readonly<Record<string, { sha256: string; imports: Readonly<Record<string, string | null>> }>>;
}

/** Before a relative path among a file's imports: it may read that file. */
export const DATA = "data:";

export const HASH_IN_ID = 16;

export function directoryRecordPath(directory: string, places: Places): string {
  return join(places.state, "trust", `${sha256(directory)}.json`);
}

export function directoryRecordOf(directory: string, places: Places): DirectoryRecord | undefined {
  return readRecord<DirectoryRecord>(directoryRecordPath(directory, places), 1);
}

export function isAlwaysTrusted(config: string, places: Places): boolean {
  return directoryRecordOf(realpathSync.native(dirname(config)), places)?.always === true;
}

/** The versions of one config. */
export class TrustStore {
  readonly directory: string;
  readonly root: string;
  /** That directory in each worktree of its repository. The first is the same from all of them. */
  readonly directories: readonly string[];
  readonly path: string;

  constructor(
    config: string,
    readonly places: Places,
  ) {
    this.directory = realpathSync.native(dirname(config));
    this.root = rootOf(this.directory, places);
    this.directories = checkoutsOf(this.root).map((each) => join(each, relative(this.root, this.directory)));
    this.path = join(places.state, "trust", sha256(this.directories[0] ?? ""));
  }

  /** Newest first. With `hash`, only those of a config with that hash. */
  versions(hash = ""): Version[] {
    return entriesOf(this.path)
      .filter((name) => name.startsWith(hash.slice(0, HASH_IN_ID)) && name.endsWith(".json"))
      .flatMap((name) => readRecord<Version>(join(this.path, name), 2) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  /** A file as it was trusted, or with its imports pointed at the other copies, so that it can run. */
  copyOf({ id, files }: Pick<Version, "id" | "files">, index: number, form: "original" | "runnable"): string {
    return join(this.path, id, form, copyNameOf(files, index));
  }
}

export function copyNameOf(files: Version["files"], index: number): string {
  return `${index}-${files[index]?.name.replace(/^.*[\\/]/, "").replace(/[^\w.-]/g, "_")}`;
}
