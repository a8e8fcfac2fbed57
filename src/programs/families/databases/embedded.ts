import { doubt, type Effect, file } from "../../../languages/effect.ts";
import type { Surroundings } from "../../../languages/reader.ts";
import { type Dialect, type Reading, readingOf } from "../../../languages/reading-sql.ts";
import { nameOf, withHome } from "../../../text/paths.ts";
import { activateGlobs, word } from "../../../text/word.ts";
import { queries } from "../../effects.ts";
import { change, DESTROYS, inspect } from "../../entries.ts";
import type { Invocation } from "../../invocation.ts";
import type { Does, Program, Programs } from "../../program.ts";
import { scriptsOf, staysInDatabase } from "./clients.ts";

const MEMORY = ":memory:";
const TEST_FILE = /^(?:test|[\w-]+[_.-]test|test[_-][\w-]+)\.(?:db|sqlite3?|duckdb)$/;

function readingsOf(invocation: Invocation, surroundings: Surroundings, dialect: Dialect): Reading[] | undefined {
  const scripts = scriptsOf(invocation, surroundings, invocation.operands.slice(1));
  const readings = scripts?.map((script) => readingOf(script, dialect));
  return readings?.every((reading) => reading !== undefined) ? readings : undefined;
}

function isThrowAway(invocation: Invocation, surroundings: Surroundings): boolean {
  const [database, ...given] = invocation.operands;
  const path = database ? database.value : MEMORY;
  const scripts = scriptsOf(invocation, surroundings, given);
  if (path === undefined || !scripts || !staysInDatabase(scripts)) return false;
  return path === MEMORY || (TEST_FILE.test(nameOf(path)) && !/prod|live|result/i.test(path));
}

function filesRead({ files, possibleFiles }: Reading, { home }: Surroundings): Effect[] {
  return [...new Set([...files, ...possibleFiles])].map((name) => {
    if (name.includes(":") || name.includes("**")) return doubt(`it is not known which files ${name} stands for`);
    const path = word(activateGlobs(withHome(name, home)));
    return file("read", path, files.includes(name) ? { recursive: true } : { counts: "to approve" });
  });
}

function shell(dialect: Dialect, options: string): Program {
  return {
    does: (invocation, surroundings): Does | undefined => {
      // A name with a colon is a URI, which has options of its own or names a server.
      const path = invocation.operands[0]?.shape ?? MEMORY;
      if ((path === MEMORY || !path.includes(":")) && readingsOf(invocation, surroundings, dialect)) return "inspect";
      if (isThrowAway(invocation, surroundings)) return "change";
      return invocation.operands.some(({ shape }) => shape.startsWith(".restore ")) ? "destroy" : undefined;
    },
    language: "sql",
    syntax: "single-dash",
    options: `-cmd <code>, -init <script>, -separator <text>, -newline <text>, -nullvalue <text>, -ascii, -bail, -batch, -box, -column, -csv, -echo,
      -header -headers, -noheader, -html, -json, -line, -list, -markdown, -quote, -readonly, -safe, -table, -version --version, -help --help, ${options}`,
    obeys: "SQLITE* DUCKDB*",
    effects: (invocation, surroundings) => {
      const [database, ...given] = invocation.operands;
      return [
        ...(database && database.shape !== MEMORY ? [file("read", database)] : []),
        ...queries("sql", given),
        ...(readingsOf(invocation, surroundings, dialect) ?? []).flatMap((each) => filesRead(each, surroundings)),
      ];
    },
  };
}

const ROWS = "--csv, --tsv, --nl, --arrays, --no-headers, -t --table, --fmt <text>, --json-cols";

/** Databases that are one file. */
export const EMBEDDED: Programs = {
  "sqlite3 sqlite": shell("sqlite", "-tabs, -stats, -nofollow"),
  duckdb: shell("duckdb", "-c -s <code>, -f <script>, -jsonlines, -no-init, -no-stdin"),
  litecli: { language: "sql", options: "-e --execute <code>, -D --database <text>" },
  sqldiff: inspect("--schema, --summary, --primarykey, --transaction, --table <text>", { operands: "read read" }),
  sqlite3_analyzer: inspect("--pageinfo, --stats", { operands: "read" }),
  "sqlite-utils": {
    options: "--help, --version",
    subcommands: {
      "tables views indexes triggers schema": inspect(`${ROWS}, --counts, --columns, --schema`, {
        operands: "read text...",
      }),
      rows: inspect(`${ROWS}, -c --column <text>, --limit <number>, --offset <number>`, { operands: "read text" }),
      query: { effects: ({ operands }) => queries("sql", operands.slice(1)) },
      "drop-table": DESTROYS,
      "insert upsert": { options: "--truncate", when: { "--truncate": DESTROYS } },
      transform: { options: "--drop <text>", when: { "--drop": DESTROYS } },
      "drop-view disable-fts disable-wal reset-counts": change(),
    },
  },
  litestream: {
    syntax: "single-dash",
    options: "-config <load>",
    subcommands: { "version databases": inspect(), "snapshots generations": { does: "query" }, reset: DESTROYS },
  },
};
