// By convention, a task's name says what it is for.

const CHECKS =
  /^(?:tests?|build|lint|check|typecheck|type-check|types|tsc|compile|vet|verify|validate|coverage|clippy|spec)(?:[:_-]|$)|:(?:test|build|lint|typecheck)$|^(?:fmt|format|prettier)[:-]check$/;
const REWRITES = /^(?:fmt|format)(?::|$)|^fix$/;
const KEEPS_RUNNING = /^(?:dev|watch)(?::|$)|^(?:start|serve|preview)$/;

/** Words that say that a task does more than its first word does. */
const DOES_MORE = /deploy|publish|release|push|install|upload|migrate|reset|seed|nuke|wipe|destroy|drop|delete|purge/i;
const IS_LIVE = /(?:^|[:_-])(?:prod|production|live|staging)(?:[:_-]|$)/i;
const ALSO_REWRITES = /fix(?!ture)|write|update|snapshot/i;
const ALSO_KEEPS_RUNNING = /watch|serve(?!r)|:ui|:open|:debug/i;

export type Purpose = "check" | "edit" | "serve";

/** What a task of this name is for. Nothing, if the name does not say. */
export function purposeOf(name: string): Purpose[] {
  const checks = CHECKS.test(name);
  if (!/^[\w:.-]+$/.test(name) || DOES_MORE.test(name) || (IS_LIVE.test(name) && !name.startsWith("build"))) return [];
  if (!checks && !REWRITES.test(name) && !KEEPS_RUNNING.test(name)) return [];
  const purposes: Purpose[] = [];
  if (ALSO_REWRITES.test(name) || (!checks && REWRITES.test(name))) purposes.push("edit");
  if (ALSO_KEEPS_RUNNING.test(name) || KEEPS_RUNNING.test(name)) purposes.push("serve");
  return purposes.length ? purposes : ["check"];
}

/** The same for a runner whose files usually have a default task that builds, or lists the others. */
export function purposeOfGoal(name: string): Purpose[] {
  return name === "all" || name === "help" ? ["check"] : purposeOf(name);
}

/** What several tasks are for together. Nothing, unless each of them says. */
export function purposeOfAll(names: readonly string[], purposeOfOne = purposeOfGoal): Purpose[] {
  const all = names.map(purposeOfOne);
  return all.every(({ length }) => length) ? all.flat() : [];
}
