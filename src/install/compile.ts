import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { exists, sha256 } from "../system/files.ts";
import { declarations } from "./declarations.ts";
import { selfCheck } from "./self-check.ts";

type Form = "machine code" | "bytecode";

declare const NYOLO_BUILD:
  | { readonly id: string; readonly form: Form; readonly releases?: string; readonly checkout?: string }
  | undefined;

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

const AHEAD_OF_TIME = ["--aot", "--aot-allow-code-from-disk", "--tsconfig-override=tsconfig.binary.json"];
const BYTECODE = ["--bytecode", "--format=esm", "--compile-jit-policy=8"];

/** Linux caches a file that is written at once in large pages, from which a program starts a fifth faster. */
export function writeInOnePiece(source: string, target: string): void {
  const bytes = readFileSync(source);
  rmSync(target, { force: true });
  writeFileSync(target, bytes, { mode: 0o755 });
}

/**
 * Machine code starts a third faster than bytecode. Bun's compiler for it is experimental and works only for the
 * platform that it runs on, so bytecode serves wherever that build fails.
 */
export function compile(outfile: string, { cross, ...source }: CompileOptions = {}): Form {
  const build = (form: Form, mode: readonly string[]): string | undefined => {
    const args = [
      ...[
        "build",
        "src/main.ts",
        `--config=${devNull}`,
        `--outfile=${outfile}`,
        "--compile",
        "--minify",
        "--splitting",
        ...mode,
      ],
      // A hook starts inside the project, which must have no say in it. Configs may import installed packages, though.
      ...["--no-compile-autoload-dotenv", "--no-compile-autoload-bunfig", "--compile-autoload-package-json"],
      // These are for Node, for file types that nyolo does not read, or provided at run time.
      ...["--external=jiti", "--external=typescript", "--external=nyolo"],
      ...(exists(join(PACKAGE_ROOT, "dist/types")) ? [`--define=NYOLO_TYPES=${JSON.stringify(declarations())}`] : []),
      `--define=NYOLO_BUILD=${JSON.stringify({ id: buildId(), form, ...source })}`,
    ];
    const { success, stderr } = Bun.spawnSync([process.execPath, ...args], { cwd: PACKAGE_ROOT });
    if (success) writeInOnePiece(outfile, outfile);
    return success ? undefined : stderr.toString().trim();
  };
  if (!cross && (build("machine code", AHEAD_OF_TIME) ?? selfCheck(outfile)) === undefined) return "machine code";
  const failure = build(
    "bytecode",
    cross ? [...BYTECODE, `--target=${cross.target}`, `--compile-executable-path=${cross.runtime}`] : BYTECODE,
  );
  if (failure !== undefined) throw new Error(`the binary could not be built: ${failure}`);
  return "bytecode";
}
