import { expect, test } from "bun:test";
import { caseFile, rows } from "./support/cases.js";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const judge = await new Sandbox().withStarter().judge();

test.each(rows(caseFile("spellings.txt")))("%s: %s", (verdict, command) => {
  expect(judge(command).decision).toBe(verdict);
});

test.each([
  ["ask", ["alias.undo", "push --force"], "git undo origin main"],
  ["deny", ["alias.tidy", "!rm -rf ~"], "git tidy"],
  ["pass", ["alias.st", "status"], "git st"],
  ["ask", ["remote.site.url", "https://git.heroku.com/shop.git"], "git push site main"],
  ["pass", ["remote.site.url", "https://example.com/shop.git"], "git push site main"],
  ["allow", ["credential.helper", "cache"], "git config --list"],
  ["pass", ["github.token", "made-up"], "git config --list"],
  ["pass", ["remote.site.url", "https://me:made-up@example.com/shop.git"], "git config --list"],
])("%s with the git setting %j: %s", async (verdict, setting, command) => {
  const sandbox = Sandbox.for({ git: [["config", ...setting]] }).withStarter();
  expect((await sandbox.judge())(command).decision).toBe(verdict);
});

test.each([
  ["allow", "dynamodb"],
  ["allow", "aws"],
  ["pass", "s3"],
])("%s: reading a DynamoDB table where cloudReads lists %s", async (verdict, service) => {
  const config = configOf(`...cloudReads({ services: ["${service}"] }), ...recommended`);
  const withReads = await new Sandbox({ [GLOBAL_CONFIG]: config }).judge();
  for (const read of ["get-item", "batch-get-item", "query", "scan"])
    expect(withReads(`aws dynamodb ${read} --table-name orders`).decision).toBe(verdict);
});

test.each([
  ["uv run --script", 'import shutil\nshutil.rmtree("../api")'],
  ["tsx", 'require("fs").rmSync("../api", { recursive: true })'],
  ["ts-node", 'require("fs").rmSync("../api", { recursive: true })'],
])("a script that starts %s is followed", async (interpreter, code) => {
  const sandbox = new Sandbox({ tool: `#!/usr/bin/env -S ${interpreter}\n${code}\n` });
  expect((await sandbox.judge())("./tool").decision).toBe("ask");
});
