import { resolve } from "node:path";
import type { Places } from "../../system/places.ts";

export function codexHome({ env, home }: Places): string {
  return resolve(home, env.CODEX_HOME || ".codex");
}
