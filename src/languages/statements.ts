import type { Language } from "../programs/program.ts";

// Splits what a database client receives into statements that rules can match: upper case, single spaces,
// no comments, and every string emptied so that its text can't be taken for a command.

const SQL_TOKEN = /--[^\n]*|\/\*(?!!).*?(?:\*\/|$)|'[^']*'?|"[^"]*"?|`[^`]*`?/gs;
/** MySQL also lets a backslash escape a quote, and starts comments with `#`. */
const MYSQL_TOKEN = /(?:-- |#)[^\n]*|\/\*(?!!).*?(?:\*\/|$)|'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|`[^`]*`?/gs;
/** Besides `;`: a client's own one-line commands, and the words that open a block of statements. */
const SQL_BOUNDARY =
  /;|\\g\b|^[ \t]*(?:[.\\][^\n]*|GO[ \t]*$)|\$\w*\$|\/\*!\d*|\b(?:BEGIN|LOOP|THEN(?=\s+(?:DROP|TRUNCATE|DELETE\s+FROM)\b))\b|\uFDD0\n/gim;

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
  return bare.split(SQL_BOUNDARY).map((statement) => tidy(statement.replace(/\s*=\s*/g, "=")));
}

export function statementsOf(language: Language, text: string): string[] {
  let statements: string[];
  if (language === "redis") statements = text.split("\n").map((line) => tidy(line.replace(/["']/g, "")));
  else if (language === "mongo")
    statements = text
      .replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/[^\n]*/g, "")
      .replace(/\s/g, "")
      .split(";")
      .map(tidy);
  else
    statements = [
      ...sqlStatements(text, SQL_TOKEN),
      ...(/\\['"]|(?:^|\s)#[^>]/.test(text) ? sqlStatements(text, MYSQL_TOKEN) : []),
    ];
  return [...new Set(statements)].filter(Boolean);
}

/** The files that a client's own commands read more statements from. */
export function includedFiles(text: string): string[] {
  return [...text.matchAll(/(?:^|;)[ \t]*(?:\\ir?|\\include|\\\.|\.read|source)[ \t]+["']?([^\s;"']+)/gim)].map(
    ([, path = ""]) => path,
  );
}
