// GitHub substitutes an expression before a shell or an action sees it. Moving its characters into
// a private block of Unicode makes it one inert word to every parser, and keeps every offset.
import { RecentResults } from "../../common/memo.js";
import { expressionRanges } from "./template.js";

const SHIFT = 0xf700;
export const MASKED = /[\uF700-\uF77F]+/g;

function shifted(text: string, characters: RegExp, by: number): string {
  return text.replace(characters, (character) => String.fromCharCode(character.charCodeAt(0) + by));
}

/** Workflows use the same few expressions again and again. */
const recentMasks = new RecentResults<string>(1000);
const recentExpressions = new RecentResults<string>(1000);

function maskExpression(expression: string): string {
  return shifted(expression, /\p{ASCII}/gu, SHIFT);
}

function unmaskRun(run: string): string {
  return shifted(run, /[^]/g, -SHIFT);
}

export function mask(template: string): string {
  let masked = "";
  for (const range of expressionRanges(template)) {
    masked += template.slice(masked.length, range[0]);
    masked += recentMasks.get(template.slice(...range), maskExpression);
  }
  return masked + template.slice(masked.length);
}

export function unmask(text: string): string {
  return text.replace(MASKED, (run) => recentExpressions.get(run, unmaskRun));
}

export function hasMask(text: string): boolean {
  return text.search(MASKED) !== -1;
}

/** Whether a word is nothing but expressions or shell variables, so that it may be anything. */
export function isOpaque(word: string): boolean {
  return word !== "" && word.replace(MASKED, "").replace(/\$\w+|\$\{[^{}]*\}|\s/g, "") === "";
}
