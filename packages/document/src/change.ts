import type { Edit } from "./text.js";

/** Entries that share separators, so that how one is removed depends on which others go with it. */
export interface Container {
  /** `indexes` are ascending and distinct. The edits are in file offsets. */
  remove(indexes: readonly number[]): Edit[];
  /** The removals must all be made in one pass, since another fix of that pass withdraws them. */
  readonly isAtOnce?: boolean;
}

export interface Removal {
  readonly container: Container;
  readonly indexes: readonly number[];
}

/** A change to a file. A removal stays abstract so that several can be carried out together. */
export type Change = readonly Edit[] | Removal;

export function isRemoval(change: Change): change is Removal {
  return "container" in change;
}

export function editsOf(change: Change): readonly Edit[] {
  return isRemoval(change) ? change.container.remove(change.indexes) : change;
}

/** Joins the removals that share a container into one each. */
export function joinRemovals(removals: readonly Removal[]): Removal[] {
  const joined = new Map<Container, Set<number>>();
  for (const { container, indexes } of removals) {
    const all = joined.get(container) ?? new Set();
    for (const index of indexes) all.add(index);
    joined.set(container, all);
  }
  return [...joined].map(([container, all]) => ({
    container,
    indexes: [...all].sort((a, b) => a - b),
  }));
}

/** The edits that make all of `changes` at once. */
export function combine(changes: readonly Change[]): Edit[] {
  const replacements = changes.filter((change) => !isRemoval(change));
  return [...replacements, ...joinRemovals(changes.filter(isRemoval))].flatMap(editsOf);
}
