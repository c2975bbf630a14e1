// Splits a block of YAML into its members or items by indentation alone, without parsing them.
import { type Comment, endOfLine, type Range, startOfLine } from "@agent-permissions/document";

export interface Section {
  /** From the key or dash to the end of the last line that belongs to it. */
  readonly range: Range;
  /** The key as written. A list item has none. */
  readonly key: Range | undefined;
  /** The offset after the colon or dash. */
  readonly opening: number;
  /** Whether it starts with a dash or a key that means just what it spells. */
  readonly isPlain: boolean;
}

export interface Outline {
  readonly kind: "map" | "list";
  readonly sections: readonly Section[];
  /** Comments on lines of their own that are not indented under a section. */
  readonly comments: readonly Comment[];
  /** Whether every line has a place. If not, the block is broken or uses rarer YAML. */
  readonly regular: boolean;
}

// An explicit key, `? name`, takes the line break before its colon.
const KEY = /("[^"\r\n]*" *|'[^'\r\n]*' *|\? [^:\r\n]*[\r\n]+ *|[^\s"'#[\]{}:][^:\r\n]*):/y;
const PLAIN_KEY = /[\w$][\w .$/-]*:(?!\S)/y;
const DASH = /-(?!\S)/y;

export function outline(source: string, block: Range): Outline {
  const sections: (Section & { range: [number, number] })[] = [];
  const comments: Comment[] = [];
  let kind: Outline["kind"] | undefined;
  let margin = Infinity;
  let regular = true;

  for (const { start, end, column } of linesOf(source, block)) {
    const current = sections.at(-1);
    if (source[start] === "#" && column <= margin) {
      comments.push(commentAt(source, start));
      continue;
    }
    const dash = matchAt(DASH, source, start);
    const key = dash || column > margin ? undefined : matchAt(KEY, source, start)?.[1];
    if (dash || key !== undefined) kind ??= dash ? "list" : "map";

    if (column <= margin && (kind === "list" ? dash : key !== undefined)) {
      const isPlain = dash !== null || matchAt(PLAIN_KEY, source, start) !== null;
      regular &&= isPlain && (!current || column === margin);
      margin = column;
      sections.push({
        range: [start, end],
        key: key === undefined ? undefined : [start, start + key.trimEnd().length],
        opening: start + (key?.length ?? 0) + 1,
        isPlain,
      });
    } else {
      regular &&= current !== undefined && (column > margin || dash !== null);
      if (current) current.range[1] = end;
    }
  }
  return { kind: kind ?? "map", sections, comments, regular };
}

export interface Line {
  /** The offsets of the line without the blanks around it. */
  readonly start: number;
  readonly end: number;
  readonly column: number;
}

/** The lines of `block` that are not blank. The first may start after a key or dash. */
export function* linesOf(source: string, [first, last]: Range): Generator<Line> {
  let lineStart = startOfLine(source, first);
  for (let offset = first; offset < last;) {
    const lineEnd = Math.min(endOfLine(source, offset), last);
    const line = source.slice(offset, lineEnd);
    const start = offset + line.search(/\S/);
    if (start >= offset)
      yield { start, end: offset + line.trimEnd().length, column: start - lineStart };
    lineStart = offset = lineEnd + 1;
  }
}

export function commentAt(source: string, start: number): Comment {
  const end = endOfLine(source, start);
  return { type: "Block", value: source.slice(start + 1, end), range: [start, end] };
}

function matchAt(pattern: RegExp, source: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(source);
}
