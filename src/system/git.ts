import { Deadline } from "../text/deadline.ts";
import type { Environment } from "./places.ts";
import { absolutePathOf } from "./processes.ts";

const MAX_OUTPUT = 64_000_000;

/** Everything through which a repository's config could have a read-only command start a program. */
const DISARMED = {
  "core.fsmonitor": "false",
  "core.hooksPath": "/dev/null",
  "core.pager": "cat",
  "log.showSignature": "false",
  "protocol.allow": "never",
  "status.submoduleSummary": "false",
};

function run(
  args: readonly string[],
  cwd: string,
  env: Record<string, string>,
  deadline: Deadline,
): string | undefined {
  const timeout = deadline.spare;
  if (timeout <= 0) return undefined;
  const options = { cwd, env, timeout, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT };
  try {
    // Loading node:child_process takes Bun longer than running git does.
    if (typeof Bun === "undefined")
      return require("node:child_process").execFileSync("git", args, { ...options, encoding: "utf8", stdio: "pipe" });
    const { success, stdout } = Bun.spawnSync(["git", ...args], options);
    return success ? stdout.toString() : undefined;
  } catch {
    return undefined;
  }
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

/** What a read-only git command prints, if it succeeds. It takes no lock and runs nothing that the repository names. */
export function askGit(
  directory: string,
  args: readonly string[],
  env: Environment,
  deadline = new Deadline(),
): string | undefined {
  const settings: Record<string, string> = { ...DISARMED };
  if (args[0] === "status") {
    // To compare a file with the index, git would pass it through its filter.
    const keys = run(["config", "--list", "--name-only", "-z"], directory, environment(env, settings), deadline)?.split(
      "\0",
    );
    // Git before 2.31 ignores settings in the environment.
    if (!keys?.includes("status.submodulesummary")) return undefined;
    for (const key of keys) if (key.startsWith("filter.")) settings[key] = key.endsWith(".required") ? "false" : "";
  }
  return run(args, directory, environment(env, settings), deadline);
}
