// The paths in the project that a skill tells its agent to write.
import { type Instructions, sentencesOf } from "./markdown.js";
import { isForbidden } from "./prohibitions.js";

const WRITING =
  /\b(?:(?:over|re)?writes?|written|saves?|saved|creates?|updates?|edits?|modify|appends?|generates?|stores?|records?|outputs?(?! (?:format|style|schema))|add)\b/i;
/** Says what the agent itself writes, as "Save …" and "Creates: …" do, and "`bun` writes …" does not. */
const ORDER =
  /(?:^[^a-z`]*|[,:;|—→][\s*]*|\b(?:and|then|or|also|always|must|should|will|to) (?:be )?)(?:(?:over|re)?write|written|saved?|create|update|edit|modify|append|generate|store|record|output|add)\b|^[^a-z`]*(?:\w+s[*]*:|this (?:skill|command) )/i;
/** Work on files that the agent chooses, as in "Fix the failing tests". */
const OPEN_WORK =
  /(?:^[^a-z`]*|\b(?:and|then|or|to|must|will) |: )(?:implement|refactor|scaffold|(?:write|create|update|edit|modify|change|generate|add|fix|apply) (?:[\w/-]+ ){0,3}(?:files|code|tests|fixes|components|config\w*|README|[A-Z][a-z]+file))\b/i;
const SOURCE_LANGUAGE =
  /^(?:[jt]sx?|(?:java|type)script|py(?:thon)?|go|rust|java|kotlin|swift|ruby|php|c|cpp|csharp|dockerfile|makefile)$/;
/** A skill with more samples of source code than this teaches how to write it. */
const MAX_SAMPLES = 2;
/** After one of these words, a path is something to read or run. */
const OTHER_USE =
  /\b(?:read|see|refer|from|use|using|run|follow|following|per|like|template|based on|according to|described|with|via|if|when|by|for|of)\b/i;
const DESTINATION = /\b(?:to|into|in|at|as|under)[*:\s]*$/i;
const CLAUSE_END = /[;—(|]| - /;

/** Code, or a word that is plainly a path. */
const MENTION =
  /`([^`]+)`|(?<![^\s*])((?:[\w.-]+\/)*[\w-]+\.md|\/?(?:[\w.-]+\/)+[\w-]+\.[a-z]+)(?![\w/\]])/g;
const MAY_MENTION = /`|\.[a-z]/;
/** A part of a name that the agent fills in. */
const PLACEHOLDER =
  /<[^<>]*>|\$?\{+[^{}]*\}+|\[[^[\]]*\]|\$\w+|YYYY[\w-]*|\bslug\b|\b(?:my|your)-[\w-]+|\b[NX]{2,}\b/g;
const FILE_NAME =
  /^(?:\.[a-z][\w.-]*|[\w*.-]*[\w*]\.(?:md|mdx|txt|rst|tex|bib|json[cl]?|ya?ml|toml|ini|cfg|xml|csv|html|css|svg|log|lock|sql|sh|py|[cm]?[jt]sx?|go|rs|rb|java|ipynb)|[A-Z][a-z]+file)$/;

/**
 * As globs from the project, such as `docs/plans/*.md`. None, if the skill only speaks of them in
 * passing, or may also write elsewhere: its real work would then prompt.
 */
export function pathsWrittenIn({ blocks, paragraphs }: Instructions): string[] {
  if (blocks.filter(({ language }) => SOURCE_LANGUAGE.test(language)).length > MAX_SAMPLES)
    return [];
  const mayNameTarget = (text: string): boolean => MAY_MENTION.test(text) && WRITING.test(text);
  const sentences = paragraphs.filter(mayNameTarget).flatMap(sentencesOf).filter(mayNameTarget);
  const targets = sentences.flatMap(targetsOf);
  const isComplete =
    sentences.some((sentence) => ORDER.test(sentence) && namesPath(sentence)) &&
    !targets.some(startsAnywhere) &&
    !paragraphs.some(ordersOpenWork);
  return isComplete ? [...new Set(targets.flatMap((path) => globOf(path) ?? []))] : [];
}

function namesPath(sentence: string): boolean {
  return targetsOf(sentence).some((path) => globOf(path) !== undefined);
}

function startsAnywhere(path: string): boolean {
  return !/^\$\{?HOME/.test(path) && /^\*\/\S+$/.test(path.replace(PLACEHOLDER, "*"));
}

function ordersOpenWork(paragraph: string): boolean {
  return sentencesOf(paragraph).some((sentence) => {
    const work = OPEN_WORK.exec(sentence);
    return work && !isForbidden(sentence.slice(0, work.index), "") && !namesPath(sentence);
  });
}

/** The paths that a sentence names as something to write, as it spells them. */
export function targetsOf(sentence: string): string[] {
  return [...sentence.matchAll(MENTION)].flatMap(({ 0: mention, 1: code, 2: word = "", index }) => {
    // Most code in a sentence is no path.
    if (code !== undefined && !/[./]|file$/.test(code)) return [];
    const before = sentence.slice(0, index).replace(MENTION, "path");
    const [, ...afterVerbs] = (before.split(CLAUSE_END).at(-1) ?? "").split(WRITING);
    const between = afterVerbs.at(-1);
    const after = sentence.slice(index + mention.length);
    if (between === undefined || isForbidden(before, after)) return [];
    // Neither a branch's name nor the extension in "`.spec.ts` files" is a path.
    if (/\bbranch\b/i.test(between) || (code?.startsWith(".") && after.startsWith(" files")))
      return [];
    // "Write the list of changes to" names a target, and "Write it as described in" does not.
    const isTarget =
      !OTHER_USE.test(between) || (DESTINATION.test(between) && /\b(?:to|into)\b/.test(between));
    return isTarget ? (code ?? word) : [];
  });
}

/** Nothing for what is no path, and for one that may lie outside the project. */
function globOf(written: string): string | undefined {
  const path = written
    .replace(/^\.\//, "")
    .replace(PLACEHOLDER, "*")
    .replace(/\*(?:[_-]?\*)+(?!\/)/g, "*");
  const names = path.split("/");
  const last = names.at(-1) ?? "";
  if (!/^[\w.][\w.*/@-]*$/.test(path) || names.includes("..") || path.includes("//"))
    return undefined;
  if (last === "" || (names.length > 1 && /^\*+$/.test(last)))
    return `${names
      .slice(0, -1)
      .join("/")
      .replace(/(?:\/\*+)+$/, "")}/**`;
  // A lone `.md` is an extension.
  return FILE_NAME.test(last) && !/^\.\w{1,4}$/.test(path) ? path : undefined;
}
