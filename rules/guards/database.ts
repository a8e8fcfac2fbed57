import { type Clause, guards } from "../preset.ts";

const FILTERED: Clause = { statement: "* WHERE *" };

/** In these, all that destroys is a migration tool's reset or rollback. */
export const FRAMEWORKS = ["migrations", "python", "ruby", "languages", "jvm", "dotnet"] as const;

export const database = guards("database", [
  {
    name: "no-db-drop",
    match: { statement: ["DROP {TABLE,DATABASE,SCHEMA,KEYSPACE,OWNED}*", "*.DROPDATABASE(*"] },
    action: "deny",
    reason: "This destroys stored data.",
    advice: "Write a migration for the user to review.",
    examples: {
      match: ["psql -c 'drop table users'", "echo 'DROP DATABASE shop;' | mysql", "mongosh --eval 'db.dropDatabase()'"],
      noMatch: ["echo 'DROP TABLE users;' > down.sql", `psql -c "SELECT 'DROP TABLE x'"`],
    },
  },
  {
    name: "no-db-truncate",
    match: { statement: "TRUNCATE *" },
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
      { statement: ["{,WITH *}DELETE FROM *", "UPDATE * SET *"], not: FILTERED },
      { statement: "{DELETE FROM,UPDATE} * WHERE {1=1,TRUE,1}" },
      {
        statement: ["*.DELETEMANY({})*", "*.REMOVE({})*", "*.{DELETEMANY,REMOVE}()*", "*.UPDATEMANY({}*", "*.DROP()*"],
      },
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
      ],
      noMatch: ["psql -c 'DELETE FROM users WHERE id = 7'", "mongosh --eval 'db.users.deleteMany({id: 7})'"],
    },
  },
  {
    name: "no-db-drop-part",
    match: {
      statement: ["ALTER TABLE * DROP *", "DROP {USER,ROLE,MATERIALIZED VIEW,SEQUENCE} *", "DROP * CASCADE"],
      not: { statement: "ALTER TABLE * DROP {CONSTRAINT,DEFAULT,NOT NULL,INDEX,FOREIGN KEY}*" },
    },
    action: "ask",
    reason: "This drops stored data or access to it.",
    advice: "Write a migration for the user to review.",
    examples: { match: ["psql -c 'ALTER TABLE users DROP COLUMN email'"], noMatch: ["psql -c 'DROP INDEX by_name'"] },
  },
  {
    name: "no-db-flush",
    match: [
      { statement: "{FLUSHALL,FLUSHDB,SHUTDOWN}{, *}" },
      { program: "redis-cli|valkey-cli", args: "{DEL,del,UNLINK,unlink}", fedBy: "redis-cli|valkey-cli" },
      { family: "databases", does: "destroy" },
    ],
    action: "ask",
    reason: "This empties a data store.",
    advice: "Remove only what you made.",
    examples: {
      match: [
        "redis-cli flushall",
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
