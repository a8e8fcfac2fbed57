import type { Surroundings } from "../../../languages/reader.ts";
import type { Word } from "../../../text/word.ts";
import { type Invocation, valuesOf } from "../../invocation.ts";
import type { Does, Program } from "../../program.ts";

// What a database client does is up to the statements that it sends, and to the database that they go to.

/** Not the bare name `test`, which is the default database of some servers and so may hold anything. */
const TEST_NAME = /^(?:[\w-]+[_-]test(?:[_-]?\d+)?|test[_-]?db|test[_-][\w-]+)$/i;

/** The name in a connection string, if the server is this machine. */
const LOCAL_URL = /^[\w+]+:\/\/(?:[^@/]*@)?(?:localhost|127\.0\.0\.1)(?::\d+)?\/([\w-]+)$/;

/** Statements that reach beyond the database that the client has opened. */
const LEAVES_THE_DATABASE =
  /\b(?:attach|use|connect|database|role|user|owned|tablespace|system|source|shutdown|exec\w*|getSiblingDB|getDB|getMongo|adminCommand|load|pg_\w+|dblink\w*)\b|\\|^\s*\.(?:o|rea|res|c)/im;

export function isTestName({ shape }: Word): boolean {
  const name = LOCAL_URL.exec(shape)?.[1] ?? shape;
  return TEST_NAME.test(name) && !/prod|live|result/i.test(name);
}

/** No other host is named, by an option or by the environment. */
export function isOnThisMachine(invocation: Invocation, surroundings: Surroundings): boolean {
  const hosts = [
    ...valuesOf(invocation, "--host"),
    surroundings.variable("PGHOST"),
    surroundings.variable("MYSQL_HOST"),
  ];
  return hosts.every((host) => !host || /^(?:localhost|127\.0\.0\.1|\/.*|)$/.test(host.shape));
}

/** All that the client is given to run. Nothing, if some of it is not known or lies in a file. */
export function scriptsOf(
  { options }: Invocation,
  { stdin }: Surroundings,
  operands: readonly Word[] = [],
): string[] | undefined {
  if (options.some(({ role }) => role === "script")) return undefined;
  const given = options.flatMap(({ role, value }) => (role === "code" && value) || []);
  const scripts = [...given, ...operands, ...(stdin ? [stdin] : [])].map(({ value }) => value);
  return scripts.length && scripts.every((script) => script !== undefined) ? scripts : undefined;
}

export function staysInDatabase(scripts: readonly string[]): boolean {
  return !scripts.some((script) => LEAVES_THE_DATABASE.test(script));
}

const NAME = String.raw`[\w.$]+|"[\w.]+"|\x60\w+\x60`;
const FACT = String.raw`1|(?:version|now|database|current_database|current_schema|user)\(\)|current_user|@@version`;
const SHOWN = `databases|schemas|catalogs|keyspaces|tables|views|columns|fields|index|indexes|keys|triggers|table status|status|engines|warehouses
  |processlist|measurements|create table|create view|server_version|max_connections|search_path|timezone|port|data_directory`;

const CATALOGS = String.raw`information_schema\.(?:tables|columns|schemata|views)|(?:pg_catalog\.)?pg_(?:tables|indexes|database|extension|stat_user_tables)`;

/** A statement that shows the server's structure, or a count, and none of its rows. */
const DESCRIBES = new RegExp(
  `^(?:${[
    String.raw`\\(?:d[tivsmnufxTp]*S?\+?|l\+?|list|conninfo|x|timing)(?: (?:[\w.*]+|"\w+"))?`,
    String.raw`show (?:full |global )?(?:${SHOWN.replace(/\n */g, "")})(?:(?: from| in| in schema| in database)? (?:${NAME}))?(?: like '[\w%]*')?`,
    `(?:describe|desc)(?: table| keyspace)? (?:${NAME})`,
    `select (?:${FACT})(?:, ?(?:${FACT}))*`,
    String.raw`select count\(\*?\) from (?:${NAME})`,
    String.raw`show (?:global |session )?variables like '[\w%]+'`,
    String.raw`(?!.*\b(?:union|join|into|except|intersect|from\b.*\bfrom)\b)select [\w ,*]+ from (?:${CATALOGS})(?: (?:where|order|limit) (?:[\w ,=<>!]|'[\w %]*')*)?`,
    `use (?:${NAME})`,
  ].join("|")})(?:\\\\G)?$`,
  "i",
);

export function onlyDescribesSql(script: string): boolean {
  const statements = script.split(/[;\n]/).map((each) => each.trim());
  // Before another line, an unfinished statement would go on.
  const isFinished = (line: string): boolean => /^\s*(?:\\|$)|;\s*$/.test(line);
  return (
    script.trim().split("\n").slice(0, -1).every(isFinished) &&
    statements.every((each) => !each || DESCRIBES.test(each))
  );
}

interface Client {
  readonly onlyDescribes: (script: string) => boolean;
  /** Whether a script can name another database in a way of the client's own. */
  readonly namesAnother?: RegExp;
}

/** `query` where it only describes, and `change` in a test database on this machine, which lifts the guards. */
export function byStatements({ onlyDescribes, namesAnother }: Client): Program["does"] {
  return (invocation, surroundings): Does | undefined => {
    const scripts = scriptsOf(invocation, surroundings);
    if (!scripts) return undefined;
    if (scripts.every(onlyDescribes)) return "query";
    const databases = [...valuesOf(invocation, "--dbname --database"), ...invocation.operands];
    const isThrowAway =
      databases.length > 0 && databases.every(isTestName) && isOnThisMachine(invocation, surroundings);
    return isThrowAway && staysInDatabase(scripts) && !scripts.some((script) => namesAnother?.test(script))
      ? "change"
      : undefined;
  };
}

/** For a client that opens no test database of its own. */
export const ifOnlyDescribing: Program["does"] = (invocation, surroundings) =>
  scriptsOf(invocation, surroundings)?.every(onlyDescribesSql) ? "query" : undefined;
