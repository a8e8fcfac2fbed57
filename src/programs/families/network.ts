import { posix } from "node:path";
import { type Effect, file } from "../../languages/effect.ts";
import { unknown, type Word, withQuestionMarks, word } from "../../text/word.ts";
import { uploads } from "../copies.ts";
import { has, type Invocation, valuesOf } from "../invocation.ts";
import type { Programs } from "../program.ts";
import { HELP } from "../program.ts";

function download(program: string, path: Word, operand?: Word): Effect {
  return file("overwrite", path, { operand, becomes: { contents: unknown([program]) } });
}

function namedAfter(url: Word, directory: Word | undefined): Word {
  return word(`${directory?.shape ?? "."}/${posix.basename(withQuestionMarks(url.shape).replace(/[?#].*/s, ""))}`);
}

function curl(invocation: Invocation): Effect[] {
  const urls = [...invocation.operands, ...valuesOf(invocation, "--url")];
  const [directory] = valuesOf(invocation, "--output-dir");
  const named = valuesOf(invocation, "--output").filter(({ value }) => value !== "-");
  return [
    ...uploads(valuesOf(invocation, "--data --form --header --write-out")),
    ...urls
      .filter(({ shape }) => /^file:/i.test(shape))
      .map((url) => file("read", word(url.shape.replace(/^file:(?:\/\/[^/]*)?/i, "")), { operand: url })),
    ...named.map((path) => download("curl", directory ? word(`${directory.shape}/${path.shape}`) : path, path)),
    ...(has(invocation, "--remote-name") ? urls.map((url) => download("curl", namedAfter(url, directory))) : []),
  ];
}

function wget(invocation: Invocation): Effect[] {
  const [output] = valuesOf(invocation, "--output-document");
  if (output) return output.value === "-" ? [] : [download("wget", output)];
  const [directory] = valuesOf(invocation, "--directory-prefix");
  return has(invocation, "--spider")
    ? []
    : invocation.operands.map((url) => download("wget", namedAfter(url, directory)));
}

export const programs: Programs = {
  curl: {
    does: "query",
    contained: true,
    obeys: "CURL_*",
    when: {
      "--data --data-raw --form --upload-file --request=POST|PUT|PATCH|post|put|patch": { does: "change" },
      "--request=DELETE|delete --data=*mutation*Delete*|*mutation*delete*": { does: "destroy" },
    },
    options: `-o --output <text>, -O --remote-name, --output-dir <text>, --url <text>, -X --request <text>, -H --header <text>,
      -d --data --data-binary --data-ascii --data-urlencode --json <text>, --data-raw <text>, -F --form <text>, -T --upload-file <read>,
      -K --config <read>, -u --user <secret>, -U --proxy-user <secret>, --oauth2-bearer <secret>, -A --user-agent <text>, -e --referer <text>, -b --cookie <secret>, -c --cookie-jar <overwrite>,
      -D --dump-header <overwrite>, -w --write-out <text>, -m --max-time <text>, --connect-timeout <text>, --retry <text>, --retry-delay <text>,
      -x --proxy <text>, -r --range <text>, -E --cert <text>, --key <text>, --cacert <text>, --proto <text>, -s --silent, -S --show-error,
      -f --fail, -L --location, -I --head, -i --include, -v --verbose, -G --get, --fail-with-body, --compressed, ${HELP}`,
    effects: curl,
  },
  wget: {
    options: `-O --output-document <text>, -P --directory-prefix <text>, -o --output-file <overwrite>, --post-file --body-file <read>,
      -i --input-file <read>, --header <text>, --post-data <text>, -T --timeout <text>, -t --tries <text>, -U --user-agent <text>`,
    obeys: "WGET*",
    effects: wget,
  },
  "http https xh": {
    options: "-o --output <overwrite>, -a --auth <secret>",
    effects: ({ operands }) => uploads(operands),
  },
  "ldapsearch ldapadd ldapmodify ldapwhoami": { options: "-w <secret>" },
  "smbclient rpcclient": { options: "-U --user <secret>" },
  lftp: { options: "-u <secret>" },
  ipmitool: { options: "-P <secret>" },
  "ssh-add ssh-copy-id sftp mosh telnet ngrok cloudflared": { operands: "text..." },
  "nc ncat netcat": { options: "-e --exec --sh-exec <text>, -z", when: { "--exec": { does: "administer" } } },
  "sendmail msmtp": { does: "send", options: "-t, -f <text>, --help", operands: "text..." },
  socat: { when: { "exec:* EXEC:* system:* SYSTEM:*": { does: "administer" } } },
  "ssh-keygen": {
    options: "-f <text>, -t <text>, -b <text>, -C <text>, -N <secret>, -P <secret>, -R <text>, -F <text>, -l, -y, -e",
    effects: (invocation) =>
      has(invocation, "-l -y -F -R -e") ? [] : valuesOf(invocation, "-f").map((path) => file("overwrite", path)),
  },
};
