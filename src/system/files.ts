import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function messageOf(error: unknown): string {
  return String((error as Error | undefined)?.message ?? error);
}

export function exists(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    // Something that can't be looked at is still there.
    return codeOf(error) !== "ENOTDIR";
  }
}

/** The text of a file, without its BOM. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** For a file that is obeyed or written back, where a misread character would do harm. It keeps any BOM. */
export function readExactText(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(`${path} is not UTF-8 text. Save it as UTF-8`);
  }
}

export function readIfThere(path: string): string | undefined {
  return exists(path) ? readText(path) : undefined;
}

/** The names in a directory, in order. One that is not there has none. */
export function entriesOf(directory: string): string[] {
  return exists(directory) ? readdirSync(directory).sort() : [];
}

export function hasherFor(algorithm: "sha1" | "sha256"): Bun.CryptoHasher {
  // Loading node:crypto would add a quarter to a hook call's time.
  return typeof Bun === "undefined" ? require("node:crypto").createHash(algorithm) : new Bun.CryptoHasher(algorithm);
}

export function sha256(data: string | Uint8Array): string {
  return hasherFor("sha256").update(data).digest("hex");
}

/** One of our own JSON files. One that is damaged, or from a later release, counts as absent. */
export function readRecord<T extends { version: number }>(path: string, version: T["version"]): T | undefined {
  try {
    const record = JSON.parse(readIfThere(path) ?? "null");
    return record?.version === version ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Other hooks may be reading it, so it appears whole or not at all. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, contents, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    if (exists(draft)) rmSync(draft);
    throw new Error(`${path} was not written: ${messageOf(error)}`);
  }
}

export function writeRecord(path: string, record: { version: number }): void {
  writeWhole(path, JSON.stringify(record));
}

export function removeOlderThan(directory: string, ageMs: number): void {
  for (const name of entriesOf(directory)) {
    const path = join(directory, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - changed > ageMs) rmSync(path, { force: true, recursive: true });
  }
}
