import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  EDIT,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  SERVE,
  unless,
} from "../../entries.ts";
import { has } from "../../invocation.ts";
import type { Program, Programs } from "../../program.ts";

const VALIDATES_ONLY: Program = { ...DEPLOY, options: "--dry-run, -c --checkonly", dryRun: "--checkonly" };
const ORG_OPTIONS =
  "-o --target-org -u --targetusername <text>, -v --target-dev-hub <text>, --json, --api-version <text>, --flags-dir <opaque>";

/** As JSON, the list may hold each org's access token. */
const ORGS: Program = {
  does: (invocation) => (has(invocation, "--json") ? undefined : "query"),
  options: "--all, --skip-connection-status",
};

const sf = client(ORG_OPTIONS, {
  org: group({
    list: group({ "limits users metadata-types": QUERY }, ORGS),
    // It prints the org's access token.
    display: REVEAL,
    delete: group({ scratch: CHANGE, sandbox: DESTROY }),
    refresh: DESTROY,
  }),
  project: group({
    deploy: group({ "preview report": LISTS, validate: CHANGE, "start quick": VALIDATES_ONLY }),
    retrieve: group({ preview: LISTS, start: EDIT }),
    delete: group({ source: DESTROY, tracking: CHANGE }),
  }),
  apex: group({
    run: group({
      test: {
        does: "check",
        options:
          "-n --class-names <text>, -t --tests <text>, -l --test-level <text>, -r --result-format <text>, -c --code-coverage, -w --wait <number>, -y --synchronous",
      },
    }),
    list: group({ log: LISTS }),
  }),
  limits: group({ api: group({ display: LISTS }) }),
  sobject: group({ "list describe": LISTS }),
  data: group({ delete: DESTROY, "update upsert import": DEPLOY }),
  package: group({
    list: LISTS,
    install: DEPLOY,
    "delete uninstall": DESTROY,
    version: group({ list: LISTS, promote: PUBLISH, delete: DESTROY }),
  }),
  "config alias": group({ list: INSPECT }),
  "force:org:list": ORGS,
  "force:org:display": REVEAL,
  "force:source:deploy force:mdapi:deploy force:source:push": VALIDATES_ONLY,
  "force:*:delete": DESTROY,
});

const shopify = client("-s --store <text>, -e --environment <text>, --path <chdir>, --no-color, --json", {
  theme: group({
    "list info": LISTS,
    check: given("--auto-correct", EDIT, {
      ...CHECK,
      options: "-a --auto-correct, --fail-level <text>, -o --output <text>",
    }),
    dev: SERVE,
    pull: EDIT,
    push: {
      does: (invocation) =>
        has(invocation, "--unpublished --development") && !has(invocation, "--publish") ? "change" : "deploy",
      options: "-u --unpublished, -d --development, -p --publish",
    },
    publish: DEPLOY,
    delete: DESTROY,
  }),
  app: group({
    info: QUERY,
    build: { does: "check", operands: "" },
    dev: SERVE,
    versions: group({ list: LISTS }),
    "deploy release": DEPLOY,
    env: group({ show: REVEAL }),
  }),
  hydrogen: group({
    build: { does: "check", operands: "" },
    "dev preview": SERVE,
    deploy: unless("--preview", { ...DEPLOY, options: "--preview" }),
  }),
});

/** Business platforms that run a project's code. */
export const suites: Programs = {
  "sf sfdx": sf,
  shopify,
  clasp: client("", {
    "status deployments versions list logs": QUERY,
    "push deploy redeploy": DEPLOY,
    "undeploy delete": DESTROY,
  }),
  terminus: client("-y --yes, --format <text>, --fields <text>", {
    "site:list site:info env:list env:info backup:list domain:list auth:whoami": LISTS,
    "env:deploy": DEPLOY,
    "env:wipe env:clone-content backup:restore *:delete import:database": DESTROY,
    "connection:info": REVEAL,
  }),
};
