import { styleText } from "node:util";
import { escapeControls, redact, relativePath } from "@agent-permissions/core";
import { lazy } from "@agent-permissions/document";
import { isTerminal, write } from "./output.js";
import { wrap } from "./wrap.js";

export type Style = Parameters<typeof styleText>[0];

/** Writes a command's result. Text from a linted file goes through `plain` first. */
export function print(text: string, { writesRunnerCommands = false } = {}): void {
  if (text !== "") write("stdout", inert(text, writesRunnerCommands));
}

/** Writes a note to standard error, so that it stays out of a piped result. */
export function warn(text: string): void {
  write("stderr", inert(text));
}

/**
 * A CI runner takes `##[` as a command anywhere in a line, and `::` at its start. The escapes also
 * hold inside JSON.
 */
function inert(text: string, writesRunnerCommands = false): string {
  const escaped = text.replace(/##(?=(?:vso)?\[)/g, "#\\u0023");
  return `${writesRunnerCommands ? escaped : escaped.replace(/^([^\S\n]*):(?=:)/gm, "$1\\u003a")}\n`;
}

/** Untrusted text on one line, with no credentials and nothing that acts on a terminal. */
export function plain(text: string): string {
  return escapeControls(redact(text));
}

/** Like `escapeControls`, but a tab is only white space. */
export function escapeLine(line: string, tab = "\t"): string {
  return line.split("\t").map(escapeControls).join(tab);
}

export function shownPath(cwd: string, path: string): string {
  // A line that starts with `::` is a command to GitHub's runner.
  return escapeControls(relativePath(cwd, path)).replace(/^(?=\s*::)/, "./");
}

/** One word for a POSIX shell, whatever it holds. */
export function singleQuoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** Colours text for standard output, if that is a terminal or `FORCE_COLOR` asks for it. */
export function paint(style: Style, text: string): string {
  return usesColour() ? styleText(style, text, { validateStream: false }) : text;
}

const usesColour = lazy((): boolean => {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR !== undefined) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return isTerminal("stdout") && !NO_COLOR && TERM !== "dumb";
});

const MIN_WIDTH = 40;
/** Longer lines are hard to read, however wide the window is. */
const MAX_WIDTH = 120;

/** The columns that text may fill. A pipe or a file has no limit, so that `grep` finds a whole message. */
export function terminalWidth(): number {
  const columns = printsToTerminal() ? process.stdout.columns : Number(process.env.COLUMNS);
  return columns > 0 ? Math.min(Math.max(columns, MIN_WIDTH), MAX_WIDTH) : Infinity;
}

const printsToTerminal = lazy(() => isTerminal("stdout"));

/** The lines of a text that has no colour, wrapped for the terminal. The later ones start with `hanging`. */
export function fitted(text: string, indent = "", hanging = indent): string[] {
  return wrap(text, terminalWidth() - hanging.length).map(
    (line, index) => (index === 0 ? indent : hanging) + line,
  );
}

/** Such as "1 file" and "2 files". */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}
