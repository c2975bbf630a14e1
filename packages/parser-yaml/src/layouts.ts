import {
  bracketedLayout,
  deletion,
  endOfLine,
  insertion,
  type Layout,
  lineEndOf,
  startOfLine,
  withBlanks,
  withItsLine,
} from "@agent-permissions/document";
import { writeBlock, writeFlow } from "./write.js";

export const FLOW_LAYOUT: Layout = bracketedLayout(/#[^\r\n]*/, writeFlow);

/**
 * Entries on lines of their own. `opening` is the offset after the `key:` or `-` that introduces
 * the collection: an emptied one is written there as `[]` or `{}`, since nothing at all means null.
 */
export function blockLayout(opening: number | undefined): Layout {
  return {
    remove(source, { kind, slots }, indexes) {
      const edits = indexes
        .flatMap((index) => slots[index] ?? [])
        .map(({ range }) => deletion(withItsLine(source, range)));
      if (indexes.length < slots.length || opening === undefined) return edits;
      return [insertion(opening, kind === "list" ? " []" : " {}"), ...edits];
    },

    insert(source, { range, slots }, index, added) {
      const previous = slots[index - 1];
      // The neighbour's column, since loosely read front matter may have several.
      const [start] = previous?.range ?? range;
      const newLine = lineEndOf(source) + " ".repeat(start - startOfLine(source, start));
      const lines = added.flatMap(writeBlock).join(newLine);
      return previous
        ? [insertion(pastComment(source, previous.range[1]), newLine + lines)]
        : [insertion(start, lines + newLine)];
    },
  };
}

function pastComment(source: string, offset: number): number {
  const [, end] = withBlanks(source, [offset, offset]);
  return source[end] === "#" ? endOfLine(source, end) : end;
}
