import type { Surroundings } from "../languages/reader.ts";
import type { Invocation } from "./invocation.ts";
import type { Does } from "./program.ts";

/** How Active Record, Django, Eloquent and Ecto delete many rows, or a table. */
const DELETES_MANY =
  /\.(?:delete_all|destroy_all)\b|\bdrop_table\b|\.objects\.(?:all|filter|exclude)\(.*\)\.delete\(\)|(?:::|->)truncate\(\)|(?:::query|::where\w*|DB::table)\(.*\)->(?:forceD|d)elete\(\)|\bSchema::drop/;

/** For a framework's console, which runs the code that it is given against the project's database. */
export function destroysInBulk({ args }: Invocation, { stdin }: Surroundings): Does | undefined {
  return [...args, ...(stdin ? [stdin] : [])].some(({ shape }) => DELETES_MANY.test(shape)) ? "destroy" : undefined;
}
