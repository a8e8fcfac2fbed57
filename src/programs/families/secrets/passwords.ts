import {
  ADMINISTER,
  CHANGE,
  client,
  DEPLOY,
  DESTROY,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  UNJUDGED,
  unless,
  withSecrets,
} from "../../entries.ts";
import type { Program, Programs } from "../../program.ts";

/** With `--clip`, the value goes to the clipboard and is not printed. */
const SHOWS_OR_COPIES = unless("--clip", { ...REVEAL, options: "-c --clip [text]" });
const OP_ITEMS: Programs = { "list|ls get": LISTS, "delete|remove|rm": DESTROY };

const op = client("--account <text>, --vault <text>, --format <text>, --session <secret>, -v --version", {
  whoami: LISTS,
  read: REVEAL,
  inject: unless("--out-file", { ...REVEAL, options: "-i --in-file <scan>, -o --out-file <overwrite>" }),
  run: withSecrets("--env-file <text>, --no-masking"),
  item: group({
    "list|ls": LISTS,
    get: REVEAL,
    "create edit": { ...CHANGE, secretInput: true },
    share: PUBLISH,
    template: group({ "list|ls get": QUERY }),
    "delete|remove|rm": DESTROY,
  }),
  document: group({ "list|ls": LISTS, get: REVEAL, "delete|remove|rm": DESTROY }),
  "vault group": group({ ...OP_ITEMS, "user group": group({ "list|ls": LISTS, "grant revoke": DEPLOY }) }),
  account: group(OP_ITEMS),
  user: group({ ...OP_ITEMS, suspend: DEPLOY }),
  "service-account": group({ create: REVEAL }),
  signin: given("--raw", REVEAL, { options: "--raw" }),
});

const bw = client("--session <secret>, --pretty, --raw, --nointeraction, -v --version", {
  status: INSPECT,
  sync: CHANGE,
  list: group({ "folders collections organizations org-collections": LISTS, items: REVEAL }),
  get: group({ "item password totp notes attachment": REVEAL }),
  export: REVEAL,
  unlock: { ...REVEAL, operands: "secret" },
  login: { operands: "text secret" },
  send: PUBLISH,
  delete: DESTROY,
});

/** With no subcommand it shows the entry that it is given, or lists them all. */
const pass: Program = {
  does: ({ operands }) => (operands.length ? "reveal" : "inspect"),
  options: "-c --clip [text], -h --help, --version",
  operands: "text...",
  when: { "--clip": CHANGE },
  secretInput: true,
  subcommands: {
    // Given an entry in place of a folder, `pass ls` shows it.
    "ls|list": {
      does: ({ operands }) => (operands.every(({ shape }) => shape.endsWith("/")) ? "inspect" : undefined),
      options: "-f --flat",
    },
    version: INSPECT,
    "show cat grep otp generate": SHOWS_OR_COPIES,
    "insert|add": { ...CHANGE, secretInput: true },
    "find|search edit init mv|rename|move cp|copy git sync help audit fsck config mounts recipients setup clone":
      UNJUDGED,
    "rm|remove|delete": DESTROY,
  },
};

const security: Program = {
  subcommands: {
    "find-identity find-certificate": { ...INSPECT, options: "-v, -p, -a, -c <text>, -Z" },
    "list-keychains default-keychain": { ...INSPECT, options: "-d <text>", operands: "" },
    "show-keychain-info dump-trust-settings": INSPECT,
    "find-*-password": { options: "-w, -g, -a <text>, -s <text>, -l <text>", when: { "-w -g": REVEAL } },
    "add-*-password": { options: "-w <secret>, -p <secret>, -X <secret>" },
    "unlock-keychain create-keychain import": { options: "-p <secret>, -P <secret>" },
    "set-key-partition-list": { options: "-k <secret>" },
    "dump-keychain export": REVEAL,
    "delete-*": DESTROY,
    "add-trusted-cert remove-trusted-cert authorizationdb": ADMINISTER,
  },
};

/** A person's password managers and keychains. */
export const passwords: Programs = {
  op,
  bw,
  "pass gopass": pass,
  security,
  lpass: client("--sync <text>, --color <text>", {
    status: INSPECT,
    ls: { ...QUERY, options: "-l --long" },
    "show export": SHOWS_OR_COPIES,
    rm: DESTROY,
  }),
  rbw: client("", { "list|ls": INSPECT, "get code": REVEAL, "remove|rm": DESTROY, purge: CHANGE }),
  "keepassxc-cli": client("-k --key-file <text>, -q --quiet", {
    "ls search db-info": { ...INSPECT, options: "-R --recursive, -f --flatten", secretInput: true },
    show: given("--show-protected --totp --attributes=*assword*", REVEAL, {
      options: "-s --show-protected, -t --totp, -a --attributes <text>",
      secretInput: true,
    }),
    "export attachment-export": { ...REVEAL, secretInput: true },
    "rm rmdir": { ...DESTROY, secretInput: true },
  }),
  "secret-tool": { secretInput: true, subcommands: { "lookup search": REVEAL, clear: DESTROY } },
  keyring: client("-b --keyring-backend <text>", { get: REVEAL, set: { secretInput: true }, del: DESTROY }),
  htpasswd: { options: "-b", secretInput: true, when: { "-b": { operands: "text... secret" } } },
  kinit: { secretInput: true },
  klist: { ...INSPECT, options: "-e, -f, -l, -A, -s", operands: "" },
};
