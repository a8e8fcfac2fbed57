import { type Effect, file } from "../../languages/effect.ts";
import { frameworkScript } from "../effects.ts";
import { has, type Invocation } from "../invocation.ts";
import { HELP, type Programs } from "../program.ts";

/** With `-i`, perl and ruby rewrite the files that follow their code. With `-n` or `-p` they print them. */
function editedFiles(invocation: Invocation): Effect[] {
  const access = has(invocation, "-i") ? "write" : "read";
  return [...invocation.operands.map((path) => file(access, path)), ...frameworkScript("rails rake")(invocation)];
}

const EMPTIES_DATABASE =
  "db:drop* db:reset* db:purge* db:schema:load* db:structure:load db:migrate:reset db:truncate_all db:seed:replant db:setup";

/** Ruby, and Perl, whose command line it took over. */
export const programs: Programs = {
  "ruby perl": {
    language: "perl or ruby",
    options: `-e -E <code>, -i [text], -I <text>, -M -r <text>, -F [text], -0 [text], -c, -w, ${HELP}`,
    operands: "script",
    obeys: "RUBY* PERL*",
    when: {
      "-e": { operands: "text..." },
      "-c": { does: (invocation) => (has(invocation, "-e -i -M") ? undefined : "check"), operands: "source..." },
    },
    effects: editedFiles,
  },
  "bundle bundler": {
    options: HELP,
    obeys: "BUNDLE*",
    subcommands: {
      "exec|e": { operands: "command", transparent: true, runsIn: "ruby" },
      "check list outdated info": { does: "check" },
      install: { does: "install", options: "--quiet, --local, -j --jobs <number>" },
    },
  },
  gem: { options: HELP, obeys: "GEM*", subcommands: { "push yank": { does: "publish" } } },
  rspec: {
    does: "check",
    options: `-o --out <overwrite>, -e --example <text>, -t --tag <text>, -f --format <progress|documentation|json|p|d|j>, --fail-fast [number], --only-failures,
      -n --next-failure, --order <text>, --seed <number>, -b --backtrace, -p --profile [number], --color, --no-color, --dry-run, ${HELP}`,
    operands: "source...",
  },
  "rubocop standardrb": {
    does: "check",
    options: `-a -A -x --fix --autocorrect --autocorrect-all --auto-correct --auto-correct-all --safe-auto-correct, -o --out <overwrite>, -c --config <load>,
      -f --format <simple|progress|json|offenses|quiet|emacs|github>, --only <text>, --except <text>, -P --parallel, -l --lint, -D --display-cop-names,
      --force-exclusion, --fail-level <text>, --no-color, ${HELP}`,
    operands: "source...",
    when: { "--fix": { does: "edit" } },
  },
  rake: {
    does: ({ operands }) =>
      operands.length && operands.every(({ shape }) => /^(?:(?:test|spec)(?::\w+)*|rubocop)$/.test(shape))
        ? "check"
        : undefined,
    options: "-e -p -E --execute --execute-print --execute-continue <opaque>, -n --dry-run, -t --trace, -q --quiet",
    operands: "text...",
    when: { [EMPTIES_DATABASE]: { does: "destroy" }, release: { does: "publish" } },
  },
  rails: {
    options: HELP,
    variables: "RAILS_ENV=test RACK_ENV=test",
    when: { [EMPTIES_DATABASE]: { does: "destroy" } },
    subcommands: {
      "test|t test:*": {
        does: ({ operands }) => (operands.some(({ shape }) => /=|^\w+:\D/.test(shape)) ? undefined : "check"),
        options: "-n --name <text>, -v --verbose, -f --fail-fast, -b --backtrace, -s --seed <number>",
        operands: "source...",
        when: { [EMPTIES_DATABASE]: { does: "destroy" } },
      },
      routes: { does: "check", options: "-g --grep <text>, -c --controller <text>, -E --expanded", operands: "" },
      "server|s": { does: "serve", options: "-p --port <number>", operands: "" },
    },
  },
};
