import { setOf } from "../text/lists.ts";

// Tells whether a script for the SQLite or DuckDB shell surely only reads. Whatever is not listed here may do more.

export type Dialect = "sqlite" | "duckdb";

export interface Reading {
  /** The files that a function such as `read_csv` is given. */
  readonly files: readonly string[];
  /** Strings and dotted names that DuckDB would take for files, if they stood where a table does. */
  readonly possibleFiles: readonly string[];
}

const among = (names: string): ReadonlySet<string> => setOf(names.toUpperCase());

const BEFORE_A_BRACKET =
  among(`select from where and or not in exists as on using join over filter values by having when
  then else case between like ilike is union intersect except all any some distinct limit offset materialized group
  exclude replace columns qualify rollup cube sets sample lateral describe summarize decimal numeric varchar char`);

const PURE_FUNCTIONS = among(`count sum total avg min max group_concat string_agg abs round ceil ceiling floor sign sqrt
  pow power exp ln log log2 log10 mod trunc random cast try_cast coalesce ifnull nullif iif if typeof length octet_length
  lower upper trim ltrim rtrim substr substring instr printf format quote hex unhex unicode concat concat_ws date time
  datetime julianday strftime unixepoch timediff row_number rank dense_rank percent_rank cume_dist ntile lag lead
  first_value last_value nth_value json json_extract json_type json_valid json_array json_object json_array_length
  json_each json_tree json_group_array json_group_object json_pretty json_extract_string json_keys sqlite_version bm25
  snippet highlight generate_series pragma_table_info pragma_table_xinfo pragma_table_list pragma_index_list
  pragma_index_info pragma_foreign_key_list pragma_page_count pragma_page_size pragma_database_size version now today
  median mode quantile quantile_cont quantile_disc percentile_cont percentile_disc stddev stddev_pop stddev_samp variance
  var_pop var_samp corr approx_count_distinct approx_quantile count_if any_value arg_min arg_max first last list array_agg
  histogram bool_and bool_or greatest least len left right contains starts_with ends_with split_part string_split strpos
  lpad rpad regexp_matches regexp_extract regexp_replace date_trunc date_part date_diff datediff extract year quarter month
  week day hour minute epoch epoch_ms strptime to_timestamp time_bucket unnest range md5 isnan duckdb_tables duckdb_columns
  duckdb_views duckdb_indexes duckdb_schemas duckdb_constraints`);

const FILE_FUNCTIONS = among(`read_csv read_csv_auto sniff_csv read_parquet parquet_scan parquet_schema parquet_metadata
  parquet_file_metadata read_json read_json_auto read_ndjson read_ndjson_auto`);

/** They can follow WITH or EXPLAIN. */
const WRITING_WORDS = among(`insert update delete merge into truncate create drop alter attach detach copy export import
  install load call pragma vacuum reindex checkpoint set reset use`);

const READING_START =
  /^(?:EXPLAIN (?:QUERY PLAN |ANALYZE )?)?(?:SELECT|WITH|VALUES|FROM|DESC|DESCRIBE|SHOW|SUMMARIZE) /;

/** With a value, the last of these would be set. */
const READING_PRAGMA = new RegExp(
  `^PRAGMA (?:\\w+ \\. )?(?:${[
    String.raw`(?:TABLE_X?INFO|TABLE_LIST|INDEX_(?:LIST|X?INFO)|FOREIGN_KEY_(?:LIST|CHECK)|INTEGRITY_CHECK|QUICK_CHECK|STORAGE_INFO)(?: \( (?:\w+|'\w+'|"\w+") \))?`,
    "DATABASE_(?:LIST|SIZE)|COMPILE_OPTIONS|SHOW_TABLES(?:_EXPANDED)?|VERSION|(?:PAGE|FREELIST)_COUNT",
    "(?:USER|SCHEMA|DATA)_VERSION|JOURNAL_MODE|FOREIGN_KEYS|(?:PAGE|CACHE)_SIZE|ENCODING|SYNCHRONOUS|AUTO_VACUUM|BUSY_TIMEOUT|APPLICATION_ID",
  ].join("|")})$`,
);

const READING_COMMAND =
  /^\.(?:tables?|schema|fullschema|indexes|indices|databases|dbinfo|dump|show|headers?|mode|width|timer|nullvalue|separator|maxrows|maxwidth|print|quit|exit)(?:[ \t][\w \t%,|'"*.=:-]*)?;?\s*$/;

/** SQLite's shell has tables that read any file, and ends a statement at a line with only `go` or `/`. */
const REACHES_FURTHER = /fsdir|zipfile|\r|^[ \t]*(?:go|\/)[ \t]*(?:$|--|\/\*)/im;

const COMMON_TOKENS = String.raw`\s+|--[^\n]*|/\*(?:(?!/\*|\*/)[^])*\*/|'(?:[^']|'')*'|"(?:[^"]|"")*"|\w+|(?!/\*)[-+*/%<>=!|~^(),.;]`;
const TOKENS: Readonly<Record<Dialect, RegExp>> = {
  sqlite: new RegExp(`${COMMON_TOKENS}|\\[[\\w ]*\\]|\`[\\w ]*\`|&`, "gy"),
  duckdb: new RegExp(`${COMMON_TOKENS}|[[\\]{}:]`, "gy"),
};

/** Nothing, if some of the text is no token that is known here. */
function statementsIn(sql: string, dialect: Dialect): string[][] | undefined {
  const tokens = sql.match(TOKENS[dialect]) ?? [];
  if (tokens.join("").length !== sql.length) return undefined;
  const statements: string[][] = [[]];
  for (const token of tokens) {
    if (token === ";") statements.push([]);
    else if (!/^(?:\s|--|\/\*)/.test(token)) statements.at(-1)?.push(token);
  }
  return statements;
}

const isString = (token = ""): boolean => token.startsWith("'");
const isName = (token = ""): boolean => /^[\w'"`]|^\[./.test(token);
const unquoted = (token: string): string =>
  /^['"]/.test(token) ? token.slice(1, -1).replaceAll(token.charAt(0).repeat(2), token.charAt(0)) : token;

/** Whether the name at this place is one that may stand before a bracket. */
function isHarmlessCall(words: readonly string[], at: number): boolean {
  const name = words[at] ?? "";
  if (FILE_FUNCTIONS.has(name)) return isString(words[at + 2]) && /^[,)]$/.test(words[at + 3] ?? "");
  return BEFORE_A_BRACKET.has(name) || PURE_FUNCTIONS.has(name) || /^(?:WITH|RECURSIVE)$/.test(words[at - 1] ?? "");
}

function onlyReads(tokens: readonly string[]): boolean {
  const words = tokens.map((token) => token.toUpperCase());
  const text = words.join(" ");
  if (!words.length || READING_PRAGMA.test(text)) return true;
  return (
    READING_START.test(text) &&
    words.every(
      (each, at) =>
        !WRITING_WORDS.has(each) &&
        // DuckDB joins two strings into one.
        !(isString(each) && isString(words[at + 1])) &&
        (words[at + 1] !== "(" || !isName(each) || isHarmlessCall(words, at)),
    )
  );
}

function filesIn(tokens: readonly string[]): Reading {
  const files = tokens.filter(
    (_, at) => tokens[at - 1] === "(" && FILE_FUNCTIONS.has(tokens[at - 2]?.toUpperCase() ?? ""),
  );
  const names: string[] = [];
  for (const [at, token] of tokens.entries())
    names.push((token === "." || tokens[at - 1] === "." ? (names.pop() ?? "") : "") + unquoted(token));
  return { files: files.map(unquoted), possibleFiles: names.filter((name) => /\.[a-z]/i.test(name)) };
}

/** What the script reads besides its database. Nothing, if it may write, attach, load or run anything. */
export function readingOf(script: string, dialect: Dialect): Reading | undefined {
  if (REACHES_FURTHER.test(script) || (dialect === "duckdb" && script.includes("\\"))) return undefined;
  // The shell's own commands are at the odd places.
  const parts = script.split(/^[ \t]*(\.[^\n]*)/m);
  const all: string[][] = [];
  for (const [at, part] of parts.entries()) {
    const statements = at % 2 ? (READING_COMMAND.test(part) ? [] : undefined) : statementsIn(part, dialect);
    // After an unfinished statement, a line that starts with a dot is more of that statement.
    if (!statements || (at < parts.length - 1 && statements.at(-1)?.length)) return undefined;
    all.push(...statements);
  }
  if (!all.every(onlyReads)) return undefined;
  const named = dialect === "duckdb" ? all.map(filesIn) : [];
  return {
    files: named.flatMap(({ files }) => files),
    possibleFiles: named.flatMap(({ possibleFiles }) => possibleFiles),
  };
}
