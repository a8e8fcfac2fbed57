import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { PAGE } from "../scripts/generated/presets-page.ts";
import { PROGRAM_LIST } from "../scripts/generated/program-list.ts";
import { rows } from "./support/cases.js";
import { REPOSITORY, Sandbox } from "./support/sandbox.js";

const read = (path) => readFileSync(`${REPOSITORY}/${path}`, "utf8");
const matching = (glob) => [...new Bun.Glob(glob).scanSync(REPOSITORY)];
const blocksIn = (path, language) =>
  [...read(path).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

const CONFIGS = [
  ...["README.md", ...matching("docs/*.md"), ...matching("skills/*/*.md")].flatMap((path) =>
    // A block may show only a config's other exports.
    blocksIn(path, "js").map((text) => [path, text.includes("export default") ? text : `${text}export default [];\n`]),
  ),
  ...["nyolo.config.js", ...matching("examples/*.js")].map((path) => [path, read(path)]),
];

test.each(CONFIGS)("a config in %s passes check", (_, text) => {
  expect(new Sandbox({ "shown.js": text }).data("check", "--config", "shown.js")).toMatchObject({
    errors: [],
    warnings: [],
  });
});

test("the presets page is what the rules generate", () => expect(read("docs/presets.md")).toBe(PAGE));

test("the list of programs is what the tables generate", () => expect(read("docs/program-list.md")).toBe(PROGRAM_LIST));

test("the README shows what explain really prints", () => {
  const [, command, output] = /^\$ nyolo explain '(.*)'\n([\s\S]*)/.exec(blocksIn("README.md", "console")[0]);
  const sandbox = new Sandbox({ "package.json": { scripts: { fresh: "git reset --hard && npm ci" } } });
  expect(sandbox.nyolo("explain", command).stdout).toBe(output);
});

describe.each([
  [
    "node",
    "allow pnpm test\nallow pnpm generate\nallow pnpm add -D @types/node\ndeny npm install\npass pnpm add left-pad",
  ],
  ["python", "allow uv run pytest\nallow ruff format .\nallow python3 scripts/report.py\ndeny pip install a"],
  ["rust", "allow cargo test\nallow cargo fmt\nask cargo install a\nask cargo publish"],
  ["go", "allow go test ./...\nallow make lint\ndeny echo x > a.pb.go"],
  [
    "read-only",
    "allow git log | head\nallow timeout 5 grep -rn a src\ndeny npm test\ndeny git add .\ndeny ls > /tmp/a\nask cat .env",
  ],
])("the example config for %s", async (name, table) => {
  const sandbox = new Sandbox({ "nyolo.config.js": read(`examples/${name}.config.js`) }).trusted();
  const judge = await sandbox.judge();
  test.each(rows(table))("%s: %s", (verdict, command) => {
    expect(judge(command).decision).toBe(verdict);
  });
});

test("each config in the manual type-checks against what `nyolo types` prints, and a wrong one does not", () => {
  const typed = CONFIGS.map(([, text]) =>
    text.replace(/export default (\[.*\]);/s, 'export default (await import("nyolo")).defineConfig($1);'),
  );
  const files = [...typed, 'import { defineConfig } from "nyolo"; export default defineConfig([{ action: "denny" }]);'];
  const sandbox = new Sandbox(Object.fromEntries(files.map((text, index) => [`${index}.mts`, text])));
  sandbox.write({ "nyolo.d.ts": sandbox.nyolo("types").stdout });
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  const { stdout } = sandbox.spawn([
    `${REPOSITORY}/node_modules/.bin/tsc`,
    ...options,
    "nyolo.d.ts",
    ...files.map((_, index) => `${index}.mts`),
  ]);
  expect(stdout.match(/^\S.*/gm)).toEqual([expect.stringContaining(`${typed.length}.mts`)]);
});
