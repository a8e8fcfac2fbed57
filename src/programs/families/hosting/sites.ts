import {
  CHANGE,
  client,
  DEPLOY,
  DESTROY,
  EDIT,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  REVEAL,
  rehearsable,
  SERVE,
  SPEND,
  UNJUDGED,
  unless,
  withSecrets,
} from "../../entries.ts";
import { isGiven } from "../../invocation.ts";
import type { Program, Programs } from "../../program.ts";

const VERCEL_PRODUCTION = "--prod --target=production";
const VERCEL_ITEMS: Programs = { "list|ls inspect": LISTS, "remove|rm": DESTROY };

const vercel: Program = {
  // With no subcommand it deploys the directory that it is given.
  does: (invocation) => (isGiven(VERCEL_PRODUCTION, invocation) ? "deploy" : undefined),
  options: `-t --token <secret>, -S --scope --team -T <text>, --cwd <chdir>, --target <text>, --prod --production, -y --yes, --no-color,
    -A --local-config <load>, -Q --global-config --api <opaque>, -d --debug [opaque], -h --help, -v --version`,
  operands: "text...",
  subcommands: {
    "list|ls inspect logs|log whoami": LISTS,
    build: { does: "check", operands: "" },
    "dev|develop": SERVE,
    help: INSPECT,
    "pull link login switch": UNJUDGED,
    deploy: given(VERCEL_PRODUCTION, DEPLOY, { ...CHANGE, options: "--prebuilt" }),
    "redeploy promote rollback": group({ status: LISTS }, { ...DEPLOY, operands: "text..." }),
    "remove|rm": DESTROY,
    env: group({
      "list|ls": LISTS,
      "add update": { ...DEPLOY, secretInput: true },
      "remove|rm": DESTROY,
      pull: UNJUDGED,
      run: withSecrets("-e --environment <text>"),
    }),
    "alias|aliases": group({ "list|ls": LISTS, set: DEPLOY, "remove|rm": DESTROY }),
    "domains|domain": group({ ...VERCEL_ITEMS, "add move": DEPLOY, "buy transfer-in": SPEND }),
    dns: group({ ...VERCEL_ITEMS, "add import": DEPLOY }),
    "project|projects certs|cert teams|team integration target secrets|secret": group(VERCEL_ITEMS),
    blob: group({ "list|ls": LISTS, del: DESTROY, store: group({ "remove|rm": DESTROY }) }),
    cache: group({ "purge invalidate dangerously-delete": DEPLOY }),
  },
};

const netlify = client(
  "--auth <secret>, -s --site <text>, --filter <text>, --json, -v --version, --http-proxy <opaque>",
  {
    "status status:hooks sites:list functions:list blobs:list logs logs:deploy logs:function watch": LISTS,
    build: { does: "check", options: "--context <text>, --dry, -o --offline", operands: "" },
    "dev serve functions:serve": SERVE,
    "dev:exec": withSecrets("--context <text>"),
    deploy: given("--prod --prod-if-unlocked --trigger", DEPLOY, {
      ...CHANGE,
      options:
        "-p --prod, --prod-if-unlocked, --trigger, -d --dir <text>, -m --message <text>, --alias <text>, --build",
    }),
    "env:get": REVEAL,
    "env:list": { options: "--plain", when: { "--plain --json": REVEAL } },
    "env:set": { ...DEPLOY, operands: "text secret..." },
    "env:import env:clone|env:migrate": DEPLOY,
    "env:unset|env:delete|env:remove sites:delete blobs:delete addons:delete": DESTROY,
    api: group({
      "listSiteDeploys listSiteBuilds getDeploy getSiteDeploy": LISTS,
      "getEnvVar getEnvVars": REVEAL,
      "delete*": DESTROY,
      "restoreSiteDeploy rollbackSiteDeploy updateSite": DEPLOY,
    }),
  },
);

const LOCAL = { options: "--local, --remote" };
const WRANGLER_ITEMS: Programs = { "list info get": LISTS, delete: DESTROY };
const WRANGLER_SECRETS = group({ list: LISTS, "put bulk": { ...DEPLOY, secretInput: true }, delete: DESTROY });
const KEYS = group({
  list: LISTS,
  put: given("--remote", DEPLOY, { ...CHANGE, ...LOCAL }),
  delete: unless("--local", { ...DESTROY, ...LOCAL }),
});
const NAMESPACES = group({ list: LISTS, create: CHANGE, delete: DESTROY });

const wrangler = client(
  "-e --env <text>, -c --config <load>, --cwd <chdir>, --name <text>, -v --version, --dry-run, --json",
  {
    "whoami tail": LISTS,
    dev: SERVE,
    types: { does: "edit", options: "--env-interface <text>", operands: "overwrite" },
    "deploy|publish": { does: rehearsable("deploy", "check"), options: "--outdir <write>, --minify" },
    rollback: DEPLOY,
    delete: DESTROY,
    auth: group({ token: REVEAL }),
    deployments: group({ "list status view": LISTS }),
    versions: group({ "list view": LISTS, upload: CHANGE, deploy: DEPLOY, secret: WRANGLER_SECRETS }),
    triggers: group({ deploy: DEPLOY }),
    secret: WRANGLER_SECRETS,
    "secret:bulk": DEPLOY,
    kv: group({ namespace: NAMESPACES, "key bulk": KEYS }),
    "kv:namespace": NAMESPACES,
    "kv:key kv:bulk": KEYS,
    r2: group({
      bucket: group({
        "list info": LISTS,
        create: CHANGE,
        delete: DESTROY,
        "dev-url": group({ get: LISTS, enable: PUBLISH }),
        "cors lifecycle lock domain notification": group({ list: LISTS, "add set": DEPLOY, "remove delete": DESTROY }),
      }),
      object: group({ delete: unless("--local", { ...DESTROY, ...LOCAL }) }),
    }),
    d1: group({
      "list info insights": LISTS,
      create: CHANGE,
      delete: DESTROY,
      execute: {
        language: "sql",
        options: "--command <code>, --file <script>, --local, --remote, -y --yes",
        when: { "--remote": { when: { "--file": DEPLOY } } },
      },
      migrations: group({ list: LISTS, create: EDIT, apply: given("--remote", DEPLOY, { ...CHANGE, ...LOCAL }) }),
      "time-travel": group({ info: LISTS, restore: DESTROY }),
    }),
    pages: group({
      dev: SERVE,
      "deploy|publish": DEPLOY,
      project: NAMESPACES,
      deployment: group({ "list tail": LISTS, create: DEPLOY, delete: DESTROY }),
      secret: WRANGLER_SECRETS,
    }),
    queues: group({ "list info": LISTS, "delete purge": DESTROY, "pause-delivery": DEPLOY }),
    vectorize: group({ ...WRANGLER_ITEMS, "delete-vectors": DESTROY }),
    ai: group({ models: LISTS }),
    "hyperdrive containers pipelines dispatch-namespace": group(WRANGLER_ITEMS),
    workflows: group({
      "list describe": LISTS,
      delete: DESTROY,
      instances: group({ list: LISTS, terminate: DESTROY }),
    }),
  },
);

const firebase = client(
  "-P --project <text>, --account <text>, -j --json, --non-interactive, -c --config <load>, -V --version, --dry-run",
  {
    [`projects:list apps:list functions:list functions:log hosting:sites:list hosting:sites:get hosting:channel:list ext:list
    firestore:indexes firestore:databases:list firestore:databases:get firestore:backups:list firestore:locations
    database:instances:list apphosting:backends:list remoteconfig:versions:list functions:secrets:get`]: LISTS,
    "login:list": given("--json", REVEAL, LISTS),
    use: group({}, INSPECT),
    "emulators:start serve": SERVE,
    "emulators:exec": {
      options: "--only <text>, --import <text>, --export-on-exit, --ui",
      operands: "code",
      language: "shell",
    },
    "hosting:channel:deploy hosting:channel:create hosting:channel:delete": CHANGE,
    [`deploy hosting:clone hosting:disable functions:config:set functions:secrets:set remoteconfig:rollback ext:install auth:import
    database:push database:update apphosting:rollouts:create`]: DEPLOY,
    "appdistribution:distribute": PUBLISH,
    "*:delete *:remove *:destroy *:prune *:unset ext:uninstall database:set database:import firestore:bulkdelete":
      DESTROY,
    "functions:secrets:access apphosting:secrets:access functions:config:get login:ci auth:export": REVEAL,
  },
);

const EAS_TRIALS = "preview*|dev|development|pr-*";

const eas = client("-p --platform <text>, -e --profile <text>, --non-interactive, --json, -v --version", {
  [`whoami|account:view project:info build:list build:view build:version:get update:list update:view branch:list branch:view channel:list
    channel:view device:list secret:list webhook:list workflow:runs`]: LISTS,
  diagnostics: INSPECT,
  build: given("--auto-submit --auto-submit-with-profile", DEPLOY, {
    ...CHANGE,
    options: "-s --auto-submit, --auto-submit-with-profile <text>, --local",
  }),
  deploy: given("--prod", DEPLOY, { ...CHANGE, options: "--prod --production" }),
  update: unless(`--branch=${EAS_TRIALS} --channel=${EAS_TRIALS}`, {
    ...DEPLOY,
    options: "--branch <text>, --channel <text>",
  }),
  "submit update:republish update:rollback update:roll-back-to-embedded channel:edit channel:rollout channel:pause metadata:push env:push":
    DEPLOY,
  "env:list": { options: "--include-sensitive", when: { "--include-sensitive": REVEAL } },
  "env:get": REVEAL,
  "*:delete": DESTROY,
});

/** Hosts of sites, edge functions and mobile apps. */
export const sites: Programs = {
  "vercel vc": vercel,
  "netlify ntl": netlify,
  wrangler,
  firebase,
  eas,
  "gh-pages": { does: "deploy", options: "-h --help" },
  surge: group(
    { "list whoami": LISTS, "login logout": UNJUDGED, teardown: DESTROY, token: REVEAL },
    { does: "deploy", options: "--token <secret>, -h --help, -V --version", operands: "text..." },
  ),
  deployctl: client("-p --project <text>, --prod", {
    "logs top": LISTS,
    deploy: given("--prod", DEPLOY, CHANGE),
    "projects deployments": group({ "list show": LISTS, delete: DESTROY, redeploy: DEPLOY }),
  }),
  swa: client("-d --deployment-token <secret>, --env <text>", {
    build: { does: "check", operands: "" },
    start: SERVE,
    deploy: { ...CHANGE, options: "-pt --print-token", when: { "--env=prod*": DEPLOY, "--print-token": REVEAL } },
  }),
};
