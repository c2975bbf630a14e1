// The strings of a list, however the list is written: as an array, or with separators in a string.
import { type Change, combine, type Container, type Removal } from "./change.js";
import type { Node } from "./node.js";
import { deletion, type Edit, type Range, sliceText, type Text, wholeRange } from "./text.js";

export interface Entry {
  readonly value: string;
  readonly range: Range;
  readonly text: Text;
  /** The keys that lead to the list. */
  readonly path: readonly string[];
  readonly removal: Removal;
  /** Writes one or more entries in place of this one. */
  replace(values: readonly [string, ...string[]]): Edit[];
}

/** The string items of a list node. */
export function entriesOf(list: Node | undefined): Entry[] {
  if (list?.kind !== "list") return [];
  const { path } = list;
  return list.items.flatMap((item): Entry[] => {
    const { text } = item;
    if (!text) return [];
    const replace: Entry["replace"] = ([first, ...rest]) => {
      const added = rest.map((value) => ({ value }));
      return [...item.set(first), ...(added.length > 0 ? list.insert(added, item.index + 1) : [])];
    };
    return [{ value: text.value, range: item.range, text, path, removal: item.remove(), replace }];
  });
}

/** The strings of a list, or the one string that is written in place of a list. */
export function stringsOf(node: Node | undefined): string[] {
  if (node?.string !== undefined) return [node.string];
  return node?.items.flatMap(({ string }) => string ?? []) ?? [];
}

/** Entries that stand at `ranges` of a string, parted by commas, white space or continued lines. */
export function separatedEntries(
  text: Text,
  ranges: readonly Range[],
  path: readonly string[],
): Entry[] {
  const container: Container = {
    remove: (indexes) => text.edit(removeSeparated(text.value, ranges, indexes)),
  };
  const [first, second] = ranges;
  const gap = first && second ? text.value.slice(first[1], second[0]) : ", ";
  const separator = gap === "," ? gap : gap.includes(",") ? ", " : " ";
  return ranges.map((range, index) => ({
    value: text.value.slice(...range),
    range: text.locate(range),
    text: sliceText(text, range),
    path,
    removal: { container, indexes: [index] },
    replace: (values) => text.edit([{ range, text: values.join(separator) }]),
  }));
}

/** Entries that are written inside one value, and what to do once all of them are removed. */
export interface EntryGroup<Item = Entry> {
  readonly entries: readonly Item[];
  readonly whenEmptied: () => Change;
}

/** Makes one list of several groups, so that their removals are planned together. */
export function joinGroups<Item extends { readonly removal: Removal }>(
  groups: readonly EntryGroup<Item>[],
): Item[] {
  const members = groups.flatMap((group) => group.entries.map((entry) => ({ group, entry })));
  const container: Container = {
    remove(indexes) {
      const removed = new Map<EntryGroup<Item>, Removal[]>();
      for (const { group, entry } of indexes.flatMap((index) => members[index] ?? [])) {
        const removals = removed.get(group) ?? [];
        removals.push(entry.removal);
        removed.set(group, removals);
      }
      return combine(
        [...removed].flatMap(([group, removals]): Change[] =>
          removals.length === group.entries.length ? [group.whenEmptied()] : removals,
        ),
      );
    },
  };
  return members.map(({ entry }, index) => ({
    ...entry,
    removal: { container, indexes: [index] },
  }));
}

/** Rewrites the characters of an entry, leaving its quotes. */
export function rewrite({ text }: { readonly text: Text }, value: string): Edit[] {
  return text.edit([{ range: wholeRange(text), text: value }]);
}

function removeSeparated(
  value: string,
  ranges: readonly Range[],
  indexes: readonly number[],
): Edit[] {
  const gapAfter = (index: number): string | undefined => {
    const [left, right] = [ranges[index], ranges[index + 1]];
    const gap = left && right && value.slice(left[1], right[0]);
    // A gap that holds anything else holds a comment, which must stay.
    return gap === undefined || /[^\s,\\]/.test(gap) ? undefined : gap;
  };

  const runs: [first: number, last: number][] = [];
  for (const index of indexes) {
    const run = runs.at(-1);
    if (run?.[1] === index - 1 && gapAfter(index - 1) !== undefined) run[1] = index;
    else runs.push([index, index]);
  }

  return runs.map(([first, last]) => {
    const [start, end] = [ranges[first]?.[0] ?? 0, ranges[last]?.[1] ?? 0];
    const [before, after] = [gapAfter(first - 1), gapAfter(last)];
    const keepsLineBreak = after?.includes("\n") && before?.includes("\n") === false;
    if (after !== undefined && !keepsLineBreak) return deletion([start, end + after.length]);
    if (before !== undefined) return deletion([start - before.length, end]);
    return deletion([start, value[end] === "," ? end + 1 : end]);
  });
}
