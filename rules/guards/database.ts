import { type Clause, guards } from "../preset.ts";

const FILTERED: Clause = { statement: "* WHERE *" };

/** The tables say so of a client that has opened `:memory:` or a test database on this machine, and stays in it. */
const THROW_AWAY: Clause = { family: "databases", does: "change" };

const TEST_DATABASE: Clause = { statement: /^DROP DATABASE (?:IF EXISTS )?(?!\w*(?:PROD|LIVE))\w+_TEST(?:_?\d+)?$/ };

const WHOLE_STORES = "TABLE,EXTERNAL TABLE,DATABASE,SCHEMA,KEYSPACE,CATALOG,MEASUREMENT,OWNED";
const PARTS = `USER,ROLE,LOGIN,MATERIALIZED VIEW,SEQUENCE,DICTIONARY,SUBSCRIPTION,PUBLICATION,POLICY,SERIES,SHARD,RETENTION POLICY,WAREHOUSE,STAGE,STREAM,TASK,PIPE,SHARE,DYNAMIC TABLE,ICEBERG TABLE`;

/** In these, all that destroys is a migration tool's reset or rollback. */
export const FRAMEWORKS = ["migrations", "python", "ruby", "languages", "jvm", "dotnet"] as const;

export const database = guards("database", [
  {
    name: "no-db-drop",
    match: {
      statement: [`DROP {${WHOLE_STORES}}*`, "*.DROPDATABASE(*", /COMMAND\(\{DROPDATABASE:/],
      not: [THROW_AWAY, TEST_DATABASE],
    },
    action: "deny",
    reason: "This destroys stored data.",
    advice: "Write a migration for the user to review.",
    examples: {
      match: ["psql -c 'drop table users'", "echo 'DROP DATABASE shop;' | mysql", "mongosh --eval 'db.dropDatabase()'"],
      noMatch: [
        "echo 'DROP TABLE users;' > down.sql",
        `psql -c "SELECT 'DROP TABLE x'"`,
        "sqlite3 :memory: 'create table a(b); drop table a'",
        "psql -c 'DROP DATABASE IF EXISTS shop_test'",
      ],
    },
  },
  {
    name: "no-db-truncate",
    match: { statement: "TRUNCATE *", not: THROW_AWAY },
    action: "deny",
    reason: "This deletes every row.",
    advice: "Delete the rows that you mean, with a WHERE clause.",
    examples: {
      match: ["mysql -e 'TRUNCATE orders'"],
      noMatch: ["mysql -e 'SELECT TRUNCATE(1.5, 0)'", "truncate -s 0 app.log"],
    },
  },
  {
    name: "no-db-change-all-rows",
    match: [
      { statement: ["{,WITH *}DELETE FROM *", "UPDATE * SET *", /^DELETE [\w.[\]"]+$/], not: [FILTERED, THROW_AWAY] },
      {
        statement: [
          "{DELETE,UPDATE,ALTER TABLE * DELETE,ALTER TABLE * UPDATE}* WHERE {1=1,TRUE,1,ID > 0,ID IS NOT NULL}",
          "*.DELETEMANY({})*",
          "*.REMOVE({})*",
          "*.{DELETEMANY,REMOVE}()*",
          "*.UPDATEMANY({}*",
          "*.{DROP,DROP_ALL}()*",
          /COMMAND\(\{DROP:/,
        ],
        not: THROW_AWAY,
      },
      // In Cypher, braces filter too.
      { statement: /^MATCH\b[^{]* DELETE /, not: FILTERED },
    ],
    action: "ask",
    reason: "This changes or deletes every row.",
    advice: "Add a filter.",
    examples: {
      match: [
        "psql -c 'DELETE FROM users'",
        "sqlite3 app.db 'update t set a = 0'",
        "mongosh --eval 'db.users.deleteMany({})'",
        "psql -c 'DELETE FROM users WHERE 1=1'",
        "cypher-shell 'MATCH (n) DETACH DELETE n'",
      ],
      noMatch: ["psql -c 'DELETE FROM users WHERE id = 7'", "mongosh --eval 'db.users.deleteMany({id: 7})'"],
    },
  },
  {
    name: "no-db-replace",
    match: {
      statement: [
        "CREATE OR REPLACE {,TRANSIENT }{TABLE,DATABASE,SCHEMA} *",
        "{,WITH * ,FROM * }INSERT OVERWRITE *",
        "{REPLACE TABLE,RESTORE DATABASE,RESTORE TABLE,LOAD DATA OVERWRITE} *",
        "LOAD DATA * OVERWRITE INTO *",
        "ALTER TABLE * {TRUNCATE PARTITION,REPLACE PARTITION,SWAP WITH} *",
      ],
      not: THROW_AWAY,
    },
    action: "ask",
    reason: "This replaces all the data that is stored under that name.",
    advice: "Write to a table with a new name.",
    examples: {
      match: [
        "snowsql -q 'CREATE OR REPLACE TABLE orders AS SELECT 1'",
        "spark-sql -e 'INSERT OVERWRITE orders SELECT 1'",
      ],
      noMatch: ["psql -c 'CREATE OR REPLACE VIEW a AS SELECT 1'", "duckdb -c 'CREATE OR REPLACE TABLE a AS SELECT 1'"],
    },
  },
  {
    name: "no-db-administration",
    match: {
      statement: [
        "ALTER SYSTEM *",
        "{SET GLOBAL,SET PERSIST,RESET MASTER,RESET SLAVE,RESET REPLICA,STOP SLAVE,STOP REPLICA,PURGE BINARY LOGS,PURGE MASTER LOGS}*",
        "{REVOKE ALL *,REVOKE CONNECT *,GRANT ALL * TO PUBLIC,VACUUM * RETAIN 0 HOURS}",
        /^GRANT ALL (?:PRIVILEGES )?ON \*\.\*|^ALTER (?:USER|ROLE) .* SUPERUSER\b/,
        "{ALTER ACCOUNT *,ALTER WAREHOUSE * SET *,ALTER TABLE * DISABLE ROW LEVEL SECURITY,SYSTEM DROP REPLICA *,SYSTEM STOP *,DETACH TABLE *}",
        "SELECT *{PG_TERMINATE_BACKEND,PG_DROP_REPLICATION_SLOT,PG_PROMOTE}(*",
        "{CONFIG SET,CONFIG REWRITE,REPLICAOF,SLAVEOF,FAILOVER,SWAPDB,CLIENT KILL,CLIENT PAUSE,ACL SETUSER,ACL DELUSER,MODULE LOAD}{, *}",
        "{CLUSTER {RESET,FORGET,FAILOVER,FLUSHSLOTS},DEBUG {SEGFAULT,SLEEP,RELOAD,RESTART,CRASH-AND-RECOVER}}{, *}",
        /\.(?:SHUTDOWNSERVER|DROP(?:ALL)?(?:USER|ROLE)S?|DROPINDEXES|FSYNCLOCK)\(|\bRS\.(?:REMOVE|RECONFIG|STEPDOWN)\(|COMMAND\(\{SHUTDOWN:/,
      ],
    },
    action: "ask",
    reason: "This changes how a database server runs or who can use it, for all of its clients.",
    advice: "Give the user the statement and say what it is for.",
    examples: {
      match: [
        "redis-cli config set maxmemory 1",
        "psql -c 'ALTER SYSTEM SET fsync = off'",
        "mongosh --eval 'rs.stepDown()'",
      ],
      noMatch: ["redis-cli config get maxmemory", "psql -c 'SET search_path = app'"],
    },
  },
  {
    name: "no-db-drop-part",
    match: {
      statement: ["ALTER TABLE * DROP *", `DROP {${PARTS}} *`, "DROP * CASCADE", "{REMOVE,RM} @*"],
      not: [{ statement: "ALTER TABLE * DROP {CONSTRAINT,DEFAULT,NOT NULL,INDEX,FOREIGN KEY}*" }, THROW_AWAY],
    },
    action: "ask",
    reason: "This drops stored data or access to it.",
    advice: "Write a migration for the user to review.",
    examples: { match: ["psql -c 'ALTER TABLE users DROP COLUMN email'"], noMatch: ["psql -c 'DROP INDEX by_name'"] },
  },
  {
    name: "no-db-flush",
    match: [
      {
        statement: [
          "{FLUSHALL,FLUSHDB,SHUTDOWN,SCRIPT FLUSH,FUNCTION FLUSH,FT.DROPINDEX,GRAPH.DELETE}{, *}",
          "XTRIM * MAXLEN 0",
        ],
      },
      { statement: /^EVAL (?:.*CALL\(FLUSH|(?=.*CALL\((?:KEYS|SCAN)\b).*CALL\((?:DEL|UNLINK)\b)/ },
      { program: "redis-cli|valkey-cli", args: "{DEL,del,UNLINK,unlink}", fedBy: "redis-cli|valkey-cli" },
      { family: "databases", does: "destroy" },
    ],
    action: "ask",
    reason: "This deletes stored data that may have no copy.",
    advice: "Remove only what you made.",
    examples: {
      match: [
        "redis-cli flushall",
        `redis-cli eval "return redis.call('del', unpack(redis.call('keys', '*')))" 0`,
        "dropdb app",
        "mongorestore --drop dump",
        "redis-cli keys '*' | xargs redis-cli del",
      ],
      noMatch: ["redis-cli get flushall"],
    },
  },
  {
    name: "no-db-reset",
    tool: "Bash",
    match: [
      { family: FRAMEWORKS, does: "destroy" },
      { program: "supabase|atlas", subcommand: "db|migration|schema", does: "destroy" },
    ],
    action: "ask",
    reason: "This empties the database that the project points at.",
    advice: "Apply a forward migration instead.",
    examples: {
      match: [
        "npx prisma migrate reset",
        "bundle exec rails db:drop",
        "python manage.py flush",
        "php artisan migrate:fresh",
        "supabase db reset",
      ],
      noMatch: ["npx prisma migrate dev", "rails db:migrate", "alembic upgrade head"],
    },
  },
]);
