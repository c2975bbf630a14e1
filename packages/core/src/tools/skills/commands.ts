// The commands that a skill tells its agent to run.
import { LimitError } from "@agent-permissions/document";
import {
  type CommandLine,
  parseCommandLine,
  type SimpleCommand,
} from "../../shell/command-line.js";
import { parseScript, syntaxNodes } from "../../shell/script.js";
import type { Instructions } from "./markdown.js";
import { builtIns, isKnownProgram, SCRIPT_FILE } from "./programs.js";
import { continuedLines, scriptsIn } from "./scripts.js";

export type SkillCommand = Pick<SimpleCommand, "text" | "assignments" | "words">;

/** Such as `<file>`, which a shell would take for two redirections, and `[options]`. */
const PLACEHOLDER =
  /(?<!<)<[a-z][\w ./|:=,@#'-]{0,60}(?<! )>|(?<= )\[[\w-][\w ./|=<>"$-]{0,80}\]|\.{3}(?=\s|$)(?<= \.{3})/gi;
/** Such as `<skill-dir>/` and `$SKILL_ROOT/`, which all mean the same as `{baseDir}/`. */
const OWN_FOLDER =
  /(?:<|\$\{?|\{\{?)(?:this[ _-]|path[ _-]to[ _-])?skill(?:[ _-]?(?:base[ _-]?)?(?:dir|directory|root|path|folder))?(?:>|\}*)(?=\/)/gi;
const HERE_DOCUMENT = /<<-? ?["']?(\w+)[^]*?(?:\n\s*\1\b|$)/g;

const PROGRAM_NAME = /^[a-z][\w+-]*(?:\d\.\d+)?$/;
/** One name after a slash is a command of the agent's own, such as `/review`. */
const PROGRAM_PATH = /^(?:\$?\{\w+\}|\$\w+|[\w.~-]+|\/[\w.-]+)(?:\/[\w.@+-]+)+$/;
/** Starts a sentence, a statement of another language or the name of an MCP tool. */
const OTHER_WORD =
  /^(?:an?|and|or|not?|the|this|to|total|import|from|const|var|def|class|mcp__.*)$/;

/**
 * In the order of `scriptsIn`. Parsing is the costly part, so a script is skipped if it holds none
 * of the `wanted` texts.
 */
export function commandsIn(instructions: Instructions, wanted: readonly string[]): SkillCommand[] {
  const commands: SkillCommand[] = [];
  const programs = new Set<string>();
  const functions = new Set<string>();
  const done = new Set<string>();
  const isFamiliar = (word: string): boolean =>
    programs.has(word) || isKnownProgram(word) || isScript(word);

  for (const { text, isCertain } of scriptsIn(instructions)) {
    if (done.has(text) || !wanted.some((each) => text.includes(each))) continue;
    if (!isCertain && !text.split(/[\s;|&()"'`]+/).some(isFamiliar)) continue;
    done.add(text);
    const { lines, isIntact } = parsed(
      text.replace(OWN_FOLDER, "{baseDir}").replace(PLACEHOLDER, "$$PLACEHOLDER"),
    );
    for (const node of lines.flatMap(({ nodes }) => nodes))
      if (node.type === "Function") functions.add(node.name.value);
    for (const command of lines.flatMap((line) => line.commands).filter(looksLikeCommand)) {
      const program = programOf(command);
      if (!isFamiliar(program) && !(isCertain && (isIntact || hasOption(command)))) continue;
      programs.add(program);
      commands.push(command);
    }
  }
  const distinct = new Map(commands.map((command) => [command.text, command]));
  return [...distinct.values()].filter((command) => !functions.has(programOf(command)));
}

export function programOf({ words }: SkillCommand): string {
  return words[0]?.value ?? "";
}

/** One stray quote or bracket hides the rest of a script, so a broken one is read line by line. */
function parsed(script: string): { lines: CommandLine[]; isIntact: boolean } {
  const whole = linesOf(script);
  if (whole.every(({ isValid }) => isValid)) return { lines: whole, isIntact: true };
  const lines = continuedLines(script.replace(HERE_DOCUMENT, "")).flatMap(linesOf);
  return { lines, isIntact: false };
}

/** A script past the limits is read statement by statement. It is no reason to refuse the file. */
function linesOf(script: string): CommandLine[] {
  const whole = withinLimits(() => parseCommandLine(script));
  if (whole) return [whole];
  const commands = withinLimits(() => syntaxNodes(parseScript(script))) ?? [];
  return commands.flatMap(({ type, pos, end }) =>
    type === "Command" ? (withinLimits(() => parseCommandLine(script.slice(pos, end))) ?? []) : [],
  );
}

function withinLimits<Result>(parse: () => Result): Result | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof LimitError) return undefined;
    throw error;
  }
}

/** Tells a command from a line of output, of prose or of another language. */
function looksLikeCommand({ words: [program, next] }: SkillCommand): boolean {
  const name = program?.value ?? "";
  if (/^(?:[-+:]?=+|[-=]>|[→—–-])$/.test(next?.text ?? "")) return false;
  // A lone name with an underscore is a shell function that the file does not show.
  if (builtIns().has(name) || OTHER_WORD.test(name) || (!next && /^\w+_\w+$/.test(name)))
    return false;
  if (!PROGRAM_PATH.test(name)) return PROGRAM_NAME.test(name);
  return SCRIPT_FILE.test(name) || /^(?:[.$]|.*\bbin\/|scripts\/)(?:.*\/)?[\w-]+$/.test(name);
}

function hasOption({ words }: SkillCommand): boolean {
  return words.some(({ text }) => /^--?[a-z]/.test(text));
}

function isScript(name: string): boolean {
  return name.includes("/") && (SCRIPT_FILE.test(name) || name.startsWith("./"));
}
