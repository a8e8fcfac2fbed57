import { isSameValue } from "./compare.ts";
import { type Change, type Head, keyOfChange } from "./record.ts";

/** A change to make: `before` is what should be there now, and `after` what is put there. */
export type Wish = Change & {
  /** It does not go all the way back. With `force`, it goes back to this. */
  readonly earliest?: Change["after"];
  readonly heldBack?: string;
};

const CHANGED_BETWEEN = "someone else changed it between two calls, so it goes back only to their version";
const MOVED_BETWEEN = "someone else moved HEAD between two calls, so it goes back only to their commit";

/** The way back of one repository's HEAD. */
interface Trail {
  readonly start: Head;
  end: Head;
  last: NonNullable<Change["head"]>;
  isBroken: boolean;
}

function follow(trails: Map<string, Trail>, { head, repository }: Change, force: boolean): Trail | undefined {
  if (!head || !repository) return undefined;
  const trail = trails.get(repository.root) ?? { start: head.after, end: head.before, last: head, isBroken: false };
  trails.set(repository.root, trail);
  const isSameCall = head.before === trail.last.before && head.after === trail.last.after;
  trail.isBroken ||= !force && !isSameCall && head.after !== trail.last.before;
  trail.last = head;
  if (!trail.isBroken) trail.end = head.before;
  return trail;
}

/**
 * What takes these changes back. They come oldest first, and a file goes back only as far as they follow on each other,
 * and not past one that is `heldBack`.
 */
export function reversed(changes: readonly Wish[], force: boolean): Wish[] {
  const wishes = new Map<string, Wish>();
  const trails = new Map<string, Trail>();
  for (const change of changes.toReversed()) {
    const { kind, before, after } = change;
    const later = wishes.get(keyOfChange(change)) ?? { ...change, before: after, heldBack: undefined };
    const trail = change.heldBack && !force ? undefined : follow(trails, change, force);
    const heldBack =
      later.heldBack ??
      change.heldBack ??
      (trail?.isBroken ? MOVED_BETWEEN : isSameValue(kind, later.after, after) ? undefined : CHANGED_BETWEEN);
    const wish = {
      ...later,
      repository: change.repository ?? later.repository,
      unsure: later.unsure || change.unsure,
      isOnlyCopy: later.isOnlyCopy || change.isOnlyCopy,
      head: later.head ?? change.head,
      heldBack,
      [heldBack ? "earliest" : "after"]: before,
    };
    wishes.set(keyOfChange(change), wish as Wish);
  }
  return [...wishes.values()].map((wish) => {
    const trail = wish.head && trails.get(wish.repository?.root ?? "");
    return { ...wish, head: trail && { before: trail.start, after: trail.end } };
  });
}
