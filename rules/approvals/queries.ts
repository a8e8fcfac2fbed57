import { ONE } from "../../src/text/word.ts";
import { configurable } from "../configurable.ts";
import { anyOf, approvals, type Clause } from "../preset.ts";
import { IN_TEMP } from "./files.ts";
import { SHOWS_A_SECRET, SHOWS_MORE_THAN_AN_ADDRESS } from "./read-only.ts";
import { CURL_GET } from "./services.ts";

/** They send whatever their URL holds to any host, and show whatever it answers. */
const HTTP_CLIENTS: readonly Clause[] = [{ program: "curl" }, { family: "downloaders" }];

const QUERY: Clause = {
  does: "query",
  not: [
    SHOWS_A_SECRET,
    ...HTTP_CLIENTS,
    { subcommand: "api", args: "*://*" },
    // A repository's config, and an address such as `helper::path`, can name a program for git to run.
    { program: "git", directory: ["home", "system", "unknown"] },
    { program: "git", args: "*::*" },
  ],
};

const LOCAL_HOST = String.raw`(?:https?://)?(?:(?:[a-z\d-]+\.)*localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::\d+)?`;

/** It has no escape or brace, behind which the client or the server could find another word. */
const PLAIN_PATH = String.raw`(?:/[\w./~:@,+=*-]*)?(?:[?${ONE}][\w./~:@,+=*&%-]*)?`;
const LOCAL_URL = new RegExp(`^${LOCAL_HOST}${PLAIN_PATH}$`);
/** HTTPie's short form of one. */
const LOCAL_PORT = new RegExp(String.raw`^:\d+${PLAIN_PATH}$`);

/** Those of Caddy, Docker, etcd, Nomad, Vault, Consul, debuggers, Envoy and the kubelet. */
const ADMIN_PORT = /:0*(?:2019|237[5-69]|2380|4646|820[01]|850[01]|922[29]|9901|15000|1025[05])(?!\d)/;
const ADMIN_PATH =
  /\/(?:containers\/.+\/(?:json|archive|export)|v1\/(?:kv|sys|acl|agent|cubbyhole)\/|v3\/kv|api\/v1\/(?:namespaces|pods|configmaps)|apis\/[\w.]+\/v\d|debug\/(?:vars|pprof))/;

const ACTIONS =
  anyOf(`reset shutdown delete destroy remove rm drop purge prune wipe erase truncate flush clear clean cleanup kill
  stop halt quit exit restart reboot reload pause terminate cancel revoke disable enable logout seed migrate rollback restore
  deploy publish send trigger run exec execute eval create update insert set import install upgrade sync refund charge pay cron`);
const SECRETS =
  "secrets?|tokens?|credentials?|passwords?|keys?|apikeys?|env|environ|heapdump|configprops|configz?|phpinfo";

/** A development server often acts on a plain GET, or shows its settings to one. */
const MORE_THAN_A_LOOK: Clause = {
  args: [
    ADMIN_PORT,
    ADMIN_PATH,
    new RegExp(`(?:^|[^a-z])(?:${ACTIONS}|${SECRETS})(?:all|db)?(?:[^a-z]|$)|quitquitquit|/@fs/`, "i"),
    new RegExp(`[^a-zA-Z](?:${ACTIONS}|${SECRETS})[A-Z]`),
  ],
};

const NO_PLAIN_GET: readonly Clause[] = [SHOWS_A_SECRET, MORE_THAN_A_LOOK, { maxArgs: 0 }, { does: "change" }];

export const queries = configurable(
  {
    exportName: "queries",
    summary: "commands that list or describe what lies elsewhere, and GET requests to localhost",
    parameters: {},
    guesses: ({ does }) => (does.includes("query") ? [{}] : []),
  },
  () =>
    approvals("services", [
      {
        name: "query",
        match: [QUERY, { family: "databases", does: "query", not: SHOWS_MORE_THAN_AN_ADDRESS }],
        reason: "It only lists or describes what lies elsewhere.",
        examples: {
          match: [
            "docker ps",
            "kubectl get pods",
            "aws s3 ls",
            "gh api repos/acme/app/pulls",
            'psql "$DATABASE_URL" -l',
          ],
          noMatch: ["curl https://example.com", "gh api https://example.com", "gh search code $API_KEY"],
        },
      },
      {
        name: "query-by-package",
        match: { ...QUERY, origin: ["npm", "python", "ruby"] },
        runsProjectCode: true,
        reason: "It only lists or describes what lies elsewhere.",
        examples: { match: [".venv/bin/aws s3 ls"], noMatch: ["./aws s3 ls"] },
      },
      {
        name: "localhost-get",
        match: [
          { ...CURL_GET, args: LOCAL_URL, not: [...CURL_GET.not, MORE_THAN_A_LOOK, { maxArgs: 0 }] },
          { program: "curl", ...IN_TEMP },
          {
            program: "wget",
            option: "--output-document=-",
            onlyOptions: "--output-document --quiet --timeout --tries",
            args: LOCAL_URL,
            not: NO_PLAIN_GET,
          },
          {
            program: ["http", "xh"],
            onlyOptions: "--body --headers --ignore-stdin --check-status --timeout --pretty",
            args: [LOCAL_URL, LOCAL_PORT],
            maxArgs: 1,
            not: NO_PLAIN_GET,
          },
        ],
        reason: "It only reads from a server on this machine.",
        examples: {
          match: ["curl -s localhost:3000/health"],
          noMatch: ["curl localhost:3000/reset", "curl -x proxy.test localhost", "curl localhost.example.com"],
        },
      },
    ]),
);
