// What has changed between two lockfiles, in words.
import {
  escapeControls,
  type RecordedTool,
  type ServerRecord,
  sortedJson,
} from "@agent-permissions/core";
import { count } from "../terminal.js";
import type { Update } from "./take.js";

const EXCERPT_LENGTH = 300;
const LEAD_LENGTH = 40;

const FIELDS = {
  title: "title reworded",
  description: "description reworded",
  inputSchema: "input schema changed",
  outputSchema: "output schema changed",
  annotations: "annotations changed",
} as const;

/** Describes the changes. The list is empty if there are none. */
export function driftOf({ before, after, upgraded }: Update): string[] {
  return namesIn(before.files, after.files).flatMap((file) => {
    const [was, is] = [before.files.get(file), after.files.get(file)];
    return namesIn(was, is).flatMap((name) =>
      serverDrift(`${name} (${file})`, upgraded, was?.get(name), is?.get(name)).map(escapeControls),
    );
  });
}

function namesIn(...maps: readonly (ReadonlyMap<string, unknown> | undefined)[]): string[] {
  return [...new Set(maps.flatMap((map) => [...(map?.keys() ?? [])]))].sort();
}

function serverDrift(
  label: string,
  upgraded: Update["upgraded"],
  was?: ServerRecord,
  is?: ServerRecord,
): string[] {
  if (!is) return [`${label}: removed`];
  const [old, current] = [toolsByName(was), toolsByName(is)];
  const changes = [
    ...(was && was.launch !== is.launch && !upgraded.has(was) ? ["~ launch changed"] : []),
    ...namesIn(old, current).flatMap((name) => toolDrift(name, old.get(name), current.get(name))),
  ].map((line) => `  ${line}`);
  if (!was) return [`${label}: added, with ${count(is.tools.length, "tool")}`, ...changes];
  return changes.length > 0 ? [`${label}:`, ...changes] : [];
}

/** A server may list two tools under one name. Both are kept, so that a change to either shows. */
function toolsByName(record: ServerRecord | undefined): Map<string, RecordedTool> {
  const tools = new Map<string, RecordedTool>();
  for (const [index, tool] of (record?.tools ?? []).entries()) {
    tools.set(
      tools.has(tool.name) ? `${tool.name} (again, as number ${index + 1})` : tool.name,
      tool,
    );
  }
  return tools;
}

function toolDrift(name: string, was?: RecordedTool, is?: RecordedTool): string[] {
  if (!was || !is) return [was ? `- ${name}: removed` : `+ ${name}: added`];
  return (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).flatMap((field) => {
    const [old, current] = [sortedJson(was[field] ?? null), sortedJson(is[field] ?? null)];
    if (old === current) return [];
    let shared = 0;
    while (old[shared] === current[shared]) shared++;
    const from = Math.max(0, shared - LEAD_LENGTH);
    return [
      `~ ${name}: ${FIELDS[field]}`,
      `    was: ${excerpt(old, from)}`,
      `    now: ${excerpt(current, from)}`,
    ];
  });
}

function excerpt(text: string, from: number): string {
  const to = from + EXCERPT_LENGTH;
  return `${from > 0 ? "…" : ""}${text.slice(from, to)}${to < text.length ? "…" : ""}`;
}
