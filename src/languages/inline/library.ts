import { setOf } from "../../text/lists.ts";
import { joinPath, nameOf, normalise, parentOf } from "../../text/paths.ts";
import { activateGlobs, DEEP, hasGap, hasGlob, UNKNOWN, word } from "../../text/word.ts";
import type { Surroundings } from "../reader.ts";
import { type CommandLine, PARSED } from "./command-line.ts";
import {
  ABSENT,
  ANY_VARIABLE,
  areEqual,
  concatenate,
  contains,
  ENVIRONMENT,
  joinPaths,
  knownText,
  listOfValues,
  MAX_ITEMS,
  NOTHING_KNOWN,
  nameTest,
  outcome,
  shownBy,
  textOf,
  VARIABLE_NAME,
  type Value,
} from "./value.ts";

// What the library functions of Python and JavaScript return. calls.ts has what they do.

const JOINS = setOf("os.path.join path.resolve pathlib.Path pathlib.PurePath Path.joinpath File.join");
const KEEPS_ARGUMENT =
  setOf(`str String list tuple sorted os.path.abspath os.path.realpath os.path.normpath os.fspath Path.resolve Path.absolute
  Path.as_posix Path.toString path.normalize url.fileURLToPath util.promisify textwrap.dedent sqlalchemy.text sqlalchemy.sql.text
  text shlex.quote contextlib.closing`);
const EXPANDS_HOME = setOf("os.path.expanduser os.path.expandvars Path.expanduser File.expand_path");
const KEEPS_CONTENTS = setOf(
  "dict repr json.dumps json.load json.loads yaml.safe_load JSON.stringify JSON.parse Object.entries",
);
const METHODS_THAT_KEEP = setOf("read readlines splitlines strip rstrip decode encode toString trim text json");
const DOWNLOADS = setOf("urllib.request.urlopen requests.get httpx.get fetch socket.socket socket.create_connection");
const EXISTS = setOf("os.path.exists os.path.isdir os.path.isfile Path.exists Path.is_dir Path.is_file fs.exists");
const PARSES_ARGUMENTS = /^(?:util\.parseArgs|minimist|mri|arg|meow|yargs(?:\/yargs|-parser)?|docopt\.docopt)$/;
const GIVES_PARSED = setOf("parse_args opts parseSync");
const ARGUMENT_LISTS = new Map(Object.entries({ "sys.argv": 1, "process.argv": 2, "Bun.argv": 2, "Deno.args": 0 }));

/** A pattern of Python's glob as a shape. */
export function globShape(pattern: string): string {
  const segments = pattern.replace(/(?<=^|\/)\*\*$/, "**/*").split("/");
  return segments.map((segment) => (segment === "**" ? DEEP : activateGlobs(segment))).join("/");
}

function sliced(list: Value, [from, to]: readonly Value[]): Value {
  const isKnown = [from, to].every((end) => !end || end.isAbsent || end.number !== undefined);
  const items = isKnown ? list.items?.slice(from?.number, to?.number) : undefined;
  return { items, among: list.among && (items?.map(textOf) ?? list.among) };
}

function ofList(list: Value, items: Value[], method: string, args: readonly Value[]): Value {
  const [first = NOTHING_KNOWN] = args;
  if (method === "includes") return contains(list, first);
  if (method === "indexOf" && list.among) return { number: items.findIndex((each) => areEqual(each, first)) };
  if (method === "shift" || (method === "pop" && first.number === 0))
    return items.shift() ?? outcome(undefined, [list]);
  if (method === "join") return concatenate(items.flatMap((each, index) => (index ? [first, each] : each)));
  if (/^(?:append|push|extend)$/.test(method) && items.length < MAX_ITEMS)
    items.push(...(method === "extend" ? (first.items ?? [NOTHING_KNOWN]) : args));
  return { among: list.among };
}

export class Library {
  /** Where the program works, from where it started. */
  cwd: Value = { text: "." };

  constructor(
    readonly surroundings: Surroundings,
    readonly commandLine: CommandLine,
  ) {}

  /** The shape of a path, from where the program started. */
  path(value: Value | undefined): string {
    return textOf(joinPaths([this.cwd, value ?? NOTHING_KNOWN]));
  }

  absolute(path: string): string {
    return normalise(joinPath(this.surroundings.cwd, path));
  }

  private parent(value: Value): Value {
    const path = this.absolute(this.path(value));
    return path.includes(UNKNOWN) || nameOf(path) === DEEP ? NOTHING_KNOWN : { text: parentOf(path) };
  }

  private ancestors(value: Value): Value[] {
    const parent = this.parent(value);
    return parent.text === undefined || parent.text === "/" ? [parent] : [parent, ...this.ancestors(parent)];
  }

  /** A module, or a member of one. */
  named(name: string): Value {
    const leading = ARGUMENT_LISTS.get(name);
    return leading === undefined ? { name } : this.commandLine.list(leading);
  }

  member(object: Value, key: string): Value {
    const { fields, name, text, items, among, downloaded, isScratch } = object;
    if (fields) return fields.get(key) ?? NOTHING_KNOWN;
    if (name === PARSED) return this.commandLine.option(key);
    if (name && ENVIRONMENT.test(name) && /^[A-Z]/.test(key)) return this.commandLine.variable(key);
    if (name) return /^(?:promises|default|posix)$/.test(key) ? object : this.named(`${name}.${key}`);
    if (text !== undefined && key === "parent") return this.parent(object);
    if (text !== undefined && key === "parents") return listOfValues(this.ancestors(object));
    if (text !== undefined && key === "pathname") return object;
    if (items && among && key === "length") return { number: items.length, among };
    return { among, downloaded, isScratch };
  }

  /** `object[key]` */
  item(object: Value, key: Value): Value {
    if (key.namesSecret && ENVIRONMENT.test(object.name ?? "")) return ANY_VARIABLE;
    if (!object.items || key.number === undefined) return this.member(object, knownText(key) ?? "");
    return object.items.at(key.number) ?? (object.among ? { ...ABSENT, among: [] } : NOTHING_KNOWN);
  }

  /** A method of something that is neither a module nor the program's own. */
  resultOfMethod(target: Value, method: string, args: readonly Value[]): Value {
    const { items, text, among, downloaded, isScratch } = target;
    const [first = NOTHING_KNOWN] = args;
    if (GIVES_PARSED.has(method)) return this.commandLine.parsed;
    if (target.namesSecret && /^(?:startswith|endswith|includes)$/i.test(method)) return nameTest(first);
    if (target.namesSecret && /^(?:to)?(?:lower|upper)(?:case)?$/i.test(method)) return target;
    if (method === "slice") return sliced(target, args);
    if (items) return ofList(target, items, method, args);
    if (text !== undefined && method === "join" && first.items) return ofList(first, first.items, method, [target]);
    if (text !== undefined && /^(?:strip|trim)$/.test(method) && !args.length) return { ...target, text: text.trim() };
    return { among, downloaded, isScratch, ...(METHODS_THAT_KEEP.has(method) && shownBy([target])) };
  }

  private ofPath(name: string, args: readonly Value[]): Value | undefined {
    const [first = NOTHING_KNOWN, second] = args;
    const { home } = this.surroundings;
    if (JOINS.has(name)) return joinPaths(args.length ? args : [{ text: "." }]);
    // Unlike the others, it does not start again at a part that begins with a slash.
    if (name === "path.join")
      return joinPaths(
        args.map((part, index) => (index ? { ...part, text: part.text?.replace(/^\/+(?=.)/, "") } : part)),
      );
    if (EXPANDS_HOME.has(name)) return { text: textOf(first).replace(/^(?:~|\$HOME)(?=\/|$)/, () => home) };
    if (/^(?:pathlib\.Path\.home|os\.homedir)$/.test(name)) return { text: home };
    if (/^(?:os\.getcwd|pathlib\.Path\.cwd|process\.cwd)$/.test(name)) return { text: this.absolute(textOf(this.cwd)) };
    if (/^(?:os\.)?path\.dirname$/.test(name)) return this.parent(first);
    if (/^(?:url\.)?URL$/.test(name) && second?.text?.startsWith("/")) return joinPaths([this.parent(second), first]);
    if (/^glob\.i?glob$/.test(name)) return { items: [{ text: globShape(textOf(first)) }] };
    if (/^Path\.(?:r?glob|iterdir)$/.test(name)) {
      const pattern = `${name === "Path.rglob" ? "**/" : ""}${args.length > 1 ? textOf(second) : "*"}`;
      return { items: [joinPaths([first, { text: globShape(pattern) }])] };
    }
    if (/^(?:os\.listdir|fs\.readdir)$/.test(name)) return { items: [{ entryOf: args.length ? textOf(first) : "." }] };
    if (!EXISTS.has(name)) return undefined;
    // What is not there yet, the program may have made by then.
    const path = this.path(first);
    return { truth: hasGlob(path) || (!hasGap(path) && this.surroundings.kindOf(word(path))) ? true : undefined };
  }

  result(name: string, args: readonly Value[]): Value | undefined {
    const [first = NOTHING_KNOWN, second] = args;
    if (name === "os.environ.items" || (name === "Object.entries" && ENVIRONMENT.test(first.name ?? "")))
      return { ...ANY_VARIABLE, items: [{ ...ANY_VARIABLE, items: [VARIABLE_NAME, ANY_VARIABLE] }] };
    if (name === "os.environ.values" || (name === "Object.values" && ENVIRONMENT.test(first.name ?? "")))
      return { ...ANY_VARIABLE, items: [ANY_VARIABLE] };
    if (KEEPS_ARGUMENT.has(name)) return first.text || first.items || first.name ? first : shownBy([first]);
    if (KEEPS_CONTENTS.has(name)) return shownBy(args);
    if (/^(?:os\.getenv|os\.environ\.get|Deno\.env\.get)$/.test(name))
      return this.commandLine.variable(first.text ?? "", knownText(second));
    if (name === "dotenv.dotenv_values") return { files: [this.path(args[0] ?? { text: ".env" })] };
    if (name === "len") return { number: first.among && first.items?.length, among: first.among };
    if (name === "input") return this.commandLine.input;
    if (PARSES_ARGUMENTS.test(name)) return this.commandLine.parsed;
    if (/^(?:Path|shlex)\.split$/.test(name) && args.length === 1 && !/["']/.test(textOf(first)))
      return listOfValues((textOf(first).match(/\S+/g) ?? []).map((text) => ({ text })));
    if (DOWNLOADS.has(name)) return { downloaded: true };
    const isInMemory = args.some(({ text }) => /:memory:|^sqlite:\/\/$/.test(text ?? ""));
    return isInMemory || (name === "duckdb.connect" && !args.length) ? { isScratch: true } : this.ofPath(name, args);
  }
}
