// The commands that a skill tells its agent to run.
import { memoize } from "../../common/memo.js";
import type { Instructions } from "./markdown.js";
import { type Outline, outlineOf, type SkillCommand } from "./outline.js";
import { builtIns, isKnownProgram, SCRIPT_FILE } from "./programs.js";
import { scriptsIn } from "./scripts.js";

const PROGRAM_NAME = /^[a-z][\w+-]*(?:\d\.\d+)?$/;
/** One name after a slash is a command of the agent's own, such as `/review`. */
const PROGRAM_PATH = /^(?:\$?\{\w+\}|\$\w+|[\w.~-]+|\/[\w.-]+)(?:\/[\w.@+-]+)+$/;
/** Here a file with no extension is a program. */
const PROGRAM_FOLDER = /^[.$]|^scripts\/|\bbin\//;
/** Starts a sentence, a statement of another language or the name of an MCP tool. */
const OTHER_WORD =
  /^(?:an?|all|and|or|not?|the|this|to|total|import|from|const|var|def|class|mcp__.*)$/;
/** Starts a line of output, such as "added 120 packages". */
const OUTPUT_WORD = /^(?:[a-z]{3,}(?:ed|ing)|found|nothing|done|error|up)$/;

/** In the order of `scriptsIn`. A script is parsed only if it holds one of the `wanted` texts. */
export function commandsIn(instructions: Instructions, wanted: readonly string[]): SkillCommand[] {
  const commands = new Map<string, SkillCommand>();
  const programs = new Set<string>();
  const functions = new Set<string>();
  const isFamiliar = (word: string): boolean =>
    programs.has(word) || isKnownProgram(word) || isScript(word);

  for (const { text, isCertain, runsOnLoad } of scriptsIn(instructions, wanted)) {
    if (!isCertain && !text.split(/[\s;|&()"'`]+/).some(isFamiliar)) continue;
    const outline = outlineOf(text);
    for (const name of outline.functions) functions.add(name);
    for (const command of likelyCommands(outline)) {
      const program = programOf(command);
      const isPlausible = hasOption(command) || (outline.isIntact && !OUTPUT_WORD.test(program));
      if (!isFamiliar(program) && !(isCertain && isPlausible)) continue;
      programs.add(program);
      if (!commands.has(command.text))
        commands.set(command.text, runsOnLoad ? { ...command, runsOnLoad } : command);
    }
  }
  return [...commands.values()].filter((command) => !functions.has(programOf(command)));
}

export function programOf({ words: [program] }: SkillCommand): string {
  if (!program) return "";
  return /["'\\]/.test(program.text) ? program.value : program.text;
}

const likelyCommands = memoize(({ commands }: Outline) => commands.filter(looksLikeCommand));

/** Tells a command from a line of output, of prose or of another language. */
function looksLikeCommand(command: SkillCommand): boolean {
  const name = programOf(command);
  const next = command.words[1];
  if (/^(?:[-+:]?=+|[-=]>|[→—–-])$/.test(next?.text ?? "")) return false;
  // A lone name with an underscore is a shell function that the file does not show.
  if (builtIns().has(name) || OTHER_WORD.test(name) || (!next && /^\w+_\w+$/.test(name)))
    return false;
  if (!PROGRAM_PATH.test(name)) return PROGRAM_NAME.test(name);
  return SCRIPT_FILE.test(name) || (PROGRAM_FOLDER.test(name) && /\/[\w-]+$/.test(name));
}

function hasOption({ words }: SkillCommand): boolean {
  return words.some(({ text }) => /^--?[a-z]/.test(text));
}

function isScript(name: string): boolean {
  return name.includes("/") && (SCRIPT_FILE.test(name) || name.startsWith("./"));
}
