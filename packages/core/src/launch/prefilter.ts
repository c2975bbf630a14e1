// Cheap tests that avoid parsing most scripts. They are built from the table of agents, so they
// cover a new agent automatically.
import { lazy } from "@agent-permissions/document";
import { memoize, rememberLast } from "../common/memo.js";
import { WINDOWS_EXTENSIONS } from "../shell/programs.js";
import { hasWindowsPath } from "../shell/words.js";
import type { AgentProgram } from "../tools/program.js";
import { AGENT_PROGRAMS, agentProgram, ANY_PROGRAM, hasCommonName } from "./agent-programs.js";
import { MAY_OPEN_FOLDERS } from "./folders.js";

/** It takes the character before a word, since a lookbehind makes the search twice as slow. */
function anyWordOf(words: readonly string[]): string {
  return words.length > 0 ? String.raw`(?:^|[^\w-])(${words.join("|")})(?![\w-])` : "(?!)";
}

function optionsOf({ bypassFlags = [], options = [], toolLists = [] }: AgentProgram): string[] {
  const all = [
    ...bypassFlags,
    ...options.flatMap(({ names }) => names),
    ...toolLists.flatMap(({ names }) => names),
  ];
  return all.map((option) => option.replace(/=.*/, ""));
}

/** An agent's name, or a flag that only agents take. The second group is set if a path goes on. */
const agentWord = lazy(() => {
  const words = [...AGENT_PROGRAMS.flatMap(({ names }) => names), ...optionsOf(ANY_PROGRAM)];
  return new RegExp(String.raw`${anyWordOf(words)}(?=(/|\.(?!${WINDOWS_EXTENSIONS}))|)`, "gi");
});

interface Mention {
  readonly agent: AgentProgram;
  /** Whether few things but the agent have the name. */
  readonly isTelling: boolean;
  /** A name that goes on as a path, as in `.codex/out` or `codex.log`, is a file's. */
  readonly isPath: boolean;
}

interface Mentions {
  /** Without quotes. */
  readonly text: string;
  /** Whether it may start an agent that it does not name. */
  readonly mayStartAny: boolean;
  readonly names: readonly Mention[];
}

/** Several tests are usually made of one text in a row, and they share one search. */
const mentionsIn = rememberLast((line): Mentions => {
  const text = unquoted(line);
  const pattern = agentWord();
  const names = new Map<string, Mention>();
  let mayStartAny = hasEscapes(line);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 1: word = "", 2: path = "" } = match;
    if (names.has(word + path)) continue;
    const agent = agentProgram(word.toLowerCase());
    const isTelling = word.startsWith("@") || !hasCommonName(word);
    if (agent) names.set(word + path, { agent, isTelling, isPath: path !== "" });
    else mayStartAny = true;
  }
  return { text, mayStartAny, names: [...names.values()] };
});

/** Quotes and backslashes inside a word change nothing, but on Windows a backslash ends a folder's name. */
function unquoted(line: string): string {
  const posix = line.replace(/\\\r?\n|["'\\]/g, "");
  return line.includes(":\\") && hasWindowsPath(line) ? `${posix}\n${line}` : posix;
}

/** Inside `$'…'`, any character can be spelt with an escape. */
function hasEscapes(line: string): boolean {
  return line.includes("$'") && /\$'[^'\n]*\\[\dxuU]/.test(line);
}

const grantingOption = memoize((agent: AgentProgram) => new RegExp(anyWordOf(optionsOf(agent))));

/** Whether a text may start an agent, by its name or by a flag that only agents take. */
export function mayNameAgent(line: string): boolean {
  const { text, mayStartAny, names } = mentionsIn(line);
  return (
    mayStartAny ||
    names.some(({ isTelling }) => isTelling) ||
    names.some(({ agent }) => grantingOption(agent).test(text))
  );
}

/** Whether a command line holds the words that some grant needs. */
export function mayGrant(line: string): boolean {
  const { text, mayStartAny, names } = mentionsIn(line);
  return (
    mayStartAny ||
    MAY_OPEN_FOLDERS.test(text) ||
    names.some(({ agent }) => grantingOption(agent).test(text))
  );
}

/**
 * A closer test than `mayNameAgent`: whether a text holds a flag that only agents take, or a program's
 * name with one of its options or of the further words that `wordsFor` gives.
 */
export function launchTest(
  wordsFor: (agent: AgentProgram) => readonly string[] | "any",
  programs: readonly AgentProgram[] = AGENT_PROGRAMS,
): (line: string) => boolean {
  const startingWord = memoize((agent: AgentProgram) => {
    const words = wordsFor(agent);
    return words === "any" ? /^/ : new RegExp(anyWordOf([...optionsOf(agent), ...words]));
  });
  return (line) => {
    const { text, mayStartAny, names } = mentionsIn(line);
    return (
      mayStartAny ||
      names.some(
        ({ agent, isPath }) =>
          !isPath && programs.includes(agent) && startingWord(agent).test(text),
      )
    );
  };
}
