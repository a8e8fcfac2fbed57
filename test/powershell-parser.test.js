import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { rows } from "./support/cases.js";
import { HAS_POWERSHELL, missedCommands } from "./support/powershell.js";
import { Random, RUNS } from "./support/random.js";
import { Sandbox } from "./support/sandbox.js";

// PowerShell's own parser says which commands a line holds. Nothing is run.

const judge = await new Sandbox().judge();

/** In each template, `S` stands for a statement, `E` for an expression, `A` for an argument and `C` for a command's name. */
const GRAMMAR = {
  S: [
    ...[
      "C",
      "C A",
      "C A A",
      "C A | C A",
      "E",
      "E | C",
      "$v = S",
      "$v += E",
      "S; S",
      "S\nS",
      "S\rS",
      "C A && C",
      "C || C A",
      "& C A",
    ],
    ...[
      "C A > A",
      "C 2>&1 A",
      "C A # C\nC",
      "C <# C #> A",
      "C `\n A",
      "C |\n C",
      "C\n| C",
      "C --% A | C",
      "C A &",
      ". { S }",
      "& { S } A",
    ],
    ...[
      "if (S) { S } elseif (E) { S }\nelse { S }",
      "foreach ($i in S) { S }",
      "for ($i = E; E; S) { S }",
      "while (E) { S; break }",
    ],
    ...[
      "do { S } until (E)",
      "switch (E) { a { S } { S } { S } default { S } }",
      "try { S } catch [a], [b] { S } finally { S }",
    ],
    ...[
      "function f($a = E) { S }",
      "function g { param([int]$a = E) process { S } }",
      "return S",
      "throw E",
      "C | % { S }",
      "$h[E] = E",
    ],
  ],
  E: [
    ...[
      "1",
      "$v",
      "'C'",
      '"C $v"',
      "(S)",
      "$(S)",
      "@(S)",
      "{ S }",
      "@{ a = S; 'b' = E }",
      '"a $(S) b"',
      '"`$(C)"',
      "'a''$(C)'",
      '"a""$(S)"',
    ],
    ...[
      "E + E",
      "E -eq E",
      "E -and E",
      "-not E",
      "E, E",
      "[string]E",
      "$v.a",
      "$v[E]",
      "$v.Trim(E)",
      "[math]::Max(E, E)",
      "(E) ? (E) : (E)",
    ],
    ...[
      "@'\n$(C)\n'@",
      '@"\n"$(S)"\n"@',
      "\u201c$(S)\u201d",
      "\u2018$(C)\u2019",
      "$v ?? (S)",
      "$v.(S)",
      "$v.Where{ S }",
      "1..(S)",
    ],
  ],
  A: [
    ...[
      "a",
      "-b",
      "-b:A",
      "--c=d",
      "a,A",
      "$v",
      "$v\\a",
      "$v.a",
      "(S)",
      "$(S)",
      "a$(S)b",
      "@(S)",
      "{ S }",
      "@{ a = S }",
      '"$(S)"',
      "'a;C'",
    ],
    ...[
      "a`;C",
      "a#b",
      "a>b",
      'a"b;$(S)"c',
      "@v",
      "(S).a",
      "-b(S)",
      "'a'(S)",
      "$v.Trim((S))",
      "a'b'",
      "[a]",
      "--",
      "-1",
      "$v[(S)]",
      "${a b}",
    ],
  ],
};

function generated(random) {
  let count = 0;
  const expand = (symbol, depth) => {
    if (symbol === "C") return `tool${count++}`;
    const choices = depth > 3 ? GRAMMAR[symbol].slice(0, symbol === "S" ? 1 : 2) : GRAMMAR[symbol];
    return random.pick(choices).replace(/(?<![a-z.])[SEAC](?![a-z])/g, (inner) => expand(inner, depth + 1));
  };
  return expand("S", 0);
}

/** With one character more, most lines mean something else or nothing. */
function mutated(line, random) {
  const at = random.below(line.length);
  return line.slice(0, at) + random.pick([..."'\"`#;|&(){}$@,.<>- \n\r\u00a0\u2013"]) + line.slice(at);
}

test.skipIf(!HAS_POWERSHELL)(
  "each command that PowerShell finds in a generated line is a step, or the line is in doubt",
  () => {
    const random = new Random(3);
    const lines = Array.from({ length: 1_000 * RUNS }, () => generated(random));
    const { missed, valid, unparsed } = missedCommands(
      [...lines, ...lines.map((line) => mutated(line, random))],
      judge,
    );
    expect(missed).toEqual([]);
    // Doubting everything would pass too.
    expect(unparsed.length).toBeLessThan(valid / 20);
  },
);

test.skipIf(!HAS_POWERSHELL)("so is each command in the lines with known verdicts", () => {
  const lines = rows(readFileSync(`${import.meta.dir}/cases/powershell.txt`, "utf8")).map(([, line]) => line);
  expect(missedCommands(lines, judge).missed).toEqual([]);
});
