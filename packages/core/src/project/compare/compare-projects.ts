// What has changed in authority between two versions of a tree of files.
import { dirname, join } from "node:path";
import { groupBy } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { isWithin } from "../../common/paths.js";
import type { Place } from "../../policy/call.js";
import { type Comparison, comparisonOf } from "../../policy/compare/difference.js";
import { TOOLS } from "../../tools/index.js";
import type { Tool } from "../../tools/tool.js";
import type { AgentFile } from "../agent-file.js";
import { type Change, onBothSides, type Version } from "./change.js";
import { type FilePair, isSkill, pairFiles, withRenames } from "./files.js";
import { withEditedRename, workflowChanges } from "./workflows.js";
import { workspaceChanges } from "./workspace.js";

/** `place.project` is the folder under which both versions show their files. */
export function compareProjects(before: Version, after: Version, place: Place): Comparison<Change> {
  const top = place.project;
  const projects = onBothSides([before, after], ({ project }) => project);
  const { pairs, unreadable } = pairFiles([before, after]);
  const isConfigured = memoize(({ markers = [] }: Tool) =>
    markers.some((marker) => projects.some((project) => project.has(join(top, marker)))),
  );
  const byFolder = groupBy(
    pairs.filter((pair) => !isWorkflow(pair)),
    ([earlier, later]) => {
      const file = later ?? earlier;
      return file ? workspaceOf(file, top, isConfigured) : top;
    },
  );
  const inWorkspaces = [...new Set([top, ...byFolder.keys()])].flatMap((folder) =>
    workspaceChanges(
      { place: { ...place, project: folder }, isTop: folder === top, projects },
      withRenames(byFolder.get(folder) ?? [], isSkill),
    ),
  );
  const inWorkflows = withEditedRename(withRenames(pairs.filter(isWorkflow), isWorkflow)).flatMap(
    (pair) => workflowChanges(pair, place),
  );
  const broken = new Set(unreadable.map(({ path }) => path));
  const others = [...inWorkspaces, ...inWorkflows].filter(
    ({ relation, path }) => relation !== "unknown" || !broken.has(path),
  );
  return comparisonOf(withoutRepeats([...unreadable, ...others]).sort(byPlace));
}

/** A plugin's skill is used in other projects, so it is judged apart from its repository's settings. */
function workspaceOf(file: AgentFile, top: string, isConfigured: (tool: Tool) => boolean): string {
  const { projectFolder } = file;
  if (projectFolder !== undefined && isWithin(top, projectFolder)) return projectFolder;
  const standsApart =
    !file.isOfKind("skills") || file.readers.some(({ tool }) => isConfigured(tool));
  return standsApart ? dirname(file.path) : top;
}

function isWorkflow(pair: FilePair): boolean {
  return pair.some((file) => file?.isOfKind("workflows"));
}

/** Several tools, and several ways of looking, may find the same change. The clearest one stays. */
function withoutRepeats(changes: readonly Change[]): Change[] {
  // Much that is said of a workflow's step has no place but the step.
  const keyOf = ({ relation, path, range, summary, tool }: Change): string =>
    [relation, path, range?.[1], range && TOOLS.includes(tool) ? "" : summary].join("\0");
  return [...groupBy(changes, keyOf).values()].map(
    (own) => own.find(({ witness }) => witness) ?? own[0],
  );
}

function byPlace(one: Change, other: Change): number {
  if (one.path !== other.path) return one.path < other.path ? -1 : 1;
  return (one.range?.[0] ?? 0) - (other.range?.[0] ?? 0);
}
