import type { Effect } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { isThere, nearestFile, shapesOf, taskFile, unfollowed } from "../../languages/tasks/files.ts";
import { purposeOf, purposeOfAll, purposeOfGoal } from "../../languages/tasks/names.ts";
import { findUpwards, joinPath } from "../../text/paths.ts";
import { type Word, word } from "../../text/word.ts";
import { has, type Invocation, valuesOf } from "../invocation.ts";
import { HELP, type Program, type Programs } from "../program.ts";

const justfiles = (): typeof import("../../languages/tasks/just/justfile.ts") =>
  require("../../languages/tasks/just/justfile.ts");
const taskfiles = (): typeof import("../../languages/tasks/taskfile.ts") =>
  require("../../languages/tasks/taskfile.ts");

/** A `NAME=value` among the goals can change any command, so it has no purpose. */
const byGoals: Program["does"] = ({ operands, dashesAt }) => purposeOfAll(shapesOf(operands.slice(0, dashesAt)));

function makefile(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { program, operands } = invocation;
  const named = valuesOf(invocation, "--file").map((path) => joinPath(surroundings.cwd, path.shape));
  const usual = ["GNUmakefile", "makefile", "Makefile"].map((name) => `${surroundings.cwd}/${name}`);
  const paths = named.length ? named : [usual.find((path) => isThere(path, surroundings))];
  const flags = [
    ...(has(invocation, "--dry-run") ? ["dry run" as const] : []),
    ...(surroundings.isFollowed ? [] : ["typed" as const]),
  ];
  const isPlain = named.length < 2 && named.every((path) => isThere(path, surroundings));
  return [
    ...(isPlain ? [] : [unfollowed("that use of --file")]),
    ...paths.flatMap((path) => taskFile("make", path, { args: [word(program), ...operands], flags }, surroundings)),
  ];
}

function justfile(invocation: Invocation, surroundings: Surroundings): Effect[] {
  if (has(invocation, "--dry-run --list --show --summary --command")) return [];
  const [named] = valuesOf(invocation, "--justfile");
  const path = named
    ? surroundings.absolute(named)
    : findUpwards(surroundings.cwd, (directory) => justfiles().justfileIn(directory, surroundings));
  const { operands, passed } = invocation;
  return taskFile(
    "just",
    path,
    { args: [word("just"), ...operands.filter((each) => !passed.includes(each)), ...passed] },
    surroundings,
  );
}

function taskfile(invocation: Invocation, surroundings: Surroundings): Effect[] {
  const { operands, dashesAt = operands.length } = invocation;
  const [named] = valuesOf(invocation, "--taskfile");
  const path = named ? surroundings.absolute(named) : nearestFile(taskfiles().TASKFILES, surroundings);
  // Even a listing works out the variables that are commands.
  const tasks = has(invocation, "--list --list-all --summary") ? [word("")] : operands.slice(0, dashesAt);
  return taskFile(
    "taskfile",
    path,
    { args: [word("task"), ...tasks, word("--"), ...operands.slice(dashesAt)] },
    surroundings,
  );
}

/** `mise run a ::: b` runs both. */
function miseTasks({ operands: [name = word("default")], passed }: Invocation): Effect[] {
  const calls: Word[][] = [[name]];
  for (const each of passed) {
    if (each.shape === ":::") calls.push([]);
    else calls.at(-1)?.push(each);
  }
  return calls.flatMap((args) =>
    args[0] ? { kind: "code", language: "mise", text: args[0], args, followed: true } : [],
  );
}

/** Runners of the tasks that a project describes in a file. What a task is for is told by its name. */
export const programs: Programs = {
  "make gmake": {
    // The reader says if the default goal is no check.
    does: (invocation) => (invocation.operands.length ? purposeOfAll(shapesOf(invocation.operands)) : "check"),
    abbreviates: true,
    options: `-C --directory <chdir>, -f --file --makefile <text>, -j --jobs [number], -l --load-average [number], -n --dry-run --just-print, -s --silent --quiet,
      -k --keep-going, -i --ignore-errors, -B --always-make, -w --print-directory, --no-print-directory, -O --output-sync [text], -E --eval <opaque>,
      -t --touch [opaque], -I --include-dir <opaque>, -o <text>, -W <text>, ${HELP}`,
    variables: "V",
    obeys: "MAKE* MFLAGS CC CXX CPP AR AS LD RM FC",
    effects: makefile,
  },
  just: {
    // The reader says if a later word is another recipe.
    does: ({ operands: [name] }) => (name ? purposeOfGoal(name.shape) : undefined),
    options: `-f --justfile <load>, -d --working-directory <opaque>, -n --dry-run, -l --list, -s --show <text>, --summary, -u --unsorted, -c --command <command>,
      --shell --shell-arg --set --chooser <opaque>, -q --quiet, -v --verbose, --color <text>, --unstable, ${HELP}`,
    operands: "text passed...",
    obeys: "JUST*",
    when: { "--list --summary --show": { does: "check" } },
    effects: justfile,
  },
  "task go-task": {
    does: byGoals,
    options: `-d --dir <chdir>, -t --taskfile <load>, -l --list, -a --list-all, --summary, -f --force, -p --parallel, -s --silent, -v --verbose, -x --exit-code,
      -o --output <text>, -C --concurrency <number>, -w --watch, ${HELP}`,
    afterDashes: { operands: "source..." },
    when: { "--list --list-all --summary": { does: "check" }, "--watch": { does: "serve" } },
    effects: taskfile,
  },
  "mise rtx": {
    options: `-C --cd <chdir>, -q --quiet, ${HELP}`,
    obeys: "MISE_*",
    subcommands: {
      "run|r": {
        does: ({ operands: [name], passed }) =>
          purposeOfAll(
            shapesOf([...(name ? [name] : []), ...passed.filter((_, index) => passed[index - 1]?.shape === ":::")]),
            purposeOf,
          ),
        options:
          "-f --force, -j --jobs <number>, -c --continue-on-error, -o --output <text>, -S --silent, --no-timings",
        operands: "text passed...",
        effects: miseTasks,
      },
      "exec|x": {
        options: "-c --command <shell>",
        effects: ({ operands, dashesAt }) =>
          dashesAt === undefined ? [] : [{ kind: "run", words: operands.slice(dashesAt) }],
      },
    },
  },
  cmake: {
    options: `--build <load>, --config <text>, -j --parallel [number], -v --verbose, --clean-first, -t --target <all|test>, ${HELP}`,
    operands: "",
    obeys: "CMAKE*",
    when: { "--build": { does: "check" } },
  },
  ctest: {
    does: "check",
    options: `--test-dir <load>, --preset <text>, -C --build-config <text>, -R --tests-regex <text>, -E --exclude-regex <text>, -L --label-regex <text>,
      --label-exclude <text>, -j --parallel <number>, -V --verbose, -VV --extra-verbose, -Q --quiet, -N --show-only, --output-on-failure,
      --stop-on-failure, --rerun-failed, --timeout <number>, --progress, --no-tests <text>, -O --output-log <overwrite>, --output-junit <overwrite>, ${HELP}`,
    operands: "",
  },
  "gcc g++ clang": { options: HELP },
  conan: { subcommands: { upload: { does: "publish" } } },
};
