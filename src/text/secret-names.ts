import { inWords } from "./camel-case.ts";

const SECRET_WORD =
  /token|secret|passw(?:or)?d|passphrase|credential|apikey|authkey|accesskey|privatekey|cookie|(?:store|key|require|db|pg|ssh|smtp)pass|(?:^|_)(?:key|pass|pwd|pw|pat|auth|dsn|sig|signature|bearer|webhook|otp|salt|sk|creds|authorization|connection_string|connstr)(?:_|\d*$)/;

/** These are about a secret, and hold none. */
const ABOUT_ONE =
  /(?:_|^)(?:file|path|dir|name|names|id|ids|type|types|len|length|count|limit|size|ttl|sock|socket|stdin|enabled|required|helper|mode|method|provider|prefix|format|expiry|expires|tokens|url_base|endpoint|issuer|domain|region|host|port|user|username)$|^(?:no|max|num|sort|public|pub|primary|foreign|cache|partition|with|skip|use|show)_|tokeniz|public_key|publishable/;

/** Whether a variable, option or field of this name usually holds a secret. */
export function isSecretName(name: string): boolean {
  const words = inWords(name.slice(-80))
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "_")
    .replace(/^_/, "");
  return name !== "PWD" && SECRET_WORD.test(words) && !ABOUT_ONE.test(words);
}

/** Whether every value in a file of this name may be a secret. */
export function isSecretFileName(name: string): boolean {
  return (
    /^\.env|\.env$|^\.dev\.vars$|secret|credential|token|passw|pgpass|netrc|npmrc|pypirc|\.(?:key|pem)$|^id_/i.test(
      name,
    ) && !/example|sample|template|\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|md|sh)$/i.test(name)
  );
}

export function isEnvFileName(name: string): boolean {
  return /^\.env(?:rc|[._-].*)?$|\.env$|^\.dev\.vars$/.test(name);
}
