import {
  CHANGE,
  CHECK,
  client,
  DEPLOY,
  DESTROY,
  EDIT,
  given,
  group,
  INSPECT,
  LISTS,
  PUBLISH,
  QUERY,
  REVEAL,
  SERVE,
} from "../entries.ts";
import type { Programs } from "../program.ts";

const CHANGES_LIVE: Programs = { update: DEPLOY, "delete|rm": DESTROY };
const ITEMS: Programs = { "list|ls get": LISTS, create: CHANGE, ...CHANGES_LIVE };

/** Feature flags. Turning one on or off changes what is live. An environment's description holds its keys. */
export const programs: Programs = {
  ldcli: client("--project <text>, --environment <text>, -o --output <text>, --base-uri <opaque>", {
    flags: group({ ...ITEMS, "toggle-on toggle-off archive": DEPLOY }),
    "segments members metrics teams": group(ITEMS),
    projects: group({ list: { ...QUERY, options: "--limit <number>" }, delete: DESTROY }),
    environments: group({ ...CHANGES_LIVE, "reset-*": DESTROY }),
    "dev-server": group({ start: SERVE, "add-override remove-override remove-project": CHANGE }),
  }),
  flipt: client("", {
    validate: { ...CHECK, options: "-F --format <text>, -d --work-dir <chdir>" },
    import: given("--drop", DESTROY, { ...CHANGE, options: "--drop" }),
    bundle: group({ list: INSPECT, push: PUBLISH }),
  }),
  // Several unrelated programs have this name, so nothing of it is approved.
  unleash: group({
    "features|feature|flags projects|project strategies environments api-tokens": group({
      ...CHANGES_LIVE,
      "toggle toggle-on toggle-off enable disable kill restore archive": DEPLOY,
      "reset-*": DESTROY,
    }),
  }),
  flagsmith: client("--project <text>, --jq <filter>", {
    flag: group({ "list get": LISTS, "enable disable": DEPLOY, ...CHANGES_LIVE }),
    "feature segment project organisation|org": group(ITEMS),
    "environment|env": group({ ...CHANGES_LIVE, key: group({ "list create": REVEAL, delete: DESTROY }) }),
    auth: group({ token: REVEAL }),
  }),
  configcat: client("-c --config-id <text>, -e --environment-id <text>, --json", {
    "flag|setting": group({
      ls: LISTS,
      create: CHANGE,
      ...CHANGES_LIVE,
      value: group({ show: LISTS, update: DEPLOY }),
      "targeting percentage": DEPLOY,
    }),
    "product config environment segment tag": group({ ls: LISTS, rm: DESTROY }),
    "sdk-key": REVEAL,
  }),
  growthbook: client("-p --profile <text>, -u --apiBaseUrl <opaque>", {
    features: group({ "list get": LISTS, toggle: DEPLOY, "generate-types": EDIT }),
  }),
};
