import {
  ADMINISTER,
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  group,
  INSPECT,
  LISTS,
  QUERY,
  REVEAL,
  SERVE,
  unless,
} from "../entries.ts";
import type { Programs } from "../program.ts";

const DECK_GATEWAY: Programs = {
  ping: QUERY,
  "diff validate": {
    ...QUERY,
    options: "-s --state <source>, --select-tag <text>, --non-zero-exit-code",
    operands: "source...",
  },
  "sync apply": DEPLOY,
  reset: DESTROY,
};

const FASTLY_ITEMS: Programs = { "list describe": LISTS, "create update": DEPLOY, "delete|remove": DESTROY };

const fastly = client(
  "-t --token <secret>, -s --service-id <text>, -o --profile <text>, -j --json, --version <text>, --api --debug-mode [opaque]",
  {
    "whoami pops ip-list log-tail stats": LISTS,
    "service domain backend acl acl-entry dictionary healthcheck kv-store config-store secret-store":
      group(FASTLY_ITEMS),
    "service-version": group({ list: LISTS, clone: CHANGE, "activate deactivate": DEPLOY }),
    compute: group({
      "build validate": { does: "check", operands: "" },
      serve: SERVE,
      "deploy publish update": DEPLOY,
    }),
    purge: DEPLOY,
    profile: group({ "token list": REVEAL }),
  },
);

const certbot = client(
  "-d --domain --domains <text>, --cert-name <text>, --dry-run, --staging --test-cert, -n --non-interactive, -q --quiet",
  {
    "certificates plugins": INSPECT,
    certonly: unless("--staging", DEPLOY),
    // Even a test certificate takes the place of the one that is served.
    "run renew install": DEPLOY,
    "revoke delete unregister": DESTROY,
  },
);

/** API gateways, proxies, tunnels, DNS and CDNs. */
export const programs: Programs = {
  deck: client("--kong-addr <opaque>, --konnect-token <secret>, --headers <secret>, -w --workspace <text>", {
    ...DECK_GATEWAY,
    gateway: group(DECK_GATEWAY),
    file: group({ "validate lint": { ...CHECK, options: "-s --state <source>" } }),
  }),
  kong: client("-c --conf <source>, -p --prefix <text>", {
    health: INSPECT,
    check: CHECK,
    config: group({ parse: CHECK, db_import: DEPLOY }),
    migrations: group({ list: QUERY, "bootstrap up finish": CHANGE, reset: DESTROY }),
    "stop quit restart reload": DEPLOY,
  }),
  apigeecli: client("-o --org <text>, -e --env <text>, -t --token <secret>, --default-token", {
    "apis sharedflows products developers environments|envs envgroups targetservers organizations|orgs": group({
      "list get listdeploy": LISTS,
      "deploy undeploy update": DEPLOY,
      "delete clean": DESTROY,
    }),
    "apps kvms": group({ delete: DESTROY }),
    token: REVEAL,
  }),
  fastly,
  akamai: client("--section <text>, --edgerc <opaque>", {
    list: INSPECT,
    purge: DEPLOY,
    "property|property-manager edgeworkers": group({ "activate|activate-version deactivate": DEPLOY }),
  }),
  flarectl: client("--json, --account-id <text>", {
    "zone|z": group({ "list|l info|i": LISTS, purge: DEPLOY, delete: DESTROY }),
    "dns|d": group({ "list|l": LISTS, "create|c update|u create-or-update|o": DEPLOY, "delete|d": DESTROY }),
  }),
  cli53: client("--profile <text>, --endpoint-url <opaque>, -n --dry-run", {
    "list|l": LISTS,
    export: { ...QUERY, options: "-f --full" },
    validate: { ...CHECK, options: "--file <source>" },
    "create rrcreate|rc import": DEPLOY,
    "delete rrdelete|rd rrpurge": DESTROY,
  }),
  // `--creds` runs what it names, if that is executable or starts with `!`.
  dnscontrol: client("--config <load>, --creds <creds.json>, --domains <text>, --providers <text>", {
    "check preview print-ir": { does: "check", options: "--full, --expect-no-changes" },
    "push create-domains": DEPLOY,
  }),
  "octodns-sync": {
    does: "check",
    options: "--config-file <load>, --doit, --force, --quiet, -h --help, --version",
    operands: "text...",
    when: { "--doit": DEPLOY },
  },
  "octodns-validate": { does: "check", options: "--config-file <load>, --all, --quiet, -h --help", operands: "" },
  nsupdate: { ...DEPLOY, options: "-k <text>, -y <secret>, -V --version" },
  "named-checkconf": { ...CHECK, options: "-z" },
  "named-checkzone": { ...CHECK, operands: "text source" },
  certbot,
  lego: client("-d --domains <text>, -m --email <text>, --dns <text>, --path <text>", {
    list: INSPECT,
    "run renew": DEPLOY,
    revoke: DESTROY,
  }),
  ngrok: client("--authtoken <secret>, --log <stdout|stderr|false>, -v --version", {
    "http tcp tls start": { ...SERVE, options: "--url <text>, --domain <text>" },
    config: group({ check: INSPECT, "add-authtoken add-api-key": { operands: "secret" } }),
    api: group({ "tunnels endpoints reserved-domains": group({ "list get": LISTS, delete: DESTROY }) }),
  }),
  cloudflared: client("--url <text>, --config <text>, -v --version", {
    tunnel: group({
      "list info": QUERY,
      run: SERVE,
      create: CHANGE,
      route: group({ "dns lb": DEPLOY }),
      ingress: group({ "validate rule": INSPECT }),
      token: REVEAL,
      "delete cleanup": DESTROY,
    }),
    access: group({ token: REVEAL }),
    service: ADMINISTER,
  }),
};
