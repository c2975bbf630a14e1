// Which parts of a JavaScript value can end up in its result.
import type { Range } from "@agent-permissions/document";
import type { JavaScript } from "./javascript-text.js";

const MAX_DEPTH = 4;
/** An arm or the test of a conditional. `?.` and `??` part nothing. */
const OPERAND = /(?:\?[.?]|[^?:])+/g;
const BRACKETS = /[([{] +[)\]}]/g;
const BOOLEAN_OR_NUMBER =
  /^\s*(?:!|(?:Number|Boolean|parseInt)\(\s*\)\s*$)|\.(?:(?:test|includes|startsWith|endsWith|some|every|has)\(\s*\)|length)(?:\.toString\(\))?\s*$/;

/** The value that starts at an offset, less its tests and whatever yields a boolean or a number. */
export function resultAt(script: JavaScript, start: number): Omit<JavaScript, "strings"> {
  const value = valueAt(script.code, start);
  const gaps = [...textlessRanges(script.code, value, 0)];
  const starts = [start, ...gaps.map(([, end]) => end)];
  const kept = (text: string): string =>
    starts.map((from, index) => text.slice(from, gaps[index]?.[0] ?? value.range[1])).join(" ");
  return { source: kept(script.source), code: kept(script.code) };
}

function* textlessRanges(code: string, { range, outline }: Value, depth: number): Generator<Range> {
  for (const { 0: operand, index } of outline.matchAll(OPERAND)) {
    const start = range[0] + index;
    if (outline[index + operand.length] === "?" || operand.split(/\|\||\?\?/).every(yieldsNoText)) {
      yield [start, start + operand.length];
    } else if (depth < MAX_DEPTH) {
      for (const { 0: group, index: offset } of operand.matchAll(BRACKETS)) {
        for (let next = start + offset + 1; next < start + offset + group.length - 1;) {
          const inner = valueAt(code, next);
          yield* textlessRanges(code, inner, depth + 1);
          next = inner.range[1] + 1;
        }
      }
    }
  }
}

function yieldsNoText(outline: string): boolean {
  const last = outline.split("&&").at(-1) ?? "";
  // Text that is joined to a count is still text.
  return /[=!]=|(?<!=)[<>]/.test(last) || (!last.includes("+") && BOOLEAN_OR_NUMBER.test(last));
}

interface Value {
  readonly range: Range;
  /** A copy with all in brackets blanked. */
  readonly outline: string;
}

const MAX_VALUE_LENGTH = 5000;

function valueAt(code: string, start: number): Value {
  let outline = "";
  let depth = 0;
  let isTemplate = false;
  for (let end = start; end < code.length && outline.length < MAX_VALUE_LENGTH; end++) {
    const character = code.charAt(end);
    if (")]}".includes(character) && --depth < 0) break;
    if (depth === 0 && character === "`") isTemplate = !isTemplate;
    if (depth === 0 && !isTemplate) {
      if (character === ";" || character === ",") break;
      if (character === "\n" && !continues(outline, code.slice(end, end + 200))) break;
    }
    outline += depth === 0 ? character : " ";
    if ("([{".includes(character)) depth++;
  }
  return { range: [start, start + outline.length], outline };
}

function continues(before: string, after: string): boolean {
  return /^$|[-+|&?:=>.]$/.test(before.trimEnd().slice(-1)) || /^\s*[+|&?:.]/.test(after);
}
