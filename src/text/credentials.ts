/** Whether a config's text has a password or token in a URL or header. */
export function holdsCredentials(text = ""): boolean {
  return /:\/\/[^\s/@]*:[^\s/@]+@|https?:\/\/[^\s/@]{20,}@|extraheader|(?:token|password|smtppass)\s*=/i.test(text);
}
