import { type Effect, file } from "../../../languages/effect.ts";
import type { Word } from "../../../text/word.ts";
import type { Does } from "../../program.ts";
import { isRemote, isSecretObject } from "./commands.ts";

/** A copy to, from or between buckets. */
export interface Transfer {
  /** The target comes last. */
  readonly paths: readonly Word[];
  readonly removesSources: boolean;
  /** It deletes what the target has and the source has not. */
  readonly mirrors: boolean;
}

export function whatTransferDoes({ paths, removesSources, mirrors }: Transfer): Does | undefined {
  const [, ...targets] = paths;
  // The value of an unlisted option may stand last, and a variable may hold a bucket.
  if (targets.some((path) => isRemote(path) || (path.value === undefined && !/^[\w./~]/.test(path.shape))))
    return mirrors ? "destroy" : "deploy";
  if (removesSources) return "deploy";
  return targets.at(-1)?.value === "-" && paths.some(isSecretObject) ? "reveal" : undefined;
}

export function transferredFiles({ paths, mirrors }: Transfer): Effect[] {
  return paths.flatMap((path, index) => {
    if (isRemote(path) || path.value === "-") return [];
    if (index < paths.length - 1) return file("read", path, { recursive: true });
    return mirrors ? file("delete", path, { recursive: true }) : file("write", path);
  });
}
