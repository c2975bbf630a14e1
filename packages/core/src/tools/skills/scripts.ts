// The pieces of a skill's instructions that may be shell code.
import { type CodeBlock, type Instructions, sentencesOf } from "./markdown.js";
import { isKnownProgram, SCRIPT_FILE } from "./programs.js";
import { forbidsExamples, isForbidden, WARNING } from "./prohibitions.js";

export interface Script {
  readonly text: string;
  /**
   * The text marks it as a command, so its first word counts as a program even if it is not a known
   * one.
   */
  readonly isCertain: boolean;
  /** It runs while the skill is loaded. Nobody is asked then, so the skill fails without an entry. */
  readonly runsOnLoad?: boolean;
}

const SHELL_LANGUAGE = /^(?:!|bash|sh|shell|shell-?script|zsh)$/;
/** Blocks that may as well hold output, or the syntax of another shell. */
const LOOSE_LANGUAGE =
  /^(?:|console|terminal|(?:ba)?sh-session|shell-?session|te?xt|plaintext|powershell|pwsh|fish)$/;
const PROMPT = /^\s*[$%❯] (?=\S)/;
/** Claude Code's mark for a command, as in `!npm test`, with or without backticks. */
const BANG_LINE = /^[ \t]*!(?:`([^`\n]+)`|([a-z.].*))/gm;

const RUNS_ON_LOAD = /(?<![\w`)\]}])!`([^`]+)`/g;
const INLINE_CODE = /(?<!`)`([^`]+)`/g;
const ORDER = /\b(?:re-?)?(?:run|execute)(?:ning)?[*_:]* $/i;
const MAX_ORDER_LENGTH = 24;
/** What stands before a command that is meant to be run, and not only spoken of. */
const INVITATION =
  /\b(?:(?:re-?)?run(?:ning)?|execute|use|using|call|invoke|try|check|verify|with|via|then)\b|(?:^[\s>*+\d.)[\]-]*|[:|→—][\s*]*)$/i;

/** In "`npm test` or `make`", whatever invites the first command also invites the second. */
const EARLIER_CHOICES = /(?:code(?:,? (?:or|and)|,) ){1,8}$/;

/** Those that hold one of the `wanted` texts: of `!` lines first, then of blocks, then inline code. */
export function scriptsIn(
  { blocks, paragraphs }: Instructions,
  wanted: readonly string[],
): Script[] {
  const isWanted = (text: string): boolean => wanted.some((each) => text.includes(each));
  const sentences = paragraphs
    .filter((paragraph) => paragraph.includes("`") && isWanted(paragraph))
    .flatMap(sentencesOf);
  return [
    ...sentences.filter((sentence) => sentence.includes("!`")).flatMap(scriptsOnLoad),
    ...blocks.flatMap(blockScripts),
    ...sentences.filter((sentence) => sentence.includes("`")).flatMap(inlineScripts),
  ].filter(({ text }) => isWanted(text));
}

function scriptsOnLoad(sentence: string): Script[] {
  return [...sentence.matchAll(RUNS_ON_LOAD)].map(([, text = ""]) => ({
    text,
    isCertain: true,
    runsOnLoad: true,
  }));
}

function blockScripts({ language, lines }: CodeBlock): Script[] {
  const isShell = SHELL_LANGUAGE.test(language);
  if (!isShell && !LOOSE_LANGUAGE.test(language)) return [];
  const text = withoutWarnings(lines).join("\n").replace(BANG_LINE, "$1$2");
  // In a transcript, only the lines after a prompt are commands.
  if (lines.some((line) => PROMPT.test(line))) {
    return continuedLines(text)
      .filter((line) => PROMPT.test(line))
      .map((line) => ({ text: line.replace(PROMPT, ""), isCertain: true }));
  }
  // A block with no language is as often prose, a template or another language.
  const firstWord = /^[ \t]*(?:\w+=\S* )*([^\s#]\S*)/m.exec(text)?.[1] ?? "";
  const startsAsScript =
    isKnownProgram(firstWord) || firstWord === "cd" || SCRIPT_FILE.test(firstWord);
  return isShell || startsAsScript ? [{ text, isCertain: isShell }] : [];
}

/** A line that ends in a backslash stays with the next. */
export function continuedLines(text: string): string[] {
  return text.split(/(?<!\\)\n/);
}

/** A bad example lasts until the next empty line or comment, or is marked at the end of its line. */
function withoutWarnings(lines: readonly string[]): string[] {
  let isBad = false;
  return lines.filter((line) => {
    if (/^\s*(?:#|$)/.test(line)) isBad = WARNING.test(line);
    const comment = line.lastIndexOf(" #");
    return !isBad && !(comment > 0 && forbidsExamples(line.slice(comment)));
  });
}

function inlineScripts(sentence: string): Script[] {
  const scripts: Script[] = [];
  for (const { 1: code = "", index } of sentence.matchAll(INLINE_CODE)) {
    // No program starts with a capital, a dash or a bracket, as much other code does.
    if (!/^(?:[a-z$./~"<{]|\w+=)/.test(code)) continue;
    const isOrdered = ORDER.test(sentence.slice(Math.max(0, index - MAX_ORDER_LENGTH), index));
    // One word is as often the name of a tool or of a file.
    if (!code.includes(" ") && !isOrdered) continue;
    const before = sentence
      .slice(0, index)
      .replace(INLINE_CODE, "code")
      .replace(EARLIER_CHOICES, "");
    const after = sentence.slice(index + code.length + 2);
    if (before.endsWith("!") || isForbidden(before, after) || !INVITATION.test(before)) continue;
    // In a table, a pipe is escaped.
    scripts.push({ text: code.replaceAll("\\|", "|"), isCertain: isOrdered && code.includes(" ") });
  }
  return scripts;
}
