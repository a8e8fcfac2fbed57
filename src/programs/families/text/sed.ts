import { type Effect, file, OPAQUE } from "../../../languages/effect.ts";
import { hasGap, NAME, type Word, word } from "../../../text/word.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import { printsInputLines } from "../../printing.ts";
import type { Program } from "../../program.ts";
import { HELP } from "../../program.ts";

/** Reads a sed script for the commands that touch files or run something. Whatever it can't read is opaque. */
class ScriptReader {
  readonly effects: Effect[] = [];
  private position = 0;

  constructor(private readonly script: string) {
    for (this.take(/[\s;]*/y); this.position < script.length; this.take(/[\s;]*/y)) {
      if (this.readCommand()) continue;
      this.effects.push(OPAQUE);
      return;
    }
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.script)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  /** Moves past the next `delimiter`. In a regular expression, one inside brackets does not count. */
  private skipTo(delimiter: string | undefined, isRegex: boolean): boolean {
    while (this.position < this.script.length) {
      if (isRegex && delimiter !== "[" && this.script[this.position] === "[") {
        if (!this.take(/\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]/y)) return false;
        continue;
      }
      const character = this.script[this.position++];
      if (character === delimiter) return true;
      if (character === "\\") this.position++;
    }
    return false;
  }

  private skipAddress(): boolean {
    const opener = this.take(/\/|\\./y);
    if (opener && !this.skipTo(opener.at(-1), true)) return false;
    this.take(opener ? /[IM]* */y : /[\d$~+]* */y);
    return true;
  }

  private readPath(access: "read" | "overwrite"): true {
    this.effects.push(file(access, word(this.take(/[^\n]*/y)?.trimStart() ?? "")));
    return true;
  }

  private readCommand(): boolean {
    if (!this.skipAddress() || (this.take(/, */y) && !this.skipAddress())) return false;
    const command = this.take(/[! ]*./sy)?.at(-1) ?? "e";
    if ("{}=dDgGhHnNpPxzF".includes(command)) return true;
    if ("qQl".includes(command)) return this.take(/ *\d*/y) !== undefined;
    if (":btT".includes(command)) return this.take(/ *[\w.-]*/y) !== undefined;
    if (command === "#") return this.take(/[^\n]*/y) !== undefined;
    if ("aic".includes(command)) return this.take(/(?:\\.|[^\n\\])*/sy) !== undefined;
    if ("rR".includes(command)) return this.readPath("read");
    if ("wW".includes(command)) return this.readPath("overwrite");
    if (!"sy".includes(command)) return false;
    const delimiter = this.take(/[^\n\\]/y);
    if (!this.skipTo(delimiter, command === "s") || !this.skipTo(delimiter, false)) return false;
    this.take(/[gpiImM\d ]*/y);
    return this.take(/w/y) ? this.readPath("overwrite") : true;
  }
}

function effects(invocation: Invocation): Effect[] {
  const inPlace = has(invocation, "--in-place");
  // BSD sed takes the backup suffix as a word of its own, usually an empty one.
  const operands = inPlace && invocation.operands[0]?.value === "" ? invocation.operands.slice(1) : invocation.operands;
  const given = has(invocation, "--expression --file");
  const scripts: readonly Word[] = given ? valuesOf(invocation, "--expression") : operands.slice(0, 1);
  const paths = (given ? operands : operands.slice(1)).filter(({ value }) => value !== "-");
  // A number that is filled in at run time is as good as any other.
  const script = scripts.map(({ shape }) => shape.replaceAll(NAME, "1")).join("\n");
  return [
    ...(!hasGap(script) ? new ScriptReader(script).effects : [OPAQUE]),
    ...paths.map((path) => file(inPlace ? "write" : "read", path)),
    ...valuesOf(invocation, "--in-place").flatMap(({ shape }) =>
      // With a `*` or a slash, the backup may lie anywhere.
      /[*/]/.test(shape) ? [OPAQUE] : paths.map((path) => file("write", word(path.shape + shape), { operand: path })),
    ),
  ];
}

export const sed: Program = {
  does: "inspect",
  options: `-e --expression <text>, -f --file <opaque>, -i -I --in-place [text], -n --quiet --silent, -l --line-length <number>,
    -E -r --regexp-extended, -s --separate, -u --unbuffered, -z --null-data, --posix, --sandbox, ${HELP}`,
  when: { "--in-place": { does: "edit" } },
  abbreviates: true,
  effects,
  prints: (invocation, surroundings) =>
    /^[\d,$]+[pq]$/.test(invocation.operands[0]?.shape ?? "")
      ? printsInputLines("--expression", 1)(invocation, surroundings)
      : undefined,
};
