/** Text as one shell word. shell-quote also escapes `@`, `=` and `:`, which people would rather read plain. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : require("shell-quote").quote([text]);
}

export function shellLine(words: readonly string[]): string {
  return words.map(shellWord).join(" ");
}
