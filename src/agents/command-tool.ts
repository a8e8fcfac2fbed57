import type { Call } from "../engine/call.ts";
import type { Environment } from "../system/places.ts";
import type { Platform } from "../text/platform.ts";

/** On Windows most clients run commands in PowerShell, under the name that their shell tool has everywhere. */
export function asRunOn<T extends Pick<Call, "tool">>(platform: Platform, call: T): T {
  return platform === "windows" && call.tool === "Bash" ? { ...call, tool: "PowerShell" } : call;
}

/** The same for a client that keeps to the user's shell, as when it is started from Git Bash. */
export function asRunInUsersShell<T extends Pick<Call, "tool">>(platform: Platform, env: Environment, call: T): T {
  return /(?:^|[\\/])(?:ba|z)?sh(?:\.exe)?$/i.test(env.SHELL ?? "") ? call : asRunOn(platform, call);
}
