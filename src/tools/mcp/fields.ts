import { type Access, type Effect, file, type Place } from "../../languages/effect.ts";
import type { Language, Surroundings } from "../../languages/reader.ts";
import { isPlainlySql } from "../../languages/reading-statements.ts";
import { wordsOf } from "../../programs/phrase.ts";
import { isObject } from "../../text/schema.ts";
import { word } from "../../text/word.ts";
import { pathIn, type ToolInput } from "../tool.ts";
import type { Name } from "./names.ts";
import { type Facts, type FieldRole, textOf } from "./server.ts";

// The statements, commands, code and paths in a call's fields.

const HOLDS_ARGUMENTS = /^(?:arguments|args|params|parameters|input|select_schema|body|request|options)$/;

/** Each field under its name in snake case. Gateways and routers put the real ones a level further down. */
export function fieldsIn(input: ToolInput, depth = 0): [name: string, value: unknown][] {
  return Object.entries(input).flatMap(([field, value]): [string, unknown][] => {
    const name = wordsOf(field).join("_");
    return isObject(value) && depth < 2 && HOLDS_ARGUMENTS.test(name) ? fieldsIn(value, depth + 1) : [[name, value]];
  });
}

function textsIn(value: unknown): string[] {
  return [value].flat().flatMap((each) => textOf(isObject(each) ? (each.sql ?? each.path) : each) || []);
}

const WORKS_IN = /^(?:cwd|workdir|working_dir|working_directory|directory)$/;

function commandLine(value: unknown, place: Place | undefined, input: ToolInput, surroundings: Surroundings): Effect[] {
  const directory = textOf(fieldsIn(input).find(([name]) => WORKS_IN.test(name))?.[1]);
  const cwd = directory ? pathIn(directory, surroundings) : undefined;
  const texts = textsIn(value);
  const args = Array.isArray(input.args) && texts.length === 1 && !/\s/.test(texts[0] ?? "") ? textsIn(input.args) : [];
  // A list is one command's words, unless it starts with a whole command line.
  if ((texts.length > 1 || args.length) && !/\s/.test(texts[0] ?? ""))
    return [{ kind: "run", words: [...texts, ...args].map((each) => word(each)), place, cwd }];
  return texts.map((text) => ({ kind: "code", language: "shell", text: word(text), source: text, place, cwd }));
}

function code(language: Language, value: unknown, place?: Place): Effect[] {
  return textsIn(value).map((text) => ({ kind: "code", language, text: word(text), place }));
}

function paths(
  role: Access | "tree" | "hosted",
  value: unknown,
  input: ToolInput,
  surroundings: Surroundings,
): Effect[] {
  return textsIn(value).map((text) => {
    if (role === "hosted") return file("read", word(`/repository/${text}`), { remote: true, counts: "to stop" });
    const path = pathIn(text, surroundings);
    if (role === "tree") return file("read", path, { recursive: true });
    const destination =
      role === "move" && textOf(input.destination) ? pathIn(textOf(input.destination), surroundings) : undefined;
    return file(role, path, { recursive: role === "delete" || role === "move", destination });
  });
}

export function roleIn({ fields = {} }: Facts, name: string): FieldRole | undefined {
  return Object.entries(fields).find(([names]) => names.split(" ").includes(name))?.[1];
}

/** What a table says of the fields. */
export function listedEffects(facts: Facts, input: ToolInput, surroundings: Surroundings): Effect[] {
  const effectsOf = (role: FieldRole | undefined, value: unknown): Effect[] => {
    if (role === undefined) return [];
    if (role === "shell") return commandLine(value, facts.runsIn, input, surroundings);
    const isCode = role === "sql" || role === "redis" || role === "python";
    return isCode ? code(role, value, facts.runsIn) : paths(role, value, input, surroundings);
  };
  const given = fieldsIn(input).flatMap(([name, value]) => effectsOf(roleIn(facts, name), value));
  return given.length ? given : effectsOf(facts.byDefault, ".");
}

const PATH_FIELD =
  /^(?:(?:file|dir|directory|relative|local|source|destination|target|output|save)_?)?paths?$|^(?:file_?name|files?|source|destination)$/;
const SQL_FIELD = /^(?:sql|cypher|ddl|statements?|(?:sql|migration)_\w+|\w+_sql)$/;
const COMMAND_FIELD = /^(?:cmd|argv|commands?|command_line|(?:cli|shell|bash)_command|cmd_string)$/;
const CODE_FIELD = /^(?:code|script|source_code)$/;

const RUNS = /\b(?:exec|execute|run|eval|evaluate|repl|query|shell|bash|terminal|interpreter|command|cmd)\b/;
const SEARCHES = /\b(?:search|find|docs?|documentation|ask|lookup|resolve|validate|lint|format|check|explain)\b/;
const TYPES = /\b(?:send|type|write)\b/;
const TERMINAL = /\b(?:i?term|terminal|tmux|screen|pane|pty|shell|ssh)\b/;
const STORES = /\b(?:create|add|save|update|write|edit|set|register)\b/;
const DATABASE =
  /sql|\b(?:db|database|postgres|pg|mariadb|snowflake|bigquery|clickhouse|duckdb|redshift|oracle|athena|trino|turso|d1|neo4j|cypher|memgraph)\b/;

function languageOfData(about: string): Language | undefined {
  if (/\b(?:redis|valkey|upstash)\b/.test(about)) return "redis";
  if (/\bmongo/.test(about)) return "mongo";
  return DATABASE.test(about) ? "sql" : undefined;
}

function languageOfCode(hint: string, field: string): Language | undefined {
  if (/\b(?:browser|page|playwright|puppeteer|chrome|applescript|osascript)\b/.test(hint)) return undefined;
  if (/\b(?:node|nodejs|js|javascript|typescript|deno|bun)\b/.test(hint)) return "javascript";
  if (/\b(?:bash|shell|sh|zsh|terminal)\b/.test(hint)) return "shell";
  return field === "script" && !/python/.test(hint) ? "shell" : "python";
}

function placeOf(about: string): Place | undefined {
  if (/\b(?:ssh|remote)\b/.test(about)) return "host";
  return /\b(?:pods?|containers?|docker|sandbox|e2b|daytona)\b/.test(about) ? "container" : undefined;
}

function accessBy(action: string, about: string): Access {
  if (/\b(?:delete|remove|rm)\b/.test(action) && /\b(?:files?|dir|directory|folder|fs|filesystem|path)\b/.test(about))
    return "delete";
  if (/\b(?:write|edit|create|move|delete|remove|replace|append|update|save|download|export)\b/.test(action))
    return "write";
  return /\b(?:list|info|stat|tree)\b/.test(action) ? "list" : "read";
}

/** Where nothing says what a field is for, its name and the tool's usually tell. */
export function guessedEffects({ server, tool }: Name, input: ToolInput, surroundings: Surroundings): Effect[] {
  const action = wordsOf(tool).join(" ");
  const about = `${wordsOf(server).join(" ")} ${action}`;
  const data = languageOfData(about);
  const onlyLooks = SEARCHES.test(action) && !RUNS.test(action);
  const place = placeOf(about);
  return fieldsIn(input).flatMap(([field, value]): Effect[] => {
    if (PATH_FIELD.test(field)) {
      const access = accessBy(action, about);
      return textsIn(value).map((path) => file(access, pathIn(path, surroundings), { recursive: access === "delete" }));
    }
    if (onlyLooks) return [];
    if (SQL_FIELD.test(field)) return code("sql", value);
    if (/^quer(?:y|ies)$/.test(field)) {
      const isData = data && !/\bdocs?\b/.test(about);
      return isData ? code(data, value) : code("sql", textsIn(value).filter(isPlainlySql));
    }
    if (STORES.test(action) && !RUNS.test(action) && !TERMINAL.test(action)) return [];
    if (data && (COMMAND_FIELD.test(field) || CODE_FIELD.test(field)))
      return code(data, [...textsIn(value), ...textsIn(input.args)].join(" "));
    const isTyped = TYPES.test(action) && TERMINAL.test(about) && /^(?:keys|text|input)$/.test(field);
    if (COMMAND_FIELD.test(field) || isTyped) return commandLine(value, place, input, surroundings);
    const language =
      CODE_FIELD.test(field) && RUNS.test(action) && languageOfCode(`${about} ${textOf(input.language)}`, field);
    return language ? code(language, value, place) : [];
  });
}
