import { repositoryOf } from "../engine/work.ts";
import { below, childOf } from "../text/paths.ts";
import { isSameState } from "./compare.ts";
import { Copier, look } from "./copier.ts";
import { idOf } from "./objects.ts";
import { type CallRecord, type FileChange, type FileState, isSure } from "./record.ts";
import { isOfSession, type Project, Store, timeIn } from "./store.ts";

// A file's uncommitted work is the session's if an unbroken line of its calls leads there from nothing, or from what is
// committed.

/** The event after a call runs in the background, so the next call may come this much sooner. */
const AWAITED_MS = 600;
const POLL_MS = 10;
const PATHS_IN_A_QUESTION = 500;

interface Entry {
  readonly call: CallRecord;
  readonly change: FileChange;
}

interface Version {
  readonly path: string;
  readonly id: string;
}

class Ledger {
  /** Oldest first. */
  private readonly byPath = new Map<string, Entry[]>();
  /** For each call, the file that had some contents before it. */
  private readonly holders = new Map<string, FileChange>();

  constructor(calls: readonly CallRecord[]) {
    for (const call of calls) {
      for (const change of call.changes) {
        if (change.kind !== "file") continue;
        if (!this.byPath.has(change.name)) this.byPath.set(change.name, []);
        this.byPath.get(change.name)?.push({ call, change });
        if (idOf(change.before)) this.holders.set(`${call.name} ${idOf(change.before)}`, change);
      }
    }
  }

  has(path: string): boolean {
    return this.byPath.has(path);
  }

  /** The earlier versions that the session has surely turned into this one. Nothing, if it has made all of it. */
  pastOf(file: string, now: FileState): Version[] | undefined {
    const past: Version[] = [];
    let [path, state, until, mayLeap] = [file, now, "~", false];
    while (state !== null && state.kind !== "committed") {
      const isIt = ({ call, change }: Entry): boolean =>
        call.name < until && (!mayLeap || isSameState(change.after, state));
      const entry: Entry | undefined = this.byPath.get(path)?.findLast(isIt);
      if (!entry || !isSameState(entry.change.after, state) || !isSure(entry.call, entry.change)) return past;
      if (entry.change.isOnlyCopy) return past;
      until = entry.call.name;
      // What comes out of a stash is whoever's it was when it went in.
      mayLeap = entry.call.uncommits === true;
      if (mayLeap) continue;
      const source: FileChange = this.holders.get(`${until} ${idOf(state)}`) ?? entry.change;
      [path, state] = [source.name, source.before];
      const id = idOf(state);
      if (id) past.push({ path, id });
    }
    return undefined;
  }
}

/** The id that HEAD has for each of these paths. */
function committedIds(paths: readonly string[], { machine }: Project): Map<string, string> {
  const ids = new Map<string, string>();
  for (const [root, group] of Map.groupBy(new Set(paths), (path) => repositoryOf(path, machine))) {
    for (let start = 0; root && start < group.length; start += PATHS_IN_A_QUESTION) {
      const names = group.slice(start, start + PATHS_IN_A_QUESTION).map((path) => `:(literal)${below(root, path)}`);
      const listing = machine.git(root, ["ls-tree", "-z", "HEAD", "--", ...names]) ?? "";
      for (const [, id = "", name = ""] of listing.matchAll(/blob (\w+)\t([^\0]+)/g)) ids.set(childOf(root, name), id);
    }
  }
  return ids;
}

export class Ownership {
  private readonly store: Store;
  private readonly copier: Copier;
  private ledger: Ledger;
  private hasWaited = false;

  constructor(
    private readonly project: Project,
    private readonly session: string,
  ) {
    this.store = Store.of(project.root, project.places);
    this.copier = new Copier(this.store, project, project.machine.deadline);
    this.ledger = this.read();
  }

  private read(): Ledger {
    return new Ledger(this.store.all("closed", (name) => isOfSession(name, this.session)));
  }

  private awaitsEnd(): boolean {
    const names = [...this.store.names("open"), ...this.store.names("closed")];
    const last = names.filter((name) => isOfSession(name, this.session)).sort((a, b) => timeIn(a) - timeIn(b));
    const name = last.at(-1);
    const call = name && (this.store.read("closed", name) ?? this.store.read("open", name));
    return call ? call.reportsEnd && !call.ended : false;
  }

  /** Where git changes line ends on the way in, a file that it calls unchanged has another id. */
  private isVersionOf(committed: string | undefined, id: string): boolean {
    if (committed === undefined || committed === id) return committed === id;
    return this.store.objects.idWithUnixLineEnds(id) === committed;
  }

  private sift(paths: readonly string[]): string[] {
    const pasts = paths.map((path) =>
      this.ledger.has(path) ? this.ledger.pastOf(path, this.copier.stateOf(path, look(path))) : [],
    );
    const earlier = pasts.flatMap((past) => past?.map(({ path }) => path) ?? []);
    const committed = committedIds(earlier, this.project);
    return paths.filter((_, index) =>
      pasts[index]?.every(({ path, id }) => !this.isVersionOf(committed.get(path), id)),
    );
  }

  /** Those of the files whose uncommitted work is not all the session's. */
  usersAmong(paths: readonly string[]): string[] {
    const users = this.sift(paths);
    if (!users.length || this.hasWaited) return users;
    this.hasWaited = true;
    const pause = new Int32Array(new SharedArrayBuffer(4));
    for (let waited = 0; waited < AWAITED_MS && this.awaitsEnd(); waited += POLL_MS) Atomics.wait(pause, 0, 0, POLL_MS);
    this.ledger = this.read();
    return this.sift(users);
  }
}
