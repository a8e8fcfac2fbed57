import { UNKNOWN } from "../../../text/word.ts";
import { uploads } from "../../copies.ts";
import { has, type Invocation, isGiven, valuesOf } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";

/** The repository itself, and the endpoints that decide who may do what in it. */
const ADMINISTRATION =
  /^\/?(?:repos\/[^/]+\/[^/]+|projects\/[^/]+|orgs\/[^/]+)\/?$|\/(?:protection|protected_branches|rulesets|collaborators|members(?:hips)?|transfer|hooks|keys|deploy_keys|secrets|variables|permissions)(?:[/?]|$)/;
const RELEASES = /\/releases(?:\/\d+)?$/;
const ISSUES_TOKEN = /\/(?:registration-token|remove-token|access_tokens)$/;
const GOES_LIVE = /(?:^|[^a-z])(?:deploy\w*|release|publish|promote|rollback|destroy|prod|production)(?:[^a-z]|$)/i;
const DEPLOYMENTS = /\/(?:pending_)?deployments$/;

/** GitLab answers with the values of its CI variables, and with the tokens of triggers. */
const SHOWS_SECRETS = /^\/?(?:projects|groups|admin)\/.*(?:variables|triggers)(?:[/?]|$)/;

const DESTROYING_MUTATION = /mutation.*(?:delete|destroy|archiveRepository|updateBranchProtectionRule)/is;

function onlyQueries(invocation: Invocation, fields: readonly string[]): boolean {
  const documents = fields.filter((field) => field.startsWith("query="));
  const isPlain = (document: string): boolean =>
    /^query=\s*(?:\{|query\b|fragment\b)/.test(document) && !document.includes(UNKNOWN);
  return (
    !has(invocation, "--input") &&
    fields.every((field) => /^[\w[\]]+=/.test(field)) &&
    documents.length > 0 &&
    documents.every((document) => isPlain(document) && !/\bmutation\b|\bciVariables\b/.test(document))
  );
}

/** One endpoint both reads and writes, and only the options tell which. */
function whatApiCallDoes(invocation: Invocation): Does | undefined {
  const method = valuesOf(invocation, "--method").at(-1)?.shape.toUpperCase();
  const fields = valuesOf(invocation, "--raw-field --field").map(({ shape }) => shape);
  const endpoint = invocation.operands[0]?.shape ?? "";
  const isGraph = /^\/?graphql$/.test(endpoint);
  if (method === "DELETE" || (isGraph && fields.some((field) => DESTROYING_MUTATION.test(field)))) return "destroy";
  if (isGiven("--header=*verride*", invocation)) return undefined;
  const sends = method === undefined ? fields.length > 0 || has(invocation, "--input") : method !== "GET";
  if (isGraph && (sends || fields.length)) return onlyQueries(invocation, fields) ? "query" : "change";
  // A webhook's address is often its secret.
  if (!sends && /\/hooks(?:[/?]|$)/.test(endpoint)) return undefined;
  if (!sends) return SHOWS_SECRETS.test(endpoint) ? "reveal" : "query";
  if (ADMINISTRATION.test(endpoint) || (endpoint.includes("/git/refs/") && fields.includes("force=true")))
    return "destroy";
  if (ISSUES_TOKEN.test(endpoint)) return "reveal";
  if (endpoint.endsWith("/dispatches") && GOES_LIVE.test(endpoint.replace(/.*\/workflows\//, ""))) return "deploy";
  if (RELEASES.test(endpoint)) return "publish";
  return DEPLOYMENTS.test(endpoint) ? "deploy" : "change";
}

export const API: Program = {
  does: whatApiCallDoes,
  options: `-X --method <text>, -f --raw-field <text>, -F --field <text>, -H --header <text>, --input <read>, --hostname <opaque>, --cache <text>,
    -p --preview <text>, -q --jq <filter>, -t --template <text>, --paginate, --slurp, --silent, -i --include`,
  effects: (invocation) => uploads(valuesOf(invocation, "--field")),
};

/** Starting a workflow or a job is a deployment if its name or an input says so. */
export function whatPipelineDoes({ operands, options }: Invocation): Does {
  const inputs = options.flatMap(({ names, value }) =>
    value && !/--(?:ref|branch|repo)\b/.test(names.join()) ? value : [],
  );
  return [...operands, ...inputs].some(({ shape }) => GOES_LIVE.test(shape)) ? "deploy" : "change";
}
