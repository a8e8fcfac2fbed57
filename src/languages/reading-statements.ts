const SQL = /^\(*(?:SELECT|WITH|SHOW|EXPLAIN|DESCRIBE|DESC|TABLE|VALUES|USE|SET \S+(?:=| TO )|COMMIT|ROLLBACK)/;
const SQL_CHANGES = /\b(?:INSERT|UPDATE|DELETE|MERGE|INTO|DROP|TRUNCATE|ALTER|PG_TERMINATE_BACKEND|SETVAL)\b/;
const REDIS =
  /^(?:M?GET|H(?:M?GET|GETALL|KEYS|LEN)|[HSZ]?SCAN|KEYS|EXISTS|TYPE|P?TTL|INFO|PING|DBSIZE|[LX]LEN|[LZX]RANGE|SMEMBERS|[SZ]CARD|MONITOR)(?: |$)/;
const MONGO = /^SHOW|\.(?:FIND|FINDONE|COUNT\w*|DISTINCT|AGGREGATE|STATS|GET\w+|STATUS)\(/;
const MONGO_CHANGES = /\.(?:INSERT|UPDATE|DELETE|REMOVE|REPLACE|DROP|CREATE|BULK|FINDONEAND|FINDAND)|\$OUT|\$MERGE/;

/** Whether a statement looks like a read. That is enough to spare a guess, and not to approve. */
export function isReadingStatement(statement: string): boolean {
  if (SQL.test(statement)) return !SQL_CHANGES.test(statement);
  return REDIS.test(statement) || (MONGO.test(statement) && !MONGO_CHANGES.test(statement));
}

const CHANGING_SQL =
  /^\s*(?:(?:drop|alter|truncate) (?:table|database|schema) (?:if exists )?\S+(?: cascade| drop .*)?|delete from \S+(?: where .*)?|update \S+ set .*=.*)\s*(?:;|$)/is;

/** It is a statement that changes data, and no sentence or search. */
export function isPlainlySql(text: string): boolean {
  return text.length < 10_000 && CHANGING_SQL.test(text);
}
