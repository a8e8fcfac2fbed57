import type { Programs } from "./program.ts";

/** Compilers, test runners and linters. The options listed are those that write a file or bring in a helper. */
export const toolchainPrograms: Programs = {
  "make gmake": {
    abbreviates: true,
    options: `-C --directory <chdir>, -f --file --makefile <text>, -j --jobs [text], -n --dry-run --just-print, -s --silent, -k --keep-going,
      -B --always-make, --no-print-directory, -E --eval <opaque>, -t --touch [opaque], -I --include-dir <text>, -o <text>, -W <text>`,
    effects: (invocation, surroundings) => require("../languages/tasks/make.ts").makeRecipes(invocation, surroundings),
  },
  just: {
    options: `-f --justfile <text>, -d --working-directory <opaque>, -n --dry-run, -l --list, -s --show <text>, --summary, -c --command <command>,
      --shell --shell-arg --set --chooser <opaque>, -q --quiet`,
    effects: (invocation, surroundings) => require("../languages/tasks/just.ts").justRecipes(invocation, surroundings),
  },
  go: {
    syntax: "single-dash",
    options: `-C <chdir>, -exec -toolexec -vettool -overlay -modfile -compiler -gccgoflags <opaque>, -o <overwrite>, -w --write,
      -coverprofile <overwrite>, -cpuprofile <overwrite>, -memprofile <overwrite>, -trace <overwrite>, -ldflags <text>, -run <text>,
      -skip <text>, -bench <text>, -tags <text>, -count <text>, -timeout <text>`,
  },
  "gofmt goimports gofumpt": {
    syntax: "single-dash",
    options: "-w --write, -r <text>, -local <text>, -cpuprofile <overwrite>",
    operands: "read...",
  },
  cargo: {
    options: `--manifest-path <list>, -p --package <text>, -n --dry-run, -h --help, -V --version, --config <opaque>, -Z <opaque>, -q --quiet,
      --locked, --offline, --frozen, --color <text>`,
    subcommands: { "build|b test|t check|c doc|d run|r": {} },
  },
  "pytest py.test": {
    options: `-k <text>, -m <text>, -p <text>, --basetemp <opaque>, --junitxml --junit-xml <overwrite>, --log-file <overwrite>, -f --looponfail,
      --pastebin <opaque>, --tx <opaque>, -o --override-ini <opaque>`,
  },
  "ruff flake8 pylint mypy pyright black isort": {
    options:
      "-o --output-file --output --junit-xml <overwrite>, -w --watch, --init-hook --python-executable <opaque>, --install-types [opaque]",
  },
  "rubocop standardrb": {
    options: "-a -A -x --fix --autocorrect --autocorrect-all --auto-correct --auto-gen-config, -o --out <overwrite>",
  },
  rspec: { options: "-o --out <overwrite>, -e --example <text>" },
  rake: { options: "-e -p -E --execute --execute-print --execute-continue <opaque>, -n --dry-run" },
  "mvn mvnw": {
    options:
      "-pl --projects <text>, -P <text>, -D <text>, -T <text>, -f --file <text>, -am, -amd, -ntp, -fae, -s --settings -gs <opaque>, -l --log-file <overwrite>",
  },
  "gradle gradlew": {
    options:
      "--tests <text>, -x --exclude-task <text>, -p --project-dir <chdir>, -P <text>, -D <text>, -t --continuous, -I --init-script <opaque>, -m --dry-run, --scan [opaque]",
  },
};
