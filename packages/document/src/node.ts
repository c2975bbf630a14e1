import type { Container, Removal } from "./change.js";
import type { CollectionShape, NewSlot, Scalar, Shape, Slot } from "./shape.js";
import { type Edit, nestText, type Range, type Text } from "./text.js";

/**
 * A value of a JSON, TOML or YAML file. Asking a node for what it is not (the members of a string,
 * say) gives an empty answer, so a reader needs no shape checks. Ranges and edits are in file offsets.
 *
 * Children are made on demand, so a YAML alias is followed but never expanded.
 */
export class Node {
  readonly parent: Node | undefined;
  /** The position among the parent's items, or among its members as written. */
  readonly index: number;
  readonly #slot: Slot;
  readonly #source: Text;
  #children: readonly Node[] | undefined;
  #written: readonly Node[] | undefined;
  #byName: Map<string, Node> | undefined;
  #path: readonly string[] | undefined;
  #container: Container | undefined;
  #text: Text | undefined;

  constructor(source: Text, slot: Slot, parent?: Node, index = 0) {
    this.#source = source;
    this.#slot = slot;
    this.parent = parent;
    this.index = index;
  }

  /** A node that no collection holds. */
  static of(source: Text, shape: Shape): Node {
    return new Node(source, { range: shape.range, value: shape });
  }

  get kind(): Shape["kind"] {
    return this.#slot.value.kind;
  }

  get range(): Range {
    return this.#source.locate(this.#slot.value.range);
  }

  /** The range of the whole member, key included, or of the whole list item. */
  get slotRange(): Range {
    return this.#source.locate(this.#slot.range);
  }

  /** The key of a map member, as a node of its own. */
  get key(): Node | undefined {
    const { key } = this.#slot;
    return key && Node.of(this.#source, key);
  }

  /** The key of a map member, and "" for any other node. */
  get name(): string {
    const { key } = this.#slot;
    return key ? String(key.value) : "";
  }

  /** The keys that lead here from the root. List positions are left out. */
  get path(): readonly string[] {
    if (this.#path) return this.#path;
    const above = this.parent?.path ?? [];
    return (this.#path = this.#slot.key ? [...above, this.name] : above);
  }

  get value(): Scalar | undefined {
    const shape = this.#slot.value;
    return shape.kind === "scalar" ? shape.value : undefined;
  }

  get string(): string | undefined {
    const { value } = this;
    return typeof value === "string" ? value : undefined;
  }

  /** A string's characters, mapped to the file. */
  get text(): Text | undefined {
    const shape = this.#slot.value;
    if (shape.kind !== "scalar" || typeof shape.value !== "string") return undefined;
    return (this.#text ??= nestText(this.#source, shape.style.decode(this.#source.value, shape)));
  }

  get items(): readonly Node[] {
    return this.kind === "list" ? this.#slots() : [];
  }

  /** A map's members as a loader sees them: a repeated key has its first place and last value. */
  get members(): Node[] {
    return this.kind === "map" ? [...this.#named().values()] : [];
  }

  /** A map's members as written, repeated keys included. Those that it merges in come first. */
  get writtenMembers(): readonly Node[] {
    return this.kind === "map" ? (this.#written ??= this.#withMerged()) : [];
  }

  get(...names: readonly string[]): Node | undefined {
    return names.reduce<Node | undefined>(
      (node, name) => (node?.kind === "map" ? node.#named().get(name) : undefined),
      this,
    );
  }

  /** Replaces a scalar, keeping its quotes. */
  set(value: Scalar): Edit[] {
    const shape = this.#slot.value;
    if (shape.kind !== "scalar") throw new TypeError(`Cannot set the value of a ${shape.kind}.`);
    return this.#source.edit(shape.style.replace(this.#source.value, shape, value));
  }

  /** Replaces a scalar with a map on one line, which is both JSON and YAML. */
  setMap(members: Readonly<Record<string, Scalar>>): Edit[] {
    const pairs = Object.entries(members).map((pair) =>
      pair.map((each) => JSON.stringify(each)).join(": "),
    );
    return this.#source.edit([{ range: this.#slot.value.range, text: `{ ${pairs.join(", ")} }` }]);
  }

  /** Adds items to a list, or members to a map: at the end, or before `index`. */
  insert(slots: readonly NewSlot[], index: number = this.#slots().length): Edit[] {
    const shape = this.#collection();
    const { value: source } = this.#source;
    // New items are quoted as the one before them is.
    const before = shape.kind === "list" ? shape.slots[index - 1] : undefined;
    const quote = before && /["']/.exec(source.charAt(before.value.range[0]))?.[0];
    const added = slots.map((slot) => ({ ...slot, quote }));
    return this.#source.edit(shape.layout.insert(source, shape, index, added));
  }

  /** Removes this item or member. Earlier members of the same name go too, or they would take over. */
  remove(): Removal {
    const { parent } = this;
    if (!parent) throw new TypeError("Cannot remove the root.");
    const written = parent.writtenMembers;
    const repeats = written.length > parent.#named().size;
    const removed = repeats ? parent.#slots().filter(({ name }) => name === this.name) : [this];
    return { container: parent.container, indexes: removed.map(({ index }) => index) };
  }

  /** Removes this collection's items or written members by position. */
  get container(): Container {
    const shape = this.#collection();
    return (this.#container ??= {
      remove: (indexes) =>
        this.#source.edit(shape.layout.remove(this.#source.value, shape, indexes)),
    });
  }

  #collection(): CollectionShape {
    const shape = this.#slot.value;
    if (shape.kind === "scalar") throw new TypeError("A scalar has no items or members.");
    return shape;
  }

  #slots(): readonly Node[] {
    return (this.#children ??= this.#collection().slots.map(
      (slot, index) => new Node(this.#source, slot, this, index),
    ));
  }

  #withMerged(): readonly Node[] {
    const own = this.#slots();
    const merges = own.filter((member) => member.#slot.merges);
    if (merges.length === 0) return own;
    // Of several merged maps the first wins, so it has to come last.
    const maps = merges.flatMap((member) => [member, ...member.items]).reverse();
    return [
      ...maps.flatMap((map) => map.writtenMembers),
      ...own.filter((member) => !member.#slot.merges),
    ];
  }

  #named(): Map<string, Node> {
    if (!this.#byName) {
      const byName = new Map<string, Node>();
      for (const member of this.writtenMembers) byName.set(member.name, member);
      this.#byName = byName;
    }
    return this.#byName;
  }
}
