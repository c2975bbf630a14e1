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

// GitHub substitutes an expression before a shell or an action sees it. Moving its characters into
// a private block of Unicode makes it one inert word to every parser, and keeps every offset.
const SHIFT = 0xf700;
export const MASKED = /[\uF700-\uF77F]+/g;

function shifted(text: string, characters: RegExp, by: number): string {
  return text.replace(characters, (character) => String.fromCharCode(character.charCodeAt(0) + by));
}

export function mask(template: string): string {
  let masked = "";
  for (const range of expressionRanges(template)) {
    masked += template.slice(masked.length, range[0]);
    masked += shifted(template.slice(...range), /\p{ASCII}/gu, SHIFT);
  }
  return masked + template.slice(masked.length);
}

export function unmask(text: string): string {
  return shifted(text, /[\uF700-\uF77F]/g, -SHIFT);
}

export function hasMask(text: string): boolean {
  return text.search(MASKED) !== -1;
}

/** Whether a word is nothing but expressions or shell variables, so that it may be anything. */
export function isOpaque(word: string): boolean {
  return word !== "" && word.replace(MASKED, "").replace(/\$\w+|\$\{[^{}]*\}|\s/g, "") === "";
}
