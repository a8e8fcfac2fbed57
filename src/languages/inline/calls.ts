import { activateGlobs, UNKNOWN, unknown, type Word, word } from "../../text/word.ts";
import { type Access, type Effect, file } from "../effect.ts";

// What the library calls of Python, JavaScript, Ruby and Perl do to files and processes.

/** As much as is known of a value. */
export interface Value {
  /** The shape of a string or path. */
  readonly text?: string;
  readonly items?: readonly Value[];
  readonly fields?: Readonly<Record<string, Value>>;
  /** The dotted name of a module or function. */
  readonly name?: string;
  readonly downloaded?: boolean;
  /** The environment variables whose values are in it. `*` is all of them. */
  readonly variables?: readonly string[];
}

export const NOTHING_KNOWN: Value = {};

const MAX_TEXT = 100_000;
const MAX_EFFECTS = 1_000;

const names = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const RUNS_FIRST =
  names(`os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen
  subprocess.getoutput subprocess.getstatusoutput child_process.exec Bun.spawn Bun.$ IO.popen`);
const RUNS_ALL = names(
  "system spawn Kernel.system Process.spawn Open3.capture2 Open3.capture3 child_process.spawn child_process.execFile",
);
const DELETES_TREE =
  names(`shutil.rmtree fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf FileUtils.rm_rf FileUtils.rm_r FileUtils.remove_dir
  FileUtils.remove_entry FileUtils.rmtree rmtree remove_tree`);
const DELETES = names(
  "os.remove os.unlink Path.unlink fs.rm fs.rmdir fs.unlink Deno.remove File.delete File.unlink FileUtils.rm FileUtils.rm_f unlink",
);
const MOVES = names(
  "shutil.move os.rename os.replace Path.rename Path.replace fs.rename fs.move File.rename FileUtils.mv rename",
);
const COPIES = names(
  "shutil.copy shutil.copy2 shutil.copyfile shutil.copytree fs.copyFile fs.cp fs.copy FileUtils.cp FileUtils.cp_r",
);
const OPENS = names("open io.open codecs.open Path.open fs.open File.open File.new");
const JOINS = names("os.path.join path.join path.resolve pathlib.Path pathlib.PurePath Path.joinpath File.join");
const KEEPS_PATH = names(
  "str String os.path.abspath os.path.realpath os.path.normpath os.fspath Path.resolve Path.absolute path.normalize",
);
const EXPANDS_HOME = names("os.path.expanduser os.path.expandvars Path.expanduser File.expand_path");
const PRINTS = names(
  "process.stdout.write print pprint pprint.pprint sys.stdout.write console.log console.dir console.error console.table",
);
const KEEPS_VALUES = names("dict repr json.dumps JSON.stringify Object.entries");
const ENVIRONMENT = /^(?:os\.environ|(?:process|Bun)\.env)$/;
const DOWNLOADS = names("urllib.request.urlopen requests.get httpx.get fetch");

const ACCESSES: readonly [Access, ReadonlySet<string>][] = [
  [
    "read",
    names(
      "Path.read_text Path.read_bytes fs.readFile fs.createReadStream fs.readJson Bun.file Deno.readTextFile File.read File.readlines IO.read",
    ),
  ],
  ["list", names("fs.exists fs.readdir fs.stat")],
  ["write", names("fs.appendFile")],
  [
    "overwrite",
    names(`Path.write_text Path.write_bytes os.truncate fs.writeFile fs.createWriteStream fs.truncate fs.outputFile fs.writeJson Bun.write
    Deno.writeTextFile File.write IO.write`),
  ],
];

export function textOf(value: Value | undefined): string {
  return value?.text ?? UNKNOWN;
}

function variablesIn(values: readonly (Value | undefined)[]): string[] {
  const all = values.flatMap((value) => (ENVIRONMENT.test(value?.name ?? "") ? "*" : (value?.variables ?? [])));
  return [...new Set(all)];
}

export function concatenate(parts: readonly (Value | undefined)[]): Value {
  const text = parts.map(textOf).join("");
  return text.length > MAX_TEXT ? NOTHING_KNOWN : { text, variables: variablesIn(parts) };
}

export function joinPaths(parts: readonly Value[]): Value {
  const start = Math.max(
    parts.findLastIndex(({ text }) => text?.startsWith("/")),
    0,
  );
  return concatenate(parts.slice(start).flatMap((part, index) => (index ? [{ text: "/" }, part] : part)));
}

export function member(object: Value, key: string, home: string): Value {
  if (object.fields) return Object.hasOwn(object.fields, key) ? (object.fields[key] ?? NOTHING_KNOWN) : NOTHING_KNOWN;
  if (object.name === undefined) return object.downloaded ? object : NOTHING_KNOWN;
  if (ENVIRONMENT.test(object.name) && /^[A-Z]/.test(key))
    return key === "HOME" ? { text: home } : { variables: [key] };
  return key === "promises" || key === "default" ? object : { name: `${object.name}.${key}` };
}

/** Records the effects of the calls that a program makes. */
export class Calls {
  readonly effects: Effect[] = [];
  private cwd: Value = { text: "." };

  constructor(readonly home: string) {}

  private add(effect: Effect): void {
    if (this.effects.length >= MAX_EFFECTS) throw new RangeError("too many calls");
    this.effects.push(effect);
  }

  private path(value: Value | undefined): Word {
    return word(textOf(joinPaths([this.cwd, value ?? NOTHING_KNOWN])));
  }

  touch(access: Access, paths: readonly (Value | undefined)[], recursive = false): void {
    for (const path of paths.flatMap((each) => each?.items ?? each ?? NOTHING_KNOWN))
      this.add(file(access, this.path(path), { recursive }));
  }

  private run(command: readonly Value[], options: Value): void {
    const cwd = this.path(options.fields?.cwd ?? { text: "." });
    const words = command.flatMap((each) => each.items ?? each).map((each) => word(textOf(each)));
    const [first] = words;
    if (first && words.length === 1) this.add({ kind: "code", language: "shell", text: first, cwd, piped: true });
    else if (first) this.add({ kind: "run", words, cwd, stdin: "none" });
  }

  /** `options` holds keyword arguments, or an object that is passed last. */
  call(fullName: string, args: readonly Value[], options: Value = NOTHING_KNOWN): Value {
    const name = fullName.replace(/Sync$/, "");
    const [first, second] = args;
    if (RUNS_FIRST.has(name)) this.run(first ? [first] : [], options);
    else if (RUNS_ALL.has(name))
      this.run(
        args.filter(({ fields }) => !fields),
        options,
      );
    else if (DELETES_TREE.has(name)) this.touch("delete", name.includes(".") ? [first] : args, true);
    else if (DELETES.has(name))
      this.touch("delete", name.includes(".") ? [first] : args, options.fields?.recursive !== undefined);
    else if (MOVES.has(name) || COPIES.has(name)) {
      this.add({
        kind: "run",
        words: [word(MOVES.has(name) ? "mv" : "cp"), word("--"), this.path(first), this.path(second)],
        stdin: "none",
      });
    } else if (OPENS.has(name)) {
      const mode = options.fields?.mode ?? second ?? { text: "r" };
      this.touch(/^[rbt]+$/.test(textOf(mode)) ? "read" : textOf(mode).includes("w") ? "overwrite" : "write", [first]);
    } else if (/^(?:os|process|Dir)\.chdir$|^chdir$/.test(name))
      this.cwd = joinPaths([this.cwd, first ?? NOTHING_KNOWN]);
    else if ((name === "exec" || name === "eval") && first?.downloaded)
      this.add({ kind: "code", language: "other", text: unknown(["fetch"]) });
    else if (PRINTS.has(name) && variablesIn(args).length) this.add({ kind: "shows", variables: variablesIn(args) });
    for (const [access, functions] of ACCESSES) if (functions.has(name)) this.touch(access, [first]);
    return this.result(name, args);
  }

  private result(name: string, args: readonly Value[]): Value {
    const [first = NOTHING_KNOWN] = args;
    if (JOINS.has(name)) return joinPaths(args.length ? args : [{ text: "." }]);
    if (KEEPS_PATH.has(name)) return first;
    if (EXPANDS_HOME.has(name)) return { text: textOf(first).replace(/^(?:~|\$HOME)(?=\/|$)/, () => this.home) };
    if (/^(?:pathlib\.Path\.home|os\.homedir)$/.test(name)) return { text: this.home };
    if (/^os\.(?:getenv|environ\.get)$/.test(name)) return member({ name: "os.environ" }, first.text ?? "", this.home);
    if (KEEPS_VALUES.has(name)) return { variables: variablesIn(args) };
    if (/^(?:os\.getcwd|pathlib\.Path\.cwd|process\.cwd)$/.test(name)) return this.cwd;
    if (name === "glob.glob") return { items: [{ text: activateGlobs(textOf(first)) }] };
    if (name === "Path.split" || name === "shlex.split")
      return args.length === 1
        ? {
            items: textOf(first)
              .trim()
              .split(/\s+/)
              .map((text) => ({ text })),
          }
        : NOTHING_KNOWN;
    return DOWNLOADS.has(name) ? { downloaded: true } : NOTHING_KNOWN;
  }
}
