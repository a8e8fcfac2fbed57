import { DOES } from "./program.ts";

/** What the words of a call suggest where no table says: what it does, or that it changes a `production` target. */
export const SUGGESTIONS = [...DOES, "production"] as const;

export type Suggestion = (typeof SUGGESTIONS)[number];
