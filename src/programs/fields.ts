import { display, UNKNOWN, type Word } from "../text/word.ts";
import type { Does } from "./program.ts";

// The full description of a container, function or machine holds its environment. Whether that is shown depends on the
// fields that are picked, in JMESPath, JSONPath, a Go template or a gcloud projection.

const SECRET_FIELD =
  /(?:^|\.)(?:env|environment|variables|appsettings)(?:\.|$)|environment_?variables|secret(?:string|s)?$|password|user_?data/i;
const HOLDS_ANYTHING = /(?:^|\.)(?:data|stringData|annotations)(?:\.|$)/i;
const PLAIN_LEAF =
  /(?:name|names|namespace|arn|id|uid|status|state|phase|type|kind|image|images|tags|digests|labels|runtime|handler|role|version|revision|size|timeout|count|replicas|cpu|memory|resources|ports?|ip|ipaddress|zone|region|location|created|modified|time|timestamp|architecture|os|driver|enabled)$/i;
const PLAIN_BRANCH =
  /^\.?(?:items\.)?(?:status|State|NetworkSettings|Mounts|networkInterfaces|metadata\.labels)(?:\.|$)/;

/** The paths that are printed. A path that only leads to others, as in `items[].{…}`, is left out. */
function pathsIn(selection: string): string[] {
  const paths = selection
    .replace(
      /\{\{-?\s*(?:range [\w.]+|end)\s*-?\}\}|\{(?:range [\w.[\]*]+|end|"(?:\\[nt]|[ ,:])+")\}|(?<=\{\{)\s*json /g,
      " ",
    )
    .replace(/\[(?:\?[^[\]]*|\*|-?\d*)\]/g, "[]")
    .replace(/(?<=\w)\[\]|\[\](?=\.)/g, "")
    .replace(/(?<=[\w\s]|^)\.(?=[{[])/g, ":")
    .replace(/[\w.-]*:/g, " ");
  return paths.match(/\[\]|[^\s,{}[\]|]+/g) ?? [];
}

/** What a read does that shows only these fields of something that may hold a secret. */
export function byFields(selection: Word | undefined): Does | undefined {
  if (!selection || selection.shape.includes(UNKNOWN) || selection.shape.length > 1_000) return undefined;
  const paths = pathsIn(display(selection.shape));
  if (paths.some((path) => SECRET_FIELD.test(path))) return "reveal";
  const isPlain = (path: string): boolean =>
    /^[\w.-]+$/.test(path) && !HOLDS_ANYTHING.test(path) && (PLAIN_LEAF.test(path) || PLAIN_BRANCH.test(path));
  return paths.length && paths.every(isPlain) ? "query" : undefined;
}

/** The same, where the whole surely holds a secret. */
export function revealsUnlessNarrowed(selection: Word | undefined): Does {
  return byFields(selection) ?? "reveal";
}
