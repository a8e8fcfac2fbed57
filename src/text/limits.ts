import type { Deadline } from "./deadline.ts";

/** Each is far above real use, and counts work so that a verdict depends on the clock only on a very slow machine. */
const LIMITS = {
  "characters in a command": 4_000_000,
  "characters after expansion": 32_000_000,
  "characters of inline code": 400_000,
  "commands and words": 200_000,
  "levels of nesting": 64,
  variables: 1_000,
  // A glob with n stars may take length^n steps as a regular expression.
  "steps to match a glob": 1_000_000_000,
} as const;

type Limit = keyof typeof LIMITS;

/** Its message continues "because …". */
export class LimitExceeded extends Error {}

function pastLimit(limit: Limit): string {
  return `it is past the limit of ${LIMITS[limit].toLocaleString("en")} ${limit}`;
}

/** Reading stops this long before the deadline, so that what was found can still be judged. */
const JUDGING_MS = 1_000;

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitExceeded(pastLimit(limit));
}

/** The work done for one tool call, shared by every shell that the call starts. */
export class Budget {
  private work = 0;
  private characters = 0;
  private depth = 0;

  constructor(
    private readonly deadline: Deadline | undefined,
    private readonly inline = { characters: 0 },
  ) {}

  /** A budget of its own for the scripts that a call runs. */
  forScripts(): Budget {
    return new Budget(this.deadline, this.inline);
  }

  /** Parsers are slow, so their work is counted apart. Returns why this much more can't be parsed, if it can't. */
  parse(characters: number): string | undefined {
    const total = this.inline.characters + characters;
    if (total > LIMITS["characters of inline code"]) return pastLimit("characters of inline code");
    this.inline.characters = total;
    return undefined;
  }

  spend(work: number, characters = 0): void {
    this.work += work;
    this.characters += characters;
    checkLimit("commands and words", this.work);
    checkLimit("characters after expansion", this.characters);
    if (this.deadline && this.deadline.left < JUDGING_MS) throw new LimitExceeded("it could not be read in time");
  }

  nested<T>(action: () => T): T {
    checkLimit("levels of nesting", this.depth + 1);
    this.depth++;
    try {
      return action();
    } finally {
      this.depth--;
    }
  }
}
