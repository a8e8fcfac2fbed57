const HIDDEN = "[redacted]";

/** Most text has none of these, and is spared the patterns below. */
const MAY_HOLD_SECRET =
  /token|secret|pass|pwd|credential|key|auth|cookie|sig|dsn|bearer|basic|@|\s-[upab]|--user|identified|[\w.-]{16}|hooks|login|\benv\b|rc\b|pem|sudo/i;

/** In each, the first group is kept and the rest of the match is the secret. Repeats are bounded to keep them linear. */
const SECRETS: readonly RegExp[] = [
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----)[\s\S]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /(:\/\/[^\s/:@]{0,200}:)[^\s/]{1,500}(?=@)/g,
  /(https?:\/\/)[^\s/:@]{12,500}(?=@)/gi,
  /((?:authorization|cookie|x-[\w-]{0,40}(?:token|key|auth|secret)|private-token|api-?key): ?)[^"'\n]+/gi,
  /(\b(?:bearer|basic) )[\w.~+/=-]{8,}/gi,
  // NAME=value, "name": "value" and ?name=value
  /((?:token|secret|passw(?:or)?d|passphrase|pwd|pass|credentials?|key|auth|cookie|signature|sig|dsn)(?:[_-]\w{1,20}){0,2}\\?["']? ?[=:] ?)(?![$=])(?:\\?"(?:\\.|[^"\\])*"?|'[^']*'?|[^\s"'&;|]+)/gi,
  // --password value, and `aws configure set aws_secret_access_key value`
  /((?:--[\w-]{0,30}|\s-|_)(?:token|secret|passw(?:or)?d|passphrase|pass|key|auth) +)(?![-$])(?:"[^"]*"?|'[^']*'?|[^\s"'&;|]+)/gi,
  /(\b(?:password|identified by|auth) )(?:'[^']*'?|"[^"]*"?)/gi,
  /((?:\s-u ?|--user[ =])["']?[^\s:"']{0,100}:)[^\s"']+/g,
  // Short options that only some programs use for a password.
  /(\b(?:mysql\w*|mariadb\w*)\b[^|;&\n]{0,300}? -p|\b(?:sshpass|login|mongo\w*)\b[^|;&\n]{0,300}? -p ?|\b(?:redis|valkey)-cli\b[^|;&\n]{0,300}? -a |\bsecret set [^|;&\n]{0,300}?(?:-b|--body) )(?:"[^"]*"?|'[^']*'?|[^\s"'&;|]+)/g,
  // Text on its way into a login, a store of secrets or a file of them.
  /(\b(?:echo|printf) )[^|>;&\n]{1,2000}?(?= ?(?:\|[^|;&\n]{0,200}?(?:login|secret|passw|token|env add|sudo -S)|(?:>>?|\| ?tee(?: -a)?) ?\S{0,200}?(?:\.env|secret|token|credential|passw|pgpass|netrc|npmrc|\.key|\.pem)))/gi,
  /(hooks\.slack\.com\/services\/|\/api\/webhooks\/)[\w/-]+/g,
  /()\b(?:gh[pousr]_|github_pat_|glpat-|npm_(?![a-z]+_)|pypi-|hf_|xox[a-z]-|sk-|[sr]k_(?:live|test)_|whsec_|dop_v1_|AKIA|ASIA|AIza|ya29\.|SG\.|eyJ)[\w.-]{12,}/g,
  // Long, with both cases and digits, it is more likely a key than a name or a hash.
  /()\b(?=[a-z\d]{0,99}[A-Z])(?=[A-Z\d]{0,99}[a-z])(?=(?:[A-Za-z]{0,30}\d){3})[A-Za-z\d]{32,}/g,
];

export function redact(text: string): string {
  return MAY_HOLD_SECRET.test(text)
    ? SECRETS.reduce((result, pattern) => result.replace(pattern, `$1${HIDDEN}`), text)
    : text;
}

const MAX_TEXT = 20_000;
const HEREDOC = /<<-?\s*\\?["']?(\w+)["']?[^\n]*\n/g;

/** A heredoc is a file's contents more often than not. */
function withoutHeredocs(command: string): string {
  let result = "";
  let position = 0;
  for (const { 0: opening, 1: delimiter, index } of command.matchAll(HEREDOC)) {
    if (index < position) continue;
    const start = index + opening.length;
    const length = command.slice(start).search(new RegExp(`^\\t*${delimiter}\\b`, "m"));
    if (length < 0) break;
    result += `${command.slice(position, start)}[${length} characters]\n`;
    position = start + length;
  }
  return result + command.slice(position);
}

function redactCommand(command: string): string {
  const text = command.includes("<<") ? withoutHeredocs(command) : command;
  return text.length > MAX_TEXT ? `${redact(text.slice(0, MAX_TEXT))}…` : redact(text);
}

const MAX_REPEATED = 20;

/** For text about one call. A secret in its command may turn up there again, without the words that gave it away. */
export function redactorFor({ command }: Readonly<Record<string, unknown>>): (text: string) => string {
  const line = typeof command === "string" ? command.slice(0, MAX_TEXT) : "";
  const secrets = (MAY_HOLD_SECRET.test(line) ? SECRETS : [])
    .flatMap((pattern) => [...line.matchAll(pattern)])
    .map(([match, kept = ""]) => match.slice(kept.length).replace(/^["']|["']$/g, ""))
    .filter(({ length }) => length > 3)
    .slice(0, MAX_REPEATED);
  return (text) => secrets.reduce((result, secret) => result.replaceAll(secret, HIDDEN), redact(text));
}

/** Fields that say what a call is aimed at. Any other text may be a file's contents, and only its length is kept. */
const TELLING_FIELD =
  /^(?:command|description|file_path|notebook_path|path|pattern|glob|url|query|skill|subagent_type)$/;

export function redactInput(input: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const kept: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(input).slice(0, 50)) {
    if (typeof value === "string" && TELLING_FIELD.test(field)) kept[field] = redactCommand(value);
    else
      kept[field] =
        typeof value === "boolean"
          ? value
          : `[${(typeof value === "string" ? value : JSON.stringify(value ?? "")).length} characters]`;
  }
  return kept;
}

/** A call in one line, for people. */
export function summaryOf(tool: string, input: Readonly<Record<string, unknown>>): string {
  const { command, file_path, notebook_path, url, path, pattern, query } = redactInput(input);
  return String(command ?? `${tool} ${file_path ?? notebook_path ?? url ?? path ?? pattern ?? query ?? ""}`.trim());
}
