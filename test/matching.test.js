import { expect, test } from "bun:test";
import { configOf, GLOBAL_CONFIG, Sandbox } from "./support/sandbox.js";

const mcp = (name, input = {}, mode = "default") => ({ tool: `mcp__${name}`, input, mode });
const withRule = (rule) => new Sandbox({ [GLOBAL_CONFIG]: configOf(`${rule}, ...recommended`) });

test.each([
  ['match: { program: "python3" }', ["python3 a.py", "python3.12 a.py"], ["python2 a.py"]],
  ['match: { program: "npm", subcommand: "add" }', ["npm i a", "npm add a"], ["npm ci"]],
  ['tool: "mcp__github__*"', [mcp("github__get_issue")], [mcp("github2__a")]],
  ['tool: "mcp__stripe|WebSearch"', [mcp("stripe__refund")], [mcp("stripe_docs__a")]],
  ['match: { access: "overwrite|delete", file_path: "*.md" }', ["rm README.md", "ls > a.md"], ["cat README.md"]],
  [
    'tool: "mcp__a__b", match: { mode: "plan" }',
    [mcp("a__b", { mode: "fast" }, "plan")],
    [mcp("a__b", { mode: "fast" })],
  ],
  ['tool: "mcp__a__b", match: { mode: "fast" }', [mcp("a__b", { mode: "fast" })], [mcp("a__b", { mode: "slow" })]],
  ['match: { statement: "drop index*" }', ["psql -c 'DROP INDEX a'"], ["psql -c 'select 1'"]],
  ['match: { host: "Example.com" }', ["curl https://example.com"], ["curl https://example.org"]],
  ['match: { command: "rm -rf /*" }', ["rm -rf /srv/a"], ["rm -rf node_modules", "rm -rf ../a/node_modules"]],
  ['match: { command: "cat ~/notes/*" }', ["cd ~ && cat notes/a"], ["cat notes/a"]],
  ['match: { command: "cat db/*" }', ["cd src && cat ../db/a"], ["cat src/db/a"]],
])("a deny with %s", async (fields, denied, spared) => {
  const judge = await withRule(`{ name: "mine", ${fields}, action: "deny" }`).judge();
  expect([...denied, ...spared].filter((call) => judge(call).reason.includes("[mine]"))).toEqual(denied);
});

test.each([
  ['tool: "mcp__a__b", match: { mode: "plan" }', mcp("a__b", { mode: "plan" })],
  ['match: { program: "cat|rm", access: ["read", "delete"] }', "rm $FILE"],
  ['match: { does: "inspect", program: "shop" }', "shop both"],
  ['match: { program: "tool" }', "LD_PRELOAD=a.so tool"],
])("an allow with %s does not hold for %j", async (fields, call) => {
  const config = configOf(
    `{ ${fields}, action: "allow" }, { match: { program: "rm" }, action: "allow", yields: true }`,
    'export const programs = { shop: { subcommands: { both: { does: ["inspect", "query"] } } } };',
  );
  expect((await new Sandbox({ [GLOBAL_CONFIG]: config }).judge())(call).decision).toBe("pass");
});

test.each([
  ['tool: "Bash|Grep", match: { comand: "a" }', '"command"'],
  ['tool: "Bash(git push *)"', "only names"],
  ['match: { program: "git push" }', '"subcommand"'],
  ['match: { program: "./deploy.sh" }', '"script"'],
  ['match: { program: "git", subcommand: "push --force" }', '"option"'],
  ['match: { option: "force" }', "dashes"],
  ['match: { host: "https://example.com" }', "scheme"],
  ['match: { access: "read|delte" }', '"delete"'],
  ['match: { command: "git push:*" }', "permission rule"],
  ['match: { command: "^git push" }', "read as a glob"],
  ['match: { file_path: "$HOME/a/**" }', "not expanded"],
  ['match: { program: "npx", subcommand: "vite" }', "wrapper"],
  ['tool: "apply_patch"', '"Edit"'],
  ['match: { mode: "bypass" }', "never fire"],
])("check speaks up about %s", (fields, words) => {
  const { errors, warnings } = withRule(`{ ${fields}, action: "deny" }`).data("check");
  expect([...errors, ...warnings].map(({ message }) => message)).toEqual([expect.stringContaining(words)]);
});

test("beside a typo, a config's callbacks and rules still deny", async () => {
  const rules = `(_, { command }) => command === "a" && { action: "deny" }, { match: { program: "b" }, action: "deny" }, { acton: "ask" }`;
  const judge = await withRule(rules).judge();
  expect(["a", "b", "c"].map((command) => judge(command).decision)).toEqual(["deny", "deny", "ask"]);
});
