import type { Matcher } from "../patterns/regex.js";
import { matchesWildcard } from "../patterns/wildcard.js";
import { type ListOptions, NO_ADJUSTMENTS } from "./list-options.js";
import * as programs from "./programs.js";

type Words = readonly string[];

/** The fixed words that any arguments may follow, or a test of whole command lines. */
export type CommandPattern = { readonly words: Words } | { readonly approves: Matcher };

export function commandPrefix(prefix: string): { readonly words: Words } {
  return { words: prefix.split(/\s+/).filter(Boolean) };
}

/** A command of one of the lists, with its words in lower case. */
interface Listed {
  readonly name: string;
  readonly words: Words;
}

function listed(names: readonly string[]): Listed[] {
  return names.map((name) => ({ name, ...commandPrefix(name.toLowerCase()) }));
}

const DANGEROUS = listed(programs.DANGEROUS);
const ELEVATORS = listed(programs.ELEVATORS);
const ESCAPES = listed(programs.ESCAPES);
const LAUNCHERS = listed([...programs.ELEVATORS, ...programs.WRAPPERS, ...programs.RUNNERS]);

/** The destructive or far-reaching command, if any, that a pattern approves with free arguments. */
export function dangerousCommand(
  pattern: CommandPattern,
  { additional, allow }: ListOptions = NO_ADJUSTMENTS,
  deniedByDefault: readonly string[] = [],
): string | undefined {
  const deniedOnly = deniedByDefault.filter((name) => !programs.ESCAPES.includes(name));
  const commands = adjust(DANGEROUS, { additional: [...deniedOnly, ...additional], allow });
  if ("approves" in pattern) return firstApproved(pattern.approves, commands);

  const { innermost, elevator } = unwrap(pattern.words);
  if (!elevator || allow.includes(elevator)) return firstFree(innermost, commands);
  return firstFree(innermost, [...commands, ...ESCAPES]) && elevator;
}

/** The program, if any, through which a pattern that looks scoped runs any code. */
export function escapingCommand(
  pattern: CommandPattern,
  options: ListOptions = NO_ADJUSTMENTS,
): string | undefined {
  const commands = adjust(ESCAPES, options);
  const found =
    "approves" in pattern
      ? firstApproved(pattern.approves, commands)
      : escapeIn(pattern.words, commands);
  // One entry gets one finding.
  return found === undefined || options.allow.includes(found) || dangerousCommand(pattern)
    ? undefined
    : found;
}

function escapeIn(words: Words, commands: readonly Listed[]): string | undefined {
  const program = words.find((word) => !programs.isAssignment(word)) ?? "*";
  return program.startsWith("*") ? "*" : firstFree(unwrap(words).innermost, commands);
}

/** Allowing `npm` also allows the longer commands, such as `npm exec`, that it would cover. */
function adjust(builtIn: readonly Listed[], { additional, allow }: ListOptions): readonly Listed[] {
  if (additional.length === 0 && allow.length === 0) return builtIn;
  const allowed = listed(allow);
  return [...builtIn, ...listed(additional)].filter(
    ({ words }) => !allowed.some((prefix) => startsWith(words, prefix)),
  );
}

function firstApproved(approves: Matcher, commands: readonly Listed[]): string | undefined {
  return commands.find(({ name }) => approves(`${name} qz7`) && approves(`${name} -w ../k9/v.x`))
    ?.name;
}

const MAX_WRAPPING = 8;

/** The command behind its wrappers and runners: `rm` for `sudo env A=b rm`. */
function unwrap(words: Words): { innermost: Words; elevator: string | undefined } {
  let innermost = normalised(words, programs.isAssignment);
  let elevator: string | undefined;
  for (let depth = 0; depth < MAX_WRAPPING; depth++) {
    const outer = innermost;
    elevator ??= ELEVATORS.find((command) => startsWith(outer, command))?.name;
    const launcher = LAUNCHERS.find((command) => startsWith(outer, command));
    const inner = launcher
      ? normalised(outer.slice(launcher.words.length), programs.isWrapperArgument)
      : [];
    if (inner.length === 0) break;
    innermost = inner;
  }
  return { innermost, elevator };
}

/** The words from the program on, in lower case, and the program by its base name. */
function normalised(words: Words, precedesProgram: (word: string) => boolean): Words {
  const start = words.findIndex((word) => !precedesProgram(word));
  if (start === -1) return [];
  return words
    .slice(start)
    .map((word, index) => (index === 0 ? programs.programName(word) : word.toLowerCase()));
}

/** The first of `commands` whose arguments the words leave free. Options scope nothing. */
function firstFree(words: Words, commands: readonly Listed[]): string | undefined {
  return commands.find((command) => {
    // Fewer words cover more: a bare `npm` includes `npm exec`.
    if (!agree(words, command)) return false;
    const isWrapper = programs.WRAPPERS.includes(command.name);
    return words
      .slice(command.words.length)
      .every(
        (word) =>
          (isWrapper ? programs.isWrapperArgument(word) : word.startsWith("-")) &&
          !ENDS_AT_ONCE.includes(word),
      );
  })?.name;
}

const ENDS_AT_ONCE = ["--version", "--help"];

function startsWith(words: Words, command: Listed): boolean {
  return words.length >= command.words.length && agree(words, command);
}

/** Whether the words that both have are the same. The program may end in a wildcard. */
function agree(words: Words, command: Listed): boolean {
  const program = words[0] ?? "*";
  if (program.startsWith("*") || !matchesWildcard(program, command.words[0] ?? "")) return false;
  return command.words.every((word, index) => index === 0 || (words[index] ?? word) === word);
}
