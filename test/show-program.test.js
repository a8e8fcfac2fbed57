import { expect, test } from "bun:test";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const programs = {
  shipit: {
    options: "-n --plan",
    dryRun: "--plan",
    subcommands: {
      "status list|ls": { does: "inspect", when: { "--keys": { does: "reveal" } } },
      db: { subcommands: { wipe: { does: "destroy" } } },
    },
  },
  git: { subcommands: { status: { does: "check" } } },
};
const sandbox = new Sandbox({
  [GLOBAL_CONFIG]: configOf("...recommended", `export const programs = ${JSON.stringify(programs)};`),
});

test("a table is shown by what its subcommands do", () => {
  expect(sandbox.nyolo("rules", "--program", "shipit").stdout).toBe(`shipit, in the family own

inspect
  status, list|ls

destroy
  db wipe

Words that change what it does
  --keys: reveal
      status, list

Dry runs
  -n --plan
      shipit
`);
});

test("a user's entry is shown in the shipped table that it adds to", () => {
  const { family, commands } = sandbox.data("rules", "--program", "git");
  const doesOf = (name) => commands.filter(({ command }) => command === name).map(({ does }) => does);
  expect([family, doesOf("git status"), doesOf("git add")]).toEqual(["git", [["check"]], [["edit"]]]);
});

test("a path or a version names the same program", () => {
  expect(sandbox.data("rules", "--program", ".venv/bin/python3.12").program).toBe("python");
});

test("an unknown name is an error that names the nearest", () => {
  const { status, stderr } = sandbox.nyolo("rules", "--program", "shippit");
  expect(status).not.toBe(0);
  expect(stderr).toContain('no table for "shippit". Did you mean "shipit"?');
});
