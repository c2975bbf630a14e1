import { type AgentFile, escapeControls } from "@agent-permissions/core";
import {
  applyEdits,
  type Change,
  combine,
  type Container,
  type Edit,
  editsOf,
  hull,
  isRemoval,
  overlaps,
  type Range,
} from "@agent-permissions/document";
import type { Finding } from "./rule.js";

export interface SuggestedEdit {
  readonly description: string;
  readonly edit: Edit;
}

/** ESLint stops after ten passes, and some of them may be needed for what a fix uncovers. */
const MAX_PASSES_PER_LIST = 4;

interface Fixable {
  readonly finding: Finding;
  readonly change: Change;
  readonly edits: readonly Edit[];
}

/** The autofix of each finding that has one. `findings` are in the order of the file. */
export function planFixes(file: AgentFile, findings: readonly Finding[]): Map<Finding, Edit> {
  const fixes = new Map<Finding, Edit>();
  const lists = new Map<Container, Fixable[]>();
  for (const finding of findings) {
    const change = finding.fix;
    const edits = change ? editsOf(change) : [];
    if (!change || edits.length === 0 || touchesAliased(file, edits)) continue;
    if (isRemoval(change)) {
      const list = lists.get(change.container) ?? [];
      list.push({ finding, change, edits });
      lists.set(change.container, list);
    } else {
      fixes.set(finding, joinEdits(file.text, edits));
    }
  }
  for (const list of lists.values()) {
    for (const [finding, fix] of planRemovals(file.text, list)) fixes.set(finding, fix);
  }
  return fixes;
}

/**
 * Removals from one list must not be applied side by side: each was worked out with the others still
 * there. A few are made to overlap, so that ESLint takes one in each pass and an editor's quick fix
 * touches one entry. Of more, the first removes them all.
 */
function planRemovals(text: string, list: readonly Fixable[]): [Finding, Edit][] {
  const span = hull(list.flatMap(({ edits }) => edits.map(({ range }) => range)));
  return list.map(({ finding, edits }, index) => {
    if (list.length <= MAX_PASSES_PER_LIST) return [finding, joinEdits(text, edits, span)];
    if (index > 0) return [finding, joinEdits(text, edits)];
    // One character more, so that it sorts before the others and they are the ones left out.
    const before: Range = [Math.max(0, span[0] - 1), span[1]];
    return [finding, joinEdits(text, combine(list.map(({ change }) => change)), before)];
  });
}

export function suggestedEdits(file: AgentFile, { fix, suggestions }: Finding): SuggestedEdit[] {
  const description = "Change the anchored value, and with it every alias of it.";
  const throughAlias =
    fix && file.document.aliased.length > 0 && touchesAliased(file, editsOf(fix));
  return [...(throughAlias ? [{ description, change: fix }] : []), ...(suggestions?.() ?? [])]
    .map((suggestion) => ({ ...suggestion, edits: editsOf(suggestion.change) }))
    .filter(({ edits }) => edits.length > 0 && !removesAnchor(file, edits))
    .map((suggestion) => ({
      description: escapeControls(suggestion.description),
      edit: joinEdits(file.text, suggestion.edits),
    }));
}

/** An aliased value may also stand in a deny list, where the same edit would widen access. */
function touchesAliased({ document }: AgentFile, edits: readonly Edit[]): boolean {
  return document.aliased.some(([start, end]) =>
    edits.some(({ range }) => overlaps(range, [start, range[0] === range[1] ? end + 1 : end])),
  );
}

function removesAnchor({ document }: AgentFile, edits: readonly Edit[]): boolean {
  return document.aliased.some(([start]) =>
    edits.some(({ range }) => overlaps(range, [start, start + 1])),
  );
}

/** One edit that makes all of `edits`, and covers at least `span`. */
function joinEdits(text: string, edits: readonly Edit[], span?: Range): Edit {
  const range = hull([...edits.map((edit) => edit.range), ...(span ? [span] : [])]);
  return { range, text: applyEdits(text, edits, range) };
}
