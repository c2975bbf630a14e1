import type { Matcher } from "../patterns/regex.js";
import { matchesWildcard } from "../patterns/wildcard.js";
import { type ListOptions, NO_ADJUSTMENTS } from "./list-options.js";
import {
  DANGEROUS,
  ELEVATORS,
  ESCAPES,
  isAssignment,
  isWrapperArgument,
  programName,
  RUNNERS,
  WRAPPERS,
} from "./programs.js";

/** The fixed words that any arguments may follow, or a test of whole command lines. */
export type CommandPattern = { readonly words: readonly string[] } | { readonly approves: Matcher };

export function commandPrefix(prefix: string): { readonly words: readonly string[] } {
  return { words: prefix.split(/\s+/).filter(Boolean) };
}

/** The destructive or far-reaching command, if any, that a pattern approves with free arguments. */
export function dangerousCommand(
  pattern: CommandPattern,
  options: ListOptions = NO_ADJUSTMENTS,
  deniedByDefault: readonly string[] = [],
): string | undefined {
  const deniedOnly = deniedByDefault.filter((command) => !ESCAPES.includes(command));
  const commands = adjust([...DANGEROUS, ...deniedOnly], options);
  if ("approves" in pattern) return commands.find((command) => approvesFreely(pattern, command));

  const chain = wrappedCommands(pattern.words);
  const elevator = commands.find(
    (command) => ELEVATORS.includes(command) && chain.some((words) => startsWith(words, command)),
  );
  const found = firstFree(chain, elevator ? [...commands, ...ESCAPES] : commands, options);
  return found && (elevator ?? found);
}

/** The program, if any, through which a pattern that looks scoped runs any code. */
export function escapingCommand(
  pattern: CommandPattern,
  options: ListOptions = NO_ADJUSTMENTS,
): string | undefined {
  // One entry gets one finding.
  if (dangerousCommand(pattern)) return undefined;
  const commands = adjust(ESCAPES, options);
  if ("approves" in pattern) return commands.find((command) => approvesFreely(pattern, command));

  const chain = wrappedCommands(pattern.words);
  if (chain.some((words) => ELEVATORS.some((command) => startsWith(words, command))))
    return undefined;
  const [program = "*"] = chain[0] ?? [];
  return program.startsWith("*") && !options.allow.includes("*")
    ? "*"
    : firstFree(chain, commands, options);
}

function adjust(builtIn: readonly string[], { additional, allow }: ListOptions): string[] {
  const allowed = allow.map((command) => command.toLowerCase());
  return [...builtIn, ...additional].filter((command) => !allowed.includes(command.toLowerCase()));
}

function approvesFreely({ approves }: { readonly approves: Matcher }, command: string): boolean {
  return approves(`${command} qz7`) && approves(`${command} -w ../k9/v.x`);
}

const LAUNCHERS = [...ELEVATORS, ...WRAPPERS, ...RUNNERS];
const MAX_WRAPPING = 8;

/** The command itself, then the one that it wraps, and so on: `sudo env A=b rm` gives three. */
function wrappedCommands(words: readonly string[]): (readonly string[])[] {
  const chain = [dropWhile(words, isAssignment)];
  for (let outer = chain[0] ?? []; chain.length < MAX_WRAPPING;) {
    const command = outer;
    const launcher = LAUNCHERS.find((name) => startsWith(command, name));
    if (!launcher) break;
    outer = dropWhile(outer.slice(wordsOf(launcher).length), isWrapperArgument);
    if (outer.length === 0 || !outer[0]) break;
    chain.push(outer);
  }
  return chain;
}

/** The listed command that the innermost of the wrapped commands leaves free. */
function firstFree(
  chain: readonly (readonly string[])[],
  commands: readonly string[],
  { allow }: ListOptions,
): string | undefined {
  const words = chain.at(-1) ?? [];
  const isAllowed = (command: string): boolean =>
    startsWith(words, command) && wordsOf(command).length <= words.length;
  if (allow.some(isAllowed)) return undefined;
  return commands.find((command) => {
    const length = wordsOf(command).length;
    const isOwn = WRAPPERS.includes(command) ? isWrapperArgument : isOption;
    const rest = words.slice(length);
    // Fewer words cover more: a bare `npm` includes `npm exec`.
    return agree(words, command) && rest.every((word) => isOwn(word) && !ENDS_AT_ONCE.test(word));
  });
}

const ENDS_AT_ONCE = /^--(?:version|help)$/;

function isOption(word: string): boolean {
  return word.startsWith("-");
}

function startsWith(words: readonly string[], command: string): boolean {
  return words.length >= wordsOf(command).length && agree(words, command);
}

/** Whether the words that both have are the same. The program may end in a wildcard. */
function agree(words: readonly string[], command: string): boolean {
  const [program, ...rest] = wordsOf(command);
  const written = words[0];
  if (written === undefined || program === undefined || written.startsWith("*")) return false;
  const name = programName(written);
  const same = name === program || (name !== "*" && matchesWildcard(name, program));
  return same && rest.every((word, index) => (words[index + 1]?.toLowerCase() ?? word) === word);
}

const splitCommands = new Map<string, readonly string[]>();

function wordsOf(command: string): readonly string[] {
  let words = splitCommands.get(command);
  if (!words) splitCommands.set(command, (words = commandPrefix(command.toLowerCase()).words));
  return words;
}

function dropWhile(words: readonly string[], test: (word: string) => boolean): readonly string[] {
  const first = words.findIndex((word) => !test(word));
  return first === -1 ? [] : words.slice(first);
}
