import { setOf } from "../../text/lists.ts";
import { hasGap, word } from "../../text/word.ts";
import type { Effect } from "../effect.ts";
import type { Value } from "./value.ts";

// Database drivers are many, and a connection is rarely traced to one. So the method and its text tell a query.

const SENDS_SQL =
  setOf(`execute executemany executescript exec_driver_sql execute_sql sql exec query run prepare raw unsafe
  $executeRaw $executeRawUnsafe $queryRaw $queryRawUnsafe`);
const STARTS_LIKE_SQL =
  /^(?:\s|--[^\n]*\n)*(?:DROP|TRUNCATE|DELETE\s+FROM|UPDATE\s+\S+\s+SET|ALTER|CREATE|INSERT|BEGIN|PRAGMA|SET|WITH)\s/i;

/** Methods that stand for a statement. */
const STATEMENTS: ReadonlyMap<string, string> = new Map([
  ["flushall", "FLUSHALL"],
  ["flushdb", "FLUSHDB"],
  ["dropdatabase", "DROP DATABASE"],
  ["drop_database", "DROP DATABASE"],
]);

/** What is filled in at run time may be a filter, or the name of a table that the program has just made. */
function knownStatements(text: string): string {
  return text
    .split(";")
    .filter((statement) => !hasGap(statement))
    .join(";");
}

/** What a database receives if a method of this name is called on a connection. */
export function statementsSent(method: string, [first]: readonly Value[]): Effect[] {
  const statement = STATEMENTS.get(method.toLowerCase());
  if (statement) return [{ kind: "statement", statement }];
  if (method === "drop_all") return [{ kind: "statement", statement: "METADATA.DROP_ALL()" }];
  const isUnfiltered = !first || first.fields?.size === 0;
  if (/^delete_?many$/i.test(method) && isUnfiltered) return [{ kind: "statement", statement: "MODEL.DELETEMANY({})" }];
  const text = SENDS_SQL.has(method) ? first?.text : undefined;
  return text && STARTS_LIKE_SQL.test(text)
    ? [{ kind: "code", language: "sql", text: word(knownStatements(text)) }]
    : [];
}
