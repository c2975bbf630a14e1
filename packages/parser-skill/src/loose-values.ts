// Values that are not valid YAML, read the way their author meant them.
import type {
  CollectionShape,
  Layout,
  Range,
  ScalarShape,
  Slot,
} from "@agent-permissions/document";
import {
  DOUBLE_QUOTED,
  FLOW_LAYOUT,
  PLAIN,
  PLAIN_IN_FLOW,
  SINGLE_QUOTED,
} from "@agent-permissions/parser-yaml";

/** The text at `range`, without the quotes if it has them. */
export function looseString(source: string, range: Range, inFlow = false): ScalarShape {
  const written = source.slice(...range);
  if (/^"[^"\\]*"$|^'[^']*'$/.test(written)) {
    const style = written.startsWith('"') ? DOUBLE_QUOTED : SINGLE_QUOTED;
    return { kind: "scalar", range, value: written.slice(1, -1), style };
  }
  return { kind: "scalar", range, value: written, style: inFlow ? PLAIN_IN_FLOW : PLAIN };
}

const FLOW_TOKEN = /(?<=\s)#[^\r\n]*|(?:"[^"\r\n]*"|'[^'\r\n]*'|\([^()\r\n]*\)|[^\s,\]])+|[,\]]/g;

/** The list that opens at the start of `range`, unless it does not close at the end of a line. */
export function looseFlowList(source: string, [start, end]: Range): CollectionShape | undefined {
  if (source[start] !== "[") return undefined;
  const inside = source.slice(start + 1, end);
  const slots: Slot[] = [];
  let item: Range | undefined;
  for (const { 0: token, index } of inside.matchAll(FLOW_TOKEN)) {
    const offset = start + 1 + index;
    if (token.startsWith("#")) continue;
    if (token !== "," && token !== "]") {
      item = [item?.[0] ?? offset, offset + token.length];
      continue;
    }
    if (item) slots.push({ range: item, value: looseString(source, item, true) });
    item = undefined;
    if (token === ",") continue;
    const closed = /^[ \t]*(?:[#\r\n]|$)/.test(inside.slice(index + 1));
    return closed
      ? { kind: "list", range: [start, offset + 1], slots, layout: FLOW_LAYOUT }
      : undefined;
  }
  return undefined;
}

const QUOTED = /"[^"\\]*"|'[^']*'/g;

/** A list such as `"a", "b"`, which lacks only its brackets. */
export function looseQuotedList(source: string, range: Range): CollectionShape | undefined {
  const written = source.slice(...range);
  if (!/^""(?:\s*,\s*"")+$/.test(written.replace(QUOTED, '""'))) return undefined;
  const slots = [...written.matchAll(QUOTED)].map(({ 0: item, index }): Slot => {
    const value = looseString(source, [range[0] + index, range[0] + index + item.length]);
    return { range: value.range, value };
  });
  const layout: Layout = {
    ...FLOW_LAYOUT,
    remove: (text, list, indexes) =>
      indexes.length === slots.length
        ? [{ range, text: "[]" }]
        : FLOW_LAYOUT.remove(text, list, indexes),
  };
  return { kind: "list", range, slots, layout };
}
