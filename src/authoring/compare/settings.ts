import type { Settings } from "../../engine/rule.ts";

const LEVELS = ["off", "stopped", "decided", "all"];

/** For each setting that no example shows: how much it protects. */
const STRENGTHS: Readonly<Record<string, (settings: Settings) => number>> = {
  approveOutsideSandbox: ({ approveOutsideSandbox }) => Number(!approveOutsideSandbox),
  discardInWorktrees: ({ discardInWorktrees }) => Number(!discardInWorktrees),
  undo: ({ undo }) => Number(undo !== false),
  "audit.level": ({ audit }) => LEVELS.indexOf(audit?.level ?? "all"),
};

/** The names of the settings that protect less, or that do something new outside nyolo. */
export function weakenedSettings(before: Settings, after: Settings): string[] {
  const isNew = (read: (settings: Settings) => unknown): boolean =>
    typeof read(after) !== "boolean" && read(after) !== undefined && String(read(after)) !== String(read(before));
  const reaching = {
    "audit.file": isNew(({ audit }) => audit?.file),
    notify: isNew(({ notify }) => notify),
    sound: isNew(({ sound }) => sound),
  };
  return [
    ...Object.entries(STRENGTHS).flatMap(([name, strengthOf]) => (strengthOf(after) < strengthOf(before) ? name : [])),
    ...Object.entries(reaching).flatMap(([name, isChanged]) => (isChanged ? name : [])),
  ];
}
