import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { isGiven } from "../src/programs/invocation.ts";
import { matchesWildcard } from "../src/text/wildcard.ts";
import { rows } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";
import { ENTRIES, expandBraces } from "./support/tables.js";

// Each row of test/programs/ has what a command does, and the command. `-` is for one that no table vouches for.

const DIRECTORY = `${import.meta.dir}/programs`;
const APPROVED = ["inspect", "query", "check"];
const GUARDED = ["deploy", "publish", "send", "spend", "destroy", "reveal", "administer"];
const EVERY_READ =
  '...toolchains(), ...cloudReads({ services: ["aws", "gcloud", "az"] }), { match: { does: "query" }, action: "allow", yields: true }';
const judge = await new Sandbox({ [GLOBAL_CONFIG]: configOf(`${EVERY_READ}, ...recommended`) }).judge();

const examples = readdirSync(DIRECTORY).map((name) => [
  name,
  rows(readFileSync(`${DIRECTORY}/${name}`, "utf8")).flatMap(([does, line]) =>
    expandBraces(line).map((command) => {
      const { steps, decision } = judge(command);
      return { command, does, decision, step: steps.find(({ kind, transparent }) => kind === "run" && !transparent) };
    }),
  ),
]);

function isRight({ does, decision, step }) {
  if (does === "-") return decision !== "allow" && (!step.does.length || step.doubt !== undefined || step.opaque);
  if (GUARDED.includes(does)) return step.does.includes(does) && (decision === "ask" || decision === "deny");
  return step.does.join() === does && !step.doubt && decision === (APPROVED.includes(does) ? "allow" : "pass");
}

test.each(examples)("the commands in %s do what it says, and get the verdict for that", (_, commands) => {
  const wrong = commands.filter((example) => !isRight(example));
  expect(
    wrong.map(({ command, decision, step }) => `${command}: ${decision} ${step.does} ${step.doubt ?? ""}`),
  ).toEqual([]);
});

const invocations = Map.groupBy(
  examples.flatMap(([, commands]) => commands.flatMap(({ step, does }) => (does === "-" ? [] : step.invocation))),
  ({ entries }) => entries[0]?.does ?? entries[0]?.when,
);

const reaching = ({ facts, words }) =>
  (invocations.get(facts.does ?? facts.when) ?? []).filter(
    ({ program, subcommand }) =>
      subcommand.length === words.length - 1 &&
      [program, ...subcommand].every((each, index) => matchesWildcard(words[index], each)),
  );

test("every subcommand that does something has an example", () => {
  // Further names of a program share its entry.
  const needed = ENTRIES.filter(
    ({ facts, above, isFirstName }) => facts.does && (isFirstName || (!above.length && APPROVED.includes(facts.does))),
  );
  expect(needed.filter((entry) => !reaching(entry).length).map(({ words }) => words.join(" "))).toEqual([]);
});

test("every option that changes what a command does has an example", () => {
  const all = [...invocations.values()].flat();
  const missing = ENTRIES.filter(({ isFirstName }) => isFirstName).flatMap(({ facts, words }) =>
    Object.entries(facts.when ?? {}).flatMap(([key, inner]) => {
      const isTried = all.some(
        (invocation) => invocation.entries.some(({ when }) => when === facts.when) && isGiven(key, invocation),
      );
      return (inner.does || inner.when) && !isTried ? `${words.join(" ")} ${key}` : [];
    }),
  );
  expect(missing).toEqual([]);
});
