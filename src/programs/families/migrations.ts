import type { Program, Programs } from "../program.ts";

const DESTROYS: Program = { does: "destroy" };
const ORM = "-d --dataSource <text>, --config <text>, --env <text>, --knexfile <text>, -h --help";

/** Programs that change a database's schema. Those that `destroy` empty it, or roll it back. */
export const programs: Programs = {
  prisma: {
    options: "--schema <text>, -h --help, --force-reset, --accept-data-loss",
    when: { "--force-reset --accept-data-loss": DESTROYS },
    subcommands: {
      db: { subcommands: { execute: { language: "sql", options: "--file <script>, --url <text>" } } },
      migrate: { subcommands: { reset: DESTROYS } },
    },
  },
  "drizzle-kit": {
    options: ORM,
    subcommands: { drop: DESTROYS, "push*": { options: "--force", when: { "--force": DESTROYS } } },
  },
  knex: { options: ORM, subcommands: { "migrate:rollback": { options: "--all", when: { "--all": DESTROYS } } } },
  "sequelize sequelize-cli": {
    options: ORM,
    subcommands: { "db:drop db:migrate:undo:all db:seed:undo:all": DESTROYS },
  },
  "typeorm typeorm-ts-node-*": { options: ORM, subcommands: { "schema:drop": DESTROYS } },
  "mikro-orm": { options: ORM, subcommands: { "schema:drop schema:fresh migration:fresh": DESTROYS } },
  alembic: {
    options: "-c --config <text>, -n --name <text>, -x <text>, --sql",
    dryRun: "--sql",
    subcommands: { downgrade: DESTROYS },
  },
  "diesel sqlx": { subcommands: { "database db": { subcommands: { "reset drop": DESTROYS } } } },
  "flyway liquibase dbmate": { syntax: "single-dash", subcommands: { "clean dropAll drop-all drop": DESTROYS } },
  migrate: {
    syntax: "single-dash",
    options: "-path <text>, -database <text>, -source <text>",
    subcommands: { "drop down": DESTROYS },
  },
  goose: { when: { reset: DESTROYS } },
};
