import type { Access, Origin } from "../languages/effect.ts";
import type { Does } from "../programs/program.ts";
import type { Suggestion } from "../programs/suggestion.ts";
import type { OneOf } from "../text/lists.ts";
import { isObject } from "../text/schema.ts";
import type { ToolInput } from "../tools/tool.ts";
import type { ClientFile, Copy } from "./call.ts";
import type { Fate, Location, RunStep, Step } from "./step.ts";

/** `pass` is no opinion: the client's own permission flow decides. */
export type Action = "deny" | "ask" | "pass" | "allow";

// "pass" outranks "allow": one approved command must not approve its neighbours.
export const SEVERITY: Readonly<Record<Action, number>> = { allow: 0, pass: 1, ask: 2, deny: 3 };

export function stops(action: Action): boolean {
  return SEVERITY[action] > SEVERITY.pass;
}

/** A glob, or a regular expression. */
export type Pattern =
  string | RegExp | { readonly pattern: string; readonly parser?: "glob" | "regex"; readonly flags?: string };

/** Names in which `*` is a wildcard and `|` separates alternatives, such as `"rm|mkfs.*"`. */
export type Names = OneOf<string>;

/** One of a few words, or several in a list or with `|` between them. */
export type Choices<Word extends string> = OneOf<Word> | `${Word}|${string}`;

/** Every field that is given must hold. */
export interface MatchFields<Exception> {
  /** The text of one sub-command. */
  readonly command?: OneOf<Pattern>;
  readonly program?: Names;
  /** What the command or tool does, by its table. To allow, all that it does must be among these, and be `understood`. */
  readonly does?: Choices<Does>;
  /** The file of tables that describes the program, or `own` for one of the user's. */
  readonly family?: Names;
  /** Its subcommand, options and variables are all listed, and every task file on its way was read. */
  readonly understood?: boolean;
  /** The first operands, in order: `"stash drop|clear"`. */
  readonly subcommand?: Names;
  /** Options that are all given: `"--delete --force"`, `"--signal=KILL"`. */
  readonly option?: Names;
  /** No option is given but these, separated by spaces. */
  readonly onlyOptions?: string;
  /** The operands after `subcommand`. One must fit to ask or deny, and all of them to allow. */
  readonly args?: OneOf<Pattern>;
  /** There are no more operands than this after `subcommand`. */
  readonly maxArgs?: number;
  /** A program that runs this one, at any depth. */
  readonly wrapper?: Names;
  /** A program whose output, or an inherited `$VARIABLE` whose value, reaches its arguments or input. */
  readonly fedBy?: Names;
  /** Where the program's file is. An allow holds only for `system` unless it says otherwise. */
  readonly origin?: Choices<Origin>;
  /** Where the command works. */
  readonly directory?: Choices<Location>;
  /** The directory that it works in. Patterns are those of `file_path`. */
  readonly worksIn?: OneOf<Pattern>;
  /** It works inside the project, and no argument names a path or URL outside it. */
  readonly confined?: boolean;
  /** No argument could be a command, a path outside the project, a guarded file, a deletion or a live target, and no unlisted variable is set. */
  readonly plainArgs?: boolean;
  /** The script file that it runs. Patterns are those of `file_path`. */
  readonly script?: OneOf<Pattern>;
  /** Its inline Python or JavaScript only computes, and imports no module but these. */
  readonly imports?: Names;
  /** It was found inside a script file, package script, recipe or inline program. */
  readonly followed?: boolean;
  /** It only prints help or what it would do. */
  readonly dryRun?: boolean;
  /** It happens on another machine or in a container. */
  readonly remote?: boolean;
  /** The host of a fetched URL, or of the URLs among the operands. */
  readonly host?: Names;
  /** The client's permission mode. */
  readonly mode?: Names;

  /** `~/` is the home directory. A relative path starts at the project root, and a bare name lies at any depth. */
  readonly file_path?: OneOf<Pattern>;
  /** `write` includes `overwrite`. */
  readonly access?: Choices<Access>;
  readonly location?: Choices<Location>;
  /** Where a move puts the file. */
  readonly destination?: Choices<Location>;
  readonly recursive?: boolean;
  /** Nothing was at the path before the line, in a directory that exists. */
  readonly isNew?: boolean;
  /** A path that would be affected as a whole. `dir/*` is everything in `dir`. */
  readonly covers?: OneOf<string>;
  /** What git has no copy of, at or below the path. `ignored` leaves build output out, and `unknown` is where git can't tell. */
  readonly uncommitted?: Choices<"changed" | "untracked" | "ignored" | "unknown">;
  /** It may lose a commit, or uncommitted work that this session did not make. */
  readonly losesWork?: boolean;
  /** Something is at the path, and this session has made all of it. */
  readonly sessionMade?: boolean;
  /** Of a command and all that its scripts run, as `nyolo add` writes it. */
  readonly checksum?: string;
  /** The tool's `url` or `query` holds a password, a key or a secret value from the environment or an env file. */
  readonly carriesSecret?: boolean;
  /** What the words of a command or tool suggest, where no table says. It is a guess, so use it to ask or deny. */
  readonly suggests?: Choices<Suggestion>;
  /** The client, by its name for `--agent`. */
  readonly agent?: OneOf<Pattern>;
  /** The branch that a git command acts on, which for a push is its destination. */
  readonly branch?: OneOf<Pattern>;
  /** The remote of a push, also where the line does not name it. */
  readonly pushesTo?: OneOf<Pattern>;
  /** Variables, as the line sets them or else as the client has them. */
  readonly env?: Readonly<Record<string, OneOf<Pattern>>> | OneOf<Pattern>;
  /** Git tracks the file. */
  readonly tracked?: boolean;
  /** The file is new, and its example lies beside it or is read by the call. */
  readonly hasExample?: boolean;
  /** What becomes of the values that it reads or prints. */
  readonly output?: Choices<Fate>;
  /** Whether undo keeps a copy of the file, or for a command, of the project. */
  readonly copy?: Choices<Copy>;
  /** It is one of nyolo's own configs, state files or binaries. */
  readonly policyFile?: boolean;
  /** It is a client's own directory, a file that can switch its guards off, its login, or its plans and memories. */
  readonly clientFile?: OneOf<ClientFile>;

  /** A statement for a database client: upper case, single spaces, and with its strings emptied. */
  readonly statement?: OneOf<Pattern>;
  /** Code that can't be read before it runs, coming from one of these programs or `$VARIABLES`. `"*"` is any. */
  readonly unknownCode?: Names;

  /** Patterns for the tool's own fields, whatever their names. */
  readonly input?: Readonly<Record<string, OneOf<Pattern> | boolean | number>>;
  /** Exceptions. */
  readonly not?: OneOf<Exception>;
}

/** Any other key is a pattern for the tool's own field of that name. */
export interface Match extends MatchFields<Match> {
  readonly [toolField: string]: unknown;
}

/** A command line, or a call of another tool. */
export type Example =
  string | { readonly tool: string; readonly input: ToolInput; readonly mode?: string; readonly agent?: string };

export interface DeclarativeRule {
  readonly name?: string;
  readonly description?: string;
  readonly category?: string;
  /** Tool names separated by `|`, or a regular expression. Without it the rule is for every tool. */
  readonly tool?: string | RegExp;
  /** In a list, any one may hold. */
  readonly match?: OneOf<Match> | ((toolInput: ToolInput) => unknown);
  readonly action: Action;
  /** What is at stake. Shown to the user in a prompt, and to the agent in a denial. */
  readonly reason?: string;
  /** What to do next. Only the agent is shown it, when the call is refused. */
  readonly advice?: string;
  /** A safer command. `{args}` stands for the arguments after those that were matched, and `$1` for a regex group. */
  readonly instead?: string;
  /** This allow holds only if no later rule stops the step, and files need an allow of their own. */
  readonly yields?: boolean;
  /** This ask or deny holds against every nearer config, and against every override. */
  readonly locked?: boolean;
  /** This allow does not hold for a call that asks to leave the client's sandbox. */
  readonly runsProjectCode?: boolean;
  /** This guard only protects uncommitted changes, so the `discardInWorktrees` setting can lift it. */
  readonly discards?: boolean;
  readonly examples?: { readonly match?: readonly Example[]; readonly noMatch?: readonly Example[] };
}

export interface CallbackContext {
  readonly cwd: string;
  /** The sub-command. For a whole line or another tool, it has no `program` or other field of one. */
  readonly step: Step & Partial<Omit<RunStep, keyof Step>>;
}

export interface CallbackAnswer {
  readonly action: Action;
  readonly reason?: string;
}

export type CallbackRule = (
  toolName: string,
  // biome-ignore lint/suspicious/noExplicitAny: each tool has fields of its own, which a config should be able to use without a cast
  toolInput: Readonly<Record<string, any>>,
  context: CallbackContext,
  // biome-ignore lint/suspicious/noConfusingVoidType: a callback may simply return nothing
) => CallbackAnswer | null | undefined | void;

export type Rule = DeclarativeRule | CallbackRule;

/** Rules by name, each switched off or given another action. */
export type Overrides = Readonly<Record<string, "off" | "ask" | "deny">>;

export interface Settings {
  /** What a part of a shell command gets when no rule matches it. The default is `pass`. */
  readonly unmatched?: Exclude<Action, "allow">;
  /** Lets rules that run project code approve a call that leaves the client's sandbox. */
  readonly approveOutsideSandbox?: boolean;
  /** Lets git discard uncommitted changes in a linked worktree without asking. */
  readonly discardInWorktrees?: boolean;
  /** Shows the `nyolo add` line that would approve a command. On by default. */
  readonly suggestions?: boolean;
  /** Plays a sound when a call needs the user. A list is the player's command line. */
  readonly sound?: boolean | readonly string[];
  /** A command line. It gets a one-line message as its last argument when a call needs the user. */
  readonly notify?: readonly string[];
  /**
   * The seconds after which nyolo's own prompt is refused with a grant code, in modes where nobody may be watching.
   * The default is 120. `false` waits for ever.
   */
  readonly askTimeout?: number | false;
  /** The copies that `nyolo undo` restores from. `false` keeps none. */
  readonly undo?:
    | boolean
    | {
        /** The default is 14. */
        readonly days?: number;
        /** For all projects together. The default is 2,000. */
        readonly maxMegabytes?: number;
        /** The default is 100. */
        readonly maxFileMegabytes?: number;
      };
  readonly audit?: {
    /** `decided` leaves out passes, and `stopped` approvals too. The default is `all`. */
    readonly level?: "all" | "decided" | "stopped" | "off";
    /** `~/` is the home directory. A relative path starts in nyolo's state directory. */
    readonly file?: string;
    /** The size that the log and its older parts stay under together. The default is 100. */
    readonly maxMegabytes?: number;
  };
}

/** Tells patterns from an object that holds one for each name. */
export function isPatterns(value: unknown): boolean {
  return !isObject(value) || typeof value.pattern === "string";
}

export function nameOfRule(rule: Rule): string {
  return rule.name || (typeof rule === "function" || typeof rule.match === "function" ? "callback" : "unnamed rule");
}

/** A closing "and nothing else" is about what the agent types, not about the inside of a script that it may run. */
export function isCatchAll(match: Match): boolean {
  return Object.entries(match).every(([field, value]) => field === "command" && (value === "*" || value === "**"));
}
