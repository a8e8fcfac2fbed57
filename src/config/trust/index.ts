import { readFileSync, realpathSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { sha256 } from "../../system/files.ts";
import type { Places } from "../../system/places.ts";
import { memoised } from "../../text/memoised.ts";
import { resolveImport } from "../runtime.ts";
import { lastUsedAmong, noteUsed } from "./last-used.ts";
import { DATA, isAlwaysTrusted, TrustStore, type Version } from "./store.ts";

export type Standing =
  | { readonly kind: "trusted" }
  | { readonly kind: "untrusted" }
  /** In both, `version` runs from its `copy`. Where only its packages are missing, nothing waits. */
  | { readonly kind: "not installed" | "changed"; readonly version: Version; readonly copy: string };

const migration = (): typeof import("./migration.ts") => require("./migration.ts");

function hashOf(path: string): string {
  try {
    return sha256(readFileSync(path));
  } catch {
    return "";
  }
}

function isPackage(specifier: string): boolean {
  return !/^[./#]|^\w+:/.test(specifier);
}

/** Follows the imports from the config as it lies here, beside those of a version. */
function compare(
  config: string,
  { files }: Version,
  hash: (path: string) => string,
): "trusted" | "not installed" | undefined {
  let lacksPackage = false;
  const pending = new Map<string, readonly [number, string]>([["", [0, config]]]);
  for (const [index, path] of pending.values()) {
    const file = files[index];
    if (file?.sha256 !== hash(path) || extname(file.name) !== extname(path)) return undefined;
    for (const [specifier, target] of Object.entries(file.imports)) {
      const found = specifier.startsWith(DATA)
        ? join(dirname(path), specifier.slice(DATA.length))
        : resolveImport(specifier, path);
      if (found !== undefined && target !== null) pending.set(`${target} ${found}`, [target, found]);
      else if (found === undefined && target !== null && isPackage(specifier)) lacksPackage = true;
      else if (found !== undefined || target !== null) return undefined;
    }
  }
  return lacksPackage ? "not installed" : "trusted";
}

function standingIn(store: TrustStore, config: string): Standing {
  const hash = memoised(hashOf);
  let uninstalled: Version | undefined;
  const alike = store.versions(hash(config));
  for (const version of alike) {
    const kind = compare(config, version, hash);
    if (kind) noteUsed(version, store);
    if (kind === "trusted") return { kind };
    if (kind) uninstalled ??= version;
  }
  const version = uninstalled ?? lastUsedAmong(alike.length ? alike : store.versions(), store);
  if (!version) return { kind: "untrusted" };
  return { kind: uninstalled ? "not installed" : "changed", version, copy: store.copyOf(version, 0, "runnable") };
}

export function standingOf(config: string, places: Places): Standing {
  if (isAlwaysTrusted(config, places)) return { kind: "trusted" };
  const [store, real] = [new TrustStore(config, places), realpathSync.native(config)];
  const standing = standingIn(store, real);
  if (standing.kind !== "untrusted") return standing;
  const outcome = migration().migrate(store, real);
  return outcome === "migrated" ? standingIn(store, real) : { kind: outcome };
}

/** It is trusted just as it lies there. */
export function isTrusted(config: string, places: Places): boolean {
  return standingOf(config, places).kind === "trusted";
}
