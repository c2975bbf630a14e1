// Finds the statements that never decide a call, because one of higher rank matches all their
// calls.
import { LimitError } from "@agent-permissions/document";
import { groupBy } from "../common/collections.js";
import { outranks } from "./decide.js";
import { type Declaration, isStatement, type StartedCommand } from "./declaration.js";
import { includes, type Scope, scopeText } from "./scope.js";
import type { Statement } from "./statement.js";

/** A limit for hostile input. Real files need a few thousand comparisons. */
const MAX_COMPARISONS = 2_000_000;

/** Finds, for any statement, one of `rivals` that outranks it on every call that it matches. */
export function overruler<Rival extends Statement>(
  rivals: readonly Rival[],
): (statement: Statement) => Rival | undefined {
  const byHead = groupBy(
    rivals.filter(
      ({ standing, isPartial, answersPrompts }) =>
        standing !== "ignored" && !isPartial && !answersPrompts,
    ),
    ({ scope }) => headOf(scope),
  );
  const lengths = new Set([...byHead.keys()].map(({ length }) => length));
  let comparisons = 0;
  return (statement) => {
    const text = `${scopeText(statement.scope)} `;
    for (const length of lengths) {
      const candidates = length <= text.length ? (byHead.get(text.slice(0, length)) ?? []) : [];
      comparisons += candidates.length + 1;
      if (comparisons > MAX_COMPARISONS) {
        throw new LimitError(`Its patterns overlap in more than ${MAX_COMPARISONS} pairs`, "", 0);
      }
      const rival = candidates.find((each) => overrules(each, statement));
      if (rival) return rival;
    }
    return undefined;
  };
}

function overrules(rival: Statement, statement: Statement): boolean {
  return (
    outranks(rival, statement) &&
    !(statement.answersPrompts && rival.effect === "ask") &&
    rival.agent === statement.agent &&
    (!rival.standing || rival.standing === statement.standing) &&
    (rival.tool === undefined || rival.tool === statement.tool) &&
    (rival.exceptTool === undefined || rival.exceptTool !== statement.tool) &&
    includes(rival.scope, statement.scope)
  );
}

/**
 * The fixed start of a scope's text, before any wildcard. Every scope that it includes starts the
 * same way, so an index on this avoids comparing all pairs.
 */
function headOf(scope: Scope): string {
  const text = scopeText(scope);
  if (scope.kind === "any" || text.startsWith("regex ") || scope.kind === "fetch") return "";
  if (text === "shell *" || text.endsWith(" /**")) return "";
  return text.replace(/\/?[*?[{][^]*/, "");
}

export function isRestriction({ effect }: Statement): boolean {
  return effect === "ask" || effect === "deny";
}

/** Whether it is a deny or an ask that the tool applies. An ignored one is reported separately. */
export function isLiveRestriction(item: Declaration | StartedCommand): boolean {
  return isStatement(item) && isRestriction(item) && item.standing !== "ignored";
}

/**
 * Drops each allow that a deny or an ask cancels, from these statements or from `beside`. An allow
 * of commands that is only partly cancelled gets a `stillAsks` test for the cancelled lines.
 */
export function inForce<Written extends Statement>(
  statements: readonly Written[],
  beside: readonly Statement[] = [],
): Written[] {
  const restrictions = [...statements, ...beside].filter(isRestriction);
  if (restrictions.length === 0) return [...statements];
  const overrulerOf = overruler(restrictions);
  return statements.flatMap((statement) => {
    const { effect, form, standing, scope } = statement;
    if (effect !== "allow" || form !== "entry" || standing === "ignored") return statement;
    if (overrulerOf(statement)) return [];
    if (scope.kind !== "shell" || !scope.commands) return statement;
    const stillAsks = (line: string): boolean =>
      statement.stillAsks?.(line) === true ||
      overrulerOf({ ...statement, scope: { kind: "shell", commands: { wildcard: line } } }) !==
        undefined;
    return { ...statement, stillAsks };
  });
}
