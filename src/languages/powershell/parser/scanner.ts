import { checkLimit } from "../../../text/limits.ts";

/** Its message continues "because …". */
export class ParseFailure extends Error {}

const SPACE = /(?:[^\S\r\n]|\u0085|`\r\n|`\s|<#[\s\S]*?#>|#[^\r\n]*)/y;
const NEWLINE = /[\r\n]+/y;

/** The characters that end a bare word. */
export const ENDS_WORD = /[\s\u0085{}();,|&]/;

/** What a token is depends on where it stands, so the parser asks for each by its pattern. All are sticky. */
export class Scanner {
  protected at = 0;
  private depth = 0;

  constructor(protected readonly text: string) {}

  protected get next(): string {
    return this.text[this.at] ?? "";
  }

  protected sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  protected take(pattern: RegExp): string | undefined {
    const start = this.at;
    if (!this.sees(pattern)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(start, this.at);
  }

  protected takes(token: string): boolean {
    const isThere = this.text.startsWith(token, this.at);
    if (isThere) this.at += token.length;
    return isThere;
  }

  protected skipSpace(): void {
    while (this.take(SPACE));
  }

  protected skipLines(): void {
    do this.skipSpace();
    while (this.take(NEWLINE));
  }

  /** Takes a token that may stand on a later line. */
  protected takeAhead(pattern: RegExp): string | undefined {
    const start = this.at;
    this.skipLines();
    return this.takeOrReturn(pattern, start);
  }

  protected takeOnLine(pattern: RegExp): string | undefined {
    const start = this.at;
    this.skipSpace();
    return this.takeOrReturn(pattern, start);
  }

  private takeOrReturn(pattern: RegExp, start: number): string | undefined {
    const token = this.take(pattern);
    if (token === undefined) this.at = start;
    return token;
  }

  protected expect(token: string): void {
    this.skipLines();
    if (!this.takes(token)) this.fail(`\`${token}\` is missing`);
  }

  protected since(start: number): string {
    return this.text.slice(start, this.at).trim();
  }

  protected nested<T>(parse: () => T): T {
    checkLimit("levels of nesting", ++this.depth);
    const result = parse();
    this.depth--;
    return result;
  }

  protected fail(cause = this.next ? `\`${this.next}\` is not expected` : "it ends too soon"): never {
    throw new ParseFailure(cause);
  }
}
