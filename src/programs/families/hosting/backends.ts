import { queries } from "../../effects.ts";
import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  EDIT,
  given,
  group,
  LISTS,
  QUERY,
  REVEAL,
  rehearsable,
  SERVE,
  SPEND,
  unless,
} from "../../entries.ts";
import type { Programs } from "../../program.ts";

const REMOTE_DATABASE = "--linked --db-url";

const supabase = client(
  "--local, --linked, --db-url <secret>, --project-ref <text>, --workdir <chdir>, -o --output <text>, --experimental, --yes, -v --version, --dry-run",
  {
    // It prints the local stack's keys, which a project may have replaced with its own.
    status: {},
    services: { does: "inspect", operands: "" },
    start: SERVE,
    stop: given("--no-backup", DESTROY, { ...CHANGE, options: "--no-backup" }),
    test: group({ db: CHECK }),
    gen: group({ types: { does: "query", options: "--lang <text>, -s --schema <text>, --project-id <text>" } }),
    inspect: group({ db: { does: "query" } }),
    db: group({
      lint: { does: "check", options: "-s --schema <text>, --level <text>, --fail-on <text>" },
      diff: given("--file", EDIT, { does: "check", options: "-s --schema <text>, -f --file <text>, --use-migra" }),
      pull: EDIT,
      push: unless("--local", { does: rehearsable("deploy"), options: "--include-all" }),
      reset: DESTROY,
      query: { language: "sql", options: "-f --file <script>", effects: ({ operands }) => queries("sql", operands) },
    }),
    "migration|migrations": group({
      list: LISTS,
      new: EDIT,
      up: given(REMOTE_DATABASE, DEPLOY, CHANGE),
      repair: unless("--local", DEPLOY),
      down: DESTROY,
    }),
    functions: group({ list: LISTS, new: EDIT, serve: SERVE, deploy: DEPLOY, delete: DESTROY }),
    secrets: group({ list: LISTS, set: DEPLOY, unset: DESTROY }),
    projects: group({ list: LISTS, create: SPEND, delete: DESTROY, "api-keys": REVEAL }),
    branches: group({ list: LISTS, get: REVEAL, "delete disable": DESTROY }),
    orgs: group({ list: LISTS }),
    backups: group({ list: LISTS, restore: DESTROY }),
    storage: group({ ls: LISTS, rm: DESTROY }),
    config: group({ push: DEPLOY }),
  },
);

const neon = client("--project-id <text>, --org-id <text>, -o --output <text>, --branch <text>, -v --version", {
  me: LISTS,
  "projects|project databases|database|db roles|role orgs|org operations": group({
    "list get": LISTS,
    delete: DESTROY,
  }),
  "branches|branch": group({
    "list get schema-diff": LISTS,
    create: CHANGE,
    "set-default": DEPLOY,
    "delete reset restore": DESTROY,
  }),
  "connection-string|cs": REVEAL,
});

const pscale = client(
  "--org <text>, -f --format <text>, --service-token <secret>, --service-token-id <text>, --no-color",
  {
    "database|db backup org region keyspace": group({
      "list|ls show": LISTS,
      "delete|rm": DESTROY,
      "restore-dump": DEPLOY,
    }),
    branch: group({
      "list|ls show schema diff lint": LISTS,
      create: CHANGE,
      "promote demote": DEPLOY,
      "delete|rm": DESTROY,
      "safe-migrations": group({ disable: DEPLOY }),
    }),
    "deploy-request|dr": group({
      "list|ls show diff": LISTS,
      "create close review": CHANGE,
      "deploy apply revert skip-revert": DEPLOY,
    }),
    "password service-token role": group({ "list|ls": LISTS, create: REVEAL, "delete|rm reset": DESTROY }),
    connect: { ...SERVE, options: "--execute <shell>" },
    shell: { language: "sql" },
  },
);

const TURSO_TOKENS = group({ create: REVEAL, invalidate: DESTROY });

const turso = client("-c --config-path <opaque>", {
  dev: SERVE,
  db: group({
    "list show inspect locations": { ...LISTS, options: "--url" },
    create: CHANGE,
    destroy: DESTROY,
    tokens: TURSO_TOKENS,
    shell: { language: "sql", effects: ({ operands }) => queries("sql", operands.slice(1)) },
  }),
  "group org": group({ "list show": LISTS, destroy: DESTROY, tokens: TURSO_TOKENS }),
  plan: group({ show: LISTS, "upgrade select": SPEND }),
  auth: group({ whoami: LISTS, token: REVEAL, "api-tokens": group({ list: LISTS, mint: REVEAL, revoke: DESTROY }) }),
});

const convex = client("--prod, --admin-key <secret>, --env-file <opaque>, --dry-run", {
  "logs function-spec": LISTS,
  dev: { ...SERVE, options: "--once, --run-sh <shell>" },
  codegen: EDIT,
  typecheck: CHECK,
  deploy: unless("--preview-create", { ...DEPLOY, options: "--preview-create <text>, --cmd <shell>" }),
  run: given("--prod", DEPLOY, CHANGE),
  import: {
    ...CHANGE,
    options: "--replace, --replace-all",
    when: { "--replace --replace-all": DESTROY, "--prod": DEPLOY },
  },
  env: group({
    "list get": REVEAL,
    set: given("--prod", DEPLOY, { ...CHANGE, operands: "text secret..." }),
    "remove|rm|unset": DESTROY,
  }),
});

const ATLAS_ITEMS: Programs = { "list|ls describe|get": LISTS, "delete|rm": DESTROY };
const LIVE_DATABASE = "--env=prod*|stag*|live";

/** Two programs have this name: Ariga's schema tool and MongoDB's command line. Their subcommands don't overlap. */
const atlas = client(
  "--env <text>, -u --url <secret>, --dev-url <text>, --dir <text>, --dry-run, --projectId <text>, --orgId <text>, -P --profile <text>, -o --output <text>",
  {
    schema: group({
      // Its config can run a program of the project's.
      "inspect diff": {
        does: "check",
        options: "--from <secret>, --to <text>, --format <text>, -s --schema <text>, --exclude <text>",
      },
      fmt: EDIT,
      // Without a review, it drops whatever the schema does not have.
      apply: {
        ...CHANGE,
        options: "--auto-approve",
        when: {
          [LIVE_DATABASE]: DEPLOY,
          "--auto-approve": unless("--env=local|dev|test --url=sqlite:*|*localhost*", DEPLOY),
        },
      },
      clean: DESTROY,
    }),
    migrate: group({
      "status lint validate": { does: "check", options: "--latest <number>, --git-base <text>" },
      "diff new hash": EDIT,
      apply: given(LIVE_DATABASE, DEPLOY, CHANGE),
      down: DESTROY,
    }),
    "clusters|cluster": group({ ...ATLAS_ITEMS, "create upgrade": SPEND, "update pause failover": DEPLOY }),
    "dbusers|dbuser accessLists|accesslists": group({ ...ATLAS_ITEMS, "create update": DEPLOY }),
    "projects|project organizations|orgs alerts processes deployments": group(ATLAS_ITEMS),
    "backups|backup": group({ snapshots: group(ATLAS_ITEMS), restores: group({ "list|ls": LISTS, start: DESTROY }) }),
  },
);

/** Hosted databases and backends. */
export const backends: Programs = {
  supabase,
  "neon neonctl": neon,
  pscale,
  turso,
  convex,
  atlas,
  temporal: client(
    "-n --namespace <text>, --address <text>, --env <text>, -o --output <text>, --codec-endpoint <opaque>",
    {
      server: group({ "start-dev": SERVE }),
      workflow: group({
        "list describe count stack trace": LISTS,
        "start execute signal": CHANGE,
        "terminate cancel delete reset": unless("--address=localhost:*|127.0.0.1:*", DESTROY),
      }),
      "schedule batch task-queue": group({
        "list describe": LISTS,
        "delete terminate": DESTROY,
        "toggle backfill": DEPLOY,
      }),
      operator: group({
        "namespace search-attribute": group({ "list describe": LISTS, "delete remove": DESTROY }),
        cluster: group({ "health describe system list": LISTS, remove: DESTROY }),
      }),
    },
  ),
  hasura: client("--admin-secret <secret>, --project <chdir>, --database-name <text>, --dry-run", {
    console: SERVE,
    deploy: DEPLOY,
    migrate: group({
      status: QUERY,
      create: EDIT,
      apply: {
        ...CHANGE,
        options: "--down <text>, --endpoint <opaque>",
        when: { "--down": DESTROY, "--endpoint=https:*": DEPLOY },
      },
      delete: DESTROY,
    }),
    metadata: group({ diff: QUERY, export: EDIT, "apply reload": CHANGE, "clear|reset": DESTROY }),
  }),
  appwrite: client("-j --json", {
    whoami: LISTS,
    "push deploy": DEPLOY,
    "databases functions storage teams projects": group({
      "list list-collections list-buckets list-deployments": LISTS,
      "delete delete-*": DESTROY,
    }),
  }),
  sanity: client("", {
    "dev start": SERVE,
    build: { does: "check", operands: "" },
    "deploy undeploy": DEPLOY,
    "projects cors hook": group({ list: LISTS, delete: DESTROY }),
    dataset: group({
      list: LISTS,
      delete: DESTROY,
      import: given("--replace", DESTROY, { ...CHANGE, options: "--replace" }),
    }),
    documents: group({ delete: DESTROY }),
  }),
  avn: client("--project <text>, --json", {
    project: group({ list: LISTS, delete: DESTROY }),
    service: group({
      "logs plans types database-list topic-list backup-list": LISTS,
      create: SPEND,
      update: DEPLOY,
      "terminate *-delete": DESTROY,
      "connection-info user-creds-download user-get": REVEAL,
    }),
  }),
};
