import type { Assignment } from "unbash";
import { joinWords, sourcesOf, unknownWords, type Word } from "../../text/word.ts";
import { checkName, evaluateNode } from "./arithmetic.ts";
import type { Scope } from "./context.ts";
import { expandArguments, expandWord } from "./expand.ts";
import { lookUp } from "./parameter.ts";

/** What the variable holds after this assignment. */
export function assignedValues({ name, value, index, append }: Assignment, scope: Scope): readonly Word[] {
  const before = (): readonly Word[] => lookUp(name, scope.state, value.type === "ArrayValue");
  let values: readonly Word[];
  let keyed = index !== undefined;
  if (index) evaluateNode(index, scope);
  if (value.type === "Word") {
    const text = expandWord(value, scope);
    values = [append ? joinWords([...before(), text]) : text];
  } else {
    const elements = value.elements.flatMap((element) => {
      if (!/^\[.*\]\+?=/s.test(element.text)) return expandArguments(element, scope);
      keyed = true;
      const text = expandWord(element, scope);
      checkName(text, scope);
      return text;
    });
    values = append ? [...before(), ...elements] : elements;
  }
  // Which element holds what is not followed, but the text is kept, since it may be evaluated later.
  return keyed ? [unknownWords(sourcesOf(values)), ...values] : values;
}
