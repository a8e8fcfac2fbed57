import type { Call } from "../config/load.ts";
import type { Action } from "../engine/rule.ts";
import type { Environment, Places } from "../system/places.ts";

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
  /** The event's name, where the client has more than one for a call. */
  readonly name?: string;
  /** The client's id for the call, and for the one that it is part of. */
  readonly id?: string;
  readonly partOf?: string;
}

export interface OtherEvent extends Context {
  readonly kind: "session start" | "settings change" | "other";
  readonly file?: string;
}

export type AgentEvent = CallEvent | OtherEvent;

export interface Answer {
  readonly decision: Action;
  readonly reason: string;
  /** For the user alone. */
  readonly notice?: string;
}

/** How a client should start the hook. */
export interface HookCommand {
  /** Absent where the file may be shared, and must name no path of this machine. */
  readonly binary: string | undefined;
  readonly args: readonly string[];
  /** The same for a shell. */
  readonly line: string;
  /** The user wants to be told, when a session starts, that nyolo is active. */
  readonly banner: boolean;
}

/** Hooks in a JSON file, under `hooks` and the event's name. */
export interface JsonRegistration {
  readonly syntax: "json" | "json with comments";
  /** Keys that the file needs besides `hooks`. */
  readonly required?: Json;
  /** The first event is the one that guards calls. */
  entries(command: HookCommand): Readonly<Record<string, Json>>;
}

export interface Agent {
  readonly name: string;
  readonly title: string;
  /** Whether an event that came through Claude Code's entry is really this client's. */
  recognises(event: Json): boolean;
  read(event: Json, env: Environment): AgentEvent;
  /** The event that it sends for a shell command. */
  sample(command: string, cwd: string, session: string): Json;
  /** Nothing means no opinion. */
  answer(answer: Answer, event: AgentEvent): Json | undefined;
  /** Its own directory in the home, by which it is found. */
  directory(places: Places): string;
  /** Where the hook is registered, from `directory` or from a project's root. */
  readonly files: { readonly global: string; readonly project: string };
  /** The file that it reads instructions from. */
  readonly instructions: string;
  readonly registration: JsonRegistration | { readonly module: (binary: string) => string };
  /** What the user still has to do once the hook is registered. */
  readonly afterInstall: string;
}

export const TIMEOUT_SECONDS = 20;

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
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error(`the event has no object in "${field}"`);
  return value as Json;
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
