import { describe, expect, test } from "bun:test";
import { Sandbox } from "./support/sandbox.js";

// Verdicts that depend on a file of the project's. Those that do not are in test/programs/.

const DIFF = (path) => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n--- a\n+b\n`;

const PROJECTS = [
  [
    "composer's scripts",
    {
      "composer.json": JSON.stringify({
        scripts: {
          test: ["Composer\\Config::disableProcessTimeout", "phpunit"],
          check: ["@test", "@wipe"],
          wipe: "@php artisan migrate:fresh",
          lint: "@test --all",
        },
      }),
    },
    {
      allow: ["composer test", "composer run-script test -- --filter A"],
      pass: ["composer lint", "composer test -- --bootstrap a.php"],
      ask: ["composer check", "composer wipe"],
    },
  ],
  [
    "the tasks of Python's project managers",
    {
      "pixi.toml": `[tasks]\ntest = "pytest"\nship = "twine upload dist/*"\ncheck = { depends-on = ["test", "ship"] }\nlint = { cmd = "ruff check", cwd = ".." }`,
      "pyproject.toml": `[tool.pdm.scripts]\ntest = { cmd = ["git", "push", "--force"] }\nlint = "ruff check"\n[tool.hatch.envs.docs.scripts]\nbuild = "mkdocs gh-deploy"\n[tool.poe.tasks]\ntest = "pytest"`,
      Pipfile: `[scripts]\nls = "python tidy.py"`,
    },
    {
      allow: ["pixi run test", "pixi run pytest -x", "pdm run lint", "poe test", "hatch run mypy src"],
      pass: ["pixi run lint", "pixi run test --pdb", "pipenv run ls"],
      ask: ["pixi run check", "pixi run ship", "pdm run test", "hatch run docs:build"],
    },
  ],
  [
    "devbox's scripts",
    { "devbox.json": JSON.stringify({ shell: { scripts: { test: ["go test ./..."], sort: "npm publish" } } }) },
    { allow: ["devbox run test", "devbox run -- go vet"], ask: ["devbox run sort"] },
  ],
  ["a manifest that does not parse", { "pixi.toml": "[tasks" }, { pass: ["pixi run test", "pixi run pytest"] }],
  [
    "CMake's targets",
    { "CMakeLists.txt": "add_executable(server main.c)\nadd_custom_target(burn COMMAND ./burn)\n" },
    {
      allow: ["cmake --build build --target server", "ninja -C build server"],
      pass: ["cmake --build build --target burn", "ninja -C build server burn"],
    },
  ],
  [
    "a framework's script",
    {},
    {
      allow: ["python manage.py test", "php artisan test"],
      pass: ["python /tmp/manage.py test", "php ../artisan test", "python -c 'import os' -m pytest"],
    },
  ],
];

const casesIn = (verdicts) =>
  Object.entries(verdicts).flatMap(([decision, commands]) => commands.map((command) => [decision, command]));

describe.each(PROJECTS)("%s", (_, files, verdicts) => {
  const judging = Sandbox.for({ files }).withStarter().judge();
  test.each(casesIn(verdicts))("%s: %s", async (decision, command) => {
    expect((await judging)(command).decision).toBe(decision);
  });
});

describe("patch", () => {
  const files = {
    "a.diff": DIFF("README.md"),
    "up.diff": DIFF("../notes.txt"),
    "hook.diff": DIFF(".git/hooks/pre-commit"),
  };
  const judging = Sandbox.for({ files }).withStarter().judge();
  test.each([
    ["patch -p1 < a.diff", ["README.md"]],
    ["patch -p1 -i up.diff", ["notes.txt"]],
    ["patch -p1 -R < hook.diff", ["pre-commit"]],
    ["patch -p1 --dry-run < a.diff", []],
    ["patch package.json a.diff", ["package.json"]],
  ])("%s writes %j", async (command, names) => {
    const written = (await judging)(command).steps.filter(({ access }) => access === "write");
    expect(written.map(({ path }) => path.split("/").at(-1))).toEqual(names);
  });
});
