// The disable comments, accepted findings and config changes that the later version adds. They hide no change.
import { dirname } from "node:path";
import {
  ACCEPTED_FILE,
  AcceptedFileError,
  AcceptedList,
  quote,
  relativePath,
  sortedJson,
  unmatched,
} from "@agent-permissions/core";
import { LineIndex, unlessBroken } from "@agent-permissions/document";
import { CONFIG_FILE, directivesOf, RULE_PREFIX } from "@agent-permissions/eslint-plugin/engine";
import { plain } from "../terminal.js";
import type { NamedVersion, Versions } from "./versions.js";

export interface Exemption {
  readonly kind: "comment" | "accepted" | "config";
  readonly file: string;
  readonly line: number;
  readonly summary: string;
}

interface Keyed extends Exemption {
  /**
   * Identifies an exemption. It holds no position, so one that has only moved does not count as
   * new.
   */
  readonly key: string;
}

export function newExemptions({ top, sides: [before, after] }: Versions): Exemption[] {
  const textIn = ({ project }: NamedVersion, path: string): string | undefined =>
    project.file(path)?.text;
  const commented = after.paths.filter(
    (path) =>
      textIn(after, path)?.includes("eslint") && textIn(after, path) !== textIn(before, path),
  );
  const folders = new Set([top, ...after.paths.map((path) => dirname(path))]);
  const nearest = (name: string): string[] => [
    ...new Set([...folders].flatMap((folder) => after.project.findUp(folder, name) ?? [])),
  ];
  const [lists, configs] = [nearest(ACCEPTED_FILE), nearest(CONFIG_FILE)];
  const exemptionsIn = (version: NamedVersion): Keyed[] => [
    ...commented.flatMap((path) => commentsIn(version, path, top)),
    ...lists.flatMap((path) => acceptedIn(version, path, top)),
    ...configs.map((path): Keyed => ({
      kind: "config",
      file: relativePath(top, path),
      line: 1,
      summary:
        "The config is new or has changed. This comparison does not use it, and later ones will.",
      key: path + (textIn(version, path) ?? ""),
    })),
  ];
  return unmatched(exemptionsIn(after), exemptionsIn(before), ({ key }) => key).map(
    ({ kind, file, line, summary }) => ({ kind, file: plain(file), line, summary }),
  );
}

function commentsIn({ project }: NamedVersion, path: string, top: string): Keyed[] {
  const file = project.file(path);
  if (!file) return [];
  const lines = new LineIndex(file.text);
  return (unlessBroken(() => directivesOf(file)) ?? [])
    .filter(({ label }) => label === "eslint" || label.startsWith("eslint-disable"))
    .filter(({ value }) => value.trim() === "" || value.includes(RULE_PREFIX))
    .map(({ comment, label, value }) => ({
      kind: "comment",
      file: relativePath(top, path),
      line: lines.position(comment.range[0]).line,
      summary: `The comment ${quote(comment.value.trim())} is new.`,
      key: [path, label, value].join("\0"),
    }));
}

function acceptedIn({ project }: NamedVersion, path: string, top: string): Keyed[] {
  const where = { kind: "accepted", file: relativePath(top, path) } as const;
  const text = project.file(path)?.text ?? "";
  try {
    const list = project.has(path) ? AcceptedList.nearest(project, dirname(path)) : undefined;
    const lines = new LineIndex(text);
    return (list?.entries ?? []).map(({ label, reason, ...entry }) => ({
      ...where,
      line: lines.position(Math.max(text.indexOf(entry.digest), 0)).line,
      summary: `${quote(entry.rule)} is now accepted for ${quote(label.replace(/^`([^`]*)`$/, "$1"))} in ${quote(entry.file)}, with the reason ${quote(reason)}.`,
      key: path + sortedJson(entry),
    }));
  } catch (error) {
    if (!(error instanceof AcceptedFileError)) throw error;
    return [{ ...where, line: 1, summary: `The file ${error.fault}`, key: path + text }];
  }
}
