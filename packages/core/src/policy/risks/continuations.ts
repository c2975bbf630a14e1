// The risky commands that the fixed start of an entry can go on to. Only that start is looked at,
// so whatever a narrow entry reaches, a wider one reaches too.
import { groupBy } from "../../common/collections.js";
import {
  asksForVersion,
  isAssignment,
  isOption,
  isWrapperArgument,
  programName,
} from "../../shell/programs.js";
import { afterOptions, commandAfter, takesValue } from "../../shell/wrappers.js";
import { type CommandPattern, openQuoteOf } from "./command-pattern.js";
import { ANY_PROGRAM, type RiskyCommand, SYSTEM_PACKAGE_MANAGERS } from "./risky-commands.js";

/** A line that an entry takes: `start`, then `example` or any other arguments. */
export interface Continuation {
  readonly command: RiskyCommand;
  readonly start: string;
  readonly example: string;
}

/** Commands by their program, in lower case. */
export type CommandIndex = ReadonlyMap<string, readonly RiskyCommand[]>;

export function indexOf(commands: readonly RiskyCommand[]): CommandIndex {
  return groupBy(commands, ({ name }) => programName(name.split(" ", 1)[0] ?? ""));
}

interface Head {
  readonly words: readonly string[];
  readonly partial: string;
  readonly tail: string;
  readonly index: CommandIndex;
}

/** Hold every program. Any other folder, such as `./scripts/`, narrows an entry to what is in it. */
const SYSTEM_FOLDERS = [
  "/usr/bin/",
  "/bin/",
  "/usr/local/bin/",
  "/opt/homebrew/bin/",
  "/usr/sbin/",
];
/** Holds the programs of every installed package, as `npx` finds them. */
const PACKAGE_FOLDER = "node_modules/.bin/";
const PYTHON_FOLDER = /env[/\\](?:bin|scripts)[/\\]$/i;

/** The options whose value is code. */
const TAKES_CODE = /^(?:-[a-z]?[ce]|-[pr]|--eval|--print|-command|\/c|eval)$/i;

/** Nobody writes more wrappers than this before a command. */
const MAX_DEPTH = 16;

export function continuationsOf(pattern: CommandPattern, index: CommandIndex): Continuation[] {
  const { words, partial = "", tail = "" } = pattern;
  return words ? programAt({ words, partial, tail, index }, 0, 0) : [];
}

function programAt(head: Head, from: number, depth: number): Continuation[] {
  const { words, index } = head;
  // PowerShell calls a quoted path with `&`.
  const at = words.findIndex((word, place) => place >= from && !isAssignment(word) && word !== "&");
  if (at === -1) return unfinishedProgram(head);
  if (depth > MAX_DEPTH) return [];
  const program = programName(unquoted(words[at] ?? ""));
  const commands = index.get(program) ?? [];
  const direct = commands.flatMap((command) => follow(head, program, command, at + 1, depth));
  // `python -m pip` is `pip`.
  const runsModule = /^py(?:thon[23]?)?$/.test(program) && words[at + 1] === "-m";
  return runsModule && at + 2 < words.length
    ? [...direct, ...programAt(head, at + 2, depth + 1)]
    : direct;
}

function unfinishedProgram({ words, partial, index }: Head): Continuation[] {
  const anyAfter = (last: string): Continuation[] => [
    { command: ANY_PROGRAM, start: line(...words, last), example: ANY_PROGRAM.example },
  ];
  if (isAssignment(partial)) return anyAfter(finished(partial));
  const text = unquoted(partial);
  if (text === "") return anyAfter("");
  const system = SYSTEM_FOLDERS.find((each) => each.startsWith(text));
  if (system) return anyAfter(`${system}env`);
  if (text.endsWith(PACKAGE_FOLDER))
    return [{ command: ANY_PROGRAM, start: line(...words, `${text}tsx`), example: "-e '…'" }];

  const folder = text.slice(0, Math.max(text.lastIndexOf("/"), text.lastIndexOf("\\")) + 1);
  const begun = text.slice(folder.length).toLowerCase();
  const holds = (program: string): boolean =>
    folder === "" ||
    SYSTEM_FOLDERS.includes(folder) ||
    (PYTHON_FOLDER.test(folder) && program === "python");
  const whole = programName(text.replace(/[.@]$/, ""));
  const programs = [...index.keys()].filter(
    (program) => program !== whole && program.startsWith(begun) && holds(program),
  );
  return [whole, ...programs].flatMap((program) =>
    (index.get(program) ?? []).map((command) => {
      const [name = "", ...subcommands] = command.name.split(" ");
      const written = program === whole ? finished(partial) : text + name.slice(begun.length);
      return { command, start: line(...words, written, ...subcommands), example: command.example };
    }),
  );
}

/** Follows the words from `from`, which come after the program, through the command's subcommands. */
function follow(
  head: Head,
  program: string,
  command: RiskyCommand,
  from: number,
  depth: number,
): Continuation[] {
  const { words, partial } = head;
  const wanted = command.name.split(" ").slice(1);
  let at = from;
  while (wanted.length > 0 && at < words.length) {
    const word = words[at] ?? "";
    if (word.toLowerCase() === wanted[0]?.toLowerCase()) wanted.shift();
    else if (onlyReads(program, words, at)) return [];
    else if (takesValue(program, word, true)) at++;
    else if (!word.startsWith("-")) return [];
    at++;
  }
  if (wanted.length === 0) {
    if (command.launches) return launched(head, program, command, at, depth);
    const free = freeArguments(head, program, command, at);
    return command.hasTarget && free.length === 0
      ? onTarget(head, command, afterOptions(program, words, at), depth)
      : free;
  }
  const isInOption = at > words.length || partial.startsWith("-");
  if (isInOption ? onlyReads(program, [partial], 0) : !wanted[0]?.startsWith(partial)) return [];
  const option = isInOption ? finished(partial) || "." : "";
  return [{ command, start: line(...words, option, ...wanted), example: command.example }];
}

function launched(
  head: Head,
  program: string,
  command: RiskyCommand,
  from: number,
  depth: number,
): Continuation[] {
  const { words, partial } = head;
  const at = commandAfter(program, words, from);
  const own = [...words.slice(from, at), ...(at >= words.length ? [partial] : [])];
  if (own.some((_, place) => onlyReads(program, own, place))) return [];
  const isOwnArgument = at > words.length || isWrapperArgument(partial);
  // A lone `@` starts the name of any scoped package.
  const isUnnamed = ["", "@"].includes(unquoted(partial));
  if (at >= words.length && (isOwnArgument || isUnnamed || isOpenCode(head)))
    return [withArguments(head, command, from, at > words.length)];

  const inner = programAt(head, at, depth + 1);
  if (command.risk !== "dangerous") return inner;
  // Whatever is a risk at all is a graver one as root.
  const manager = words[at] ?? SYSTEM_PACKAGE_MANAGERS.find((name) => name.startsWith(partial));
  const installs = SYSTEM_PACKAGE_MANAGERS.includes(programName(manager ?? ""))
    ? [{ start: line(...words, at < words.length ? finished(partial) : manager), example: "…" }]
    : [];
  const unraised = inner.filter(
    (each) => !(each.command.launches && each.command.risk === "dangerous"),
  );
  return [...[...unraised, ...installs].map((each) => ({ ...each, command })), ...inner];
}

/** A host or a container at `target` fixes where a command runs, and not which one. */
function onTarget(
  head: Head,
  command: RiskyCommand,
  target: number,
  depth: number,
): Continuation[] {
  const { words, partial } = head;
  // The account of a Git host runs no commands.
  if (!/^(?!git@)[^-]/.test(words[target] ?? partial)) return [];
  const isCommandFree = target >= words.length || (target + 1 === words.length && partial === "");
  return isCommandFree
    ? [{ command, start: line(...words, finished(partial)), example: "…" }]
    : programAt(head, target + 1, depth + 1).filter((each) => each.command.risk === "escape");
}

/** An operand narrows an entry, and options do not. */
function freeArguments(
  head: Head,
  program: string,
  command: RiskyCommand,
  from: number,
): Continuation[] {
  const { words, partial, tail } = head;
  let at = from;
  for (; at < words.length; at++) {
    const word = words[at] ?? "";
    // An empty word is the value of an option, as in `sed -i ''`.
    const isOperand = unquoted(word) !== "" && !isOption(program, word);
    if (command.readsInput && isHereText(word)) break;
    if (isOperand || onlyReads(program, words, at)) return [];
    if (takesValue(program, word)) at++;
  }
  const lacksValue = at > words.length;
  const text = unquoted(partial);
  const isFree =
    text === "" ||
    lacksValue ||
    (command.readsInput === true && isHereText(text)) ||
    (text.startsWith("-") && !onlyReads(program, [text], 0)) ||
    command.wideStarts?.some((start) => start.startsWith(text)) === true ||
    (command.risk === "escape" && isOpenCode(head));
  if (!isFree) return [];
  const isHidden = command.escapesByOption === true && (tail !== "" || (lacksValue && text === ""));
  return [
    withArguments(head, isHidden ? { ...command, risk: "escape" } : command, from, lacksValue),
  ];
}

/** The command's own example, as far as it fits after what is fixed from `from` on. */
function withArguments(
  { words, partial }: Head,
  command: RiskyCommand,
  from: number,
  lacksValue: boolean,
): Continuation {
  const { example } = command;
  if (from === words.length && partial === "") return { command, start: line(...words), example };
  const isInOption = partial.startsWith("-") || (command.launches && isWrapperArgument(partial));
  if (partial !== "" && !isInOption && !lacksValue) {
    const quote = openQuoteOf(partial) ?? "";
    const separator = quote && unquoted(partial) !== "" && command.risk === "escape" ? "; " : "";
    return { command, start: line(...words, `${partial}${separator}…${quote}`), example: "" };
  }
  const last = finished(partial) || (lacksValue ? "." : "");
  const start = line(...words, last);
  const [first = "", ...rest] = example.split(" ");
  if (first === (last || words.at(-1))) return { command, start, example: rest.join(" ") };
  const fits = command.escapesByOption ?? command.needsExample ?? !/^[-/\d.]/.test(first);
  return { command, start, example: fits ? example : "…" };
}

/** As in `python3 -c "import json*`, where the agent writes the rest of the code. */
function isOpenCode({ words, partial, tail }: Head): boolean {
  return (
    openQuoteOf(partial) !== undefined &&
    unquoted(tail) === "" &&
    TAKES_CODE.test(words.at(-1) ?? "")
  );
}

/** A here-document or a here-string is the code of an interpreter that has no script. */
function isHereText(word: string): boolean {
  return word.startsWith("<<");
}

/** Whether the option at `at` makes the program print something and stop. */
function onlyReads(program: string, words: readonly string[], at: number): boolean {
  const option = words[at] ?? "";
  if (program === "command" && /^-p?v$/i.test(option)) return true;
  if (program === "xcrun" && /^(?:-f|--?find|--show-sdk-.*)$/.test(option)) return true;
  if (program === "gh" && /^(?:-X|--method)[ =]?GET\b/.test(line(option, words[at + 1])))
    return true;
  return option === "--version" || option === "--help" || asksForVersion(program, option);
}

function unquoted(word: string): string {
  return word.replace(/\\?["']/g, "").trim();
}

/** A word that a wildcard continues, brought to an end. */
function finished(partial: string): string {
  return partial + (partial.endsWith("=") ? "1" : "") + (openQuoteOf(partial) ?? "");
}

export function line(...words: readonly (string | undefined)[]): string {
  return words.filter(Boolean).join(" ");
}
