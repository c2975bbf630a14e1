import type { Comment, Tree } from "./document.js";
import { LineIndex, type Location } from "./lines.js";
import type { Range } from "./text.js";

/** A tree with no nodes, which is enough for ESLint to honour the comments. */
export function bareTree(source: string, comments: readonly Comment[]): Tree {
  const lines = new LineIndex(source);
  const located = <Item extends { range: Range }>(item: Item): Item & { loc: Location } => ({
    ...item,
    loc: lines.location(item.range),
  });
  const range: Range = [0, comments.at(-1)?.range[1] ?? 0];
  const ast = located({
    type: "Program" as const,
    range,
    body: [],
    tokens: [],
    comments: comments.map(located),
  });
  return { ast, visitorKeys: { Program: ["body"] }, services: {} };
}
