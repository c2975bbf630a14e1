// ESLint's way of applying fixes, so that both leave the same bytes.
import { AgentFile, quote, workflowOf } from "@agent-permissions/core";
import { applyEdits, byRange, type Edit } from "@agent-permissions/document";
import type { Problem } from "@agent-permissions/eslint-plugin/engine";
import { plain } from "../terminal.js";
import { check, type ScanConfig } from "./check.js";
import { type FileResult, isFatal } from "./result.js";

export interface Fixes {
  readonly resolved: readonly Problem[];
  /** The file's agents run where nobody can answer a prompt. */
  readonly isUnattended: boolean;
  /** The agents that a stranger could start before, and no longer can. Safe to print. */
  readonly closedBots: readonly string[];
}

const MAX_PASSES = 10;

/** Fixes the text of a checked file, and tells what is resolved and what is left. Nothing is written. */
export function fix(
  file: AgentFile,
  found: FileResult,
  config: ScanConfig,
): { text: string; left: FileResult; fixes: Fixes } {
  const { path, project, settings } = file;
  let [fixed, left] = [file, found];
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const edits = apart(left.messages.flatMap(({ problem }) => problem?.fix() ?? []));
    if (edits.length === 0) break;
    fixed = new AgentFile({ path, text: applyEdits(fixed.text, edits), project, settings });
    left = check(fixed, config);
  }
  const keyOf = ({ rule, content }: Problem): string => `${rule.id} ${content}`;
  const remaining = new Set(problemsOf(left).map(keyOf));
  const resolved = problemsOf(found).filter(
    (each) => each.isFixable && !remaining.has(keyOf(each)),
  );
  const isUnattended = file.isOfKind("workflows");
  const closedBots = isUnattended && !left.messages.some(isFatal) ? botsClosedBy(file, fixed) : [];
  return { text: fixed.text, left, fixes: { resolved, isUnattended, closedBots } };
}

/** No fix adds or removes an agent's step, so the steps before and after match by index. */
function botsClosedBy(before: AgentFile, after: AgentFile): string[] {
  const later = workflowOf(after).agentSteps;
  return workflowOf(before)
    .agentSteps.filter(
      ({ access }, index) => access.openOn.length > 0 && later[index]?.access.openOn.length === 0,
    )
    .map(({ agent, step }) => {
      // For an agent in a reusable workflow, this is the job that calls it.
      const job = step.job.chain.find(({ run }) => run.file === before) ?? step.job;
      return plain(`${agent.name} in the job ${quote(job.id)}`);
    });
}

function problemsOf({ messages }: FileResult): Problem[] {
  return messages.flatMap(({ problem }) => problem ?? []);
}

/** Of edits that overlap or touch, the first is made and the others wait for the next pass. */
function apart(edits: readonly Edit[]): Edit[] {
  const chosen: Edit[] = [];
  for (const edit of edits.toSorted(byRange)) {
    if (edit.range[0] > (chosen.at(-1)?.range[1] ?? -1)) chosen.push(edit);
  }
  return chosen;
}
