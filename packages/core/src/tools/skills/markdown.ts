// The parts of a skill's instructions: its code blocks, and the sentences between them.
import { LIMITS } from "@agent-permissions/document";
import { findFrontMatter } from "@agent-permissions/parser-skill";
import { forbidsExamples, REMEDY } from "./prohibitions.js";

/** Without the sections, lists, blocks and columns that show what not to do. */
export interface Instructions {
  readonly blocks: readonly CodeBlock[];
  /** A list item or a table row is one too. */
  readonly paragraphs: readonly string[];
}

export interface CodeBlock {
  /** In lower case, and empty if the block names none. */
  readonly language: string;
  /** Without the indentation or the quote marks of the fence. */
  readonly lines: string[];
}

/** A paragraph or a code block. */
type Part = string | CodeBlock;

/** It may follow the marker of a list item, and attributes may follow its language. */
const FENCE = /^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}|~{3,})[ \t{.]*([^\s`{}:,]*)[^`]*$/;
const STARTS_ITEM = /^[ \t>]*(?:$|[-*+] |\d+[.)] |#|\||!`)/;
const LIST_ITEM = /^([ \t>]*)(?:[-*+]|\d+[.)]) /;
const TABLE_ROW = /^[ \t>]*\|/;
const CELL_END = /(?<!\\)\|/;
const SENTENCE = /(?:[^`.!?]+|`[^`]*`|`|[.!?](?!\s))+/g;

/** Sentences are searched with patterns that look back, so a longer one is cut. */
const MAX_SENTENCE = 1000;

export function readInstructions(text: string): Instructions {
  const parts = withoutForbiddenParts(partsOf(text));
  return {
    blocks: parts.filter((part) => typeof part !== "string"),
    paragraphs: withoutForbiddenColumns(parts.filter((part) => typeof part === "string")),
  };
}

function partsOf(text: string): Part[] {
  const start = findFrontMatter(text)?.[1] ?? 0;
  const parts: Part[] = [];
  let open: { fence: string; indent: number; block: CodeBlock } | undefined;
  let isEnded = true;
  for (const line of text.slice(start, start + LIMITS.scriptSize).split(/\r\n|[\r\n]/)) {
    const match = /```|~~~/.test(line) ? FENCE.exec(line.slice(0, MAX_SENTENCE)) : null;
    const [fence, language = ""] = [match?.[2], match?.[3]];
    const fits = open !== undefined && fence?.startsWith(open.fence) === true;
    if (fits && language === "") {
      open = undefined;
    } else if (fence && (!open || (fits && open.block.language === ""))) {
      // Where blocks are nested with fences of one length, the outer one's end reads as a start.
      const block = { language: language.toLowerCase(), lines: [] };
      open = { fence, indent: match?.[1]?.length ?? 0, block };
      parts.push(block);
    } else if (open) {
      const indent = open.indent && Math.min(open.indent, line.search(/[^ \t>]|$/));
      open.block.lines.push(line.slice(indent));
    } else if (line !== "") {
      const last = parts.at(-1);
      if (isEnded || STARTS_ITEM.test(line) || typeof last !== "string") parts.push(line);
      else parts[parts.length - 1] = `${last} ${line.trim()}`;
    }
    isEnded = fence !== undefined || line === "" || line.startsWith("#");
  }
  return parts;
}

function withoutForbiddenParts(parts: readonly Part[]): Part[] {
  let isCovered: ((part: Part) => boolean) | undefined;
  return parts.filter((part, index) => {
    const text = typeof part === "string" ? part : part.lines.join("\n");
    if (isCovered?.(part) && !REMEDY.test(text)) return false;
    isCovered = typeof part === "string" ? prohibitionOf(part, parts[index + 1]) : undefined;
    return true;
  });
}

/** A heading forbids its section, and a label the block or the list that follows it. */
function prohibitionOf(paragraph: string, next?: Part): ((part: Part) => boolean) | undefined {
  const level = headingLevel(paragraph);
  const isLabel = level !== Infinity || /(?:[:：]|\*\*)$/.test(paragraph.trimEnd());
  if (!isLabel || !forbidsExamples(paragraph)) return undefined;
  if (level !== Infinity) return (part) => typeof part !== "string" || headingLevel(part) > level;
  if (typeof next !== "string") return (part) => part === next;
  const depth = listDepth(paragraph);
  return (part) => typeof part === "string" && listDepth(part) > depth;
}

function headingLevel(paragraph: string): number {
  return /^#+(?= )/.exec(paragraph)?.[0].length ?? Infinity;
}

function listDepth(paragraph: string): number {
  return LIST_ITEM.exec(paragraph)?.[1]?.length ?? -1;
}

function withoutForbiddenColumns(paragraphs: readonly string[]): string[] {
  let forbidden: readonly boolean[] | undefined;
  return paragraphs.map((paragraph) => {
    if (!TABLE_ROW.test(paragraph)) {
      forbidden = undefined;
      return paragraph;
    }
    const cells = paragraph.split(CELL_END);
    forbidden ??= cells.map(forbidsExamples);
    return cells.filter((_, column) => !forbidden?.[column]).join("|");
  });
}

/** Each ends at a full stop or at the end of the paragraph. */
export function sentencesOf(paragraph: string): string[] {
  return (paragraph.match(SENTENCE) ?? []).map((each) => each.trim().slice(0, MAX_SENTENCE));
}
