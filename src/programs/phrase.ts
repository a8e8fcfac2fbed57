import { inWords } from "../text/camel-case.ts";
import { setOf } from "../text/lists.ts";
import { memoised } from "../text/memoised.ts";
import type { Does } from "./program.ts";
import * as V from "./vocabulary.ts";

// What the names that stand where a subcommand does say about a call. Programs, tasks and MCP tools are read alike.

export interface Phrase {
  /** Such as `db` and `drop`, or `db:drop`, or `dropDatabase`. */
  readonly names: readonly string[];
  /** The names of the options or fields that are given. */
  readonly options?: readonly string[];
  /** It is known to act on a service, so a verb that might be about local things is not. */
  readonly isService?: boolean;
  /** It works in a temp directory, where forcing something is no sign of danger. */
  readonly isScratch?: boolean;
}

/** One word of a name. */
interface Part {
  readonly text: string;
  /** Which of the names it is in. */
  readonly name: number;
}

const wordsListed = memoised(setOf);

function isIn(list: string, text: string | undefined): boolean {
  return text !== undefined && wordsListed(list).has(text);
}

function isNounIn(list: string, text: string | undefined): boolean {
  const singulars = [text?.replace(/s$/, ""), text?.replace(/es$/, ""), text?.replace(/ies$/, "y")];
  return isIn(list, text) || singulars.some((each) => isIn(list, each));
}

/** It could be a subcommand or a task, and is no path, value or sentence. */
export function isName(text: string): boolean {
  // Unlike `drop.sql`, `ecto.drop` ends in a verb.
  const [, stem = "", end] = /^(.*?)(?:\.([a-z]+))?$/.exec(text.length < 100 ? text : "") ?? [];
  return end === undefined
    ? /^:?[a-z][\w:-]*$/i.test(stem)
    : /^[a-z][a-z.]*$/.test(stem) && (changes(end) || isIn(V.PUBLISHES, end));
}

export function wordsOf(name: string): string[] {
  return (
    inWords(name)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** `dropuser` and `flushall` are two words each. */
function unglued(text: string): string[] {
  const [, verb, noun] = /^(delete|del|drop|remove|purge|flush|clear|destroy)(.+)$/.exec(text) ?? [];
  const isNoun = noun === "all" || isNounIn(V.DATA, noun) || isNounIn(V.LIVE, noun);
  return verb && noun && isNoun ? [verb, noun === "all" ? "everything" : noun] : [text];
}

/** `build-and-deploy` says two things. */
function clausesOf(names: readonly string[]): Part[][] {
  const clauses: Part[][] = [[]];
  for (const [name, each] of names.entries()) {
    for (const text of wordsOf(each).flatMap(unglued)) {
      if (isIn(V.JOINS, text) && text !== each) clauses.push([]);
      else clauses.at(-1)?.push({ text, name });
    }
  }
  return clauses;
}

class Clause {
  private readonly words: readonly string[];
  /** Without those of a long later name, which is the user's own. */
  private readonly nouns: readonly string[];
  private readonly options: readonly string[];

  constructor(
    private readonly parts: readonly Part[],
    private readonly phrase: Phrase,
  ) {
    this.words = parts.map(({ text }) => text);
    const isUsers = ({ name }: Part): boolean => name > 0 && parts.filter((part) => part.name === name).length > 2;
    this.nouns = parts.flatMap((part) => (isUsers(part) ? [] : part.text));
    this.options = phrase.options?.flatMap(wordsOf) ?? [];
  }

  private mentions(...lists: readonly string[]): boolean {
    return [...this.nouns, ...this.options].some((text) => lists.some((list) => isNounIn(list, text)));
  }

  /** In its names, and not just in an option. */
  private speaksOf(list: string): boolean {
    return this.nouns.some((text) => isNounIn(list, text));
  }

  private endsName(at: number): boolean {
    return this.parts[at + 1]?.name !== this.parts[at]?.name;
  }

  private get isForced(): boolean {
    return !this.phrase.isScratch && this.options.some((text) => isIn(V.FORCES, text) || isIn(V.SWEEPS, text));
  }

  /** The words that say what a verb is about: its neighbour before, and the rest of its name or else the next name. */
  private objectsOf(at: number): string[] {
    const { parts } = this;
    const own = parts[at]?.name ?? 0;
    const inName = (name: number): string[] => parts.flatMap((part) => (part.name === name ? part.text : []));
    const [before, same, next] = [inName(own - 1), inName(own), inName(own + 1)];
    // A later name of several words is the user's own, such as `my-test-db`.
    return [...before, ...same, ...(same.length === 1 && next.length === 1 ? next : [])];
  }

  private isLocal(at: number): boolean {
    return this.objectsOf(at).some((text) => isNounIn(V.LOCAL, text));
  }

  /** The last word of a name is a secret, as in `get-api-key` and unlike in `get-token-count`. */
  private namesSecret(): boolean {
    const { words } = this;
    return words.some((text, at) => {
      const isLast = this.endsName(at) || /^(?:values?|version|bundle)$/.test(words[at + 1] ?? "");
      const isKey = /^(?:keys?|string|uri)$/.test(text) && isIn(V.SECRET_KINDS, words[at - 1]);
      return isLast && (isKey || isNounIn(V.SECRETS, text)) && !isIn(V.PLAIN_TOKENS, words[at - 1]);
    });
  }

  private destroys(verb: string, at: number): boolean {
    if (isIn(V.DESTROYS, verb) || (this.phrase.isService && isIn(V.SERVICE_DESTROYS, verb))) return true;
    const hasObject = this.mentions(V.DATA, V.LIVE, V.SECRETS);
    const isSweeping = this.options.some((text) => isIn(V.SWEEPS, text));
    if (isIn(V.REMOVES, verb)) {
      return (
        hasObject ||
        isSweeping ||
        (this.isForced && !this.endsName(at)) ||
        (at > 0 && this.endsName(at) && !this.mentions(V.SOON_BACK))
      );
    }
    if (isIn(V.RENEWS, verb)) return this.speaksOf(V.SECRETS) || this.speaksOf("key");
    if (isIn(V.RETIRES, verb)) return this.speaksOf("account repo repository organization user");
    if (verb === "down") return isSweeping && this.mentions("migrate migration migrator");
    if (isIn(V.MAY_DESTROY, verb)) return hasObject || this.isForced;
    return isIn(V.MAY_CLEAR, verb) && (hasObject || (isSweeping && !verb.startsWith("clean")));
  }

  private deploys(verb: string, at: number): boolean {
    if (at === 0 && ((isIn("push upload", verb) && this.endsName(at)) || this.words.join() === "apply")) return true;
    if (isIn(V.DEPLOYS, verb) || (this.phrase.isService && isIn(V.SERVICE_DEPLOYS, verb))) return true;
    if (isIn(V.MAY_DEPLOY, verb)) return this.isForced || this.mentions(V.LIVE) || this.speaksOf(V.DEPLOYABLE);
    if (isIn(V.SETS, verb)) return this.speaksOf(V.INFRASTRUCTURE) || this.speaksOf("secret");
    return isIn(V.MAY_DISRUPT, verb) && (this.speaksOf(V.LIVE) || this.mentions("cluster instance replica"));
  }

  /** For `refunds create` and `post_message`, whose danger lies in the noun. */
  private issued(at: number): Does | undefined {
    const { words } = this;
    const nouns = [words[at - 1], ...words.slice(at + 1, at + 3).filter((_, index) => this.endsName(at + 1 + index))];
    const names = (list: string): boolean => nouns.some((text) => isNounIn(list, text));
    if (words.some((text) => /^(?:drafts?|commit)$/.test(text))) return undefined;
    if (this.namesSecret() && !this.speaksOf("secret password credential")) return "reveal";
    if (names(V.MONEY)) return "spend";
    if (names(V.MAIL)) return "send";
    if (names(V.INFRASTRUCTURE)) return "deploy";
    return names("release") ? "publish" : undefined;
  }

  /** For the verbs that are nouns too. */
  private reachesOut(verb: string, at: number): Does | undefined {
    const later = this.words.slice(at + 1, at + 3);
    if (
      later.some(
        (text) =>
          isIn(V.READS, text) ||
          isIn("build init test lint", text) ||
          (!isIn(V.MAY_DEPLOY, verb) && isNounIn(V.REPORTS, text)),
      )
    )
      return undefined;
    if (isIn(V.SPENDS, verb) || (verb === "transfer" && this.mentions(V.FUNDS))) return "spend";
    if (isIn(V.SENDS, verb)) return this.mentions(V.MAIL, V.ADDRESSES, V.FUNDS, V.MONEY) ? "send" : undefined;
    if (isIn(V.POSTS, verb)) return "send";
    if (this.objectsOf(at).some((text) => isIn("local locally test simulator emulator lock", text))) return undefined;
    // In `logs deploy`, it is what is looked at.
    if (verb === "deploy" && at === 1 && this.endsName(0) && isIn("logs status history info", this.words[0]))
      return undefined;
    if (this.deploys(verb, at)) return "deploy";
    // In `bundleRelease`, it is a kind of build.
    const isVariant = verb === "release" && at > 0 && !this.endsName(at - 1);
    return isIn(V.PUBLISHES, verb) && !isVariant ? "publish" : undefined;
  }

  get does(): Does | undefined {
    const { words } = this;
    let found: Does | undefined;
    for (const [at, verb] of words.entries()) {
      if (isIn(V.REVEALS, verb) || (isIn(V.SHOWS, verb) && this.namesSecret())) return "reveal";
      if (isIn(V.ISSUES, verb)) found ??= this.issued(at);
      if (isIn(V.SETS, verb)) found ??= this.reachesOut(verb, at);
      if (isIn(V.READS, verb) || isIn(V.MAKES, verb)) return found;
      const reports = /^(?:status|plan|preview)$/.test(words[at + 1] ?? "") || words.at(-1) === "list";
      const isReport = reports && !/^(?:delete|del|remove|rm|clear)$/.test(verb);
      if (this.destroys(verb, at) && !isReport && !this.isLocal(at)) return "destroy";
      found ??= this.reachesOut(verb, at);
    }
    return found ?? (words.slice(-2).join(" ") === "auth token" ? "reveal" : undefined);
  }
}

export function isRehearsal(names: readonly string[]): boolean {
  return names.flatMap(wordsOf).some((text) => isIn(V.REHEARSES, text));
}

/** The danger that the names speak of, if they speak of one. */
export function doesByPhrase(phrase: Phrase): Does | undefined {
  if (isRehearsal(phrase.names)) return undefined;
  for (const parts of clausesOf(phrase.names)) {
    const { does } = new Clause(parts, phrase);
    if (does) return does;
  }
  return undefined;
}

const CHANGING = [V.CHANGES, V.DESTROYS, V.REMOVES, V.MAY_DESTROY, V.MAY_CLEAR, V.DEPLOYS, V.MAY_DEPLOY, V.MAY_DISRUPT];

function changes(text: string): boolean {
  return CHANGING.some((list) => isIn(list, text));
}

/** Whether the names speak of reading or building, or of a change. Nothing, if they speak of neither. */
export function toneOf(names: readonly string[]): "harmless" | "changing" | undefined {
  const words = names.flatMap(wordsOf);
  const first = words.findIndex(changes);
  const looks = (text: string): boolean => isIn(V.READS, text) || isNounIn(V.LOOKS, text);
  const isHarmless = (text: string, at: number): boolean =>
    first < 0 || at < first
      ? isIn(V.READS, text) || isNounIn(V.BUILDS, text) || (first < 0 && looks(text))
      : // As in `migrate status`, but not in `delete logs`.
        at === first + 1 &&
        isIn("status list ls show plan preview validate verify diff check info history pending version", text);
  if (isRehearsal(names) || (words.some(isHarmless) && !words.some((text) => isIn(V.JOINS, text)))) return "harmless";
  return first < 0 ? undefined : "changing";
}
