import {
  type Comment,
  LineIndex,
  type Location,
  type ParsedWithTree,
  type Range,
} from "@agent-permissions/document";
import { COMMENT } from "./syntax.js";

/** Reads a file of nothing but comments and white space, which the library rejects. */
export function parseEmpty(source: string): ParsedWithTree | undefined {
  const filler = new RegExp(`\\s+|(${COMMENT.source})`, "gy");
  const comments: Comment[] = [];
  let end = 0;
  for (const { 0: text, 1: comment, index } of source.matchAll(filler)) {
    end = index + text.length;
    if (comment === undefined) continue;
    const type = comment.startsWith("//") ? "Line" : "Block";
    const value = comment.slice(2, type === "Line" ? undefined : -2);
    comments.push({ type, value, range: [index, end] });
  }
  if (end < source.length) return undefined;

  const lines = new LineIndex(source);
  const located = <Item extends { range: Range }>(item: Item): Item & { loc: Location } => ({
    ...item,
    loc: lines.location(item.range),
  });
  const ast = located({
    type: "Program" as const,
    range: [0, end] as const,
    body: [],
    tokens: [],
    comments: comments.map(located),
  });
  // Without `isJSON`, since rules for JSON expect a value.
  const tree = { ast, visitorKeys: { Program: ["body"] }, services: {} };
  return { root: undefined, comments: () => comments, aliased: [], tree };
}
