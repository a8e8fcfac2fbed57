import type { Call } from "../engine/call.ts";
import type { Action, DeclarativeRule } from "../engine/rule.ts";
import type { JsonDocument } from "../system/json-document.ts";
import type { Environment, Places } from "../system/places.ts";
import type { Platform } from "../text/platform.ts";
import { isObject } from "../text/schema.ts";
import type { Line } from "./registered-lines.ts";

export type Json = Readonly<Record<string, unknown>>;

interface Context {
  readonly cwd: string;
  /** The directory that the agent was opened in, where the client says. */
  readonly openedIn?: string;
  readonly session?: string;
}

export interface CallEvent extends Context {
  /** An `approval` arrives only when the client is about to prompt. */
  readonly kind: "call" | "approval";
  readonly call: Call;
  /** Someone will see a prompt. */
  readonly canAsk: boolean;
  /** Without anyone at a terminal, a program that hosts the client may still prompt. If none does, an ask is refused. */
  readonly hostMayAsk?: boolean;
  /** The event's name, where the client has more than one for a call. */
  readonly name?: string;
  /** The client's id for the call, and for the one that it is part of. */
  readonly id?: string;
  readonly partOf?: string;
  /** The client may keep this prompt back for as long as a hook waits beside it. */
  readonly holdsPrompt?: boolean;
  /** The file in which the client will record how the call went. */
  readonly transcript?: string;
}

export interface OtherEvent extends Context {
  readonly kind: "session start" | "settings change" | "other";
  readonly file?: string;
}

/** A call has run. */
export interface EndEvent extends Context {
  readonly kind: "end";
  readonly id: string | undefined;
  readonly outcome: "ran" | "failed";
  readonly durationMs?: number;
}

export type AgentEvent = CallEvent | EndEvent | OtherEvent;

export interface Answer {
  readonly decision: Action;
  readonly reason: string;
  /** For the user alone. */
  readonly notice?: string;
  /** That of the grant which it has used, or which it waits for. */
  readonly code?: string;
}

/** How a client should start the hook. */
export interface HookCommand {
  /** Absent where the file may be shared, and must name no path of this machine. */
  readonly binary: string | undefined;
  readonly args: readonly string[];
  /** The same for each shell. */
  readonly sh: Line;
  readonly powerShell: Line;
  readonly platform: Platform;
  /** The user wants to be told, when a session starts, that nyolo is active. */
  readonly banner: boolean;
}

/** Hooks in a JSON file, under `hooks` and the event's name. */
export interface JsonRegistration {
  readonly syntax: "json" | "json with comments";
  /** The client is known to read a file that starts with a BOM. */
  readonly readsBom?: boolean;
  /** Keys that the file needs besides `hooks`. */
  readonly required?: Json;
  /** The first event is the one that guards calls. */
  entries(command: HookCommand): Readonly<Record<string, Json>>;
  /** What the client has PowerShell run for a hook on Windows. Nothing means Git Bash, if that is installed. */
  inPowerShell(hook: Json): string | undefined;
}

/** Something that keeps the hook from guarding calls. Without a `fix`, installing again mends it. */
export interface Defect {
  readonly problem: string;
  readonly fix?: string;
}

/** A call that a transcript records. */
export interface PastCall extends Call {
  readonly id: string | undefined;
  readonly cwd: string;
  /** The first directory of its session. */
  readonly openedIn: string;
  readonly agent: string;
  /** It is `unknown` where a transcript records no result. */
  readonly outcome: "ran" | "refused" | "unknown";
  /** What nyolo answered at the time, where an audit log says. */
  readonly recorded?: { readonly decision: Action; readonly rule: string | undefined };
  /** The client's own rules approved it, so there was no prompt to save. */
  readonly unprompted?: boolean;
}

// biome-ignore lint/suspicious/noExplicitAny: the formats are the clients' own, and every field is checked where it is used
export type Row = Record<string, any>;

/** Reads one transcript, row by row. It takes no call from the rows of another client. */
export interface TranscriptReader {
  /** A line that holds none of these words need not be parsed. */
  readonly marks: readonly string[];
  read(row: Row): PastCall[];
  /** The calls that never got a result. */
  finish(): PastCall[];
}

/** What in a client's own settings bears on the hook. */
export interface SettingsChecks {
  /** In any of the settings that hold in a project, whether the hook is registered there or not. */
  defects?(root: string, places: Places): Defect[];
  /** In a file that registers the hook. */
  registrationDefects?(document: JsonDocument, root: string, places: Places): Defect[];
  /** For `--managed`, where the entry alone does not keep a project from switching hooks off. */
  keepHooksOn?(): void;
  /** Why the hook would no longer guard calls, now that this file has changed. */
  switchesOff?(changed: string, holdsHook: boolean, root: string, places: Places): string | undefined;
}

/** The client's files that rules can ask for as `clientFile`. */
export interface GuardedFiles {
  /** The name of its directory, in the home and in projects. */
  readonly directory: string;
  /** Globs inside that directory, for what can switch a guard off. */
  readonly settings: string;
  /** The same, as path patterns, for what lies elsewhere. */
  readonly otherSettings?: readonly string[];
  /** Globs inside its directory in the home, or path patterns that start with `~/`. */
  readonly credentials?: readonly string[];
  /** Globs inside that directory, for the plans and memories that the agent writes itself. */
  readonly notes?: string;
}

export interface OwnRules {
  readonly file: string;
  readonly rules: readonly DeclarativeRule[];
}

/** A client that keeps an MCP server running, and calls one of its tools as a hook. */
export interface Resident {
  /** They take the place of the usual entries for these events. */
  entries(server: string): Readonly<Record<string, Json>>;
  /** Whether the user has switched the server off in this project, by the contents of `serversFile`. */
  isDisabled(server: string, settings: Row, root: string): boolean;
  /** The JSON file that has the user's `mcpServers`. */
  serversFile(places: Places): string;
  /** A hook's environment, from the server's. */
  environment(env: Environment): Environment;
  /** From the tool's arguments. Nobody waits for the answer to an event after a call. */
  eventOf(fields: Json): { readonly event: Json; readonly isAfterCall: boolean };
  /** What blocks a call that could not be judged. */
  refusal(reason: string): Json;
  readonly caveat: string;
}

export interface Agent {
  readonly name: string;
  readonly title: string;
  /** Whether an event that came through Claude Code's entry is really this client's. */
  recognises(event: Json): boolean;
  /** The platform is this machine's, unless it is given. */
  read(event: Json, env: Environment, platform?: Platform): AgentEvent;
  /** The event that it sends for a shell command. */
  sample(command: string, cwd: string, session: string): Json;
  /** Nothing means no opinion. */
  answer(answer: Answer, event: AgentEvent): Json | undefined;
  /** Its own directory in the home, by which it is found. */
  directory(places: Places): string;
  /** Where the hook is registered, from `directory` or from a project's root. */
  readonly files: { readonly global: string; readonly project: string };
  /** Where an administrator registers it for every user, if the client has such a file. */
  readonly managedFile?: string;
  /** The file that it reads instructions from. */
  readonly instructions: string;
  readonly registration: JsonRegistration | { readonly module: (binary: string) => string };
  /** It sends an event after each call that ran. */
  readonly reportsEnd?: boolean;
  /**
   * Its `approval` runs beside an open prompt, and can close it. The function that this returns takes the transcript's
   * new rows, and tells whether the user has answered.
   */
  closesPrompts?(event: CallEvent): (rows: readonly Row[]) => boolean;
  readonly resident?: () => Resident;
  /** It reads skills from its own directory, and not from the shared `.agents`. */
  readonly hasOwnSkills?: boolean;
  /** Its events carry only each call's own directory, so the first one of a session is remembered. */
  readonly forgetsWhereOpened?: boolean;
  readonly guarded: GuardedFiles;
  readonly settings?: () => SettingsChecks;
  /** Its own rules that ask or deny, for a session in these directories. */
  ownRules?(directories: readonly string[], places: Places): OwnRules[];
  /** Where its transcripts lie in `directory`. */
  readonly transcripts?: { readonly directories: readonly string[]; reader(): TranscriptReader };
  /** What the user still has to do once the hook is registered. */
  readonly afterInstall: string;
}

export const TIMEOUT_SECONDS = 20;
/** For the hook that waits beside a prompt. */
export const PROMPT_TIMEOUT_SECONDS = 86_400;

export function optional(value: unknown): string | undefined {
  return typeof value === "string" && value ? value : undefined;
}

export function required(event: Json, field: string): string {
  const value = event[field];
  if (typeof value !== "string") throw new Error(`the event has no text in "${field}"`);
  return value;
}

export function fieldsIn(event: Json, field: string): Json {
  const value = event[field];
  if (!isObject(value)) throw new Error(`the event has no object in "${field}"`);
  return value;
}

/** For each of a client's tools: Claude Code's name for it, and for those of its fields that differ. */
export type ToolNames = Readonly<Record<string, readonly [tool: string, fields?: Readonly<Record<string, string>>]>>;

export function translate(name: string, input: Json, names: ToolNames): Pick<Call, "tool" | "input"> {
  const [tool = name, fields = {}] = (Object.hasOwn(names, name) && names[name]) || [];
  const renamed = Object.entries(fields).flatMap(([theirs, ours]) =>
    input[theirs] === undefined ? [] : [[ours, input[theirs]]],
  );
  return { tool, input: { ...input, ...Object.fromEntries(renamed) } };
}
