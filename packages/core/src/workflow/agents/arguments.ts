// The ways in which actions split an input into words, or read it as JSON.
import {
  type Entry,
  nestText,
  type Node,
  type Range,
  separatedEntries,
  type Text,
  unlessBroken,
} from "@agent-permissions/document";
import json from "@agent-permissions/parser-json";
import type { Word, WordPart } from "unbash";
import { wordText } from "../../shell/word.js";
import { MASKED } from "../expressions/mask.js";

export interface Argument extends Entry {
  /** The quotes around a range of the file that lies in this word, if any. */
  quoteAround(range: Range): string | undefined;
}

const PART = /"(?:\\[^]|[^"\\])*"|'[^']*'|(?:\\[^]|[^\s"'\\#])+|#/g;

/**
 * Splits at white space outside quotes, as `shell-quote` does but with offsets. With `comments`, a
 * line that starts with `#` is dropped, and any other unquoted `#` ends the whole input.
 */
export function splitArguments(
  text: Text,
  path: readonly string[],
  { comments = false } = {},
): Argument[] {
  const source = comments
    ? text.value.replace(/^[ \t]*#.*/gm, (line) => " ".repeat(line.length))
    : text.value;
  const words: WordPart[][] = [];
  for (const { 0: written, index } of source.matchAll(PART)) {
    if (comments && written === "#") break;
    const word = words.at(-1);
    if (word?.at(-1)?.end === index) word.push(partOf(written, index));
    else words.push([partOf(written, index)]);
  }

  const ranges = words.map((parts): Range => [parts[0]?.pos ?? 0, parts.at(-1)?.end ?? 0]);
  return separatedEntries(text, ranges, path).map((entry, index) => {
    const [parts = [], [pos, end] = [0, 0]] = [words[index], ranges[index]];
    const word: Word = { type: "Word", text: entry.value, value: entry.value, pos, end, parts };
    const unquoted = nestText(text, wordText(source, word));
    const quoteAround = ([start]: Range): string | undefined =>
      /^["']/.exec(
        parts.findLast((part) => text.locate([part.pos, part.end])[0] <= start)?.text ?? "",
      )?.[0];
    return { ...entry, value: unquoted.value, text: unquoted, quoteAround };
  });
}

function partOf(text: string, pos: number): WordPart {
  const span = { pos, end: pos + text.length, text };
  const inside = text.slice(1, -1);
  if (text.startsWith("'")) return { type: "SingleQuoted", ...span, value: inside };
  if (!text.startsWith('"'))
    return { type: "Literal", ...span, value: text.replace(/\\([^])/g, "$1") };
  const value = inside.replace(/\\(["\\$`\n])/g, (_, escaped: string) => escaped.trim());
  return { type: "DoubleQuoted", ...span, parts: [{ type: "Literal", ...span, value }] };
}

const STRING_OR_MASK = new RegExp(String.raw`"(?:\\.|[^"\\])*"|${MASKED.source}`, "g");

/** The value of a JSON text. An expression outside a string is read as a string. */
export function jsonIn(text: Text): Node | undefined {
  if (!/^\s*[{[]/.test(text.value)) return undefined;
  const value = text.value.replace(STRING_OR_MASK, (token) => `"${token.slice(1, -1)}"`);
  return unlessBroken(() => json.parseDocument({ ...text, value }).root);
}

/** The entries of a list that commas or line breaks part. A `#` starts a comment. */
export function commaList(text: Text, path: readonly string[]): Entry[] {
  const ranges = [...text.value.matchAll(/#.*|[^\s,#][^,\n#]*/g)]
    .filter(([entry]) => !entry.startsWith("#"))
    .map(({ 0: entry, index }): Range => [index, index + entry.trimEnd().length]);
  return separatedEntries(text, ranges, path);
}
