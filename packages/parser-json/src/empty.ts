import { bareTree, type Comment, type ParsedWithTree } from "@agent-permissions/document";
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
  // The tree has no `isJSON`, since rules for JSON expect a value.
  return {
    root: undefined,
    comments: () => comments,
    aliased: [],
    tree: bareTree(source, comments),
  };
}
