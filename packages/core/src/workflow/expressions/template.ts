// Strings with `${{ }}` in them.
import type { Range } from "@agent-permissions/document";
import { type Expression, parseExpression } from "./parse.js";

export interface Embedded {
  /** With the braces. */
  readonly range: Range;
  readonly expression: Expression;
}

export const OPENING = "${{";

/** Where the expressions of a string stand. A `}}` inside a quoted string closes nothing. */
export function expressionRanges(template: string): Range[] {
  const ranges: Range[] = [];
  for (let start = template.indexOf(OPENING); start !== -1;) {
    let end = start + OPENING.length;
    for (let quoted = false; quoted || !template.startsWith("}}", end); end++) {
      if (end >= template.length) return ranges;
      if (template[end] === "'") quoted = !quoted;
    }
    ranges.push([start, end + 2]);
    start = template.indexOf(OPENING, end + 2);
  }
  return ranges;
}

export function embeddedIn(template: string): Embedded[] {
  return expressionRanges(template).map((range) => ({
    range,
    expression: parseExpression(template.slice(range[0] + OPENING.length, range[1] - 2)),
  }));
}

/** The expression of a string that holds one and nothing else. */
export function soleExpression(template: string): Expression | undefined {
  const text = template.trim();
  if (!text.startsWith(OPENING) || expressionRanges(text)[0]?.[1] !== text.length) return undefined;
  return embeddedIn(text)[0]?.expression;
}
