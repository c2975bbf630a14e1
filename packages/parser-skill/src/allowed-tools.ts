import {
  type Change,
  entriesOf,
  type Entry,
  type EntryGroup,
  joinGroups,
  type Node,
  type Range,
  separatedEntries,
  type Text,
} from "@agent-permissions/document";

/** Splits at commas and white space outside parentheses. The first `)` closes, as in Claude Code. */
export function splitTools(list: string): Range[] {
  return [...list.matchAll(/(?:\([^)]*\)?|[^\s,(]+)+/g)].map(({ 0: tool, index }) => [
    index,
    index + tool.trimEnd().length,
  ]);
}

/** The tools of an `allowed-tools` value: a comma list, a space list, a block list or a flow list. */
export function readToolList(node: Node): Entry[] {
  const split = (text: Text): Entry[] => separatedEntries(text, splitTools(text.value), node.path);
  if (node.text) {
    // An empty list, not a missing key: to a host that reads it as a limit, that would allow all.
    const whenEmptied = (): Change => [{ range: node.range, text: "[]" }];
    return joinGroups([{ entries: split(node.text), whenEmptied }]);
  }
  return joinGroups(
    entriesOf(node).map((item): EntryGroup => {
      const tools = split(item.text);
      const entries = tools.length === 1 && tools[0]?.value === item.value ? [item] : tools;
      return { entries, whenEmptied: () => item.removal };
    }),
  );
}
