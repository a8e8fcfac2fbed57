import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { constants, devNull } from "node:os";
import { fileURLToPath } from "node:url";

/** The Bun that came with this package. Its platform packages need no install script, unlike `bun` itself. */
function findBun() {
  if (process.versions.bun) return process.execPath;
  const system = process.platform === "win32" ? "windows" : process.platform;
  const processor = process.arch === "arm64" ? "aarch64" : process.arch;
  const isMusl = system === "linux" && !process.report.getReport().header.glibcVersionRuntime;
  const name = `@oven/bun-${system}-${processor}${isMusl ? "-musl" : ""}`;
  try {
    return createRequire(import.meta.url).resolve(`${name}/bin/bun${system === "windows" ? ".exe" : ""}`);
  } catch {
    console.error(`nyolo: the package ${name} is missing. Install again with optional dependencies.`);
    // Exit status 2 blocks the call, if this is running as a hook.
    process.exit(2);
  }
}

/** Without these, Bun would obey the working directory's `.env`, `bunfig.toml` and `tsconfig.json`, and fetch imports. */
export const IGNORE_PROJECT = [
  "--no-env-file",
  `--config=${devNull}`,
  `--tsconfig-override=${fileURLToPath(new URL("../tsconfig.binary.json", import.meta.url))}`,
  "--no-install",
];

export function runBun(args) {
  const { status, signal, error } = spawnSync(findBun(), args, { stdio: "inherit" });
  if (error) console.error(`nyolo: could not start Bun: ${error.message}`);
  process.exit(status ?? (signal === "SIGINT" ? 128 + constants.signals.SIGINT : 2));
}
