import { UNKNOWN } from "../../text/word.ts";
import { knownText, textOf, type Value } from "./value.ts";

// A library call that deletes something elsewhere is judged as the command that does the same.

const OPENS_AWS = /^boto3\.(?:(?:session\.)?Session\.)?(client|resource)$/;
const DELETES_BY_HTTP = /^(?:requests|httpx|axios|got|ky)\.delete$/;

/** What boto3 hands back, under a name that says which service it is for. */
export function serviceHandle(name: string, [service]: readonly Value[]): Value | undefined {
  const kind = OPENS_AWS.exec(name)?.[1];
  if (kind) return { name: `aws-${kind}.${knownText(service) ?? ""}` };
  return /^boto3\.(?:session\.)?Session$|^aws-resource\./.test(name) ? { name } : undefined;
}

export function deletingCommand(
  name: string,
  [first]: readonly Value[],
  method: Value | undefined,
): string[] | undefined {
  const url = textOf(first);
  const isDelete = DELETES_BY_HTTP.test(name) || (name === "fetch" && method?.text?.toUpperCase() === "DELETE");
  if (isDelete) return /^https?:\/\/\w/.test(url) ? ["curl", "-X", "DELETE", url] : undefined;
  if (/^aws-resource\.s3\..*\.(?:objects|object_versions)\b.*\.delete$/.test(name))
    return ["aws", "s3", "rm", "--recursive", `s3://${UNKNOWN}`];
  if (/^aws-resource\.ec2\..*\.terminate$/.test(name)) return ["aws", "ec2", "terminate-instances"];
  // Deleting a message is how a worker says that it is done with it.
  const [, service, operation] = /^aws-client\.([\w-]+)\.((?:delete|terminate|purge)_(?!message)\w+)$/.exec(name) ?? [];
  return service && operation
    ? ["aws", service === "s3" ? "s3api" : service, operation.replaceAll("_", "-")]
    : undefined;
}
