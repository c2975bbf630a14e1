import type { Range, Text } from "./text.js";

/** How the characters of a string are written between its quotes. */
export interface Quoting {
  readonly escape?: {
    /** Matches one escape sequence. Sticky. */
    readonly pattern: RegExp;
    /** What the sequence stands for. Only the length, and whether it is white space, must be exact. */
    decode(sequence: string): string;
  };
  /** Writes text for use between the quotes. */
  encode(text: string): string;
}

/** The backslash escapes of JSON, TOML and YAML. One before a line break stands for nothing. */
export const BACKSLASH_QUOTING: Quoting = {
  escape: { pattern: /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/y, decode: unescaped },
  encode: (text) => JSON.stringify(text).slice(1, -1),
};

/** The single quotes of YAML and of GitHub's expressions. */
export const DOUBLED_QUOTES: Quoting = {
  escape: { pattern: /''/y, decode: () => "'" },
  encode: (text) => text.replaceAll("'", "''"),
};

export const VERBATIM: Quoting = { encode: (text) => text };

/** Maps `value` to the `content` of `source` that it was decoded from. */
export function decodedText(source: string, content: Range, value: string, quoting: Quoting): Text {
  let boundary: ((offset: number) => number) | undefined;
  const locate = ([start, end]: Range): Range => {
    boundary ??= align(source, content, value, quoting);
    return [boundary(start), boundary(end)];
  };
  return {
    value,
    locate,
    edit: (edits) =>
      edits.map(({ range, text }) => ({ range: locate(range), text: quoting.encode(text) })),
  };
}

/** A run of words, a run of spaces, one other character, or an escape sequence. */
interface Unit {
  readonly start: number;
  readonly end: number;
  readonly decoded: string;
}

/**
 * Folding and indentation change white space only, so the other characters of a value and of its
 * source pair up in order. Each gap between them is matched from the right, which puts the start of
 * a decoded line after the indentation that its block scalar strips.
 */
function align(
  source: string,
  content: Range,
  value: string,
  quoting: Quoting,
): (offset: number) => number {
  if (source.slice(...content) === value) return (offset) => content[0] + offset;

  const boundaries = new Uint32Array(value.length + 1).fill(content[1]);
  const gap: Unit[] = [];
  let offset = 0;
  let written = content[0];
  const closeGap = (end: number): void => {
    const start = offset;
    while (isSpace(value[offset])) offset++;
    let position = end;
    for (let index = offset - 1; index >= start; index--) {
      let unit = gap.pop();
      while (unit && value[index] === "\n" && !/[\r\n]/.test(unit.decoded)) unit = gap.pop();
      if (unit && unit.decoded.length > 1) {
        // Only the last space of the run is taken.
        gap.push({ start: unit.start, end: unit.end - 1, decoded: unit.decoded.slice(1) });
        position = unit.end - 1;
      } else position = unit?.start ?? position;
      boundaries[index] = position;
    }
    if (start > 0) boundaries[start] = written;
    gap.length = 0;
  };

  for (const unit of unitsOf(source, content, quoting)) {
    if (unit.decoded === "" || isSpace(unit.decoded[0])) {
      gap.push(unit);
      continue;
    }
    closeGap(unit.start);
    const step = unit.end - unit.start === unit.decoded.length ? 1 : 0;
    for (let index = 0; index < unit.decoded.length; index++)
      boundaries[offset++] = unit.start + step * index;
    written = unit.end;
  }
  closeGap(content[1]);
  return (index) => boundaries[index] ?? content[1];
}

/** Stops before anything that could start an escape. No style changes one space between words. */
const WORDS = /[^ \t\r\n\\'"]+(?: [^ \t\r\n\\'"]+)*| +|[^]/y;

function* unitsOf(source: string, [first, last]: Range, { escape }: Quoting): Generator<Unit> {
  for (let start = first; start < last;) {
    if (escape) escape.pattern.lastIndex = start;
    const sequence = escape?.pattern.exec(source)?.[0];
    WORDS.lastIndex = start;
    const written = sequence ?? WORDS.exec(source)?.[0].slice(0, last - start) ?? " ";
    yield {
      start,
      end: start + written.length,
      decoded: escape && sequence ? escape.decode(sequence) : written,
    };
    start += written.length;
  }
}

const ESCAPED_SPACE: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

function unescaped(sequence: string): string {
  if (sequence.length > 2) return String.fromCodePoint(Number.parseInt(sequence.slice(2), 16));
  const character = sequence.charAt(1);
  return /[\r\n]/.test(character) ? "" : (ESCAPED_SPACE[character] ?? character);
}

function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\n" || character === "\t" || character === "\r";
}
