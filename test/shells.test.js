import { expect, test } from "bun:test";
import { chmodSync, mkdirSync } from "node:fs";
import { hasGap, hasGlob, UNKNOWN } from "../src/text/word.ts";
import { Random, RUNS } from "./support/random.js";
import { Sandbox } from "./support/sandbox.js";
import { DIRECTORIES, FILES, randomScript, STUBS } from "./support/scripts.js";

const sandbox = new Sandbox(Object.fromEntries(FILES.map((name) => [name, ""])));
for (const directory of DIRECTORIES) mkdirSync(sandbox.path(directory), { recursive: true });
for (const [name, body] of Object.entries(STUBS)) {
  sandbox.write({
    [`~/stubs/${name}`]: `#!/bin/sh\nprintf '%s\\0' "$(pwd -P)" ${name} "$@" '\x01' >> "$RECORD"\n${body}\n`,
  });
  chmodSync(sandbox.path(`~/stubs/${name}`), 0o755);
}
const judge = await sandbox.judge();

/** Each stub that the shell ran, as its directory and its words. */
function reallyRun(shell, script) {
  sandbox.write({ "~/record": "" });
  sandbox.spawn([...shell, "-c", script], {
    env: { PATH: sandbox.path("~/stubs"), RECORD: sandbox.path("~/record"), INHERITED: "from outside" },
  });
  return sandbox
    .read("~/record")
    .split("\0\x01\0")
    .filter(Boolean)
    .map((record) => record.split("\0"));
}

function fitsText(shape, text) {
  const source = shape
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
    .replace(/\uFDD4[^\]]*\]/g, ".+")
    .replace(/(?:\s?[\uFDD0\uFDD1]\s?|[\uFDD2-\uFDD5])+/g, ".*");
  return new RegExp(`^${source}$`, "s").test(text);
}

/** A glob stands for any number of arguments. From an unknown that splits, and the word that it may join, nothing is claimed. */
function fitsWords([first, ...rest], args) {
  if (!first) return !args.length;
  const isOpen = (word) => word?.splits && word.shape.includes(UNKNOWN);
  if (isOpen(first) || (isOpen(rest[0]) && !(first.value in STUBS))) return true;
  const fits = args.length > 0 && fitsText(first.shape, args[0]);
  if (fits && fitsWords(rest, args.slice(1))) return true;
  // The name of a match may be split in its turn.
  if (first.splits && args[1] === "space") return fitsWords([first, ...rest], [`${args[0]} space`, ...args.slice(2)]);
  const mayVanish = hasGlob(first.shape) || fitsText(first.shape, "");
  return (
    (mayVanish && hasGap(first.shape) && fitsWords(rest, args)) ||
    (fits && hasGlob(first.shape) && fitsWords([first, ...rest], args.slice(1)))
  );
}

// Without the option, zsh refuses to run a command whose glob matches nothing.
for (const shell of [
  [Bun.which("bash"), "--norc"],
  [Bun.which("zsh"), "-f", "-o", "nonomatch"],
]) {
  test.if(shell[0] !== null)(`each command that ${shell[0]} runs was predicted, or marked unknown`, () => {
    const random = new Random(2);
    const [missed, counts] = [[], { all: 0, exact: 0 }];
    for (let round = 0; round < 250 * RUNS; round++) {
      const script = randomScript(random);
      const steps = judge(script).findings.map(({ step }) => step);
      for (const [cwd, ...args] of reallyRun(shell, script)) {
        const fitting = steps.filter(
          (step) =>
            step.kind === "run" &&
            (step.cwd.includes(UNKNOWN) || fitsText(step.cwd, cwd)) &&
            fitsWords(step.words, args),
        );
        counts.all++;
        if (fitting.some((step) => !hasGap(step.cwd) && step.words.every(({ shape }) => !hasGap(shape))))
          counts.exact++;
        if (!fitting.length && !steps.some(({ kind }) => kind === "unreadable")) missed.push({ script, cwd, args });
      }
    }
    expect(missed.sort((a, b) => a.script.length - b.script.length).slice(0, 3)).toEqual([]);
    // Calling everything unknown would pass the check above.
    expect(counts.exact / counts.all).toBeGreaterThan(0.3);
  });
}
