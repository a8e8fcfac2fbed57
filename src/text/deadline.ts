/** Clients wait 20 seconds for the hook, and some then run the call. */
export const DEADLINE_MS = 6_000;

/** Loading configs and asking git must leave this much, so that the call can still be read and judged. */
const RESERVED_MS = 2_000;

/** The time that configs, callbacks, git and the readers share for one call. */
export class Deadline {
  private readonly at = performance.now() + DEADLINE_MS;

  /** In milliseconds. It is negative once the deadline has passed. */
  get left(): number {
    return Math.floor(this.at - performance.now());
  }

  /** How long it is safe to wait for something else. */
  get spare(): number {
    return this.left - RESERVED_MS;
  }
}
