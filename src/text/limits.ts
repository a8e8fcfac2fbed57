/** Each is far above real use, and counts work instead of time so that a verdict never depends on the clock. */
const LIMITS = {
  "characters in a command": 4_000_000,
  "characters after expansion": 32_000_000,
  "commands and words": 200_000,
  "levels of nesting": 64,
  variables: 1_000,
  // A glob with n stars may take length^n steps as a regular expression.
  "steps to match a glob": 1_000_000_000,
} as const;

type Limit = keyof typeof LIMITS;

export class LimitExceeded extends Error {
  constructor(limit: Limit) {
    super(`it is past the limit of ${LIMITS[limit].toLocaleString("en")} ${limit}`);
  }
}

export function checkLimit(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitExceeded(limit);
}

/** The work done for one tool call, shared by every shell that the call starts. */
export class Budget {
  private work = 0;
  private characters = 0;
  private depth = 0;

  spend(work: number, characters = 0): void {
    this.work += work;
    this.characters += characters;
    checkLimit("commands and words", this.work);
    checkLimit("characters after expansion", this.characters);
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
