import type { RunStep } from "../../src/engine/step.ts";
import type { Does } from "../../src/programs/program.ts";
import { configurable, forPrograms } from "../configurable.ts";
import { approvals, type Clause, except } from "../preset.ts";
import { SHOWS_A_SECRET } from "./read-only.ts";

export const ghReads = configurable(
  {
    exportName: "ghReads",
    summary: "gh commands that only show something",
    parameters: {},
    guesses: forPrograms("gh"),
  },
  () =>
    approvals("services", [
      {
        name: "gh-read",
        match: { program: "gh", does: "query", not: [{ subcommand: "api" }, SHOWS_A_SECRET] },
        reason: "It only reads from GitHub.",
        examples: {
          match: ["gh pr view 7 --json title", "gh run list -L 5"],
          noMatch: ["gh auth token", "gh pr view --web", "gh pr merge 7", "gh pr list --json id -q '. | env'"],
        },
      },
    ]),
);

const COMMENTS = "/{pulls,issues}/*{/comments,/replies}";

function apiCall(does: Does, repos: readonly string[], path: string): Clause {
  return {
    program: "gh",
    subcommand: "api",
    does,
    args: repos.map((repo) => `{,/}repos/${repo}${path}`),
    not: [SHOWS_A_SECRET, { maxArgs: 0 }, { args: ["*/../*", "*/..", "*%2e*", "*%2E*"] }],
  };
}

function repositoriesIn({ invocation }: RunStep): string[] {
  return /^\/?repos\/([\w.-]+\/[\w.-]+)/.exec(invocation.operands[0]?.shape ?? "")?.slice(1) ?? [];
}

export const ghApi = configurable<{ repos: readonly string[]; comments?: boolean }>(
  {
    exportName: "ghApi",
    summary: "reads through `gh api`",
    guesses: (command) =>
      command.program === "gh"
        ? [{ repos: repositoriesIn(command) }, { repos: repositoriesIn(command), comments: true }]
        : [],
    parameters: {
      repos: { option: "repos", summary: "repositories, as OWNER/NAME", needed: true },
      comments: {
        option: "allow-comments",
        summary: "also new comments on their pull requests and issues",
        isFlag: true,
      },
    },
  },
  ({ repos = [], comments }) =>
    approvals("services", [
      {
        name: "gh-api",
        match: [
          apiCall("query", repos, "{,/*}"),
          ...(comments
            ? [
                except(apiCall("change", repos, COMMENTS), [
                  { args: ["*\\?*", "*#*"] },
                  { option: "--input|--method=PATCH|PUT|patch|put" },
                ]),
              ]
            : []),
        ],
        reason: comments
          ? "It reads from or comments in a listed repository."
          : "It only reads from a listed repository.",
      },
    ]),
);

export const ghPullRequests = configurable<{ operations: readonly string[] }>(
  {
    exportName: "ghPullRequests",
    summary: "writes to this repository's pull requests",
    guesses: ({ program, invocation }) => (program === "gh" ? [{ operations: invocation.subcommand.slice(1) }] : []),
    parameters: {
      operations: {
        option: "operations",
        summary: "gh pr subcommands",
        choices: ["create", "edit", "comment", "ready"],
        needed: true,
      },
    },
  },
  ({ operations = [] }) =>
    approvals("services", [
      {
        name: "gh-pull-request",
        match: {
          program: "gh",
          subcommand: `pr ${operations.join("|")}`,
          directory: "project",
          does: "change",
          not: [SHOWS_A_SECRET, { option: "--repo" }, { args: "*://*" }],
        },
        reason: "It works on a pull request without merging or closing it.",
      },
    ]),
);

const CURL_READS = `--silent --show-error --fail --fail-with-body --location --head --include --verbose --get --compressed --max-time --connect-timeout
  --retry --retry-delay --header --user-agent --write-out --output --request=GET|HEAD --dump-header --insecure --ipv4 --ipv6 --globoff
  --no-buffer --no-progress-meter --retry-connrefused --retry-all-errors --retry-max-time --max-redirs --http1.1 --http2 --range`;

/** A GET or HEAD that goes straight to the host in its URL. */
export const CURL_GET = {
  program: "curl",
  onlyOptions: CURL_READS,
  not: [SHOWS_A_SECRET, { option: "--write-out=*%output*|--header=*verride*" }],
} as const satisfies Clause;

export const curl = configurable<{ domains: readonly string[]; http?: boolean }>(
  {
    exportName: "curl",
    summary: "GET requests with curl",
    guesses: ({ program, invocation }) =>
      program === "curl"
        ? [
            {
              domains: invocation.operands
                .flatMap(({ shape }) => /^https?:\/\/([\w.-]+)/.exec(shape)?.[1] ?? [])
                .slice(0, 1),
            },
          ]
        : [],
    parameters: {
      domains: { option: "domain", summary: "hosts, in which * is a wildcard", needed: true },
      http: { option: "http", summary: "also plain http, which localhost always may use", isFlag: true },
    },
  },
  ({ domains = [], http }) =>
    approvals("services", [
      {
        name: "curl",
        match: {
          ...CURL_GET,
          host: domains.map((domain) => domain.toLowerCase()),
          args: http ? "{http,https}://*" : ["https://*", "http://{localhost,127.0.0.1}{,:*,/*}"],
          not: [...CURL_GET.not, { args: "*://*@*" }],
        },
        reason: "It only reads from a listed host.",
      },
    ]),
);

export const containerReads = configurable(
  {
    exportName: "containerReads",
    summary: "docker and kubectl commands that show no secret",
    parameters: {},
    guesses: ({ family }) => (family === "containers" || family === "kubernetes" ? [{}] : []),
  },
  () =>
    approvals("services", [
      {
        name: "container-read",
        match: { family: ["containers", "kubernetes"], does: "query" },
        reason: "It only reports on containers.",
        examples: {
          match: ["docker ps -a", "kubectl get pods -n web"],
          noMatch: ["docker inspect db", "kubectl get secrets", "kubectl get pod api -o yaml"],
        },
      },
    ]),
);

const AWS_SERVICES =
  "s3 s3api sts logs stepfunctions dynamodb lambda iam ec2 ecs rds cloudformation cloudwatch sqs".split(" ");

export const cloudReads = configurable<{ services: readonly string[] }>(
  {
    exportName: "cloudReads",
    summary: "read-only cloud calls",
    guesses: ({ family, program, invocation }) =>
      family === "cloud" ? [{ services: invocation.subcommand.slice(0, 1) }, { services: [program] }] : [],
    parameters: {
      services: {
        option: "services",
        summary: "AWS services, aws for all of them, gcloud or az",
        choices: ["aws", ...AWS_SERVICES, "gcloud", "az"],
        needed: true,
      },
    },
  },
  ({ services = [] }) => {
    const match = services.map(
      (service): Clause =>
        AWS_SERVICES.includes(service)
          ? { program: "aws", subcommand: service, does: "query" }
          : { program: service, does: "query" },
    );
    // Whoever names the service wants its items read too, which no table calls a query.
    if (services.includes("dynamodb") || services.includes("aws"))
      match.push({ program: "aws", subcommand: "dynamodb get-item|batch-get-item|query|scan" });
    return approvals("services", [{ name: "cloud-read", match, reason: "It only reads from the cloud account." }]);
  },
);
