import type { Policy } from "../engine/policy.ts";
import { merge } from "./merge.ts";
import type { ConfigFile, Read } from "./read.ts";

const sealing = (): typeof import("./sealed.ts") => require("./sealed.ts");

/**
 * What a process that answers many calls keeps of the configs. Each file is still found, checked for trust and read on
 * every call, and only the work on the same text is spared.
 */
export class ConfigMemory {
  /** Something was loaded that can't be checked again, so this process must answer no other call. */
  isSpent = false;
  private readonly reads = new Map<string, { source: string; read: Read }>();
  private last: { files: readonly ConfigFile[]; merged: Omit<Policy, "client"> } | undefined;

  /** The runtime keeps what it has learnt of modules and directories, so only a fresh process may load one. */
  constructor(readonly beforeLoadingModules: () => void) {}

  recall(key: string, source: string): Read | undefined {
    const known = this.reads.get(key);
    return known?.source === source ? known.read : undefined;
  }

  keep(key: string, source: string, read: Read, isPlainData: boolean): void {
    if (isPlainData || sealing().isSealed(source, key.endsWith(".ts"))) this.reads.set(key, { source, read });
    else this.isSpent = true;
  }

  merged(files: readonly ConfigFile[]): Omit<Policy, "client"> {
    const isSame = (file: ConfigFile, index: number): boolean => {
      const other = this.last?.files[index];
      return (
        other?.rules === file.rules &&
        other.path === file.path &&
        other.trusted === file.trusted &&
        !(other.problems.length + file.problems.length)
      );
    };
    if (this.last?.files.length !== files.length || !files.every(isSame)) this.last = { files, merged: merge(files) };
    return this.last.merged;
  }
}
