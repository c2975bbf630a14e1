// The paths in the project that a skill tells its agent to write.
import { type Instructions, PROHIBITION, sentencesOf } from "./markdown.js";

const WRITING =
  /\b(?:(?:over|re)?writes?|written|saves?|saved|creates?|updates?|edits?|modify|appends?|generates?|stores?|records?|outputs?|add)\b/i;
/** After one of these words, a path is something to read or run. */
const OTHER_USE =
  /\b(?:read|see|refer|from|use|using|run|follow|following|per|like|template|based on|according to|described|with|via|if|when|by|for|of)\b/i;
const DESTINATION = /\b(?:to|into|in|at|as|under)[*:\s]*$/i;
const CLAUSE_END = /[;—(]| - /;

/** Code, or a word that is plainly a path. */
const MENTION =
  /`([^`]+)`|(?<![^\s*])((?:[\w.-]+\/)*[\w-]+\.md|(?:[\w.-]+\/)+[\w-]+\.[a-z]+)(?![\w/\]])/g;
const MAY_MENTION = /`|\.[a-z]/;
/** A part of a name that the agent fills in. */
const PLACEHOLDER =
  /<[^<>]*>|\$?\{+[^{}]*\}+|\[[^[\]]*\]|\$\w+|YYYY[\w-]*|\b(?:my|your)-[\w-]+|\b[NX]{2,}\b/g;
const FILE_NAME =
  /^(?:\.[a-z][\w.-]*|[\w*.-]*[\w*]\.(?:md|mdx|txt|rst|tex|bib|json[cl]?|ya?ml|toml|ini|cfg|xml|csv|html|css|svg|log|lock|sql|sh|py|[cm]?[jt]sx?|go|rs|rb|java|ipynb)|[A-Z][a-z]+file)$/;

/** As globs from the project, such as `docs/plans/*.md`. None, if some target may lie anywhere. */
export function pathsWrittenIn({ paragraphs }: Instructions): string[] {
  const mayNameTarget = (text: string): boolean => MAY_MENTION.test(text) && WRITING.test(text);
  const targets = paragraphs
    .filter(mayNameTarget)
    .flatMap(sentencesOf)
    .filter(mayNameTarget)
    .flatMap(targetsOf);
  const startsAnywhere = (path: string): boolean =>
    !/^\$\{?HOME/.test(path) && /^\*\/\S+$/.test(path.replace(PLACEHOLDER, "*"));
  return targets.some(startsAnywhere)
    ? []
    : [...new Set(targets.flatMap((path) => globOf(path) ?? []))];
}

function targetsOf(sentence: string): string[] {
  return [...sentence.matchAll(MENTION)].flatMap(({ 1: code, 2: word = "", index }) => {
    // Most code in a sentence is no path.
    if (code !== undefined && !/[./]|file$/.test(code)) return [];
    const before = sentence.slice(0, index).replace(MENTION, "path");
    const [, ...afterVerbs] = (before.split(CLAUSE_END).at(-1) ?? "").split(WRITING);
    const between = afterVerbs.at(-1);
    if (between === undefined || PROHIBITION.test(before)) return [];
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
