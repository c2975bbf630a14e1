import {
  type CollectionShape,
  deletion,
  type Edit,
  endOfLine,
  insertion,
  type Layout,
  lineEndOf,
  type NewSlot,
  type Range,
  type ScalarShape,
  type Shape,
  type Slot,
  withItsLine,
} from "@agent-permissions/document";
import { INLINE_LAYOUT, writeKey, writeSlot } from "./syntax.js";

/** A `[header]` or a `key = value`. */
export interface Statement {
  readonly range: Range;
}

/** The whole file, or one inline table: the text in which statements follow one another. */
export interface Scope {
  readonly inline: boolean;
  readonly range: Range;
  readonly slots: Statement[];
}

/** Where a new member can be written: after this statement, behind these dotted keys. */
export interface Opening {
  readonly after: Statement | undefined;
  readonly keys: readonly string[];
}

export interface TableSlot extends Slot {
  /** Every statement that adds to the value. TOML lets them stand far apart. */
  readonly statements: Statement[];
}

/** A table, or an array of tables, put together from the statements that add to it. */
export class Table implements CollectionShape {
  readonly slots: TableSlot[] = [];
  readonly layout: Layout = {
    remove: (source, _table, indexes) => this.#remove(source, indexes),
    insert: (source, _table, _index, slots) => this.#insert(source, slots),
  };
  /** Missing while only deeper headers imply the table. */
  opening: Opening | undefined;
  readonly kind: "map" | "list";
  readonly range: Range;
  readonly scope: Scope;
  readonly path: readonly string[];
  readonly #byKey = new Map<string | number, TableSlot>();

  constructor(kind: Table["kind"], range: Range, scope: Scope, path: readonly string[] = []) {
    this.kind = kind;
    this.range = range;
    this.scope = scope;
    this.path = path;
  }

  /** Finds the slot for a key or an array position, or adds one that holds `make()`. */
  slot(key: ScalarShape | number, range: Range, make: () => Shape): TableSlot {
    const id = typeof key === "number" ? key : String(key.value);
    let slot = this.#byKey.get(id);
    if (!slot) {
      slot = {
        range,
        key: typeof key === "number" ? undefined : key,
        value: make(),
        statements: [],
      };
      this.#byKey.set(id, slot);
      this.slots.push(slot);
    }
    return slot;
  }

  #remove(source: string, indexes: readonly number[]): Edit[] {
    const doomed = new Set(indexes.flatMap((index) => this.slots[index]?.statements ?? []));
    if (!this.scope.inline)
      return [...doomed].map(({ range }) => deletion(withItsLine(source, range)));
    const positions = this.scope.slots.flatMap((slot, index) => (doomed.has(slot) ? [index] : []));
    return INLINE_LAYOUT.remove(source, this.scope, positions);
  }

  /** Order means nothing in a table, so members go wherever TOML lets them. */
  #insert(source: string, slots: readonly NewSlot[]): Edit[] {
    if (this.kind === "list") throw new TypeError("Cannot add to an array of tables.");
    const { after, keys = [] } = this.opening ?? {};
    const prefix = keys.map((key) => `${writeKey(key)}.`).join("");
    const written = slots.map((slot) => prefix + writeSlot(slot));
    if (this.scope.inline) {
      const last = this.scope.slots.at(-1);
      return last
        ? [insertion(last.range[1], `, ${written.join(", ")}`)]
        : INLINE_LAYOUT.insert(source, this.scope, 0, slots);
    }

    const lineEnd = lineEndOf(source);
    const lines = written.join(lineEnd);
    if (after) return [insertion(endOfLine(source, after.range[1]), lineEnd + lines)];
    if (this.opening) return [insertion(0, lines + lineEnd)];
    const header = `[${this.path.map(writeKey).join(".")}]`;
    return [insertion(source.length, ["", header, lines, ""].join(lineEnd))];
  }
}
