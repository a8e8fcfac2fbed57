import { setOf } from "../../../text/lists.ts";
import { DEEP, hasGap, word } from "../../../text/word.ts";
import { type Access, type FileEffect, file } from "../../effect.ts";
import { accessOfMode, TABLE_READERS } from "../calls.ts";
import { type Call, callIn, type Names } from "./names.ts";
import type { Paths } from "./paths.ts";
import type { PythonNode } from "./syntax.ts";

/** They only work on a path's text, or tell whether a file is there and how large it is. */
const HARMLESS =
  setOf(`os.getcwd os.fspath os.stat os.path.join os.path.basename os.path.dirname os.path.split os.path.splitext os.path.normpath
  os.path.abspath os.path.realpath os.path.relpath os.path.expanduser os.path.isabs os.path.exists os.path.isfile os.path.isdir
  os.path.islink os.path.getsize os.path.getmtime pathlib.Path pathlib.Path.cwd pathlib.Path.home`);

const ACCESS_OF_METHOD: ReadonlyMap<string, Access> = new Map([
  ["read_text", "read"],
  ["read_bytes", "read"],
  ["write_text", "overwrite"],
  ["write_bytes", "overwrite"],
]);

/** Others can unpickle, or choose a module or a server. */
const OPTIONS_OF_READERS =
  setOf(`sep delimiter header names index_col usecols columns dtype nrows skiprows encoding parse_dates
  na_values low_memory comment lines orient sheet_name mmap_mode`);

const OPTIONS_OF_OPEN = setOf("mode encoding errors newline buffering");

const readingSql = (): typeof import("../../reading-sql.ts") => require("../../reading-sql.ts");

const DATABASE_FILE = /^[\w./ -]+\.(?:db|sqlite3?)$/;
const READ_ONLY_URI = /^file:(?!\/\/)(.*)\?mode=ro$/;
/** With no prefix or escape, its text is its value. */
const PLAIN_STRING = /^(?:"""([^"\\]+)"""|"([^"\\]+)"|'([^'\\]+)')$/;

/** After a wildcard, `..` may lead anywhere. So may text that is joined to a run of directories. */
function isPlain(shape: string): boolean {
  const segments = shape.split("/");
  return (
    !hasGap(shape) ||
    segments.every((each, index) => {
      if (each === "..") return !segments.slice(0, index).some(hasGap);
      return each === DEEP || !each.includes(DEEP);
    })
  );
}

/** The calls of a program that use files in a known way. */
export class FileCalls {
  readonly effects: FileEffect[] = [];
  /** Where the names of their functions and methods start. */
  readonly known = new Set<number>();

  constructor(
    private readonly names: Names,
    private readonly paths: Paths,
  ) {
    for (const node of names.calls) {
      const call = callIn(node, names);
      if (call && this.isKnownFunction(call)) {
        for (let part: PythonNode | null = call.callee; part; part = part.firstChild) this.markName(part);
      } else if (call && this.isKnownMethod(call)) {
        this.markName(call.callee);
      }
    }
  }

  private markName(node: PythonNode): void {
    this.known.add((node.lastChild ?? node).from);
  }

  private uses(access: Access, shapes: readonly string[] | undefined): boolean {
    if (!shapes?.every(isPlain)) return false;
    this.effects.push(...shapes.map((shape) => file(access, word(shape))));
    return true;
  }

  private opens(path: PythonNode | null | undefined, args: readonly PythonNode[], { keywords }: Call): boolean {
    const given = args[0] ?? keywords.get("mode");
    const modes = given ? this.paths.shapes(given) : ["r"];
    if (!modes || args.length > 1 || [...keywords.keys()].some((key) => !OPTIONS_OF_OPEN.has(key))) return false;
    const accesses = modes.flatMap((mode): Access[] => [
      accessOfMode(mode),
      ...(mode.includes("+") ? ["read" as const] : []),
    ]);
    return !modes.some(hasGap) && accesses.every((access) => this.uses(access, this.paths.shapes(path)));
  }

  private readsTable({ args, keywords }: Call): boolean {
    const shapes = this.paths.shapes(args[0]);
    if (args.length > 1 || [...keywords.keys()].some((key) => !OPTIONS_OF_READERS.has(key))) return false;
    // They also fetch URLs, and expand `~`.
    return !shapes?.some((shape) => /:|^~/.test(shape)) && this.uses("read", shapes);
  }

  private connects({ args, keywords }: Call): boolean {
    const uri = keywords.get("uri");
    const isUri = uri !== undefined && this.names.text(uri) === "True";
    const paths = this.paths.shapes(args[0])?.map((shape) => (isUri ? shape.replace(READ_ONLY_URI, "$1") : shape));
    if (args.length !== 1 || keywords.size > (isUri ? 1 : 0)) return false;
    return paths?.every((path) => DATABASE_FILE.test(path)) === true && this.uses("read", paths);
  }

  private onlyQueries({ args: [statement] }: Call): boolean {
    const text = statement?.name === "String" ? PLAIN_STRING.exec(this.names.text(statement)) : null;
    const sql = text?.slice(1).find(Boolean);
    return sql !== undefined && readingSql().readingOf(sql, "sqlite") !== undefined;
  }

  private isKnownFunction(call: Call): boolean {
    const name = this.names.qualified(call.callee) ?? "";
    const [path, ...rest] = call.args;
    if (TABLE_READERS.has(name)) return this.readsTable(call);
    if (name === "sqlite3.connect") return this.connects(call);
    if (name === "open" || name === "io.open") return this.opens(path, rest, call);
    if (name === "glob.glob" || name === "glob.iglob") return this.uses("list", this.paths.matches(call));
    if (name !== "os.listdir" && name !== "os.walk") return HARMLESS.has(name);
    return !rest.length && !call.keywords.size && this.uses("list", path ? this.paths.shapes(path) : ["."]);
  }

  private isKnownMethod(call: Call): boolean {
    const { callee, args } = call;
    const method = this.paths.methodOf(callee) ?? "";
    const access = ACCESS_OF_METHOD.get(method);
    if (access) return this.uses(access, this.paths.shapes(callee.firstChild));
    if (method === "execute") return this.onlyQueries(call);
    if (method === "open") return this.opens(callee.firstChild, args, call);
    if (/^(?:r?glob|iterdir)$/.test(method)) return this.uses("list", this.paths.matches(call));
    // With an argument, a table's methods of these names write a file.
    if (/^to_(?:string|markdown|csv|json)$/.test(method))
      return !args.length && [...call.keywords.keys()].every((key) => /^(?:index|header|orient|indent)$/.test(key));
    // A path's methods of these names take exactly one argument.
    return (method === "replace" && args.length > 1) || (method === "copy" && !args.length && !call.keywords.size);
  }
}
