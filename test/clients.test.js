import { describe, expect, test } from "bun:test";
import { rows } from "./support/cases.js";
import { Sandbox } from "./support/sandbox.js";

const PATCH = "diff --git a/A b/A\n--- a/A\n+++ b/A\n@@ -1 +1 @@\n-a\n+b\n";
const judge = await new Sandbox({
  ".env": "TOKEN=a\n",
  "keys.patch": PATCH.replaceAll("A", ".env"),
  "notes.patch": PATCH.replaceAll("A", "README.md"),
})
  .withStarter()
  .judge();

const TABLES = {
  "each dialect's words for destroying data": `
    deny  influx -execute 'DROP MEASUREMENT cpu'
    deny  mongosh --eval 'db.runCommand({ "dropDatabase": 1 })'
    ask   mongosh --eval 'db.runCommand({ drop: "users" })'
    ask   sqlcmd -Q 'DELETE dbo.users'
    ask   clickhouse-client -q 'ALTER TABLE events DELETE WHERE 1'
    pass  clickhouse-client -q 'ALTER TABLE events DELETE WHERE id = 1'
    ask   cypher-shell 'MATCH (n:User) DETACH DELETE n'
    pass  cypher-shell 'MATCH (n:User { id: 7 }) DETACH DELETE n'
    ask   snow sql -q 'DROP WAREHOUSE small'
    ask   snow sql -q 'REMOVE @exports'
    ask   duckdb shop.duckdb 'CREATE OR REPLACE TABLE a AS SELECT 1'
    pass  duckdb shop.duckdb 'CREATE OR REPLACE TEMP TABLE a AS SELECT 1'
    ask   mysql -e 'GRANT ALL ON *.* TO app'
    pass  mysql -e 'GRANT ALL ON shop.* TO app'
    ask   psql -c 'DELETE FROM orders WHERE id > 0'
    ask   mysql -e 'RESET MASTER'
    ask   redis-cli cluster reset hard
    ask   redis-cli ft.dropindex products DD`,
  "a throw-away database lifts a guard only while the client stays in it": String.raw`
    pass  psql -d shop_test -c 'DROP TABLE a'
    deny  psql -d shop_dev -c 'DROP TABLE a'
    deny  psql -d shop_test -c 'DROP DATABASE shop'
    deny  psql -d shop_test -c '\c shop' -c 'DROP TABLE a'
    deny  psql -d shop_test -c "DROP TABLE a; $MORE"
    deny  psql -h db.example.com -d shop_test -c 'DROP TABLE a'
    deny  PGHOST=db.example.com psql -d shop_test -c 'DROP TABLE a'
    deny  mysql shop_test -e 'DROP TABLE shop.users'
    deny  mongosh shop_test --eval 'db.getSiblingDB("shop").dropDatabase()'
    deny  sqlite3 :memory: "ATTACH 'app.db' AS app; DROP TABLE app.users"
    deny  sqlite3 :memory: '.open app.db' 'DROP TABLE users'`,
  "a read of a database file is a read of the files that it names": `
    allow sqlite3 data/app.db .tables
    pass  sqlite3 ../other/app.db .tables
    allow duckdb -c "FROM 'data/orders.csv'"
    pass  duckdb -c "FROM '../other/orders.csv'"
    pass  duckdb -c 'FROM "~/orders.csv"'
    pass  duckdb -c 'FROM secrets.json'
    pass  duckdb -c "FROM '**/*.json'"
    ask   duckdb -c "FROM read_csv('.env')"`,
  "a repository is read only inside the project": `
    allow hg diff
    pass  hg -R ../other diff
    pass  cd ~ && jj log`,
  "commands that a client or a terminal hands to a shell": String.raw`
    deny  sqlite3 app.db '.shell rm -rf ~'
    deny  psql -c '\! rm -rf ~'
    deny  psql -c "COPY a TO PROGRAM 'rm -rf ~'"
    deny  screen -dmS job rm -rf ~
    deny  screen -S job -X stuff 'rm -rf ~\n'
    pass  screen -dmS dev npm run dev
    ask   tmux send-keys -t dev C-c 'git push --force' Enter
    pass  tmux send-keys -t dev "don't push (yet)" Enter`,
  "a patch changes the files that it names": `
    ask   git apply keys.patch
    ask   cat keys.patch | git apply
    allow git apply --check keys.patch
    pass  git apply notes.patch`,
};

describe.each(Object.entries(TABLES))("%s", (_, table) => {
  test.each(rows(table))("%s: %s", (decision, command) => {
    expect(judge(command).decision).toBe(decision);
  });
});
