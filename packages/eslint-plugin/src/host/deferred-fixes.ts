// ESLint copies a rule's fix at once, also in a run that never applies or prints it. Working out a
// skill's commands takes longer than checking the skill, so the processor adds such a fix to the
// message afterwards, as an object that is filled in when it is first read.
import { groupBy } from "@agent-permissions/core";
import type { Edit } from "@agent-permissions/document";
import type { Linter, Rule } from "eslint";

export interface DeferredFix {
  readonly ruleId: string;
  /** The start of its finding. The column counts from one, as a message's does. */
  readonly line: number;
  readonly column: number;
  readonly plan: () => Edit | undefined;
}

/** For a finding whose fix has become a part of another's. */
const NO_EDIT: Edit = { range: [0, 0], text: "" };

export function withDeferredFixes(
  messages: readonly Linter.LintMessage[],
  fixes: readonly DeferredFix[],
): Linter.LintMessage[] {
  const byPlace = groupBy(fixes, placeOf);
  return messages.map((message) => {
    const deferred = byPlace.get(placeOf(message))?.shift();
    return deferred ? { ...message, fix: lazyFix(deferred.plan) } : message;
  });
}

function placeOf({ ruleId, line, column }: DeferredFix | Linter.LintMessage): string {
  return `${line}:${column} ${ruleId ?? ""}`;
}

function lazyFix(plan: DeferredFix["plan"]): Rule.Fix {
  return {
    get range(): [number, number] {
      return [...(plan() ?? NO_EDIT).range];
    },
    get text() {
      return (plan() ?? NO_EDIT).text;
    },
  };
}
