import type { Config } from "./load.ts";

/** What holds of a config that is not trusted, in a sentence that follows its name. */
export function whatWaits(path: string, { files }: Config): string {
  const file = files.find((each) => each.path === path && !each.trusted);
  if (!file?.replaces) return "is not trusted. Its asks and denies hold, and the rest waits for `nyolo trust`.";
  if (file.replaces.problems.length)
    return "or a file that it imports has changed, so every call asks until `nyolo trust`.";
  const meanwhile = file.problems.length
    ? "None of the new one holds, so new guards may be waiting."
    : "The new one's asks and denies hold already.";
  return `or a file that it imports has changed. The version that was trusted runs until \`nyolo trust\`. ${meanwhile}`;
}
