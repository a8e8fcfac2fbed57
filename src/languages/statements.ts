import { UNKNOWN, word } from "../text/word.ts";
import type { Reader, Report } from "./reader.ts";

// Splits what a database client receives into statements that rules can match: upper case, single spaces,
// no comments, and every string emptied so that its text can't be taken for a command.

const SQL_TOKEN = /--[^\n]*|\/\*(?!!).*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|`[^`]*`?/gs;
/** MySQL also lets a backslash escape a quote, and starts comments with `#`. */
const MYSQL_TOKEN = /(?:-- |#)[^\n]*|\/\*(?!!).*?(?:\*\/|$)|'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?/gs;
/** Besides `;`: a client's own one-line commands, and the words that open a block of statements. */
const SQL_BOUNDARY =
  /;|\\g\b|^[ \t]*(?:[.\\][^\n]*|GO[ \t]*$)|\$\w*\$|\/\*!\d*|\b(?:BEGIN|LOOP|THEN(?=\s+(?:DROP|TRUNCATE|DELETE\s+FROM)\b))\b/gim;

function tidy(statement: string): string {
  return statement.replace(/\s+/g, " ").trim().toUpperCase();
}

function sqlStatements(text: string, tokens: RegExp): string[] {
  const bare = text.replace(tokens, (token, offset: number) => {
    if (/^[-/#]/.test(token)) return " ";
    // A string that is handed to EXECUTE is a statement itself.
    const executed = /\bEXEC(?:UTE)?(?: IMMEDIATE)?\s*(?:FORMAT\s*)?\(?\s*$/i.test(
      text.slice(Math.max(0, offset - 30), offset),
    );
    return executed ? `;${token.slice(1, -1)};` : token[0] === "'" ? " '' " : ' "" ';
  });
  // An unknown line may end with a semicolon.
  const separated = bare.replaceAll(`${UNKNOWN}\n`, ";");
  return separated.split(SQL_BOUNDARY).map((statement) => tidy(statement.replace(/\s*=\s*/g, "=")));
}

/** One `ALTER TABLE` may make several changes, and each is a statement of its own to the rules. */
function eachAlteration(statement: string): string[] {
  const table = /^ALTER TABLE (?:IF EXISTS |ONLY )*\S+ /.exec(statement)?.[0];
  if (!table) return [statement];
  const changes = statement.slice(table.length).split(/ ?, ?(?=(?:ADD|DROP|ALTER|RENAME|MODIFY|CHANGE)\b)/);
  return changes.map((change) => table + change);
}

function reportEach(statements: readonly string[], report: Report): undefined {
  for (const statement of new Set(statements)) if (statement) report({ kind: "statement", statement });
}

/** A client's own commands that read more statements from a file. */
const INCLUDE = /(?:^|;)[ \t]*(?:\\ir?|\\include|\\\.|\.read|source)[ \t]+["']?([^\s;"']+)/gim;

/** A client's own commands that hand the rest of their line to a shell. */
const SHELL_ESCAPE = /^[ \t]*(?:\\!|\.shell|\.system)[ \t]+(.+)/gm;
/** Postgres can copy rows to or from a command. */
const COPY_PROGRAM = /\b(?:TO|FROM)\s+PROGRAM\s+'([^']*)'/gi;

export const readSql: Reader = ({ text: { shape } }, surroundings, report) => {
  const mayBeMySql = /\\['"]|(?:^|\s)#[^>]/.test(shape);
  const statements = [...sqlStatements(shape, SQL_TOKEN), ...(mayBeMySql ? sqlStatements(shape, MYSQL_TOKEN) : [])];
  reportEach(statements.flatMap(eachAlteration), report);
  for (const [, path = ""] of shape.matchAll(INCLUDE))
    report({ kind: "code", language: "sql", text: surroundings.contentsOf(word(path)), followed: true });
  for (const [, command = ""] of [...shape.matchAll(SHELL_ESCAPE), ...shape.matchAll(COPY_PROGRAM)])
    report({ kind: "code", language: "shell", text: word(command), followed: true });
  return undefined;
};

export const readMongo: Reader = ({ text }, _, report) => {
  // A key may be in quotes, as in `{ "drop": "users" }`.
  const bare = text.shape
    .replace(/["'](\w+)["'](?=\s*:)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/[^\n]*/g, "$1")
    .replace(/\s/g, "");
  return reportEach(bare.split(";").map(tidy), report);
};

export const readRedis: Reader = ({ text }, _, report) =>
  reportEach(
    text.shape.split("\n").map((line) => tidy(line.replace(/["']/g, ""))),
    report,
  );
