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

const FLAG_VERBS: Programs = {
  "list|ls get": LISTS,
  create: CHANGE,
  "update toggle toggle-on toggle-off enable disable kill restore archive": DEPLOY,
  "delete|rm": DESTROY,
};
const FLAGS = group(FLAG_VERBS);
/** An environment's description holds its keys. */
const ENVIRONMENTS = group({ update: DEPLOY, "delete|rm reset-*": DESTROY });

/** Feature flags. Turning one on or off changes what is live. */
export const programs: Programs = {
  ldcli: client("--project <text>, --environment <text>, -o --output <text>, --base-uri <opaque>", {
    "flags segments members metrics teams": FLAGS,
    projects: group({ list: { ...QUERY, options: "--limit <number>" }, delete: DESTROY }),
    environments: ENVIRONMENTS,
    "dev-server": group({ start: SERVE, "add-override remove-override remove-project": CHANGE }),
  }),
  flipt: client("", {
    validate: { ...CHECK, options: "-F --format <text>, -d --work-dir <chdir>" },
    import: given("--drop", DESTROY, { ...CHANGE, options: "--drop" }),
    bundle: group({ list: INSPECT, push: PUBLISH }),
    "flag segment namespace": FLAGS,
  }),
  unleash: client("--project <text>", {
    "features|feature|flags projects|project strategies": FLAGS,
    "environments api-tokens": ENVIRONMENTS,
  }),
  flagsmith: client("--project <text>", {
    "flags|flag features|feature segments projects": FLAGS,
    environments: ENVIRONMENTS,
  }),
  configcat: client("-c --config-id <text>, -e --environment-id <text>, --json", {
    "flag|setting": group({ ...FLAG_VERBS, value: group({ show: LISTS, update: DEPLOY }) }),
    "product config environment segment tag": group({ ls: LISTS, rm: DESTROY }),
    "sdk-key": REVEAL,
  }),
  growthbook: client("-p --profile <text>", { features: group({ ...FLAG_VERBS, "generate-types": EDIT }) }),
};
