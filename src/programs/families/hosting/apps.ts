import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  group,
  INSPECT,
  inContainer,
  LISTS,
  listing,
  QUERY,
  REVEAL,
  SERVE,
  SPEND,
  unless,
  withSecrets,
} from "../../entries.ts";
import { has } from "../../invocation.ts";
import type { Program, Programs } from "../../program.ts";

/** Kamal's config is a Ruby template, so even a look runs the project's code. */
const KAMAL_LOOKS: Program = { does: "check", options: "-n --lines <number>, -g --grep <text>, -s --since <text>" };

const heroku = client("-a --app <text>, -r --remote <text>, --json, -v --version", {
  [`apps|apps:list|list apps:info|info apps:errors ps logs releases addons addons:info addons:plans addons:services domains domains:info
    pg|pg:info pg:ps pg:locks pg:outliers pg:bloat pg:diagnose pg:backups:info pg:backups:schedules redis|redis:info certs certs:info
    buildpacks pipelines pipelines:info pipelines:diff access members teams regions stack status features labs spaces
    whoami|auth:whoami releases:output builds builds:info builds:output pg:table-size pg:index-size pg:cache-hit pg:blocking
    pg:long-running-queries pg:unused-indexes pg:vacuum-stats pg:links`]: {
    ...LISTS,
    options: "-n --num <number>, -d --dyno <text>, -s --source <text>",
  },
  // Older versions take a verb after these.
  "maintenance pg:backups": listing(),
  "local local:start": SERVE,
  "run run:detached run:inside ps:exec": inContainer("-s --size <text>, -e --env <text>, -x --exit-code, --no-tty"),
  "pg:psql|psql": { language: "sql", options: "-c --command <code>, -f --file <script>" },
  "redis:cli": { language: "redis" },
  "pg:backups:capture git:remote": CHANGE,
  [`config:set|config:add config:edit pg:push pg:copy pg:promote pg:upgrade pg:backups:restore pg:credentials:rotate pg:kill pg:killall
    maintenance:on maintenance:off ps:scale|scale ps:restart|restart ps:stop|stop ps:kill ps:resize ps:type dyno:* releases:rollback|rollback
    pipelines:promote container:release container:push stack:set apps:rename apps:transfer domains:add access:add addons:detach
    drains:add`]: DEPLOY,
  "addons:create addons:upgrade": SPEND,
  "destroy *:destroy *:delete *:remove *:rm *:clear *:revoke config:unset pg:reset pg:unfollow pg:backups:unschedule":
    DESTROY,
  "config config:get auth:token pg:credentials:url redis:credentials authorizations:create": REVEAL,
});

const FLY_ITEMS: Programs = { "list|ls show status": LISTS, "destroy|delete|remove|rm": DESTROY };

const fly = client(
  "-a --app <text>, -c --config <load>, -t --access-token <secret>, -j --json, -o --org <text>, --verbose",
  {
    "status logs": LISTS,
    doctor: group({}, QUERY),
    releases: listing(),
    deploy: unless("--build-only", { ...DEPLOY, options: "--build-only" }),
    launch: unless("--no-deploy", { ...DEPLOY, options: "--no-deploy" }),
    destroy: DESTROY,
    proxy: SERVE,
    "apps|app": group({ ...FLY_ITEMS, releases: LISTS, create: CHANGE, "restart move suspend": DEPLOY }),
    "machine|machines|m": group({
      // A machine's whole config has its environment.
      "list|ls status": { ...LISTS, options: "-j --json [opaque], -d --display-config [opaque]" },
      ...FLY_ITEMS,
      "run clone update restart stop kill suspend cordon": DEPLOY,
      exec: inContainer("", "text shell"),
    }),
    "volumes|volume|vol": group({
      ...FLY_ITEMS,
      "create extend fork": SPEND,
      "snapshots|snapshot": group({ "list|ls": LISTS }),
    }),
    "secrets|secret": group({
      "list|ls": LISTS,
      "set import deploy": { ...DEPLOY, secretInput: true },
      unset: DESTROY,
    }),
    scale: group({ show: LISTS, "count vm memory": DEPLOY }),
    config: group({ show: {}, validate: CHECK }),
    "certs orgs checks services regions": group(FLY_ITEMS),
    ips: group({ "list private": LISTS, release: DESTROY }),
    image: group({ show: LISTS, update: DEPLOY }),
    platform: group({ "regions status vm-sizes": LISTS }),
    "postgres|pg mpg": group({
      "list|ls": LISTS,
      "db users backup": group({ "list|ls": LISTS }),
      create: SPEND,
      "attach restart failover import": DEPLOY,
      "detach destroy": DESTROY,
      connect: { language: "sql" },
    }),
    "redis storage": group({ "list|ls": LISTS, "destroy|delete reset": DESTROY }),
    auth: group({ whoami: LISTS, token: REVEAL }),
    tokens: group({ list: LISTS, create: REVEAL, revoke: DESTROY }),
    ssh: group({ console: inContainer("-C --command <shell>", "text...") }),
    console: inContainer("-C --command <shell>", "text..."),
  },
);

const railway = client("-s --service <text>, -e --environment <text>, --json, -V --version", {
  "status list|ls whoami logs": LISTS,
  "run|local": withSecrets("--no-local"),
  ssh: inContainer(""),
  connect: { language: "sql" },
  "up deploy redeploy restart scale": DEPLOY,
  "down delete": DESTROY,
  "variables|variable|vars": group(
    { "list|ls": REVEAL, set: DEPLOY, "delete|rm": DESTROY },
    { does: (invocation) => (has(invocation, "--set") ? "deploy" : "reveal"), options: "--set <secret>" },
  ),
  "volume deployment project": group({ "list|ls": LISTS, "delete|remove|rm detach": DESTROY }),
  "environment|env": group({ "delete|remove|rm": DESTROY }),
  service: group({ "status logs": LISTS, "redeploy restart scale": DEPLOY, "delete|remove|rm": DESTROY }),
});

const KAMAL_SERVICE: Programs = {
  "details logs": KAMAL_LOOKS,
  "boot reboot restart start stop": DEPLOY,
  remove: DESTROY,
};

/** Platforms that run an application's processes. */
export const apps: Programs = {
  heroku,
  "fly flyctl": fly,
  railway,
  render: client("-o --output <text>, --confirm", {
    "whoami logs": LISTS,
    "services projects workspaces": listing({ "list instances": LISTS, delete: DESTROY }),
    "deploys jobs": group({ list: LISTS, "create cancel": DEPLOY }),
    workspace: group({ current: LISTS }),
    blueprints: group({ validate: CHECK }),
    restart: DEPLOY,
    psql: { language: "sql", options: "-c --command <code>" },
  }),
  dokku: client("--app <text>, --force, --quiet", {
    "apps:list apps:report ps:report domains:report logs logs:failed plugin:list storage:list postgres:list redis:list":
      LISTS,
    "config|config:show config:get config:export": REVEAL,
    "config:set ps:restart ps:rebuild ps:stop ps:scale domains:set git:sync git:from-image *:import": DEPLOY,
    "*:destroy *:unlink *:clear *:remove config:unset": DESTROY,
    run: inContainer("", "text shell"),
  }),
  kamal: client(
    "-d --destination <text>, -c --config-file <load>, -h --hosts <text>, --help, -r --roles <text>, -p --primary, -q --quiet",
    {
      "details audit": KAMAL_LOOKS,
      "deploy redeploy rollback setup upgrade": DEPLOY,
      "remove prune": DESTROY,
      app: group({
        ...KAMAL_SERVICE,
        "containers images version": KAMAL_LOOKS,
        maintenance: DEPLOY,
        exec: inContainer("-i --interactive, --reuse"),
      }),
      "accessory proxy traefik": group(KAMAL_SERVICE),
      server: group({ exec: { operands: "shell", runsIn: "host" } }),
      lock: group({ status: KAMAL_LOOKS }),
      secrets: group({ "print fetch extract": REVEAL }),
    },
  ),
  cf: client("-v [opaque]", {
    "apps|a app logs events services|s routes|r orgs|o org spaces space marketplace|m buildpacks domains stacks tasks service-keys":
      LISTS,
    "target|t": group({}, INSPECT),
    "push|p restage|rg restart|rs stop|sp scale set-env|se rollback map-route unmap-route unbind-service|us run-task":
      DEPLOY,
    "delete|d delete-* ds purge-* unset-env": DESTROY,
    "env|e oauth-token service-key": REVEAL,
    ssh: inContainer("-c --command <shell>", "text..."),
  }),
  eb: client("--profile <text>, -r --region <text>, -v --verbose", {
    "status list health events": LISTS,
    "deploy create clone swap scale setenv restore upgrade abort": DEPLOY,
    terminate: DESTROY,
    printenv: REVEAL,
  }),
  koyeb: client("-o --output <text>, --organization <text>, -d --debug [opaque], -c --config <opaque>", {
    "apps|app services|service deployments|deployment instances|instance domains|domain volumes|volume": group({
      "list logs": LISTS,
      "create update redeploy pause": DEPLOY,
      delete: DESTROY,
    }),
    "secrets|secret": group({ list: LISTS, reveal: REVEAL, delete: DESTROY }),
    deploy: DEPLOY,
  }),
  "platform upsun": client("-p --project <text>, -e --environment <text>, -y --yes", {
    "project:list|projects environment:list|environments activity:list|activities backup:list|backups domain:list|domains":
      LISTS,
    "push|environment:push redeploy|environment:redeploy merge|environment:merge": DEPLOY,
    "*:delete backup:restore sync|environment:synchronize": DESTROY,
    "auth:token relationships|environment:relationships": REVEAL,
    "sql|db:sql": { language: "sql", operands: "code" },
  }),
  scalingo: client("-a --app <text>, --region <text>", {
    "apps apps-info ps logs deployments addons domains backups whoami": LISTS,
    "deploy restart scale env-set": DEPLOY,
    "destroy *-remove env-unset": DESTROY,
    "env env-get": REVEAL,
    run: inContainer(""),
  }),
  modal: client("-e --env <text>, --json, --profile <text>", {
    serve: SERVE,
    deploy: DEPLOY,
    app: group({ "list logs history": LISTS, "stop rollback": DEPLOY }),
    "volume nfs": group({ "list ls": LISTS, "rm delete": DESTROY }),
    "secret dict queue environment": group({ list: LISTS, "delete clear": DESTROY }),
    container: group({ "list logs": LISTS, stop: DEPLOY }),
    profile: group({ "list current": INSPECT }),
    token: group({ set: { options: "--token-secret <secret>" } }),
  }),
};
