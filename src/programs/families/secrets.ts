import type { Programs } from "../program.ts";
import { byVerbs } from "../verbs.ts";

const RUNS_WITH_SECRETS: Programs = {
  run: {
    options: "-p --project <text>, -c --config <text>, --env <text>, --env-file <text>, --command <shell>",
    operands: "command",
  },
};

/** Programs that keep keys and passwords. */
export const programs: Programs = {
  security: {
    subcommands: {
      "find-*-password": { options: "-w, -g, -a <text>, -s <text>", when: { "-w -g": { does: "reveal" } } },
      "add-*-password": { options: "-w <secret>, -p <secret>, -X <secret>" },
      "unlock-keychain create-keychain import": { options: "-p <secret>, -P <secret>" },
      "dump-keychain export": { does: "reveal" },
    },
  },
  gpg: {
    options: "-o --output <overwrite>, -r --recipient <text>, --export-secret-keys --export-secret-subkeys",
    operands: "read...",
    when: { "--export-secret-keys": { does: "reveal" } },
  },
  openssl: {
    syntax: "single-dash",
    options:
      "-in <read>, -out <overwrite>, -keyout <overwrite>, -subj <text>, -k -K -passin -passout -pass -password -hmac <secret>",
    operands: "text...",
  },
  "doppler op": { does: byVerbs, operands: "text...", subcommands: RUNS_WITH_SECRETS },
  infisical: { subcommands: RUNS_WITH_SECRETS },
  htpasswd: { options: "-b", secretInput: true, when: { "-b": { operands: "text... secret" } } },
  "pass gopass secret-tool kinit": { secretInput: true },
  vault: { does: byVerbs, operands: "text...", subcommands: { login: { operands: "secret..." } } },
};
