// Pairs the agent files of two versions.
import { ParseError } from "@agent-permissions/document";
import { groupBy } from "../../common/collections.js";
import { quote } from "../../common/plain-text.js";
import type { SourceFile } from "../../common/source-file.js";
import type { AgentFile } from "../agent-file.js";
import { readersAt } from "../named-files.js";
import { type Change, onBothSides, type Sides, SIDES, type Version } from "./change.js";

/** A side is missing for a file that is new or gone. */
export type FilePair = Sides<AgentFile | undefined>;

/** A checkout may change the ends of lines. */
function contentOf({ text }: SourceFile): string {
  return text.replaceAll("\r\n", "\n");
}

export function isChanged([before, after]: Sides<SourceFile | undefined>): boolean {
  if (!before || after?.path !== before.path) return true;
  return before.text !== after.text && contentOf(before) !== contentOf(after);
}

export function differ(before: readonly SourceFile[], after: readonly SourceFile[]): boolean {
  return (
    before.length !== after.length || before.some((file, index) => isChanged([file, after[index]]))
  );
}

export function isSkill(pair: FilePair): boolean {
  return pair.some((file) => file?.isOfKind("skills"));
}

/** The restrictions of a skill or a subagent come and go with it, and are then no change of their own. */
export function withoutOwnLimits([before, after]: FilePair, changes: readonly Change[]): Change[] {
  return changes.filter(({ relation }) => (relation === "narrower" ? before : after));
}

/** The files that can be read on both sides, and a change for each other one that may have changed. */
export function pairFiles(versions: Sides<Version>): { pairs: FilePair[]; unreadable: Change[] } {
  const listed = onBothSides(versions, ({ paths }) => new Set(paths));
  const pairs: FilePair[] = [];
  const unreadable: Change[] = [];
  for (const path of [...new Set([...listed[0], ...listed[1]])].sort()) {
    // One side may not list a second way to a linked file, or may lack the manifest that names a file.
    const readers = onBothSides(versions, ({ project }) => readersAt(path, project));
    const tool = readers.flat()[0]?.tool;
    if (!tool) continue;
    const pair = onBothSides(SIDES, (side) =>
      readers[side].length > 0 ? versions[side].project.file(path) : undefined,
    );
    if (pair.some((file) => file?.holdsCredentials)) {
      const summary = "The file has changed. It holds credentials, so it is not compared.";
      if (isChanged(pair)) unreadable.push({ relation: "unknown", summary, tool, path });
      continue;
    }
    const isLost = pair.some((file, side) => !file && listed[side]?.has(path));
    if (isLost) {
      const summary =
        "The file is too large, unreadable or not a regular file, so it cannot be compared.";
      unreadable.push({ relation: "unknown", summary, tool, path });
      continue;
    }
    const broken = isChanged(pair) ? pair.toReversed().flatMap((file) => faultOf(file) ?? []) : [];
    if (broken[0]) unreadable.push({ relation: "unknown", tool, path, ...broken[0] });
    // Whatever a mended file grants is shown as new.
    if (broken.length === 0) pairs.push(pair);
    else if (pair[1] && !faultOf(pair[1])) pairs.push([undefined, pair[1]]);
  }
  return { pairs, unreadable };
}

export function faultOf(
  file: AgentFile | undefined,
): Pick<Change, "file" | "range" | "summary"> | undefined {
  try {
    file?.parse();
    // Reading may pass a limit that parsing does not.
    if (file && !file.isOfKind("workflows")) file.read();
    return undefined;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const summary = `The file cannot be parsed, so it cannot be compared: ${quote(error.message.trim())}`;
    return { file, range: [error.index, error.index], summary };
  }
}

/** Joins a file that is gone with a new one of the same kind that has the same text, but for its name. */
export function withRenames(
  pairs: readonly FilePair[],
  isMovable: (pair: FilePair) => boolean,
): FilePair[] {
  // A skill's name goes with its folder.
  const keyOf = (file: SourceFile): string => contentOf(file).replace(/^name:.*/m, "");
  const gone = groupBy(
    pairs.flatMap((pair) => (pair[0] && !pair[1] && isMovable(pair) ? pair[0] : [])),
    keyOf,
  );
  const joined = pairs.map((pair): FilePair =>
    !pair[0] && pair[1] && isMovable(pair) ? [gone.get(keyOf(pair[1]))?.pop(), pair[1]] : pair,
  );
  const moved = new Set(joined.flatMap(([before, after]) => (after ? before : [])));
  return joined.filter(([before, after]) => after ?? !moved.has(before));
}
