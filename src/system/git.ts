import { resolve } from "node:path";
import { Deadline } from "../text/deadline.ts";
import type { Environment } from "./places.ts";
import { absolutePathOf } from "./processes.ts";

const MAX_OUTPUT = 256_000_000;

/** Everything through which a repository's config could have a read-only command start a program. */
const DISARMED = {
  "core.fsmonitor": "false",
  "core.hooksPath": "/dev/null",
  "core.pager": "cat",
  "core.splitIndex": "false",
  "log.showSignature": "false",
  "protocol.allow": "never",
  "status.submoduleSummary": "false",
};

export interface GitOptions {
  readonly deadline?: Deadline;
  readonly input?: string | Uint8Array;
  readonly variables?: Readonly<Record<string, string>>;
  /** The repository's `filter.` settings, from `filtersIn`. A command that may read or write its files needs them. */
  readonly filters?: readonly string[];
}

function environment(env: Environment, settings: Readonly<Record<string, string>>): Record<string, string> {
  const result: Record<string, string> = {
    PATH: absolutePathOf(env),
    GIT_OPTIONAL_LOCKS: "0",
    GIT_NO_LAZY_FETCH: "1",
    GIT_ALLOW_PROTOCOL: "",
    GIT_CONFIG_COUNT: String(Object.keys(settings).length),
  };
  for (const name of ["HOME", "XDG_CONFIG_HOME", "USERPROFILE", "SYSTEMROOT"]) if (env[name]) result[name] = env[name];
  for (const [index, [key, value]] of Object.entries(settings).entries()) {
    result[`GIT_CONFIG_KEY_${index}`] = key;
    result[`GIT_CONFIG_VALUE_${index}`] = value;
  }
  return result;
}

/** What a git command prints, if it succeeds. It takes no optional lock, and runs nothing that the repository names. */
export function runGit(
  directory: string,
  args: readonly string[],
  env: Environment,
  options: GitOptions = {},
): Buffer | undefined {
  const { deadline, input, variables, filters = [] } = options;
  if (deadline && deadline.spare <= 0) return undefined;
  const unfiltered = filters.map((key) => [key, key.endsWith(".required") ? "false" : ""]);
  const settings = { ...DISARMED, ...Object.fromEntries(unfiltered) };
  const shared = {
    cwd: directory,
    env: { ...environment(env, settings), ...variables },
    timeout: deadline && Math.max(deadline.spare, 1),
    killSignal: "SIGKILL",
    maxBuffer: MAX_OUTPUT,
  };
  try {
    // Loading node:child_process takes Bun longer than running git does.
    if (typeof Bun === "undefined")
      return require("node:child_process").execFileSync("git", args, { ...shared, input, stdio: "pipe" });
    const { success, stdout } = Bun.spawnSync(["git", ...args], {
      ...shared,
      stdin: input?.length ? Buffer.from(input) : "ignore",
    });
    return success ? stdout : undefined;
  } catch {
    return undefined;
  }
}

export interface Filters {
  readonly keys: readonly string[];
  /** The config files that were read. Absent if one of them includes others. */
  readonly files: readonly string[] | undefined;
}

/** To compare a file with the index, git would pass it through the filter that these settings name. */
export function filtersIn(directory: string, env: Environment, deadline?: Deadline): Filters | undefined {
  const fields = runGit(directory, ["config", "--list", "--name-only", "--show-origin", "-z"], env, { deadline })
    ?.toString()
    .split("\0");
  // Git before 2.31 ignores settings in the environment.
  if (!fields?.includes("status.submodulesummary")) return undefined;
  const files = new Set(
    fields.flatMap((field) => (field.startsWith("file:") ? resolve(directory, field.slice("file:".length)) : [])),
  );
  return {
    keys: fields.filter((field) => field.startsWith("filter.")),
    files: fields.some((field) => field.startsWith("include")) ? undefined : [...files],
  };
}

/** What a read-only git command prints, if git can answer in time. */
export function askGit(
  directory: string,
  args: readonly string[],
  env: Environment,
  deadline = new Deadline(),
): string | undefined {
  const filters = args[0] === "status" ? filtersIn(directory, env, deadline)?.keys : [];
  return filters && runGit(directory, args, env, { deadline, filters })?.toString();
}
