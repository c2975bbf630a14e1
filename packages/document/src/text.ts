/** Start (inclusive) and end (exclusive), in UTF-16 code units. */
export type Range = readonly [start: number, end: number];

export interface Edit {
  readonly range: Range;
  readonly text: string;
}

/**
 * A string that knows where it is written: a whole file, a quoted value in it, a word of a command
 * in that value. Both methods take offsets into `value` and answer in offsets into the file.
 */
export interface Text {
  readonly value: string;
  locate(range: Range): Range;
  /** Turns edits of `value` into edits of the file, with whatever escaping the way there needs. */
  edit(edits: readonly Edit[]): Edit[];
}

export function fileText(value: string): Text {
  return { value, locate: (range) => range, edit: (edits) => [...edits] };
}

/** Places `inner`, whose "file" is the value of `outer`, in the file of `outer`. */
export function nestText(outer: Text, inner: Text): Text {
  return {
    value: inner.value,
    locate: (range) => outer.locate(inner.locate(range)),
    edit: (edits) => outer.edit(inner.edit(edits)),
  };
}

export function sliceText(outer: Text, [start, end]: Range): Text {
  return nestText(outer, {
    value: outer.value.slice(start, end),
    locate: (range) => shift(range, start),
    edit: (edits) => edits.map(({ range, text }) => ({ range: shift(range, start), text })),
  });
}

export function shift([start, end]: Range, by: number): Range {
  return [start + by, end + by];
}

export function wholeRange({ value }: { readonly value: string }): Range {
  return [0, value.length];
}

export function overlaps(a: Range, b: Range): boolean {
  return a[0] < b[1] && b[0] < a[1];
}

export function contains(outer: Range, inner: Range): boolean {
  return outer[0] <= inner[0] && inner[1] <= outer[1];
}

/** The smallest range that holds all of `ranges`. */
export function hull(ranges: readonly Range[]): Range {
  return ranges.reduce((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])]);
}

export function deletion(range: Range): Edit {
  return { range, text: "" };
}

export function insertion(offset: number, text: string): Edit {
  return { range: [offset, offset], text };
}

/** Returns `source`, or the part of it `within` a range, after edits that do not overlap. */
export function applyEdits(
  source: string,
  edits: readonly Edit[],
  within: Range = [0, source.length],
): string {
  let result = "";
  let offset = within[0];
  for (const { range, text } of edits.toSorted(byRange)) {
    result += source.slice(offset, range[0]) + text;
    offset = Math.max(offset, range[1]);
  }
  return result + source.slice(offset, within[1]);
}

export function byRange(a: { readonly range: Range }, b: { readonly range: Range }): number {
  return a.range[0] - b.range[0] || a.range[1] - b.range[1];
}
