// Edits of comma-separated entries between brackets, as JSON, TOML and flow YAML write them.
import { lineEndOf, startsLine, withBlanks, withItsLine } from "./lines.js";
import type { Layout, NewSlot } from "./shape.js";
import { applyEdits, deletion, type Edit, insertion, type Range } from "./text.js";

export interface Bracketed {
  /** The collection, brackets included. */
  readonly range: Range;
  readonly slots: readonly { readonly range: Range }[];
}

export interface BracketedLayout extends Layout {
  remove(source: string, collection: Bracketed, indexes: readonly number[]): Edit[];
  insert(source: string, collection: Bracketed, index: number, slots: readonly NewSlot[]): Edit[];
}

/** `comment` matches one comment of the format. */
export function bracketedLayout(
  comment: RegExp,
  write: (slot: NewSlot) => string,
): BracketedLayout {
  const filler = new RegExp(`\\s+|${comment.source}`, "y");

  function commaAfter(source: string, slot: { readonly range: Range }): Range[] {
    let offset = (filler.lastIndex = slot.range[1]);
    while (filler.test(source)) offset = filler.lastIndex;
    return source[offset] === "," ? [[offset, offset + 1]] : [];
  }

  return {
    remove(source, { range, slots }, indexes) {
      const removed = new Set(indexes);
      const doomed = indexes
        .flatMap((index) => slots[index] ?? [])
        .flatMap((slot) => [slot.range, ...commaAfter(source, slot)]);
      const last = slots.at(-1);
      const lastKept = slots.findLast((_, index) => !removed.has(index));
      if (last && lastKept && commaAfter(source, last).length === 0) {
        doomed.push(...commaAfter(source, lastKept));
      }

      const edits = joinNeighbours(source, doomed).map((run) => deletion(withGap(source, run)));
      const inside: Range = [range[0] + 1, range[1] - 1];
      const emptied = !lastKept && applyEdits(source, edits, inside).trim() === "";
      return emptied ? [deletion(inside)] : edits;
    },

    insert(source, { range, slots }, index, added) {
      const next = slots[index];
      const neighbour = next ?? slots.at(-1);
      if (!neighbour) {
        const padding = source.startsWith("{}", range[0]) ? " " : "";
        return [insertion(range[0] + 1, padding + added.map(write).join(", ") + padding)];
      }
      const [start, end] = neighbour.range;
      const indentation = source.slice(withBlanks(source, [start, start])[0], start);
      const separator = startsLine(source, start) ? `,${lineEndOf(source)}${indentation}` : ", ";
      const text = added.map(write).join(separator);
      return [next ? insertion(start, text + separator) : insertion(end, separator + text)];
    },
  };
}

/** Joins ranges that only blanks part. */
function joinNeighbours(source: string, ranges: readonly Range[]): Range[] {
  const runs: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = runs.at(-1);
    if (previous && withBlanks(source, previous)[1] >= range[0]) {
      runs[runs.length - 1] = [previous[0], range[1]];
    } else {
      runs.push(range);
    }
  }
  return runs;
}

/** Before another entry the gap on the right goes, so that `[a, b]` becomes `[b]`. */
function withGap(source: string, run: Range): Range {
  const [, end] = withBlanks(source, run);
  const entryFollows = !/[\r\n\]}#/]/.test(source.charAt(end));
  return entryFollows ? [run[0], end] : withItsLine(source, run);
}
