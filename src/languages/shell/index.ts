import type { Word } from "../../text/word.ts";
import type { Code, Reader, Report, Surroundings } from "../reader.ts";
import { interpret } from "./interpret.ts";
import { initialState, withArguments } from "./state.ts";

function read({ text, args }: Code, surroundings: Surroundings, report: Report, isZsh: () => boolean): Word {
  const state = withArguments(initialState(surroundings), args);
  return interpret(text.shape, state, { surroundings, report, isZsh });
}

export const readShell: Reader = (code, surroundings, report) => read(code, surroundings, report, () => false);

export const readBashOrZsh: Reader = (code, surroundings, report) =>
  read(code, surroundings, report, () => surroundings.isZsh());
