// The usual ways in which files write statements: lists of entries, and keys with known values.
import { entriesOf, type Entry, type Node, type Scalar } from "@agent-permissions/document";
import type {
  Declaration,
  Setting,
  SettingValue,
  Written,
  WrittenStatement,
} from "../policy/declaration.js";
import { entrySource, removable, settable, valueSource } from "../policy/sources.js";
import type { Effect } from "../policy/statement.js";

/** What an entry means. The list that holds it gives the rest. */
export type Meaning = Pick<WrittenStatement, "scope"> & Partial<WrittenStatement>;

/** Reads one entry of a list with that effect. An entry that reaches several tools has several meanings. */
export type Grammar = (entry: string, effect: Effect) => readonly Meaning[];

/** The fix of an allow removes the entry. Removing a restriction would widen, so that has no fix. */
export function listStatements(
  entries: readonly Entry[],
  effect: Effect,
  rank: number,
  grammar: Grammar,
): WrittenStatement[] {
  return entries.flatMap((entry) => {
    const written = effect === "allow" ? removable(entry) : entrySource(entry);
    return grammar(entry.value, effect).map((meaning) => ({
      effect,
      rank,
      form: "entry" as const,
      entry,
      ...written,
      ...meaning,
    }));
  });
}

/** Splits `Tool` or `Tool(content)`. Anything else is no entry. */
export function splitToolEntry(entry: string): { name: string; content?: string } | undefined {
  const [, name, content] = /^([^()]+)(?:\(([^]*)\))?$/.exec(entry) ?? [];
  if (name === undefined) return undefined;
  return content === undefined ? { name } : { name, content };
}

/** What some values of a key mean. */
export interface KnownValue {
  readonly values: readonly Scalar[];
  readonly means: (
    | Omit<WrittenStatement, keyof Written>
    | (SettingValue & Pick<Setting, "standing" | "isForOwnSandbox">)
  ) &
    Pick<Written, "caveat">;
  /** The value that the fix writes. Deleting the key would fall back to a default that may be wider. */
  readonly safe?: Scalar;
}

/** `value` is the node's value as the tool compares it. */
export function valueDeclarations(
  node: Node | undefined,
  table: readonly KnownValue[],
  value: Scalar | undefined = node?.value,
): Declaration[] {
  if (!node || value === undefined) return [];
  return table
    .filter(({ values }) => values.includes(value))
    .map(({ means, safe }) => ({
      ...(safe === undefined ? valueSource(node) : settable(node, safe)),
      ...means,
    }));
}

/** The entries of a list of folders. The fix removes an entry. */
export function folderSettings(list: Node | undefined): Setting[] {
  return entriesOf(list).map((entry) => ({
    setting: "folder",
    path: entry.value,
    ...removable(entry),
  }));
}
