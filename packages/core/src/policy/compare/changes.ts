// Which statements differ between two policies.
import type { Range } from "@agent-permissions/document";
import { firstIndex, groupBy, unmatched } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { outranks } from "../decide.js";
import { scopeText } from "../scope.js";
import type { Statement, Verdict } from "../statement.js";
import type { Value } from "./edits.js";
import { mayOverlap } from "./explore.js";

const WIDTHS: Readonly<Record<Verdict, number>> = { deny: 0, ask: 1, unknown: 2, allow: 3 };

/** How much a statement lets through. Whatever is unknown may turn out allowed. */
export function widthOf({ effect, leavesSandbox }: Statement): number {
  return WIDTHS[effect] + (effect === "allow" && leavesSandbox ? 1 : 0);
}

/** Holds neither its place nor its rank, so a statement that has moved is still the same one. */
const keyOf = memoize((statement: Statement): string => {
  const { effect, scope, form, tool, agent, isPartial, answersPrompts, subject } = statement;
  const flags = [effect, form, tool, agent, isPartial, answersPrompts];
  // A subject is cut short, and names no more than the key of a long value.
  const { file, range } = statement;
  const written =
    effect === "unknown" && range ? file?.text.slice(...range).replace(/\s/g, "") : "";
  return JSON.stringify([...flags, scopeText(scope), scope, subject, written]);
});

export interface Changes {
  /** The statements that only the later policy has. */
  readonly added: readonly Statement[];
  /** The statements that only the earlier policy has. */
  readonly removed: readonly Statement[];
  /** Those of either policy beside which a value has changed that may be a condition of theirs. */
  readonly touched: ReadonlySet<Statement>;
  /** The changed values that no added or removed statement is read from. */
  readonly loose: readonly Value[];
}

export function changesBetween(
  before: readonly Statement[],
  after: readonly Statement[],
  edited: readonly Value[],
): Changes {
  const [added, removed] = [unmatched(after, before, keyOf), unmatched(before, after, keyOf)];
  const entries = groupBy(
    [...added, ...removed]
      .filter(({ form }) => form === "entry")
      .sort((a, b) => startOf(a) - startOf(b)),
    ({ file }) => file,
  );
  const isRead = ({ file, range }: Value): boolean => {
    const own = entries.get(file) ?? [];
    const next = own[firstIndex(own, (each) => startOf(each) >= range[0])];
    return next !== undefined && startsIn(next, range);
  };
  // One text may hold a whole list. If it has only gained an entry, none has left the earlier text.
  const slotOf = ({ file, path }: Value): string => [file.path, ...path].join("\0");
  const slots = new Set(edited.filter((each) => !each.isItem && isRead(each)).map(slotOf));
  // An empty list that has got entries says no more than those entries do.
  const filled = new Set(edited.filter((each) => each.isItem && isRead(each)).map(slotOf));
  const isExplained = (value: Value): boolean =>
    isRead(value) ||
    slots.has(slotOf(value)) ||
    (value.text === "" && !value.isItem && filled.has(slotOf(value)));
  const loose = edited.filter((each) => !isExplained(each));
  const holders = groupBy(loose, ({ file }) => file);
  const isTouched = (statement: Statement): boolean =>
    statement.file !== undefined &&
    holders.get(statement.file)?.some(({ holder }) => startsIn(statement, holder)) === true;
  const all = [...before, ...after];
  const keys = new Set(all.filter(isTouched).map(keyOf));
  return { added, removed, loose, touched: new Set(all.filter((each) => keys.has(keyOf(each)))) };
}

function startOf({ range }: Statement): number {
  return range?.[0] ?? -1;
}

function startsIn({ range }: Statement, [start, end]: Range): boolean {
  return range !== undefined && start <= range[0] && range[0] < end;
}

/** A statement of the later policy, and a stricter one of the earlier policy that it may displace. */
export type Pair = readonly [wider: Statement, stricter: Statement];

/** A statement that both policies have. */
export interface Kept {
  readonly then: Statement;
  readonly now: Statement;
}

export function keptStatements(before: readonly Statement[], after: readonly Statement[]): Kept[] {
  const earlier = groupBy(before, keyOf);
  return after.flatMap((now) => {
    const then = earlier.get(keyOf(now))?.shift();
    return then ? { now, then } : [];
  });
}

/** The pairs in which the wider statement has come to rank higher. */
export function reorderedPairs(kept: readonly Kept[]): Pair[] {
  if (kept.every(({ now, then }) => now.rank === then.rank)) return [];
  const strict = kept.filter(({ now }) => now.effect !== "allow");
  return kept.flatMap((one) =>
    strict
      .filter(
        (other) =>
          outranks(one.now, other.now) &&
          !outranks(one.then, other.then) &&
          widthOf(one.now) > widthOf(other.now) &&
          mayOverlap(one.now.scope, other.now.scope),
      )
      .map((other): Pair => [one.now, other.then]),
  );
}

/** Leaves out the entries that repeat an earlier one at the same rank. */
export function distinct(statements: readonly Statement[]): Statement[] {
  const isEntry = ({ form, isPartial }: Statement): boolean => form === "entry" && !isPartial;
  const groups = groupBy(statements, (each) =>
    isEntry(each) ? `${keyOf(each)} ${each.rank}` : each,
  );
  return [...groups.values()].map(([first]) => first);
}
