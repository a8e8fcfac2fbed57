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
  listing,
  QUERY,
  REVEAL,
  SERVE,
  UNJUDGED,
  withSecrets,
} from "../../entries.ts";
import { has } from "../../invocation.ts";
import type { Program, Programs } from "../../program.ts";

/** Paths of Vault that hold settings and no secret. */
const VAULT_SETTINGS =
  /^(?:sys\/(?:health|mounts|auth|seal-status|leader|policy|policies)|auth\/[\w-]+\/role|(?:database|aws|pki)\/roles|pki\/cert)(?:\/(?!role-id|secret-id)[\w:-]+)*$/;
const MOUNTS = group({ list: LISTS, "enable tune move": DEPLOY, disable: DESTROY });

const vault = client(
  "-address -agent-address <opaque>, -namespace -ns <text>, -format <text>, -field <text>, -mount <text>, -output-curl-string [opaque]",
  {
    "status list path-help": LISTS,
    read: { does: ({ operands }) => (VAULT_SETTINGS.test(operands[0]?.shape ?? "") ? "query" : "reveal") },
    "unwrap print": REVEAL,
    "write patch": DEPLOY,
    delete: DESTROY,
    login: { operands: "secret..." },
    "server agent": SERVE,
    kv: group({
      list: LISTS,
      get: REVEAL,
      "put patch rollback undelete": DEPLOY,
      "delete destroy": DESTROY,
      metadata: group({ get: LISTS, "put patch": DEPLOY, delete: DESTROY }),
    }),
    "secrets auth audit": MOUNTS,
    "policy namespace plugin": group({
      "list read": LISTS,
      "write lock register reload": DEPLOY,
      "delete deregister": DESTROY,
    }),
    // `lookup` prints the token itself.
    token: group({ capabilities: LISTS, "create lookup": REVEAL, revoke: DESTROY }),
    lease: group({ lookup: LISTS, revoke: DESTROY }),
    operator: group({
      "members key-status": LISTS,
      "seal step-down rekey rotate migrate": DEPLOY,
      unseal: { operands: "secret..." },
      "init generate-root": REVEAL,
      raft: group({ "list-peers": LISTS, "remove-peer": DESTROY, snapshot: group({ restore: DESTROY }) }),
    }),
  },
  { syntax: "single-dash" },
);

const doppler = client(
  "-p --project <text>, -c --config <text>, -t --token <secret>, --json, --scope <text>, -v --version, --print-config [opaque]",
  {
    "me|whoami": LISTS,
    activity: listing(),
    run: withSecrets("--command <shell>, --mount <text>, --preserve-env [text], --fallback <text>"),
    secrets: group(
      { "get download substitute": REVEAL, "set upload": DEPLOY, delete: DESTROY },
      { ...REVEAL, options: "--only-names", when: { "--only-names": QUERY } },
    ),
    "projects environments": listing({ get: LISTS, delete: DESTROY }),
    configs: listing({
      get: LISTS,
      delete: DESTROY,
      logs: group({ rollback: DEPLOY }),
      tokens: group({ create: REVEAL, revoke: DESTROY }),
    }),
    configure: group({ get: given("token", REVEAL, UNJUDGED) }),
  },
);

const infisical = client("-e --env <text>, --path <text>, --projectId <text>, --domain <opaque>", {
  run: withSecrets("-c --command <shell>, --watch, --recursive"),
  export: REVEAL,
  secrets: group(
    { get: REVEAL, set: DEPLOY, delete: DESTROY, folders: group({ get: LISTS, delete: DESTROY }) },
    REVEAL,
  ),
  scan: group({ "git-changes": { does: "check", options: "--staged" } }, { does: "check" }),
  "service-token": group({ create: REVEAL }),
});

const chamber = client("-b --backend <text>, -r --retries <number>", {
  "list list-services history": given("--expand", REVEAL, {
    ...QUERY,
    options: "-e --expand, -t --time, -u --user, -s --secrets",
  }),
  "read env export": REVEAL,
  exec: {
    ...withSecrets("--pristine, --strict", "text..."),
    effects: ({ operands, dashesAt }) =>
      dashesAt === undefined ? [] : [{ kind: "run", words: operands.slice(dashesAt) }],
  },
  write: { ...DEPLOY, operands: "text text secret", secretInput: true },
  import: DEPLOY,
  delete: DESTROY,
});

const ENCRYPTS: Program = {
  does: (invocation) => (has(invocation, "--in-place") ? "edit" : undefined),
  operands: "scan...",
};

const sops: Program = {
  options: `-d --decrypt, -e --encrypt, -r --rotate, -i --in-place, --output <overwrite>, --input-type <text>, --output-type <text>, --extract <text>,
    -a --age <text>, -k --kms <text>, -p --pgp <text>, --gcp-kms <text>, --azure-kv <text>, --encrypted-regex <text>, --config <load>, --set <secret>,
    -h --help, -v --version`,
  operands: "scan...",
  when: { "--decrypt": REVEAL },
  subcommands: {
    filestatus: { ...INSPECT, operands: "scan" },
    decrypt: REVEAL,
    "encrypt rotate": ENCRYPTS,
    "updatekeys edit unset": UNJUDGED,
    set: { operands: "text text secret" },
    "exec-env": withSecrets("--pristine, --background, --same-process", "text shell"),
    "exec-file": { operands: "text shell" },
    publish: DEPLOY,
  },
};

/** Stores of an application's secrets. */
export const managers: Programs = {
  "vault bao": vault,
  doppler,
  infisical,
  chamber,
  sops,
  bws: client("-t --access-token <secret>, -o --output <text>, -u --server-url <opaque>, -f --config-file <opaque>", {
    project: group({ "list get": LISTS, delete: DESTROY }),
    secret: group({
      "list get": REVEAL,
      create: { ...CHANGE, operands: "text secret text" },
      edit: { ...DEPLOY, options: "--value <secret>" },
      delete: DESTROY,
    }),
    run: withSecrets("--project-id <text>, --no-inherit-env", "shell"),
  }),
  akeyless: client("-n --name <text>, --profile <text>, --path <text>, --json", {
    "list-items describe-item list-roles list-auth-methods": QUERY,
    "get-secret-value get-dynamic-secret-value get-rotated-secret-value decrypt": REVEAL,
    "update-secret-val rotate-secret": { ...DEPLOY, options: "-v --value <secret>" },
    "delete-*": DESTROY,
  }),
  berglas: client("", {
    list: QUERY,
    access: REVEAL,
    exec: withSecrets(""),
    "update grant": DEPLOY,
    "delete revoke": DESTROY,
  }),
  teller: client("-c --config <load>", {
    scan: { does: "check", options: "--error-if-found, --json" },
    "env sh export yaml json": REVEAL,
    run: withSecrets("--reset, --shell"),
    "put copy": DEPLOY,
    delete: DESTROY,
  }),
  credstash: client("-r --region <text>, -t --table <text>, -p --profile <text>", {
    "list keys": QUERY,
    "get getall": REVEAL,
    put: { ...DEPLOY, operands: "text secret" },
    delete: DESTROY,
  }),
  conjur: client("", {
    "list whoami": LISTS,
    variable: group({ get: REVEAL, set: { ...DEPLOY, options: "-v --value <secret>" } }),
    policy: group({ "load update": DEPLOY, replace: DESTROY }),
    "host user": group({ "rotate-api-key": DESTROY }),
  }),
  ejson: client("-k --keydir <text>", { decrypt: REVEAL, encrypt: EDIT }),
  "git-crypt": client("", { status: { ...INSPECT, options: "-e, -u" }, "export-key": REVEAL }),
};
