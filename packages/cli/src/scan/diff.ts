import { redact, shorten } from "@agent-permissions/core";
import { structuredPatch } from "diff";
import { escapeLine, paint } from "../terminal.js";

const MAX_LINE_LENGTH = 2000;
/** Finding the differences takes time quadratic in their number. */
const MAX_CHANGED_LINES = 2000;
/** What marks a value as a secret may follow it on another line, as after a closing quote. */
const LINES_AFTER = 10;

/** A unified diff. It has no context lines, since those could show anything in the file. */
export function diffOf(name: string, before: string, after: string): string {
  const header = [`--- a/${name}`, `+++ b/${name}`].map((line) => paint("bold", line));
  const options = { context: 0, maxEditLength: MAX_CHANGED_LINES };
  const patch = structuredPatch(name, name, before, after, undefined, undefined, options);
  if (!patch) return [...header, `More than ${MAX_CHANGED_LINES} lines change.`].join("\n");

  const last = patch.hunks.at(-1);
  const removed = shownLines(before, last ? last.oldStart + last.oldLines : 0);
  const added = shownLines(after, last ? last.newStart + last.newLines : 0);
  const hunks = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines }) => [
    paint("cyan", `@@ -${span(oldStart, oldLines)} +${span(newStart, newLines)} @@`),
    ...removed(oldStart, oldLines).map((line) => paint("red", `-${line}`)),
    ...added(newStart, newLines).map((line) => paint("green", `+${line}`)),
  ]);
  return [...header, ...hunks].join("\n");
}

/** No line from `end` on is shown, so the long body of a skill is not searched for secrets. */
function shownLines(text: string, end: number): (start: number, length: number) => string[] {
  const searched = text.split("\n", end + LINES_AFTER).join("\n");
  const lines = redact(searched).split(/\r?\n/);
  return (start, length) =>
    lines
      .slice(start - 1, start - 1 + length)
      .map((line) => escapeLine(shorten(line, MAX_LINE_LENGTH)));
}

/** An empty span is named by the line before it. */
function span(start: number, length: number): string {
  return `${length === 0 ? start - 1 : start},${length}`;
}
