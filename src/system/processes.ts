import { delimiter, isAbsolute } from "node:path";
import type { Environment } from "./places.ts";

/** The PATH without its relative entries, through which a project's own program would be found. */
export function absolutePathOf(env: Environment): string {
  return (env.PATH ?? "").split(delimiter).filter(isAbsolute).join(delimiter);
}

/** What a program prints, if it runs and succeeds. */
export function outputOf(
  command: readonly string[],
  options?: { cwd?: string; env?: Environment; timeout?: number },
): string | undefined {
  try {
    const { success, stdout } = Bun.spawnSync([...command], { timeout: 20_000, ...options });
    return success ? stdout.toString().trim() : undefined;
  } catch {
    return undefined;
  }
}
