import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { sha256 } from "../system/files.ts";

declare const NYOLO_BUILD: { readonly id: string; readonly releases?: string; readonly checkout?: string } | undefined;

/** Absent when nyolo runs from its source. */
export const BUILD = typeof NYOLO_BUILD === "undefined" ? undefined : NYOLO_BUILD;
export const PACKAGE_ROOT = join(import.meta.dir, "../..");

/** Tells two builds of one version apart. */
export function buildId(): string {
  if (BUILD) return BUILD.id;
  const files = ["src/**/*.ts", "rules/**/*.ts", "skills/**/*.md"]
    .flatMap((glob) => [...new Bun.Glob(glob).scanSync(PACKAGE_ROOT)])
    .sort();
  const { version, dependencies, optionalDependencies } = JSON.parse(
    readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"),
  );
  return sha256(
    JSON.stringify([
      version,
      dependencies,
      optionalDependencies,
      files.map((file) => readFileSync(join(PACKAGE_ROOT, file), "utf8")),
    ]),
  ).slice(0, 12);
}

export interface CompileOptions {
  /** Bun's name for another platform, and that platform's Bun. */
  readonly cross?: { readonly target: string; readonly runtime: string };
  /** The URL under which later binaries are published. */
  readonly releases?: string;
  /** The checkout that a binary for this machine is built in, and can be updated from. */
  readonly checkout?: string;
}

export function compile(outfile: string, { cross, ...source }: CompileOptions = {}): void {
  const args = [
    ...[
      "build",
      "src/main.ts",
      `--config=${devNull}`,
      `--outfile=${outfile}`,
      "--compile",
      "--bytecode",
      "--minify",
      "--format=esm",
      "--splitting",
    ],
    // A hook starts inside the project, which must have no say in it. Configs may import installed packages, though.
    ...["--no-compile-autoload-dotenv", "--no-compile-autoload-bunfig", "--compile-autoload-package-json"],
    // These are for Node, or for file types that nyolo does not read.
    ...["--external=jiti", "--external=typescript"],
    `--define=NYOLO_BUILD=${JSON.stringify({ id: buildId(), ...source })}`,
    ...(cross ? [`--target=${cross.target}`, `--compile-executable-path=${cross.runtime}`] : []),
  ];
  const { success, stderr } = Bun.spawnSync([process.execPath, ...args], { cwd: PACKAGE_ROOT });
  if (!success) throw new Error(`the binary could not be built: ${stderr.toString().trim()}`);
}
