import { inWords } from "../text/camel-case.ts";
import type { Invocation } from "./invocation.ts";
import type { Does } from "./program.ts";

const phrases = (): typeof import("./phrase.ts") => require("./phrase.ts");

/** For a service's own program, whose subcommands are too many to list: what the verbs among its words say. */
export function byVerbs({ operands, rest }: Invocation): Does | undefined {
  const { doesByPhrase, isName } = phrases();
  const names = [...operands, ...rest]
    .slice(0, 8)
    .map(({ shape }) => shape)
    .filter(isName);
  const does = doesByPhrase({ names, isService: true });
  if (does === "deploy" || does === "publish") return "deploy";
  return does === "destroy" ? does : undefined;
}

const RISKY =
  /(?:^|[^a-z])(?:clean|kill|down|release|push|merge|close|login|auth|token|secrets?|config|inspect|uninstall|add|get|create-app|dlx|trust|install)(?:[^a-z]|$)/i;

/** Whether a word suggests a deletion, a live target, a change for other people, fetched code or a secret. */
export function soundsRisky(text: string): boolean {
  return RISKY.test(inWords(text)) || soundsDangerous(text);
}

const DANGEROUS =
  /(?:^|[^a-z])(?:delete|remove|rm|destroy|drop|purge|prune|reset|wipe|nuke|erase|truncate|teardown|terminate|(?:re|un)?deploy\w*|rollout|publish|promote|rollback|prod|prd|production|live|staging|force|mainnet)(?:[^a-z]|$)/i;

/** The same for an option, a value or a file's name, where only the plainest words count. */
export function soundsDangerous(text: string): boolean {
  return DANGEROUS.test(inWords(text));
}
