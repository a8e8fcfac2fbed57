import { setOf } from "../../text/lists.ts";
import { hasGlob, STAR, UNKNOWN, unknown, word } from "../../text/word.ts";
import { type Access, type Effect, file } from "../effect.ts";
import type { Flow } from "./flow.ts";
import type { Library } from "./library.ts";
import { statementsSent } from "./queries.ts";
import { deletingCommand, serviceHandle } from "./services.ts";
import { type Arguments, fieldOf, NOTHING_KNOWN, shownBy, textOf, type Value } from "./value.ts";

// What the library calls of Python, JavaScript, Ruby and Perl do to files, processes and databases.

const MAX_EFFECTS = 1_000;

const RUNS_FIRST =
  setOf(`os.system os.popen subprocess.run subprocess.call subprocess.check_call subprocess.check_output subprocess.Popen
  subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell child_process.exec Bun.spawn Bun.$ IO.popen
  execa.execaCommand execa.$ zx.$ shelljs.exec pty.spawn`);
const RUNS_ALL =
  setOf(`system spawn Kernel.system Process.spawn Open3.capture2 Open3.capture3 child_process.spawn child_process.execFile
  asyncio.create_subprocess_exec execa execa.execa cross-spawn cross-spawn.sync`);
/** Unless its options say otherwise, the others hand the command's output back to the program. */
const SHOWS_OUTPUT = /^(?:os\.system|subprocess\.(?:run|call|check_call|Popen)|Bun\.\$|shelljs\.exec)$/;
const DELETES_TREE =
  setOf(`shutil.rmtree fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf FileUtils.rm_rf FileUtils.rm_r FileUtils.remove_dir
  FileUtils.remove_entry FileUtils.rmtree rmtree remove_tree`);
const DELETES = setOf(
  "os.remove os.unlink Path.unlink fs.rm fs.rmdir fs.unlink Deno.remove File.delete File.unlink FileUtils.rm FileUtils.rm_f unlink",
);
const MOVES = setOf(
  "shutil.move os.rename os.replace Path.rename Path.replace fs.rename fs.move Deno.rename File.rename FileUtils.mv rename",
);
const COPIES = setOf(
  "shutil.copy shutil.copy2 shutil.copyfile shutil.copytree fs.copyFile fs.cp fs.copy Deno.copyFile FileUtils.cp FileUtils.cp_r",
);
const MAKES_DIRECTORY = setOf("os.mkdir os.makedirs Path.mkdir fs.mkdir fs.ensureDir fs.mkdirp fs.emptyDir Deno.mkdir");
const OPENS = setOf("open io.open codecs.open Path.open fs.open File.open File.new");
const READS = setOf(
  "Path.read_text Path.read_bytes fs.readFile fs.createReadStream fs.readJson Bun.file Deno.readTextFile Deno.readFile File.read File.readlines IO.read",
);
export const TABLE_READERS = setOf(
  "pandas.read_csv pandas.read_table pandas.read_json pandas.read_parquet pandas.read_excel numpy.load numpy.loadtxt numpy.genfromtxt",
);
const OVERWRITES =
  setOf(`Path.write_text Path.write_bytes os.truncate fs.writeFile fs.createWriteStream fs.truncate fs.outputFile fs.writeJson Bun.write
  Deno.writeTextFile Deno.writeFile Deno.truncate Deno.create File.write IO.write`);
const PRINTS = setOf(
  "process.stdout.write print pprint pprint.pprint sys.stdout.write console.log console.dir console.error console.table",
);
const SENDS = /^(?:(?:requests|httpx|axios)\.(?:post|put|patch)|fetch)$/;
const EXITS = /^(?:(?:sys|process|Deno)\.exit|os\._exit|exit|quit)$/;

/** What opening a file in this mode does to it. */
export function accessOfMode(mode: string): Access {
  return /^[rbt]+$/.test(mode) ? "read" : mode.includes("w") ? "overwrite" : "write";
}

/** Records the effects of the calls that a program makes. */
export class Calls {
  readonly effects: Effect[] = [];
  /** The absolute paths of the files and directories that it writes. */
  readonly made: string[] = [];

  constructor(
    readonly library: Library,
    readonly flow: Flow,
  ) {}

  private add(effect: Effect): void {
    if (this.effects.length >= MAX_EFFECTS) throw new RangeError("too many calls");
    this.effects.push(effect);
  }

  /** A loop that tests each match of a wildcard acts on some of them, and which is not known. */
  private narrowed(shape: string): string {
    const { isFiltered, isFile } = this.flow;
    const isSelection = isFiltered && (isFile ? hasGlob(shape) : `/${shape}`.endsWith(`/${STAR}`));
    return isSelection ? UNKNOWN : shape;
  }

  private make(path: Value | undefined): void {
    this.made.push(this.library.absolute(this.library.path(path)));
  }

  private touch(access: Access, paths: readonly (Value | undefined)[], recursive = false): void {
    for (const path of paths.flatMap((each) => each?.items ?? each ?? NOTHING_KNOWN)) {
      if (access === "write" || access === "overwrite") this.make(path);
      this.add(file(access, word(this.narrowed(this.library.path(path))), { recursive }));
    }
  }

  /** Scripts load their settings all the time, so there a read counts only once the contents leave the program. */
  read(path: Value | undefined): Value {
    if (!this.flow.isFile) this.touch("read", [path]);
    return { files: [this.narrowed(this.library.path(path))] };
  }

  private expose(values: readonly (Value | undefined)[]): void {
    if (this.flow.isFile) for (const path of shownBy(values).files) this.add(file("read", word(path)));
  }

  private run(name: string, command: readonly Value[], options: Value | undefined): void {
    const directory = fieldOf(options, "cwd");
    const cwd = word(this.library.path(directory && !directory.isAbsent ? directory : { text: "." }));
    const words = command.flatMap((each) => each.items ?? each).map((each) => word(this.narrowed(textOf(each))));
    const isShown = SHOWS_OUTPUT.test(name)
      ? !fieldOf(options, "capture_output")?.truth && !fieldOf(options, "stdout")
      : fieldOf(options, "stdio")?.text === "inherit";
    const [first] = words;
    if (!first) return;
    if (this.flow.isFile && !isShown) {
      const line = words.length === 1 ? [word("sh"), word("-c"), first] : words;
      this.add({ kind: "run", words: line, cwd, stdin: "none", streams: { output: { kind: "nowhere" } } });
    } else if (words.length === 1) this.add({ kind: "code", language: "shell", text: first, cwd, piped: true });
    else this.add({ kind: "run", words, cwd, stdin: "none" });
  }

  private transfer(program: "mv" | "cp", paths: readonly (Value | undefined)[]): void {
    const operands = paths.map((path) => word(this.narrowed(this.library.path(path))));
    this.make(paths[1]);
    this.add({ kind: "run", words: [word(program), word("--"), ...operands], stdin: "none" });
  }

  private onFiles(name: string, args: readonly Value[], options: Value | undefined): Value | undefined {
    const [first, second] = args;
    // Perl's and Ruby's own functions take any number of paths.
    const paths = name.includes(".") ? [first] : args;
    const recursive = fieldOf(options, "recursive");
    if (MAKES_DIRECTORY.has(name)) this.make(first);
    if (READS.has(name) || TABLE_READERS.has(name)) return this.read(first);
    if (DELETES_TREE.has(name)) this.touch("delete", paths, true);
    else if (DELETES.has(name)) this.touch("delete", paths, recursive !== undefined && recursive.truth !== false);
    else if (MOVES.has(name) || COPIES.has(name)) this.transfer(MOVES.has(name) ? "mv" : "cp", [first, second]);
    else if (OVERWRITES.has(name)) this.touch("overwrite", [first]);
    else if (name === "fs.appendFile") this.touch("write", [first]);
    else if (OPENS.has(name)) {
      const access = accessOfMode(textOf(fieldOf(options, "mode") ?? second ?? { text: "r" }));
      if (access === "read") return this.read(first);
      this.touch(access, [first]);
    }
    return undefined;
  }

  /** A library function, by its dotted name. */
  private callNamed(fullName: string, { args, options }: Arguments): Value | undefined {
    const name = fullName.replace(/Sync$/, "");
    const [first] = args;
    const listed = /^(?:Bun\.spawn|Deno\.run)$/.test(name) && fieldOf(first, "cmd");
    const deleting = deletingCommand(name, args, fieldOf(options, "method"));
    if (deleting) this.add({ kind: "run", words: deleting.map((each) => word(each)), stdin: "none" });
    else if (listed) this.run(name, [listed], first);
    else if (name === "Deno.Command")
      this.run(name, [first ?? NOTHING_KNOWN, fieldOf(args[1], "args") ?? { items: [] }], args[1]);
    else if (RUNS_FIRST.has(name)) this.run(name, args.slice(0, 1), options);
    else if (RUNS_ALL.has(name))
      this.run(
        name,
        args.filter(({ fields, run }) => !fields && !run),
        options,
      );
    else if (/^(?:os|process|Dir|Deno)\.chdir$|^chdir$/.test(name))
      this.library.cwd = { text: this.library.path(first) };
    // With a connection for its input, a shell runs whatever the other end sends.
    else if (/^(?:exec|eval|os\.dup2)$/.test(name) && first?.downloaded)
      this.add({ kind: "code", language: "other", text: unknown(["fetch"]) });
    else if (EXITS.test(name)) this.flow.end("program");
    else if (SENDS.test(name)) {
      const attached = fieldOf(options, "files")?.fields?.values() ?? [];
      this.expose([...args, ...["data", "json", "content", "body"].map((key) => fieldOf(options, key)), ...attached]);
    } else if (PRINTS.has(name)) {
      const { variables } = shownBy(args);
      if (variables.length) this.add({ kind: "shows", variables });
      if (!fieldOf(options, "file")) this.expose(args);
    }
    return this.onFiles(name, args, options) ?? serviceHandle(name, args) ?? this.library.result(name, args);
  }

  call({ run, name, downloaded }: Value, given: Arguments): Value {
    if (!this.flow.proceeds()) return NOTHING_KNOWN;
    return (run ? run(given) : name && this.callNamed(name, given)) || { downloaded };
  }

  callMethod(target: Value, method: string, given: Arguments): Value {
    const { args } = given;
    const found = this.library.member(target, method);
    if (found.run) return found.run({ ...given, receiver: target });
    if (!this.flow.proceeds()) return NOTHING_KNOWN;
    // `Bun.file(path).delete()`
    if (target.files && !args.length && /^(?:delete|unlink)$/.test(method))
      for (const path of target.files) this.add(file("delete", word(path)));
    if (!target.isScratch) for (const effect of statementsSent(method, args)) this.add(effect);
    // With a second argument, it is the method of a string.
    const isOfPath = target.text !== undefined && !(method === "replace" && args.length > 1);
    const result = found.name
      ? this.callNamed(found.name, given)
      : isOfPath && this.callNamed(`Path.${method}`, { ...given, args: [target, ...args] });
    return result || this.library.resultOfMethod(target, method, args);
  }
}
