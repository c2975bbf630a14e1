import type { Range } from "./text.js";

/** One-based line and zero-based column, as in an ESLint AST. */
export interface Position {
  line: number;
  column: number;
}

export interface Location {
  start: Position;
  end: Position;
}

const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/g;
const REST_OF_LINE = /[^\r\n]*/y;

/** Converts offsets to positions, ending lines where ESLint does. */
export class LineIndex {
  readonly #text: string;
  readonly #starts = [0];
  #indexed = 0;

  constructor(text: string) {
    this.#text = text;
  }

  position(offset: number): Position {
    // Only as far as is needed: a skill's findings come before its long body.
    while (this.#indexed <= offset) {
      LINE_BREAK.lastIndex = this.#indexed;
      this.#indexed = LINE_BREAK.test(this.#text) ? LINE_BREAK.lastIndex : Infinity;
      this.#starts.push(this.#indexed);
    }
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#starts[low] ?? 0) };
  }

  location([start, end]: Range): Location {
    return { start: this.position(start), end: this.position(end) };
  }
}

/** The line end that `text` already uses. */
export function lineEndOf(text: string): string {
  return /\r\n|[\r\n]/.exec(text)?.[0] ?? "\n";
}

/** The offset at which the line that holds `offset` starts. */
export function startOfLine(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && !isLineBreak(text[start - 1])) start--;
  return start;
}

/** The offset of the line break, or of the end of the text, at or after `offset`. */
export function endOfLine(text: string, offset: number): number {
  REST_OF_LINE.lastIndex = offset;
  return REST_OF_LINE.test(text) ? REST_OF_LINE.lastIndex : offset;
}

/** Widens a range over the spaces and tabs on both sides of it. */
export function withBlanks(text: string, range: Range): Range {
  let [start, end] = range;
  while (text[start - 1] === " " || text[start - 1] === "\t") start--;
  while (text[end] === " " || text[end] === "\t") end++;
  return [start, end];
}

/** Whether nothing but indentation precedes `offset` on its line. */
export function startsLine(text: string, offset: number): boolean {
  const [start] = withBlanks(text, [offset, offset]);
  return start === 0 || isLineBreak(text[start - 1]);
}

/** Whether nothing but blanks follows `offset` on its line. */
export function endsLine(text: string, offset: number): boolean {
  const [, end] = withBlanks(text, [offset, offset]);
  return end === text.length || isLineBreak(text[end]);
}

/**
 * What to delete so that `range` leaves no gap: its whole lines when it has them to itself, and
 * otherwise the blanks on one side. A comment that follows it stays.
 */
export function withItsLine(text: string, range: Range): Range {
  const [start, end] = withBlanks(text, range);
  if (!startsLine(text, range[0])) return [start, range[1]];
  if (!endsLine(text, range[1])) return [range[0], end];
  return [start, Math.min(text.length, end + (text.startsWith("\r\n", end) ? 2 : 1))];
}

function isLineBreak(character: string | undefined): boolean {
  return character === "\n" || character === "\r";
}
