import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { printable } from "../engine/message.ts";
import { FileView } from "../engine/steps/file-view.ts";
import { withLock } from "../system/lock.ts";
import { PLATFORM } from "../system/machine.ts";
import { isWithin } from "../text/paths.ts";
import { toPortable } from "../text/platform.ts";
import { History, type Proposal } from "../undo/history.ts";
import type { Plan } from "../undo/plan.ts";
import type { CallRecord } from "../undo/record.ts";
import { limitsOf, storesIn } from "../undo/store.ts";
import { sweep } from "../undo/sweep.ts";
import { type CommonOptions, openConfig } from "./context.ts";
import { colour, counted, Progress, print, printJson, say, warn } from "./output.ts";
import { consent } from "./questions.ts";
import { dataOfCall, dataOfChange, linesOfCall, linesOfLeftAlone, linesOfPlan, patchOf } from "./undo-output.ts";

interface Options extends CommonOptions {
  readonly list?: boolean;
  readonly limit?: number;
  readonly session?: string | true;
  readonly dryRun?: boolean;
  readonly yes?: boolean;
  readonly force?: boolean;
  readonly forget?: boolean;
  readonly all?: boolean;
  readonly clean?: boolean;
}

const SHOWN_CALLS = 20;

function ofSession(calls: readonly CallRecord[], wanted: string | true): CallRecord[] {
  const isIt = ({ id, session = "" }: CallRecord): boolean =>
    wanted === true || session.startsWith(wanted) || id === wanted;
  const last = calls.findLast(({ session }) => session === wanted) ?? calls.findLast(isIt);
  if (!last && wanted !== true)
    throw new Error(
      `no session ${wanted} has changed files in this project. \`nyolo undo --list --json\` shows their ids`,
    );
  return calls.filter(({ session }) => session === last?.session);
}

function list(history: History, options: Options): void {
  const { session, limit = options.json ? 0 : SHOWN_CALLS } = options;
  const undone = history.undone();
  const calls = (session ? ofSession(history.calls(), session) : history.calls()).slice(-limit).reverse();
  if (options.json) return printJson(calls.map((call) => dataOfCall(call, undone.has(call.id), history.project)));
  print(
    ...(calls.length
      ? calls.flatMap((call) => linesOfCall(call, undone.has(call.id), history.project))
      : ["No call has changed files in this project."]),
  );
}

async function forget({ store, project }: History, { all, yes, dryRun }: Options): Promise<void> {
  const what = `the copies of ${all ? "every project" : "this project"}`;
  if (dryRun) return print(`This would delete ${what}.`);
  await consent(`Delete ${what}? Nothing in them can be restored afterwards.`, yes);
  await withLock(project.places, () =>
    rmSync(all ? storesIn(project.places) : store.directory, { recursive: true, force: true }),
  );
  print(`Deleted ${what}.`);
}

function propose(
  history: History,
  id: string | undefined,
  paths: readonly string[],
  { session, force = false }: Options,
): Proposal | undefined {
  const [calls, undone] = [history.calls(), history.undone()];
  const view = new FileView(history.project.machine);
  const files = paths.map((path) => view.real(toPortable(resolve(path), PLATFORM), false));
  if (session) {
    const all = ofSession(calls, session);
    const pending = all.filter((call) => !undone.has(call.id));
    return (
      all[0] &&
      history.undoing(pending.length ? pending : all, `session ${all[0].session ?? "without an id"}`, files, force)
    );
  }
  const touches = ({ changes }: CallRecord): boolean =>
    !files.length || changes.some(({ name }) => files.some((path) => isWithin(path, name)));
  const candidates = id
    ? calls.filter((call) => call.id === id)
    : calls.filter((call) => !undone.has(call.id) && touches(call)).reverse();
  if (id && !candidates.length)
    throw new Error(`there is no call ${id} in this project. \`nyolo undo --list\` shows them`);
  const isCutOff = history.store.all("undone").at(-1)?.state === "started";
  for (const call of candidates) {
    const proposal = history.undoing([call], `call ${call.id}`, files, force);
    // Someone may have put it all back by hand.
    if (id || isCutOff || proposal.changes.length || proposal.leftAlone.length) return proposal;
  }
  return undefined;
}

function report(proposal: Proposal, plan: Plan, { project }: History, { json, dryRun }: Options, diff?: string): void {
  if (plan.leftAlone.length && !dryRun) process.exitCode = 1;
  if (!json) return print(...linesOfLeftAlone(plan, project));
  printJson({
    calls: proposal.calls,
    dryRun: dryRun === true,
    changes: plan.changes.map((change) => dataOfChange(change, project)),
    leftAlone: plan.leftAlone.map(({ change, cause }) => ({ ...dataOfChange(change, project), cause })),
    skipped: proposal.about.flatMap(({ skipped }) => skipped),
    diff,
  });
}

async function offer(
  verb: "Undo" | "Redo",
  proposal: Proposal | undefined,
  history: History,
  options: Options,
): Promise<void> {
  const { json, dryRun, force = false } = options;
  const { project } = history;
  if (!proposal)
    return json
      ? printJson({ calls: [], changes: [], leftAlone: [] })
      : print(`There is nothing to ${verb.toLowerCase()} in this project.`);
  const [only, second] = proposal.about;
  const heading =
    only && !second
      ? linesOfCall(only, false, project).slice(0, 1)
      : [
          colour.bold(
            printable(`${verb} ${proposal.description}${second ? `, ${counted(proposal.about.length, "call")}` : ""}`),
          ),
        ];
  if (!json) print(...heading, ...linesOfPlan(proposal, project));
  if (dryRun) {
    const diff = patchOf(proposal, history);
    report(proposal, proposal, history, options, diff);
    return json || !diff ? undefined : say(`\n${diff.trimEnd()}`);
  }
  if (!options.yes && !json) print(...linesOfLeftAlone(proposal, project));
  if (proposal.changes.length) await consent(`${verb} this?`, options.yes);
  const progress = new Progress();
  const plan = await withLock(project.places, () =>
    history.carryOut(proposal, force, (done, all) => progress.show(`${done} of ${all}`)),
  );
  progress.end();
  report(
    proposal,
    options.yes || json ? plan : { ...plan, leftAlone: plan.leftAlone.slice(proposal.leftAlone.length) },
    history,
    options,
  );
  if (plan.leftAlone.length) process.exitCode = 1;
  if (!json)
    print(
      plan.changes.length
        ? `Done. \`nyolo ${verb === "Undo" ? "redo" : "undo"}\` reverses it.`
        : "Nothing was restored.",
    );
}

async function open(options: Options): Promise<History> {
  const config = await openConfig(options);
  if (config.policy.settings.undo === false && !options.clean)
    warn("`settings.undo` is false, so no new copies are kept.");
  const history = new History(config);
  for (const file of options.clean ? [] : history.damaged()) warn(`${file} is damaged, so its call is left out.`);
  return history;
}

export async function undo(words: readonly string[], options: Options): Promise<void> {
  const history = await open(options);
  if (options.clean)
    return withLock(history.project.places, () => sweep(history.project.places, limitsOf(history.project)));
  if (options.forget) return forget(history, options);
  if (options.list) return list(history, options);
  // The argument parser does not say where `--` was.
  const afterDashes = process.argv.includes("--") ? process.argv.length - process.argv.indexOf("--") - 1 : 0;
  const hasId = words.length > afterDashes && !options.session;
  await offer(
    "Undo",
    propose(history, hasId ? words[0] : undefined, words.slice(Number(hasId)), options),
    history,
    options,
  );
}

export async function redo(options: Options): Promise<void> {
  const history = await open(options);
  await offer("Redo", history.redoing(options.force === true), history, options);
}
