// What a program that is written out in a shell script takes from the environment, and where it writes.
import type { Range } from "@agent-permissions/document";
import type { Command } from "unbash";
import { INTERPRETERS, programName, SHELLS } from "../../shell/programs.js";
import { endWithInput, wordsOf } from "../structure/script.js";

interface Named {
  readonly name: string;
  readonly range: Range;
}

const QUOTE = String.raw`\\?["']`;
/** As Python, JavaScript and Ruby spell it. */
const READS_VARIABLE = new RegExp(
  String.raw`(?:\b(?:environ(?:\.get)?|getenv|process\.env|ENV)[[(]${QUOTE}|\bprocess\.env\.)(\w+)`,
  "g",
);
const READS_IN_JQ = /(?:\$ENV|(?<![.\w])env)\.(\w+)/g;
const PRINTS_VARIABLE = /(?<=^printenv +)(\w+)/g;
const READS_IN_SHELL = /\$\{?(\w+)/g;

const PATH = String.raw`${QUOTE}([\w./-]+)${QUOTE}`;
const WRITES_FILE = new RegExp(
  [
    String.raw`\bopen\(${PATH}, *${QUOTE}[wa]`,
    String.raw`\bPath\(${PATH}\)\.write_text`,
    String.raw`\b(?:write|append)FileSync\(${PATH}`,
  ].join("|"),
  "g",
);

const READS_FILE = new RegExp(
  [
    String.raw`\bopen\(${PATH}(?!, *${QUOTE}[wa])`,
    String.raw`\bPath\(${PATH}\)\.read_text`,
    String.raw`\breadFileSync\(${PATH}`,
  ].join("|"),
  "g",
);

/** Whether it hands a script to a shell, which expands what the step's own shell left in quotes. */
function startsShell(command: Command): boolean {
  const words = wordsOf(command);
  const lastScript = command.redirects.some(({ type }) => type === "HereDoc")
    ? words.length
    : words.findLastIndex((word) => /^-[a-z]*c$/.test(word));
  return words.some((word, index) => index < lastScript && SHELLS.includes(programName(word)));
}

/** Where a command holds a program of its own, for an interpreter or a shell. */
export function inlineCodeOf(command: Command): Range | undefined {
  return isInterpreter(command) || startsShell(command)
    ? [command.pos, endWithInput(command)]
    : undefined;
}

function isInterpreter(command: Command): boolean {
  return INTERPRETERS.includes(wordsOf(command)[0] ?? "");
}

function readingIn(command: Command): RegExp | undefined {
  const [program] = wordsOf(command);
  if (program === "jq") return READS_IN_JQ;
  if (program === "printenv") return PRINTS_VARIABLE;
  if (isInterpreter(command)) return READS_VARIABLE;
  return startsShell(command) ? READS_IN_SHELL : undefined;
}

/** The variables that a command reads by their names, each with the place of that name. */
export function variablesReadBy(command: Command, source: string): Named[] {
  const pattern = readingIn(command);
  return pattern ? namesIn(source, [command.pos, endWithInput(command)], pattern) : [];
}

/** The same for the paths that a command's own code reads. */
export function pathsLoadedBy(command: Command, source: string): Named[] {
  return isInterpreter(command)
    ? namesIn(source, [command.pos, endWithInput(command)], READS_FILE)
    : [];
}

/** What the script of a step with `shell: python` or the like reads. */
export function inputsOfProgram(source: string): { variables: Named[]; paths: Named[] } {
  const whole: Range = [0, source.length];
  return {
    variables: namesIn(source, whole, READS_VARIABLE),
    paths: namesIn(source, whole, READS_FILE),
  };
}

function namesIn(source: string, range: Range, pattern: RegExp): Named[] {
  return [...source.slice(...range).matchAll(pattern)].map((match) => {
    const name = match.slice(1).join("");
    const start = range[0] + match.index + match[0].lastIndexOf(name);
    return { name, range: [start, start + name.length] };
  });
}

/** The paths that a command's own code opens for writing. */
export function pathsOpenedBy(command: Command, source: string): string[] {
  if (!isInterpreter(command)) return [];
  const code = source.slice(command.pos, endWithInput(command));
  return [...code.matchAll(WRITES_FILE)].map((match) => match.slice(1).join(""));
}
