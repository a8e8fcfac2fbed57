import { purposeOfAll } from "../../languages/tasks/names.ts";
import { frameworkScript } from "../effects.ts";
import { valuesOf } from "../invocation.ts";
import { HELP, type Program, type Programs } from "../program.ts";

const EDITS: Program = { does: "edit" };
const PUBLISHES: Programs = { "publish upload": { does: "publish" } };

/** Runs the command among the project's own packages. */
function runner(options = ""): Program {
  return { options, operands: "command", transparent: true, runsIn: "python" };
}

const UV_RUN = `-w --with <opaque>, --with-requirements <opaque>, --from <opaque>, -p --python <3*>, --project <chdir>, --package <text>, --extra <text>,
  --group <text>, --env-file <opaque>, --all-extras, --all-groups, --all-packages, --dev, --no-dev, --frozen, --locked, --no-sync, --offline, --active, -m --module`;
const fetchingRunner: Program = { ...runner(UV_RUN), transparent: false };

/** A listing imports what is installed, which is the project's code. */
const PIP_LISTS: Programs = {
  "list show freeze check tree": {
    does: "check",
    options: "--format <text>, -o --outdated, -f --files, -v --verbose, -e --editable, --all, --tree",
  },
};
const pipInstall: Program = { does: "install", options: "-q --quiet, -U --upgrade, --user" };
const LOCKED = "--frozen, --locked, --dev, --all-extras, --all-groups";

/** tox and nox run the sessions that their files describe. */
const bySessions: Program["does"] = (invocation) => {
  const names = valuesOf(invocation, "--env --session").flatMap(({ shape }) => shape.split(","));
  // A version of Python, or a checker, names a session that tests with it.
  const asTask = (name: string): string =>
    name.replace(/^(?:(?:py|pypy)[\d.]*|[\d.]+|mypy|flake8|ruff|typing)(?=-|$)/, "test");
  return names.length ? purposeOfAll(names.map(asTask)) : "check";
};

const RUFF = `--config <load>, --isolated, --preview, --target-version <text>, --line-length <number>, --exclude <text>, --extend-exclude <text>, --force-exclude,
  -n --no-cache, --output-format <text>, --stdin-filename <text>, -v --verbose, -q --quiet, -s --silent, --diff`;

const DJANGO: Program = {
  subcommands: { "flush reset_db reset_schema": { does: "destroy" }, migrate: { when: { zero: { does: "destroy" } } } },
};

export const programs: Programs = {
  "python pypy py": {
    language: "python",
    options:
      "-c <code>, -m <command>, -W <error|ignore|default|always|once|error::*Warning|ignore::*Warning>, -X <dev|utf8|faulthandler|importtime>, -u, -B, -I, -E, -s, -S, -O, -V --version, -h --help",
    operands: "script",
    runsIn: "python",
    variables: `PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED PYTHONHASHSEED PYTHONIOENCODING PYTHONUTF8 PYTHONFAULTHANDLER PYTHONWARNINGS=error|ignore|default
      PYTHONPATH=.|src|./src|src:.|.:src MPLBACKEND=Agg|agg CUDA_VISIBLE_DEVICES OMP_NUM_THREADS`,
    obeys: "PYTHON*",
    when: { "-m": { transparent: true }, "-c": { operands: "text..." } },
    effects: frameworkScript("manage.py"),
  },
  uv: {
    options: `--directory <chdir>, -q --quiet, --no-progress, --dry-run, ${HELP}`,
    variables: "UV_NO_PROGRESS UV_FROZEN UV_LOCKED UV_OFFLINE UV_NO_SYNC UV_CACHE_DIR=/tmp/*|/private/tmp/*",
    obeys: "UV_*",
    subcommands: {
      run: runner(UV_RUN),
      tool: { subcommands: { run: fetchingRunner } },
      pip: { subcommands: { ...PIP_LISTS, install: pipInstall } },
      tree: { does: "check", options: `${LOCKED}, -d --depth <number>, --invert, --package <text>` },
      "sync add": { does: "install", options: `${LOCKED}, --check`, when: { "--check": { does: "check" } } },
      lock: {
        does: "edit",
        options: "--check --locked, --check-exists",
        when: { "--check --check-exists --dry-run": { does: "check" } },
      },
      ...PUBLISHES,
    },
  },
  uvx: fetchingRunner,
  pipx: { subcommands: { run: { ...runner("--spec <text>"), transparent: false } } },
  pip: { options: HELP, obeys: "PIP_*", subcommands: { ...PIP_LISTS, install: pipInstall } },
  poetry: {
    options: `-C --directory <chdir>, -q --quiet, --dry-run, ${HELP}`,
    obeys: "POETRY*",
    subcommands: {
      run: runner(),
      ...PIP_LISTS,
      "install sync add": { does: "install", options: LOCKED },
      ...PUBLISHES,
    },
  },
  "pipenv pdm hatch rye pixi": {
    options: "-C --directory <chdir>, -q --quiet, --dry-run",
    subcommands: { run: runner(), ...PUBLISHES },
  },
  "flit maturin twine anaconda": { subcommands: { "publish upload": { does: "publish", operands: "read..." } } },
  "conda mamba micromamba": {
    subcommands: { run: { options: "-n --name <text>, -p --prefix <text>", operands: "command", runsIn: "python" } },
  },
  venv: { does: "install", operands: "text" },
  "pytest py.test": {
    does: "check",
    options: `-k <text>, -m <text>, -p <no:*>, -x --exitfirst, -q --quiet, -v --verbose, -s, -l --showlocals, -r <text>, --tb <text>, --maxfail <number>,
      --lf --last-failed, --ff --failed-first, --sw --stepwise, --co --collect-only, --fixtures, --markers, --durations <number>, --capture <text>, --color <text>,
      --no-header, --no-summary, --disable-warnings, --strict-markers, --full-trace, --runxfail, --doctest-modules, --import-mode <text>, --cache-clear,
      -W <error|ignore|default|error::*Warning|ignore::*Warning>, --ignore <text>, --ignore-glob <text>, --deselect <text>, -c <load>, --rootdir <load>,
      --log-level <text>, --log-cli-level <text>, --timeout <number>, -n --numprocesses <text>, --dist <text>, --reruns <number>, --cov [text], --no-cov,
      --cov-report <term|term-missing|term-missing:skip-covered|term:skip-covered|html|xml|json|lcov|>, --cov-branch, --cov-fail-under <number>,
      --asyncio-mode <text>, --benchmark-skip, --basetemp <opaque>, --junitxml --junit-xml <overwrite>, --log-file <overwrite>, --pastebin <opaque>,
      --tx <opaque>, -o --override-ini <addopts=|log_cli=*|log_cli_level=*|log_level=*|asyncio_mode=*|console_output_style=*|xfail_strict=*>, --snapshot-update, -f --looponfail, ${HELP}`,
    operands: "source...",
    variables: "PYTEST_DISABLE_PLUGIN_AUTOLOAD DJANGO_SETTINGS_MODULE=*test*",
    obeys: "PYTEST*",
    when: { "--snapshot-update": EDITS, "--looponfail": { does: "serve" } },
  },
  unittest: {
    does: "check",
    options:
      "-v --verbose, -q --quiet, -f --failfast, -b --buffer, -k <text>, -s --start-directory <load>, -p --pattern <text>, -t --top-level-directory <load>",
    operands: "source...",
  },
  "py_compile compileall": { does: "check", options: "-q, -f", operands: "source..." },
  mypy: {
    does: "check",
    options: `--strict, --ignore-missing-imports, --check-untyped-defs, --disallow-untyped-defs, --warn-unused-ignores, --no-incremental, --pretty,
      --show-error-codes, --show-column-numbers, --no-error-summary, --no-color-output, --explicit-package-bases, --follow-imports <text>,
      --python-version <text>, --disable-error-code <text>, --exclude <text>, -p --package <text>, -m --module <text>, --config-file <load>,
      --junit-xml <overwrite>, --python-executable <opaque>, --install-types [opaque], ${HELP}`,
    operands: "source...",
  },
  pyright: {
    does: "check",
    options: `-p --project <load>, --level <text>, --warnings, --outputjson, --stats, --verbose, --pythonversion <text>, -w --watch, ${HELP}`,
    operands: "source...",
    when: { "--watch": { does: "serve" } },
  },
  ty: {
    options: HELP,
    subcommands: {
      check: {
        does: "check",
        options: "--output-format <text>, --error-on-warning, -q --quiet, -v --verbose",
        operands: "source...",
      },
    },
  },
  pylint: {
    does: "check",
    options: `-d --disable <text>, -e --enable <text>, -E --errors-only, -j --jobs <number>, -s --score <text>, --fail-under <number>, --recursive <text>,
      --max-line-length <number>, --ignore <text>, --rcfile <load>, -f --output-format <text|json|parseable|colorized>, --output <overwrite>, --init-hook <opaque>, ${HELP}`,
    operands: "source...",
  },
  "flake8 pyflakes pycodestyle": {
    does: "check",
    options: `--select <text>, --ignore <text>, --extend-ignore <text>, --exclude <text>, --max-line-length <number>, --max-complexity <number>, --count,
      --statistics, --show-source, --exit-zero, -q --quiet, --config <load>, --output-file <overwrite>, ${HELP}`,
    operands: "source...",
  },
  bandit: {
    does: "check",
    options: `-r --recursive, -q --quiet, -l --level, -i --confidence, -s --skip <text>, -x --exclude <text>, -f --format <text>, -c --configfile <load>,
      -o --output <overwrite>, ${HELP}`,
    operands: "source...",
  },
  ruff: {
    options: HELP,
    subcommands: {
      check: {
        does: "check",
        options: `${RUFF}, --select <text>, --ignore <text>, --extend-select <text>, --statistics, --show-files, --show-fixes, --ignore-noqa, -e --exit-zero,
          --no-fix, --unsafe-fixes, --fix --fix-only --add-noqa, -w --watch, -o --output-file <overwrite>`,
        operands: "source...",
        when: { "--fix": EDITS, "--watch": { does: "serve" } },
      },
      "rule linter config": { does: "inspect", options: "--all, --output-format <text>" },
      format: {
        does: "edit",
        options: `${RUFF}, --check`,
        operands: "source...",
        when: { "--check --diff": { does: "check" } },
      },
    },
  },
  "black isort": {
    does: "edit",
    options: `--check --check-only, --diff, -l --line-length <number>, -q --quiet, -v --verbose, --color, --profile <text>, --exclude <text>, --config <load>, ${HELP}`,
    operands: "source...",
    when: { "--check --diff": { does: "check" } },
  },
  coverage: {
    options: HELP,
    subcommands: {
      run: {
        options:
          "-m --module <command>, --branch, -a --append, -p --parallel-mode, --source <text>, --include <text>, --omit <text>",
        operands: "script",
        language: "python",
        runsIn: "python",
        when: { "-m": { transparent: true } },
      },
      report: {
        does: "check",
        options:
          "-m --show-missing, --skip-covered, --skip-empty, --include <text>, --omit <text>, --fail-under <number>, --sort <text>",
      },
    },
  },
  tox: {
    does: bySessions,
    options: `-e --env <text>, -q --quiet, -v --verbose, -p --parallel, -l --listenvs, -a, --skip-missing-interpreters, ${HELP}`,
    operands: "",
  },
  nox: {
    does: bySessions,
    options: `-s -e --session --sessions <text>, -l --list, -r --reuse-existing-virtualenvs, ${HELP}`,
    operands: "",
  },
  "json.tool": {
    does: "inspect",
    options: "--indent <number>, --sort-keys, --compact, --no-ensure-ascii, --json-lines, --tab",
    operands: "read overwrite",
  },
  "uvicorn ptw": {
    does: "serve",
    options: "--reload, --port <number>, --host <localhost|127.0.0.1>, --log-level <text>",
    operands: "text...",
  },
  flask: {
    options: "-A --app <text>, --debug",
    variables: "FLASK_ENV=testing|development FLASK_DEBUG",
    subcommands: {
      run: { does: "serve", options: "-p --port <number>, --reload" },
      db: { subcommands: { downgrade: { does: "destroy" } } },
    },
  },
  "manage.py django-admin": DJANGO,
};
