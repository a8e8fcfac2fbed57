import { joinWords } from "../../text/word.ts";
import { queries } from "../effects.ts";
import type { Programs } from "../program.ts";

export const programs: Programs = {
  "psql pgcli": {
    language: "sql",
    abbreviates: true,
    options: `-c --command <code>, -f --file <script>, -d --dbname <text>, -h --host <text>, -p --port <text>, -U --username <text>,
      -v --set --variable <text>, -o --output <overwrite>, -F --field-separator <text>, -P --pset <text>, --version`,
  },
  "mysql mariadb mycli mysqlsh": {
    language: "sql",
    options:
      "-e --execute <code>, --init-command <code>, -h --host <text>, -u --user <text>, -P --port <text>, -p --password [secret], -D --database <text>, -S --socket <text>",
  },
  "sqlite3 sqlite duckdb litecli": {
    language: "sql",
    syntax: "single-dash",
    options: "-cmd -c -s <code>, -init <script>, -separator <text>, --version",
    effects: ({ operands }) => queries("sql", operands.slice(1)),
  },
  "clickhouse-client clickhouse snowsql sqlcmd": {
    language: "sql",
    options:
      "-q -Q --query <code>, -i --queries-file <script>, -h --host <text>, -d --database <text>, -S <text>, -U <text>, -P <secret>",
  },
  "cqlsh beeline": { language: "sql", options: "-e --execute <code>, -f --file <script>, -p --password <secret>" },
  "mysqldump mariadb-dump mysqlimport mysqlcheck mysqlshow": {
    options: "-p --password [secret], -r --result-file <overwrite>",
  },
  "mongodump mongoexport mongoimport mongostat cypher-shell": { options: "-p --password <secret>" },
  "mosquitto_pub mosquitto_sub bcp": { options: "-P <secret>" },
  "cockroach trino presto spark-sql influx": {
    language: "sql",
    options: "-e --execute <code>, -f --file <script>",
  },
  "usql sqlplus": { language: "sql", options: "-c --command <code>, -f --file <script>" },
  "mongosh mongo": {
    language: "mongo",
    options:
      "--eval <code>, -f --file <script>, --host <text>, --port <text>, -u --username <text>, -p --password <secret>",
  },
  "redis-cli valkey-cli keydb-cli": {
    language: "redis",
    options:
      "-h <text>, -p <text>, -a --pass <secret>, -n <text>, -u <text>, -s <text>, -r <text>, -i <text>, --user <text>, --pattern <text>, --cacert <text>, --cert <text>, --key <text>",
    effects: ({ operands }) => queries("redis", [joinWords(operands, " ")]),
  },
  pg_restore: {
    options: "-c --clean, -d --dbname <text>, -h --host <text>, -U --username <text>, -f --file <overwrite>",
    when: { "--clean": { when: { "--dbname": { does: "destroy" } } } },
  },
  pg_dump: {
    options: "-f --file <overwrite>, -d --dbname <text>, -h --host <text>, -U --username <text>, -F --format <text>",
  },
  "mysqladmin mariadb-admin": {
    options: "-h --host <text>, -u --user <text>, -p --password [secret], -P --port <text>",
    when: { "drop shutdown": { does: "destroy" } },
  },
  "dropdb dropuser pg_dropcluster pg_resetwal": { does: "destroy" },
  mongorestore: {
    options: "--dryRun, --drop, -p --password <secret>",
    dryRun: "--dryRun",
    when: { "--drop": { does: "destroy" } },
  },
  etcdctl: {
    options: "--user <secret>",
    subcommands: { del: { options: "--prefix --from-key", when: { "--prefix": { does: "destroy" } } } },
  },
  "kafka-topics kafka-topics.sh": { options: "--delete", when: { "--delete": { does: "destroy" } } },
  "rabbitmqctl rabbitmqadmin nats": { when: { "reset force_reset purge* delete* rm": { does: "destroy" } } },
};
