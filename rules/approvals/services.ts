import type { Match } from "../../src/engine/rule.ts";
import { configurable } from "../configurable.ts";
import { anyOf, approvals } from "../preset.ts";
import { SHOWS_A_SECRET } from "./read-only.ts";

const GH_DOES_MORE: readonly Match[] = [{ option: "--web" }, SHOWS_A_SECRET];

export const ghReads = configurable(
  { exportName: "ghReads", summary: "gh commands that only show something", parameters: {} },
  () =>
    approvals("services", [
      {
        name: "gh-read",
        match: {
          program: "gh",
          subcommand: [
            "pr view|list|diff|checks|status",
            "issue|repo|release|workflow|run|label|ruleset|cache view|list|status",
            "run watch",
            "search code|commits|issues|prs|repos",
            "auth status",
            "status",
          ],
          not: [...GH_DOES_MORE, { option: "--show-token" }],
        },
        reason: "It only reads from GitHub.",
        examples: {
          match: ["gh pr view 7 --json title", "gh run list -L 5"],
          noMatch: ["gh auth token", "gh pr view --web", "gh pr merge 7", "gh pr list --json id -q '. | env'"],
        },
      },
    ]),
);

const COMMENTS = "/{pulls,issues}/*{/comments,/replies}";

function apiCall(repos: readonly string[], path: string, options: string, exceptions: readonly Match[] = []): Match {
  return {
    program: "gh",
    subcommand: "api",
    onlyOptions: `--jq --template --paginate --slurp --header --cache --silent -i --include ${options}`,
    args: repos.map((repo) => `{,/}repos/${repo}${path}`),
    not: [
      ...GH_DOES_MORE,
      { maxArgs: 0 },
      { args: ["*/../*", "*/..", "*%2e*", "*%2E*"] },
      { option: "--header=*verride*" },
      ...exceptions,
    ],
  };
}

export const ghApi = configurable<{ repos: readonly string[]; comments?: boolean }>(
  {
    exportName: "ghApi",
    summary: "reads through `gh api`",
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
          apiCall(repos, "{,/*}", "--method=GET"),
          ...(comments
            ? [apiCall(repos, COMMENTS, "--method=POST --raw-field --field", [{ args: ["*\\?*", "*#*"] }])]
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
          not: [...GH_DOES_MORE, { option: "--repo|--delete-last" }, { args: "*://*" }],
        },
        reason: "It works on a pull request without merging or closing it.",
      },
    ]),
);

const CURL_READS = `--silent --show-error --fail --fail-with-body --location --head --include --verbose --get --compressed --max-time --connect-timeout
  --retry --retry-delay --header --user-agent --write-out --output --request=GET|HEAD`;

export const curl = configurable<{ domains: readonly string[]; http?: boolean }>(
  {
    exportName: "curl",
    summary: "GET requests with curl",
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
          program: "curl",
          onlyOptions: CURL_READS,
          host: domains.map((domain) => domain.toLowerCase()),
          args: http ? "{http,https}://*" : ["https://*", "http://{localhost,127.0.0.1}{,:*,/*}"],
          not: [SHOWS_A_SECRET, { option: "--write-out=*%output*|--header=*verride*" }, { args: "*://*@*" }],
        },
        reason: "It only reads from a listed host.",
      },
    ]),
);

export const containerReads = configurable(
  { exportName: "containerReads", summary: "docker and kubectl commands that show no secret", parameters: {} },
  () =>
    approvals("services", [
      {
        name: "container-read",
        match: [
          {
            program: "docker|podman",
            subcommand: [
              "ps|images|logs|info|port|stats",
              "container|image|volume|network|context ls",
              "compose ps|ls|logs|images",
              "system df",
            ],
            not: { option: "--host|--no-trunc" },
          },
          { program: "docker-compose", subcommand: "ps|logs|images" },
          {
            program: "kubectl",
            subcommand: [
              "get|logs|top|events|explain|version|api-resources|cluster-info",
              "config current-context|get-contexts",
              "rollout status|history",
              "auth can-i",
            ],
            // A full manifest, like `describe`, shows the values of environment variables.
            not: [
              {
                option:
                  "--server|--kubeconfig|--token|--as|--raw|--template|--filename|--output=yaml|json*|go-*|custom-*|template*",
              },
              { args: ["*{secret,Secret}*", "dump"] },
            ],
          },
        ],
        reason: "It only reports on containers.",
        examples: {
          match: ["docker ps -a", "kubectl get pods -n web"],
          noMatch: ["docker inspect db", "kubectl get secrets", "kubectl get pod api -o yaml"],
        },
      },
    ]),
);

/** Operations that show neither secrets nor environment variables. */
const AWS_READS: Readonly<Record<string, string>> = {
  s3: "ls",
  s3api: "list-*|head-*|get-bucket-*",
  sts: "get-caller-identity",
  logs: "describe-*|get-log-events|filter-log-events|get-query-results|tail",
  stepfunctions: "list-*|describe-*|get-execution-history",
  dynamodb: "list-*|describe-*|get-item|query|scan",
  lambda: "list-aliases|list-tags|list-layers|list-event-source-mappings|get-policy|get-alias|get-account-settings",
  iam: "list-*|get-role|get-user|get-group|get-policy*|get-role-policy",
  ec2: anyOf(
    "describe-instances describe-instance-status describe-volumes describe-vpcs describe-subnets describe-security-groups describe-images describe-regions",
  ),
  ecs: "list-*|describe-clusters|describe-services",
  rds: "describe-*",
  cloudformation: "list-*|describe-stack-events|describe-stack-resources",
  cloudwatch: "list-*|describe-*|get-metric-*",
  sqs: "list-*|get-queue-*",
};

const MORE_THAN_A_LISTING = [
  ..."secret key credential token setting connection password sas".split(" ").map((part) => `*${part}*`),
  ..."delete remove create update set deploy stop start reset restart ssh rm cp mv run add patch resize"
    .split(" ")
    .flatMap((verb) => [verb, `${verb}-*`]),
];

export const cloudReads = configurable<{ services: readonly string[] }>(
  {
    exportName: "cloudReads",
    summary: "read-only cloud calls. It lifts the cloud guards for them, so it must come before those",
    parameters: {
      services: {
        option: "services",
        summary: "AWS services, aws for all of them, gcloud or az",
        choices: ["aws", ...Object.keys(AWS_READS), "gcloud", "az"],
        needed: true,
      },
    },
  },
  ({ services = [] }) => {
    const aws = Object.entries(AWS_READS).filter(([service]) => services.includes(service) || services.includes("aws"));
    const listings = services.filter((service) => service === "gcloud" || service === "az");
    const match: Match[] = [
      {
        program: "aws",
        subcommand: aws.map(([service, operations]) => `${service} ${operations}`),
        not: [{ option: "--endpoint-url|--debug" }, { args: "file{,b}://*" }],
      },
      {
        program: listings,
        subcommand: ["* list", "* * list", "* * * list"],
        // A resource may be named `list` too.
        not: [
          { subcommand: ["", "* ", "* * "].map((groups) => groups + MORE_THAN_A_LISTING.join("|")) },
          { args: MORE_THAN_A_LISTING },
        ],
      },
    ];
    return approvals("services", [{ name: "cloud-read", match, reason: "It only reads from the cloud account." }], {
      yields: false,
    });
  },
);
