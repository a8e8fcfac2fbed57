import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AGENTS } from "../src/agents/index.ts";
import { REPOSITORY } from "./support/sandbox.js";

const sources = [...new Bun.Glob("{src,rules}/**/*.ts").scanSync(REPOSITORY)].map((path) => ({
  path,
  text: readFileSync(join(REPOSITORY, path), "utf8"),
}));
const withoutComments = (text) => text.replace(/\/\*\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
const filesWhere = (test) => sources.filter(test).map(({ path }) => path);

/** A folder may import only those before it. */
const FOLDERS =
  "text languages programs tools engine rules system undo agents config history authoring install hook cli".split(" ");
const rankOf = (path) => FOLDERS.indexOf(path.replace(/^src\//, "").split("/")[0]);

test("no folder imports one above it", () => {
  const upwards = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\(|require\()"(\.[^"]+\.ts)"/g)]
      .map(([, target]) => join(dirname(path), target))
      .filter((target) => rankOf(path) >= 0 && rankOf(target) > rankOf(path))
      .map((target) => `${path} -> ${target}`),
  );
  expect(upwards).toEqual([]);
  expect(filesWhere(({ path }) => rankOf(path) < 0).sort()).toEqual(["src/index.ts", "src/main.ts"]);
});

test("every lazy import has the type of the module that it loads", () => {
  const untyped = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:typeof import\("([^"]+)"\) =>?\s*)?require\("(\.[^"]+\.ts)"\)/g)]
      .filter(([, typed, loaded]) => typed !== loaded)
      .map(([call]) => `${path}: ${call}`),
  );
  expect(untyped).toEqual([]);
});

test("the marker characters stand in one module", () => {
  expect(filesWhere(({ text }) => /\\uFDD|[\uFDD0-\uFDD5]/i.test(text))).toEqual(["src/text/word.ts"]);
});

test("only the tables and migrate name these programs", () => {
  const isElsewhere = ({ path }) =>
    /^src\/(?!programs\/families\/|tools\/mcp\/servers\/|authoring\/migrate\/)/.test(path);
  expect(filesWhere((file) => isElsewhere(file) && /kubectl|cargo|pytest/i.test(file.text))).toEqual([]);
});

test("a client is asked for by name only in its own files", () => {
  const names = new RegExp(`"(?:${AGENTS.map(({ name }) => name).join("|")})"|agents/(?!index|agent|registered)\\w`);
  const isElsewhere = ({ path }) =>
    !/^src\/(?:agents|authoring\/migrate|programs\/families)\/|^src\/cli\/program/.test(path);
  expect(filesWhere((file) => isElsewhere(file) && names.test(withoutComments(file.text)))).toEqual([]);
});

test("what judges a call touches neither the disk nor the process", () => {
  const judges = ({ path }) => rankOf(path) >= 0 && rankOf(path) <= FOLDERS.indexOf("rules");
  const reachesOut = /"node:(?!path")|(?<![\w"'\\|,])(?:process|Bun)\.\w+[(.[]/;
  expect(filesWhere((file) => judges(file) && reachesOut.test(withoutComments(file.text)))).toEqual([]);
});
