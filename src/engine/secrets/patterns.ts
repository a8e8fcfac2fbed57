import { isSecretName } from "../../text/secret-names.ts";

// The last resort: what gives a secret away in plain text.

/** Most text has none of these, and is spared the patterns below. */
const MAY_HOLD_SECRET =
  /token|secret|pass|pw|pat|cred|key|auth|cookie|sig|dsn|salt|otp|sk|conn|bearer|basic|@|identified|[\w.-]{16}|hook/i;

const VALUE = String.raw`\\?"((?:\\.|[^"\\])*)|'([^']*)|([^\s"'&;|]+)`;

/** The groups of a match are the secret. Repeats are bounded to keep them linear. */
const PATTERNS: readonly RegExp[] = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----([\s\S]*?)(?:-----END|$)/g,
  /:\/\/[^\s/:@]{0,200}:([^\s/]{1,500})@/g,
  /https?:\/\/([^\s/:@]{8,500})(?::(?:x-oauth-basic)?)?@/gi,
  /\b(?:authorization|cookie|x-[\w-]{0,40}(?:token|key|auth|secret|password)|private-token|api-?key): ?(?:(?:bearer|basic|token|digest) )?([^"'\n]+)/gi,
  /\b(?:bearer|basic) ((?=[a-z]{0,40}[^a-z\s])[\w.~+/=-]{8,})/gi,
  /\b(?:password|identified(?: with \w+)? by|auth|secret|token)(?: ?[=(] ?| )(?:\\?'([^']*)|\\?"([^"]*))/gi,
  /(?:hooks\.slack\.com\/services\/|\/api\/webhooks\/|api\.telegram\.org\/bot)([\w/:-]+)/g,
  /\b((?:gh[pousr]_|github_pat_|glpat-|npm_(?![a-z]+_)|pypi-|hf_|xox[a-z]-|sk-|[sr]k_(?:live|test)_|whsec_|dop_v1_|hv[sb]\.|AKIA|ASIA|AIza|ya29\.|SG\.|eyJ)[\w.-]{12,})/g,
  // Long, with both cases and digits, it is more likely a key than a name or a hash.
  /\b(?=[a-z\d]{0,99}[A-Z])(?=[A-Z\d]{0,99}[a-z])(?=(?:[A-Za-z]{0,30}\d){3})([A-Za-z\d]{32,})/g,
];

/** `NAME=value`, `"name": "value"`, `?name=value` and `--name value`. The value is only looked at, so that it can hold more. */
const NAMED = new RegExp(
  String.raw`(?<![\w.-])(?:([\w.-]{2,80})\\?["']?\]? ?(?::?=|:(?!:|//)) ?|(--[\w-]{2,40}) +(?!-))(?=\$?(?:${VALUE}))`,
  "g",
);

/** It refers to a secret, or switches something, and is none itself. */
export function isNoSecret(value: string): boolean {
  return /^(?:true|false|null|none|yes|no|undefined|string|str|[\d,.]{1,3}|-)?$|^[$`=<{]|^(?:[.~]{0,2}\/|@)[\w./-]*$|^[\w./-]+\.(?:json|ya?ml|pem|key|crt|txt|tar|gz|zip|csv|sql|[jt]s|py|env)$/i.test(
    value,
  );
}

/** The secrets that text gives away by their form, or by the name that they have there. */
export function secretsInText(text: string): string[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const found = PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[2] ?? ""));
  for (const match of text.matchAll(NAMED)) {
    const [whole, name, option, ...values] = match;
    const isExpansion = text[match.index + whole.length] === "$" && text[match.index + whole.length + 1] !== "'";
    if (!isExpansion && isSecretName(name ?? option ?? "")) found.push(values.find(Boolean)?.replace(/\\$/, "") ?? "");
  }
  return found.filter((value) => !isNoSecret(value));
}

/** Every value in the text of a file of secrets, such as `.env`. A line with no name is a value. */
export function valuesInFile(text: string): string[] {
  return text.split(/\r?\n/).flatMap((line) => {
    const value = line.replace(/^\s*(?:export\s+)?["']?[\w./:@-]+?["']?\s*(?:[:?]?=|:\s)\s*/, "").trim();
    const quoted = /^(["'])(.*?)\1/.exec(value)?.[2];
    return value.startsWith("#") ? [] : (quoted ?? value.replace(/\s+#.*/, ""));
  });
}
