import { dirname } from "node:path";
import * as presets from "../../rules/index.ts";
import { messageOf } from "../system/files.ts";
import { forbidExit, TimedOut, withinTimeLimit } from "../system/shield.ts";
import type { Deadline } from "../text/deadline.ts";

export type Exports = Readonly<Record<string, unknown>>;

export interface Loaded {
  readonly exports: Exports;
  /** The config and the files that it imported. */
  readonly files: readonly string[];
}

let providesPresets = false;

function jitiFor(file: string): import("jiti").Jiti {
  const { createJiti }: typeof import("jiti") = require("jiti");
  return createJiti(file, {
    virtualModules: { nyolo: presets },
    moduleCache: false,
    fsCache: false,
    interopDefault: false,
  });
}

/** The file that an import would load. */
export function resolveImport(specifier: string, importer: string): string | undefined {
  try {
    if (typeof Bun !== "undefined") return Bun.resolveSync(specifier, dirname(importer));
    return require("node:url").fileURLToPath(jitiFor(importer).esmResolve(specifier));
  } catch {
    return undefined;
  }
}

/** For a config with a top-level await. */
async function awaitModule(loading: () => Promise<unknown>, deadline: Deadline): Promise<Exports> {
  const allowExit = forbidExit();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new TimedOut()), deadline.spare);
  });
  try {
    return (await Promise.race([loading(), late])) as Exports;
  } finally {
    clearTimeout(timer);
    allowExit();
  }
}

async function runUnderBun(file: string, deadline: Deadline): Promise<Loaded> {
  if (!providesPresets) {
    Bun.plugin({
      name: "nyolo",
      setup: (build) => void build.module("nyolo", () => ({ exports: { ...presets }, loader: "object" })),
    });
    providesPresets = true;
  }
  const { cache } = require;
  const before = new Set(Object.keys(cache));
  const added = (): string[] => Object.keys(cache).filter((name) => !before.has(name) && name !== "nyolo");
  try {
    return { exports: withinTimeLimit(() => require(file), deadline.spare), files: added() };
  } catch (error) {
    if (!/require\(\) async module/.test(messageOf(error))) throw error;
    return { exports: await awaitModule(() => import(file), deadline), files: added() };
  } finally {
    // The next load must see what is on the disk by then.
    for (const name of added()) delete cache[name];
  }
}

/** Runs a config. `import … from "nyolo"` gives it this copy's presets, whatever is installed. */
export async function runConfig(file: string, deadline: Deadline): Promise<Loaded> {
  if (typeof Bun !== "undefined") return runUnderBun(file, deadline);
  const jiti = jitiFor(file);
  const source: string = require("node:fs").readFileSync(file, "utf8");
  const exports = await awaitModule(
    async () => jiti.evalModule(source, { filename: file, async: true, forceTranspile: true }),
    deadline,
  );
  return { exports, files: [file] };
}
