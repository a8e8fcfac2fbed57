import { HELP, type Program, type Programs } from "../program.ts";

function linter(options: string): Program {
  return { does: "check", operands: "source...", options: `-h, ${HELP}, ${options}` };
}

const VERSION: Programs = { version: { does: "inspect" } };

/** Linters and scanners for manifests, templates and Terraform modules. */
export const programs: Programs = {
  tflint: {
    ...linter(`--recursive, --chdir <chdir>, -f --format <text>, -c --config <load>, --var-file <load>, --var <text>, --only <text>, --filter <text>,
      --enable-rule <text>, --disable-rule <text>, --minimum-failure-severity <text>, --call-module-type <text>, --force, --color, --no-color, --fix, --init`),
    obeys: "TFLINT_*",
    when: { "--fix": { does: "edit" }, "--init": { does: "install" } },
  },
  tfsec:
    linter(`-f --format <text>, -m --minimum-severity <text>, -e --exclude <text>, --exclude-path <text>, -s --soft-fail, --no-color --no-colour,
    --concise-output, --tfvars-file <load>, --config-file <load>`),
  checkov:
    linter(`-d --directory <source>, -f --file <source>, --framework <text>, -c --check <text>, --skip-check <text>, --skip-path <text>,
    -o --output <text>, --quiet, --compact, -s --soft-fail, -l --list, --var-file <load>, --skip-download`),
  terrascan: {
    options: "-h --help",
    subcommands: {
      ...VERSION,
      scan: linter(
        "-i --iac-type <text>, -t --policy-type <text>, -d --iac-dir <source>, -f --iac-file <source>, -o --output <text>",
      ),
    },
  },
  "terraform-docs": {
    ...linter("-c --config <load>, --output-check, --output-file <write>, --output-mode <text>, --sort-by <text>"),
    operands: "text...",
    // Its config can name a file to write.
    does: "edit",
    when: { "--output-check": { does: "check" } },
  },
  infracost: {
    options: HELP,
    obeys: "INFRACOST_*",
    subcommands: {
      "breakdown diff": {
        does: "query",
        operands: "",
        options:
          "-p --path <source>, --format <text>, --out-file <overwrite>, --compare-to <source>, --show-skipped, --no-color, --terraform-var-file <load>",
      },
      "comment upload": { does: "change" },
      configure: { subcommands: { get: { when: { api_key: { does: "reveal" } } } } },
    },
  },
  "cfn-lint":
    linter(`-t --template <source>, -f --format <text>, -r --regions <text>, -i --ignore-checks <text>, -c --include-checks <text>,
    -l --list-rules, --non-zero-exit-code <text>`),
  "cfn-guard": {
    options: HELP,
    subcommands: {
      "validate test": linter(
        "-r --rules --rules-file <load>, -d --data <source>, -t --test-data <source>, -S --show-summary <text>",
      ),
    },
  },
  cfn_nag_scan: linter("-i --input-path <source>, -o --output-format <text>"),
  conftest: {
    options: HELP,
    subcommands: {
      "test verify": linter(
        "-p --policy <load>, -n --namespace <text>, --all-namespaces, -o --output <text>, --combine, --no-color, --fail-on-warn",
      ),
      push: { does: "publish" },
    },
  },
  opa: {
    options: "-h --help",
    subcommands: {
      ...VERSION,
      "test check": linter(
        "-v --verbose, -c --coverage, -r --run <text>, -f --format <text>, -S --strict, -b --bundle",
      ),
      run: { does: "serve" },
    },
  },
  kyverno: {
    options: "-h --help",
    subcommands: { ...VERSION, "test apply": linter("-r --resource <source>, --detailed-results") },
  },
  kubeconform: {
    ...linter(
      "-strict, -summary, -verbose, -ignore-missing-schemas, -kubernetes-version <text>, -output <text>, -skip <text>, -n <number>, -schema-location <default|https://raw.githubusercontent.com/*>",
    ),
    syntax: "single-dash",
  },
  kubeval: linter(
    "--strict, --ignore-missing-schemas, -v --kubernetes-version <text>, -d --directories <source>, -o --output <text>",
  ),
  "kube-linter": {
    options: "-h --help",
    subcommands: { ...VERSION, lint: linter("--config <load>, --format <text>, --include <text>, --exclude <text>") },
  },
  "kube-score": {
    options: "-h --help",
    subcommands: { ...VERSION, score: linter("-o --output-format <text>, --ignore-test <text>") },
  },
  pluto: {
    options: "-h --help",
    subcommands: {
      ...VERSION,
      "detect detect-files": linter("-d --directory <source>, -o --output <text>, -t --target-versions <text>"),
    },
  },
  ct: {
    options: "-h --help",
    subcommands: {
      ...VERSION,
      "lint list-changed": linter("--all, --charts <text>, --target-branch <text>, --config <load>"),
      "install lint-and-install": { does: "deploy" },
    },
  },
};
