import type { Match } from "../../src/engine/rule.ts";
import { anyOf, guards } from "../preset.ts";

const FILTERED: Match = { statement: "* WHERE *" };

/** The subcommands with which each migration tool empties or rolls back a database. */
const RESETS: Readonly<Record<string, string | readonly string[]>> = {
  prisma: "migrate reset",
  supabase: ["db reset", "migration down"],
  "drizzle-kit": "drop",
  "rails|rake":
    "db:drop*|db:reset*|db:purge*|db:schema:load*|db:structure:load|db:migrate:reset|db:truncate_all|db:seed:replant|db:setup",
  "manage.py|django-admin": "flush|reset_db|reset_schema",
  artisan: "migrate:fresh|migrate:reset|migrate:refresh|db:wipe",
  console: "doctrine:database:drop|doctrine:schema:drop|doctrine:fixtures:load",
  alembic: "downgrade",
  flask: "db downgrade",
  "sequelize|sequelize-cli": "db:drop|db:migrate:undo:all|db:seed:undo:all",
  "typeorm|typeorm-ts-node-*": "schema:drop",
  "mikro-orm": "schema:drop|schema:fresh|migration:fresh",
  mix: "ecto.drop|ecto.reset",
  "diesel|sqlx": "database|db reset|drop",
  dotnet: "ef database drop",
  "flyway|liquibase|migrate|dbmate": "clean|dropAll|drop-all|drop",
  atlas: "schema clean",
  "mvn|mvnw|gradle|gradlew": "flyway:clean|flywayClean|liquibase:dropAll",
};

export const database = guards("database", [
  {
    name: "no-db-drop",
    match: { statement: ["DROP {TABLE,DATABASE,SCHEMA,KEYSPACE,OWNED}*", "*.DROPDATABASE(*"] },
    action: "deny",
    reason: "This destroys stored data. Write a migration for the user to review.",
    examples: {
      match: ["psql -c 'drop table users'", "echo 'DROP DATABASE shop;' | mysql", "mongosh --eval 'db.dropDatabase()'"],
      noMatch: ["echo 'DROP TABLE users;' > down.sql", `psql -c "SELECT 'DROP TABLE x'"`],
    },
  },
  {
    name: "no-db-truncate",
    match: { statement: "TRUNCATE *" },
    action: "deny",
    reason: "This deletes every row. Delete the rows that you mean, with a WHERE clause.",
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
    reason: "This changes or deletes every row. Add a filter.",
    examples: {
      match: [
        "psql -c 'DELETE FROM users'",
        "sqlite3 app.db 'update t set a = 0'",
        "mongosh --eval 'db.users.deleteMany({})'",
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
    reason: "This drops stored data or access to it. Write a migration for the user to review.",
    examples: { match: ["psql -c 'ALTER TABLE users DROP COLUMN email'"], noMatch: ["psql -c 'DROP INDEX by_name'"] },
  },
  {
    name: "no-db-flush",
    match: [
      { statement: "{FLUSHALL,FLUSHDB,SHUTDOWN}{, *}" },
      { program: "redis-cli|valkey-cli", args: "{DEL,del,UNLINK,unlink}", fedBy: "redis-cli|valkey-cli" },
      { program: "dropdb|dropuser|pg_dropcluster|pg_resetwal" },
      { program: "mysqladmin|mariadb-admin", args: "{drop,shutdown}" },
      { program: "pg_restore", option: "--clean --dbname" },
      { program: "mongorestore", option: "--drop" },
      { program: "etcdctl", subcommand: "del", option: "--prefix|--from-key" },
      { program: "kafka-topics|kafka-topics.sh", option: "--delete" },
      { program: anyOf("rabbitmqctl rabbitmqadmin nats"), args: "{reset,force_reset,purge*,delete*,rm}" },
    ],
    action: "ask",
    reason: "This empties a data store. Remove only what you made.",
    examples: {
      match: ["redis-cli flushall", "dropdb app", "mongorestore --drop dump"],
      noMatch: ["redis-cli get flushall"],
    },
  },
  {
    name: "no-db-reset",
    tool: "Bash",
    match: [
      ...Object.entries(RESETS).map(([program, subcommand]) => ({ program, subcommand })),
      { program: "rails|rake", args: "db:{drop,reset,purge}*" },
      { program: "prisma", option: "--force-reset|--accept-data-loss" },
      { program: "drizzle-kit", subcommand: "push*", option: "--force" },
      { program: "knex", subcommand: "migrate:rollback", option: "--all" },
      { program: "manage.py|django-admin", subcommand: "migrate", args: "zero" },
      { program: "goose", args: "reset" },
      { program: "migrate", subcommand: "down" },
    ],
    action: "ask",
    reason: "This empties the database that the project points at. Apply a forward migration instead.",
    examples: {
      match: [
        "npx prisma migrate reset",
        "bundle exec rails db:drop",
        "python manage.py flush",
        "php artisan migrate:fresh",
      ],
      noMatch: ["npx prisma migrate dev", "rails db:migrate", "alembic upgrade head"],
    },
  },
]);
