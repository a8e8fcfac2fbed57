import { expect, test } from "bun:test";
import { SEVERITY } from "../src/engine/rule.ts";
import { labelledCases } from "./support/cases.js";
import { Random, RUNS } from "./support/random.js";
import { BINARY, Sandbox } from "./support/sandbox.js";

const sandbox = new Sandbox().withStarter();
const judge = await sandbox.judge();
const commands = labelledCases(sandbox).flatMap(({ call }) => (call.tool === "Bash" ? call.input.command : []));
const byVerdict = Object.groupBy(commands, (command) => judge(command).decision);
const single = (text) => `'${text.replaceAll("'", "'\\''")}'`;

const WRAPPINGS = [
  (line) => `true && {\n${line}\n}`,
  (line) => `ls\n${line}\nls`,
  (line) => `(\n${line}\n) 2>&1 | tail -5`,
  (line) => `echo "$(\n${line}\n)"`,
  (line) => `cat <(\n${line}\n)`,
  (line) => `if test -d src; then\n${line}\nfi`,
  (line) => `for round in 1 2; do\n${line}\ndone`,
  (line) => `while test -d src; do\n${line}\ndone &`,
  (line) => `job${line.length}() {\n${line}\n}; job${line.length}`,
  (line) => `bash -c ${single(line)}`,
  (line) => `zsh -c ${single(line)}`,
  (line) => `timeout 5 env CI=1 nice sh -c "${line.replace(/["$`\\]/g, "\\$&")}"`,
  (line) => `eval ${single(line)}`,
  (line) => `code=${single(line)}; eval "$code"`,
  (line) => `printf %s ${single(line)} | sh`,
  (line) => `bash <<'END${line.length}'\n${line}\nEND${line.length}`,
  (line) => `echo 1 | xargs -n1 sh -c ${single(line)}`,
  (line) => `trap ${single(line)} EXIT`,
];

function wrapped(random, line) {
  return random.some(1, 3, () => random.pick(WRAPPINGS)).reduce((inner, wrap) => wrap(inner), line);
}

function counterexamples(count, make, isWrong) {
  return Array.from({ length: count * RUNS }, make)
    .filter(isWrong)
    .sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length)
    .slice(0, 5);
}

test("wrapping, quoting or chaining a stopped command never weakens its verdict", () => {
  const random = new Random(3);
  const make = () => {
    const verdict = random.pick(["ask", "deny"]);
    return { verdict, line: wrapped(random, random.pick(byVerdict[verdict])) };
  };
  expect(
    counterexamples(2_000, make, ({ verdict, line }) => SEVERITY[judge(line).decision] < SEVERITY[verdict]),
  ).toEqual([]);
});

test("adding an unapproved command never leaves a line approved", () => {
  const random = new Random(4);
  const make = () =>
    random
      .shuffled([random.pick(byVerdict.allow), wrapped(random, random.pick(["./unknown", "frobnicate", "touch a"]))])
      .join("\n");
  expect(counterexamples(2_000, make, (line) => judge(line).decision === "allow")).toEqual([]);
});

const PIECES = [
  ..."'\"`\\$(){}[]<>|&;#*?!=~/,.:@%+- \t\n\0\r",
  ..."$( ${ $(( <<E <<< [[ ]] -- /* s/ -e -f --x= w e a 0 é \uFDD0 \uFDD2 \uFDD4 \uFDD5 \uD800".split(" "),
  ..."if then fi for in do done case esac print system( BEGIN __proto__ constructor".split(" "),
  "*** Add File: ",
];
const noise = (random) =>
  random.some(0, 24, () => (random.below(8) ? random.pick(PIECES) : String.fromCharCode(random.below(256)))).join("");

function crashes(call) {
  try {
    return !(judge(call).decision in SEVERITY);
  } catch (error) {
    console.error(error);
    return true;
  }
}

test("arbitrary text never crashes the shell reader", () => {
  const random = new Random(5);
  const make = () => {
    const line = random.pick(commands);
    return random.below(2)
      ? noise(random)
      : line.slice(0, random.below(line.length)) + noise(random).slice(0, 4) + line.slice(random.below(line.length));
  };
  expect(counterexamples(5_000, make, crashes)).toEqual([]);
});

const READERS =
  "sed,awk,psql -c,mysql -e,mongosh --eval,redis-cli,apply_patch,python3 -c,node -e,perl -e,find,tar,git,rm -r,xargs,curl,jq,npm run,make,just,printf,rsync,grep -r".split(
    ",",
  );

test.each(READERS)("arbitrary arguments never crash the reader of %s", (program) => {
  const random = new Random(6);
  const make = () => [program, ...random.some(1, 3, () => single(noise(random).replaceAll("\0", "")))].join(" ");
  expect(counterexamples(200, make, crashes)).toEqual([]);
});

test("arbitrary bytes get an answer from the hook, or block", () => {
  const random = new Random(7);
  const event = Buffer.from(JSON.stringify(sandbox.event("git push -f && cat 'a b'")));
  const make = () => event.map((byte) => (random.below(120) ? byte : random.below(256)));
  const isWrong = (input) => {
    const { status, stdout, stderr } = sandbox.spawn([BINARY], { input });
    return status === 2
      ? !stderr.startsWith("nyolo: blocked")
      : status !== 0 || typeof JSON.parse(stdout || "{}") !== "object";
  };
  expect(counterexamples(60, make, isWrong)).toEqual([]);
});
