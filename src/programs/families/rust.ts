import { HELP, type Program, type Programs } from "../program.ts";

const BUILD = `-p --package <text>, --workspace --all, --exclude <text>, --lib, --bins, --bin <text>, --examples, --example <text>, --tests, --test <text>, --benches,
  --bench <text>, --all-targets, -F --features <text>, --all-features, --no-default-features, -r --release, --profile <text>, --target <text>,
  --target-dir <write>, -j --jobs <number>, --keep-going, --message-format <text>, --timings`;

/** What the test binary takes, after `--`. */
const HARNESS: Program = {
  options: `--nocapture --no-capture, --show-output, --exact, --ignored, --include-ignored, --list, --skip <text>, --test-threads <number>, -q --quiet,
    --format <text>, --color <text>`,
};

const RUSTFMT: Program = {
  options: `--check, --edition <text>, -l --files-with-diff, -q --quiet, -v --verbose, ${HELP}`,
  operands: "source...",
};
const CHECKING = { "--check": { does: "check" } } as const;
const PUBLISHING: Programs = { "publish yank": { does: "publish", options: "-n --dry-run" } };

export const programs: Programs = {
  cargo: {
    options: `--manifest-path <list>, -h --help, -V --version, --config <opaque>, -Z <opaque>, -q --quiet, -v --verbose, --locked, --offline, --frozen, --color <text>`,
    variables: `RUST_BACKTRACE RUST_LOG RUST_TEST_THREADS RUST_MIN_STACK CARGO_TERM_* CARGO_INCREMENTAL CARGO_BUILD_JOBS CARGO_TARGET_DIR=/tmp/*|target/*
      RUSTFLAGS=-D|-A|-W|-Dwarnings|-Awarnings|warnings RUSTDOCFLAGS=-D|-Dwarnings|warnings`,
    obeys: "CARGO* RUSTC* RUSTUP* RUSTDOC*",
    subcommands: {
      login: { operands: "secret", secretInput: true },
      "build|b check|c": { does: "check", options: BUILD, operands: "" },
      "test|t bench": { does: "check", options: `${BUILD}, --doc, --no-run, --no-fail-fast`, afterDashes: HARNESS },
      "doc|d": { does: "check", options: `${BUILD}, --no-deps, --document-private-items`, operands: "" },
      clippy: {
        does: "check",
        options: `${BUILD}, --no-deps, --fix, --allow-dirty, --allow-staged`,
        afterDashes: {
          options: "-D --deny <text>, -W --warn <text>, -A --allow <text>, -F --forbid <text>, --no-deps",
          operands: "",
        },
        when: { "--fix": { does: "edit" } },
      },
      fix: { does: "edit", options: `${BUILD}, --allow-dirty, --allow-staged`, operands: "" },
      fmt: { does: "edit", options: "--check, --all, -p --package <text>", afterDashes: RUSTFMT, when: CHECKING },
      nextest: {
        subcommands: {
          "run list": {
            does: "check",
            options: `${BUILD}, --no-fail-fast, --no-capture, -E --filterset <text>, --retries <number>`,
            afterDashes: HARNESS,
          },
        },
      },
      "tree metadata verify-project locate-project pkgid": {
        does: "check",
        options: `${BUILD}, -i --invert <text>, -d --duplicates, -e --edges <text>, --depth <number>, --prefix <text>, --no-deps, --format-version <number>`,
      },
      version: { does: "inspect" },
      search: { does: "query", options: "--limit <number>" },
      "run|r": { options: BUILD },
      "add fetch": { does: "install", options: "--dev" },
      ...PUBLISHING,
      // rustup's name for a toolchain, which it may have to download.
      "+*": { subcommands: PUBLISHING },
    },
  },
  rustfmt: { ...RUSTFMT, does: "edit", when: CHECKING },
  "rustc rustup": { options: HELP, operands: "text..." },
};
