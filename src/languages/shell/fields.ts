import { activateGlobs, hasGlob, sourcesOf, UNKNOWN, unknownWords, type Word, word } from "../../text/word.ts";

/** Builds the arguments that one written word turns into. */
export class Fields {
  private readonly finished: Word[] = [];
  private pieces: Word[] = [];
  private splits = false;
  /** A piece is an array's element that stands for all the matches of a glob. */
  private hasMatches = false;

  /** `separators` is the shape of IFS. Without it the result is always a single word, as in an assignment. */
  constructor(readonly separators?: string) {}

  add(piece: Word): void {
    this.pieces.push(piece);
    this.splits ||= piece.splits === true;
    this.hasMatches ||= piece.splits === true && hasGlob(piece.shape);
  }

  /** Adds text whose glob characters are live. */
  addPattern(shape: string, from?: readonly string[]): void {
    this.pieces.push(word(shape, from));
    this.splits ||= this.separators !== undefined && hasGlob(shape);
  }

  wouldSplit({ shape }: Word): boolean {
    return [...(this.separators ?? "")].some((separator) => shape.includes(separator));
  }

  /** Adds the result of an unquoted expansion, which is split and then globbed. */
  addUnquoted(piece: Word): void {
    const { separators } = this;
    if (separators === undefined) return this.add(piece);
    const shape = separators.includes(UNKNOWN) ? UNKNOWN : piece.shape;
    const characters = [...separators].map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
    for (const [index, field] of shape.split(new RegExp(`[${characters.join("")}]`, "u")).entries()) {
      if (index > 0) this.next();
      if (field) this.addPattern(activateGlobs(field), piece.from);
      this.splits ||= field.includes(UNKNOWN);
      this.hasMatches ||= piece.splits === true && hasGlob(field);
    }
  }

  /** Ends the current argument. */
  next(): void {
    const { pieces, splits } = this;
    if (this.separators === undefined) return this.add(word(" "));
    if (pieces.length) this.finished.push(splits ? { ...this.joined(), splits } : this.joined());
    // The text beside it joins only the first or the last match.
    if (this.hasMatches && pieces.filter(({ shape }) => shape).length > 1) this.finished.push(unknownWords());
    this.pieces = [];
    this.splits = false;
    this.hasMatches = false;
  }

  joined(): Word {
    const filled = this.pieces.filter(({ shape }) => shape);
    const [only] = filled;
    if (only && filled.length === 1 && !only.splits) return only;
    return word(filled.map(({ shape }) => shape).join(""), sourcesOf(filled));
  }

  words(): Word[] {
    this.next();
    return this.finished;
  }
}
