// The result of `diff`. It is printed as JSON as it stands, so docs/diff.md describes every field.
import { homedir } from "node:os";
import {
  type Change,
  compareProjects,
  comparisonOf,
  escapeControls,
  type Relation,
  relativePath,
  toolId,
} from "@agent-permissions/core";
import { LineIndex } from "@agent-permissions/document";
import { plain } from "../terminal.js";
import { type Exemption, newExemptions } from "./exemptions.js";
import type { NewFinding } from "./findings.js";
import type { Versions } from "./versions.js";

export interface ReportedChange extends Pick<Change, "relation" | "summary" | "witness"> {
  readonly tool?: string | undefined;
  readonly file: string;
  readonly line: number;
  /** The version in which that line is. What was taken away is only in the earlier one. */
  readonly side: "before" | "after";
}

export interface Report {
  readonly version: 1;
  readonly relation: Relation;
  readonly before: string;
  readonly after: string;
  readonly changes: readonly ReportedChange[];
  readonly exemptions: readonly Exemption[];
  /** Only where they decide the exit code. */
  readonly findings?: readonly NewFinding[] | undefined;
}

export function reportOn(versions: Versions): Report {
  const { top, sides } = versions;
  const [before, after] = sides;
  const { differences } = compareProjects(before, after, { project: top, home: homedir() });
  const changes = differences.map(
    ({ tool, path, file, range, relation, summary, witness }): ReportedChange => ({
      tool: toolId(tool),
      file: plain(relativePath(top, path)),
      line: file && range ? new LineIndex(file.text).position(range[0]).line : 1,
      side: file?.project === before.project ? "before" : "after",
      relation,
      summary: escapeControls(summary),
      witness,
    }),
  );
  const all = comparisonOf([...changes, ...unreadChanges(versions)]);
  return {
    version: 1,
    relation: all.relation,
    before: plain(before.name),
    after: plain(after.name),
    changes: all.differences,
    exemptions: newExemptions(versions),
  };
}

/**
 * Reports each submodule, link out of the tree and unreadable folder, unless it is known to be
 * unchanged.
 */
function unreadChanges({ sides: [before, after] }: Versions): ReportedChange[] {
  const paths = [
    ...[...after.unread].filter(
      ([path, stamp]) => stamp === undefined || stamp !== before.unread.get(path),
    ),
    ...[...before.unread].filter(([path, stamp]) => stamp === undefined && !after.unread.has(path)),
  ];
  return paths.map(([path]) => ({
    file: plain(path),
    line: 1,
    side: after.unread.has(path) ? "after" : "before",
    relation: "unknown",
    summary: "It may hold agent files, and what it holds cannot be read here.",
  }));
}
