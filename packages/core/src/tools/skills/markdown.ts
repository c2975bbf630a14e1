// The parts of a skill's instructions: its code blocks, and the sentences between them.
import { LIMITS } from "@agent-permissions/document";
import { findFrontMatter } from "@agent-permissions/parser-skill";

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

/** It may follow the marker of a list item, and attributes may follow its language. */
const FENCE = /^([ \t>]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}|~{3,})[ \t{.]*([^\s`{}:,]*)[^`]*$/;
const STARTS_ITEM = /^[ \t>]*(?:$|[-*+] |\d+[.)] |#|\||!`)/;
const SENTENCE = /(?:[^`.!?]+|`[^`]*`|`|[.!?](?!\s))+/g;

/** Sentences are searched with patterns that look back, so a longer one is cut. */
const MAX_SENTENCE = 1000;

/** Words that turn what follows them into something that the agent must not do. */
export const PROHIBITION =
  /\b(?:never|not|cannot|avoid|instead of|rather than|without|unlike|forbidden|prohibited|wrong|bad)\b|n['’]t\b|[❌✗🚫]/iu;

export function readInstructions(text: string): Instructions {
  const start = findFrontMatter(text)?.[1] ?? 0;
  const blocks: CodeBlock[] = [];
  const paragraphs: string[] = [];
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
      blocks.push(block);
    } else if (open) {
      const indent = open.indent && Math.min(open.indent, line.search(/[^ \t>]|$/));
      open.block.lines.push(line.slice(indent));
    } else if (line !== "") {
      const continues = !isEnded && !STARTS_ITEM.test(line);
      paragraphs.push(continues ? `${paragraphs.pop() ?? ""} ${line.trim()}` : line);
    }
    isEnded = fence !== undefined || line === "" || line.startsWith("#");
  }
  return { blocks, paragraphs };
}

/** Each ends at a full stop or at the end of the paragraph. */
export function sentencesOf(paragraph: string): string[] {
  return (paragraph.match(SENTENCE) ?? []).map((each) => each.trim().slice(0, MAX_SENTENCE));
}
