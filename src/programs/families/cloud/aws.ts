import { doubt, type Effect, file, OPAQUE } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { isSecretName } from "../../../text/secret-names.ts";
import { word } from "../../../text/word.ts";
import { byFields, revealsUnlessNarrowed } from "../../fields.ts";
import { has, type Invocation, valuesOf } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";
import * as OPERATIONS from "./aws-operations.ts";
import { type Transfer, transferredFiles, whatTransferDoes } from "./buckets.ts";
import { byStatements, isListed, unknownArguments } from "./commands.ts";

const GLOBAL = `--profile <text>, --region <text>, --output <text>, --query <text>, --endpoint-url <text>, --color <text>, --no-cli-pager,
  --no-paginate, --no-sign-request, --no-cli-auto-prompt, --cli-read-timeout <number>, --cli-connect-timeout <number>, --cli-binary-format <text>,
  --debug [opaque], --no-verify-ssl [opaque], --cli-auto-prompt [opaque], --ca-bundle <opaque>, --cli-input-json <opaque>,
  --cli-input-yaml <opaque>, --generate-cli-skeleton, --dryrun, --dry-run, --no-dry-run, --help`;

const SHOWING_SECRETS =
  "--with-decryption --include-value --include-values --with-secret --include-key-material --unmask";

/** Any other option is a parameter of the request. `--include` stands here so that it is not taken for a longer one. */
const PARAMETERS = `--include <text>, --key <text>, --attribute <text>, --command <text>, --sql --statement --query-string <text>,
  --output-template-file <overwrite>,
  ${SHOWING_SECRETS.replaceAll(" ", ", ")}`;

const LOOPBACK =
  /^https?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\]|localstack|localhost\.localstack\.cloud)(?::\d+)?\/?$/;

/** It talks to a stand-in such as LocalStack. */
function isEmulated(invocation: Invocation, surroundings: Surroundings): boolean {
  const endpoint = valuesOf(invocation, "--endpoint-url").at(-1) ?? surroundings.variable("AWS_ENDPOINT_URL");
  return endpoint ? LOOPBACK.test(endpoint.shape) : invocation.program === "awslocal";
}

function whatReadDoes(invocation: Invocation): Does | undefined {
  const { subcommand } = invocation;
  const query = valuesOf(invocation, "--query").at(-1);
  const showsUserData = valuesOf(invocation, "--attribute").some(({ shape }) => /^userData$/i.test(shape));
  if (showsUserData || has(invocation, SHOWING_SECRETS)) return "reveal";
  if (isListed(OPERATIONS.INCLUDE_SECRETS, subcommand)) return revealsUnlessNarrowed(query);
  return isListed(OPERATIONS.MAY_INCLUDE_SECRETS, subcommand) ? byFields(query) : "query";
}

function whatOperationDoes(invocation: Invocation): Does | undefined {
  const is = (list: string): boolean => isListed(list, invocation.subcommand);
  if (is(OPERATIONS.SHOW_SECRETS) && !is(OPERATIONS.SHOW_NO_SECRET)) return "reveal";
  if (is(OPERATIONS.HARMLESS) || is(OPERATIONS.DOWNLOAD) || is(OPERATIONS.SHOW_DATA)) return undefined;
  if (is(OPERATIONS.READS)) return whatReadDoes(invocation);
  if (is(OPERATIONS.RUN_STATEMENTS)) return byStatements(valuesOf(invocation, "--sql"));
  if (is(OPERATIONS.DESTROY)) return "destroy";
  if (is(OPERATIONS.SEND)) return "send";
  return is(OPERATIONS.SPEND) ? "spend" : "deploy";
}

/** Any parameter can be loaded from a file. */
function loadedFiles({ args, subcommand }: Invocation, { home }: Surroundings): Effect[] {
  return args.flatMap((operand) => {
    const path = /(?:^|=)fileb?:\/\/(.*)/s.exec(operand.shape)?.[1];
    if (path === undefined) return [];
    const read = file(
      "read",
      word(
        path.replace(/^~(?=\/)/, () => home),
        operand.from,
      ),
      { operand },
    );
    return subcommand[1]?.startsWith("validate-") ? [read] : [read, doubt(`it would load ${path}`)];
  });
}

function downloadedFiles({ subcommand, operands, mayBeValues }: Invocation): Effect[] {
  if (!isListed(OPERATIONS.DOWNLOAD, subcommand)) return [];
  return operands.flatMap((path) => (mayBeValues.has(path) ? [] : file("overwrite", path)));
}

function commandsInContainer(invocation: Invocation): Effect[] {
  if (invocation.subcommand.join(" ") !== "ecs execute-command") return [];
  return valuesOf(invocation, "--command").map((text) => ({
    kind: "code",
    language: "shell",
    text,
    place: "container",
  }));
}

/** An entry that takes any parameter, and is harmless against an emulator or when followed by `help`. */
function request(
  does: (invocation: Invocation) => Does | undefined,
  options: string,
  effects?: (invocation: Invocation) => Effect[],
): Program {
  return {
    inert: true,
    // Abbreviations are looked up in a subcommand's own options.
    options: `${options}, ${GLOBAL}`,
    does: (invocation, surroundings) => {
      const { operands, options: given } = invocation;
      if (operands.length === 1 && operands[0]?.value === "help" && given.every(({ listed }) => listed))
        return "inspect";
      const live = does(invocation);
      return live && live !== "query" && isEmulated(invocation, surroundings) ? "change" : live;
    },
    effects: (invocation, surroundings) => [
      ...(valuesOf(invocation, "--endpoint-url").every(({ shape }) => LOOPBACK.test(shape)) ? [] : [OPAQUE]),
      ...unknownArguments(invocation),
      ...loadedFiles(invocation, surroundings),
      ...(effects?.(invocation) ?? []),
    ],
  };
}

const operation = request(whatOperationDoes, PARAMETERS, (invocation) => [
  ...downloadedFiles(invocation),
  ...commandsInContainer(invocation),
]);

function transferOf(invocation: Invocation): Transfer {
  const { operands, subcommand } = invocation;
  return { paths: operands, removesSources: subcommand[1] === "mv", mirrors: has(invocation, "--delete") };
}

const transfer = request(
  (invocation) => whatTransferDoes(transferOf(invocation)),
  `--delete, --recursive, --quiet, --only-show-errors, --no-progress, --size-only, --exact-timestamps, --follow-symlinks, --no-follow-symlinks,
  --exclude <text>, --include <text>, --acl <text>, --storage-class <text>, --cache-control <text>, --content-type <text>, --metadata <text>,
  --source-region <text>, --request-payer <text>, --checksum-mode <text>, --page-size <number>`,
  (invocation) => transferredFiles(transferOf(invocation)),
);

const HELP: Program = { does: "inspect" };

const configure: Program = {
  subcommands: {
    "list list-profiles help": { does: "inspect" },
    get: {
      does: ({ operands }) => (operands.some(({ value }) => isSecretName(value ?? "secret")) ? "reveal" : "inspect"),
    },
    "export-credentials": { does: "reveal" },
    "set sso sso-session import add-model wizard mfa-login": {},
  },
};

export const aws: Program = {
  abbreviates: true,
  contained: true,
  leadingOptions: "--version",
  options: GLOBAL,
  dryRun: "--dryrun --generate-cli-skeleton",
  variables: "AWS_PROFILE AWS_DEFAULT_PROFILE AWS_REGION AWS_DEFAULT_REGION AWS_DEFAULT_OUTPUT AWS_PAGER=|cat",
  obeys: "AWS_*",
  subcommands: {
    help: HELP,
    configure,
    "login logout": {},
    s3: {
      subcommands: {
        help: HELP,
        ls: request(() => "query", "--recursive"),
        "cp mv sync": transfer,
        "rm rb": request(() => "destroy", "--recursive"),
        "*": operation,
      },
    },
    "*": { subcommands: { help: HELP, "*": operation } },
  },
};
