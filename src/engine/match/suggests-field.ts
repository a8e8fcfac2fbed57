import type { Suggestion } from "../../programs/suggestion.ts";
import type { Choices } from "../rule.ts";

export type Suggests = Choices<Suggestion>;

declare module "../rule.ts" {
  interface MatchFields<Exception> {
    /** What the words of a command or tool suggest, where no table says. It is a guess, so use it to ask or deny. */
    readonly suggests?: Suggests;
  }
}
