import type { Effect } from "../../languages/effect.ts";
import type { Surroundings } from "../../languages/reader.ts";
import { uploadedBy, uploads } from "../copies.ts";
import { has, type Invocation, valuesOf } from "../invocation.ts";
import type { Does, Programs } from "../program.ts";
import { download, namedAfter, ofRequest, sentStatements } from "../requests.ts";

function wget(invocation: Invocation): Effect[] {
  const output = valuesOf(invocation, "--output-document").at(-1);
  if (output) return output.value === "-" ? [] : [download("wget", output)];
  const [directory] = valuesOf(invocation, "--directory-prefix");
  return has(invocation, "--spider")
    ? []
    : invocation.operands.map((url) => download("wget", namedAfter(url, directory)));
}

function wgetRequest(invocation: Invocation): Does[] {
  const posts = has(invocation, "--post-data --post-file");
  return ofRequest({
    method: valuesOf(invocation, "--method").at(-1)?.shape ?? (posts ? "POST" : "GET"),
    urls: invocation.operands,
    contents: valuesOf(invocation, "--post-data --header --user"),
    uploads: valuesOf(invocation, "--post-file"),
  });
}

/** HTTPie takes an optional method, the address, and then headers, parameters and fields. */
function httpieRequest(invocation: Invocation, { stdin }: Surroundings): Does[] {
  const { operands } = invocation;
  const named = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE|PURGE|OPTIONS)$/i.exec(operands[0]?.shape ?? "")?.[0];
  const [url, ...items] = operands.slice(named ? 1 : 0);
  const hasBody =
    stdin !== undefined || has(invocation, "--raw") || items.some(({ shape }) => /^[^:=@]*(?::=|=(?!=)|@)/.test(shape));
  return ofRequest({
    method: named ?? (hasBody ? "POST" : "GET"),
    urls: url ? [url] : [],
    contents: [...items, ...valuesOf(invocation, "--auth --raw")],
    uploads: [...items.map(uploadedBy), stdin].flatMap((each) => each ?? []),
  });
}

/** No preset knows which of their options are safe, so their GET is left unnamed. */
function beyondAQuery(request: typeof httpieRequest): typeof httpieRequest {
  return (invocation, surroundings) => request(invocation, surroundings).filter((does) => does !== "query");
}

/** HTTP clients other than curl. */
export const programs: Programs = {
  wget: {
    does: beyondAQuery(wgetRequest),
    options: `-O --output-document <text>, -P --directory-prefix <text>, -o --output-file <overwrite>, --post-file --body-file <read>,
      -i --input-file <read>, --header <text>, --post-data --body-data <text>, --method <text>, -T --timeout <text>, -t --tries <text>,
      -U --user-agent <text>, --user --http-user <text>, --password --http-password <secret>, -q --quiet, --spider`,
    obeys: "WGET*",
    effects: (invocation) => [
      ...wget(invocation),
      ...sentStatements(invocation.operands, valuesOf(invocation, "--post-data")),
    ],
  },
  "http https xh xhs curlie": {
    does: beyondAQuery(httpieRequest),
    options: `-o --output <overwrite>, -a --auth <secret>, -A --auth-type <text>, --raw <text>, -p --print <text>, --timeout <text>, --verify <text>,
      --session <text>, --pretty <text>, -j --json, -f --form, -b --body, -h --headers, -v --verbose, -F --follow, -I --ignore-stdin, --check-status, --offline`,
    dryRun: "--offline",
    effects: (invocation, { stdin }) => {
      const { operands } = invocation;
      const urls = operands.filter(({ shape }) => !/^[A-Z]+$/.test(shape)).slice(0, 1);
      const bodies = [...operands, ...valuesOf(invocation, "--raw"), ...(stdin ? [stdin] : [])];
      return [...uploads(operands), ...sentStatements(urls, bodies)];
    },
  },
  aria2c: { options: "-o --out <overwrite>, -i --input-file <read>, --http-passwd --ftp-passwd <secret>" },
  "lynx w3m links": { syntax: "single-dash", options: "-dump, -auth <secret>", operands: "read..." },
};
