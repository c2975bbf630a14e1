// Scoped entries for the commands that a skill runs.
import { groupBy } from "../../common/collections.js";
import { RecentResults } from "../../common/memo.js";
import type { SourceFile } from "../../common/source-file.js";
import { dangerousCommand } from "../../policy/risks/commands.js";
import { lacksOperands } from "../../policy/risks/operands.js";
import { isWideRoot } from "../../policy/risks/roots.js";
import { commandStarts, PLAIN_WRAPPERS } from "../../shell/wrappers.js";
import { programOf } from "./commands.js";
import type { SkillCommand } from "./outline.js";
import {
  endsInMode,
  filters,
  staysRisky,
  takesCode,
  takesSubcommand,
  wrappedAt,
} from "./programs.js";
import { spellingsOf } from "./spellings.js";
import type { CommandStart, ToolList } from "./syntax.js";

/** How the entries are written that replace one wide entry. */
export interface Speller {
  /** The entry for the start of a command, unless a rule would report it or the old one lacks it. */
  readonly spell: (start: CommandStart) => string | undefined;
  /** The old entry names its program, so its owner has chosen to approve even `rm` or `curl`. */
  readonly keepsDangerous: boolean;
}

/** A word that can stand in an entry as it is, with or without quotes. */
const LITERAL =
  /^(["']?)(?:\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PROJECT_DIR)\}|[\w~./@+=-])[\w./@:+=-]*\1$/;
/** An exact entry can also hold a URL's query, and quoted text such as `'flask>=2.0'`. */
const EXACT_WORD =
  /^(?:(["'])[\w./@:+=<>~^|&?%[\]-][\w ./@+=<>~^|&?%[\]-]*\1|"https?:[\w./?&=%:-]+")$/;
/** Stands for something that the reader is to fill in. */
const SAMPLE =
  /path\/to\/|\/abs\w*\/path\/|\.{3}\/|\b(?:your|my)[_-]|\bowner\/repo\b|\bexample\.(?:com|org)\b|\/(?:pulls|issues)\/\d|^(?:feat|feature|fix|chore)\/[\w-]+$|^(?:foo|bar|example|(?:script|command|cmd|package|recipe|tool)(?:-name)?|name)(?:\.\w+)?$|^"(?:prompt|query|question|task)"$|^"?(?!HEAD|GET)[A-Z_]{2,}(?:\/[A-Z_]+)*"?$/;
/** Here such a word is meant as it stands. */
const NO_SAMPLE =
  /^(?:command|(?:uv|go|dotnet) tool|(?:\S*mvnw?|cargo|swift|helm|sam|vsce|\S+ (?:run|add)) package)$/;
/** Starts an agent with its prompts off, or a shell that would run whatever is piped to it. */
const UNWANTED = /\s--(?:dangerously-|yolo\b)|\s-(?:it|ti)\s.{0,200}[ /](?:ba|z)?sh$/;
const NEEDS_OPERAND = /^(?:add|run|exec|--|tsx|ts-node|node|python3?)$/;
/** By itself, such a name stands for a family of commands, as in "use the `gh pr` commands". */
const FAMILY = /^gh (?:auth|issue|label|pr|release|repo|run|workflow)$/;
const SUBCOMMAND = /^[a-z][\w:-]*(?<!:)$/;

const MAX_WORDS = 8;
/** A program with more subcommands than this gets one entry for all, if no rule reports that. */
const MAX_SUBCOMMANDS = 4;
/** More exact forms of one command than this, such as of `uv add`, are a tutorial's examples. */
const MAX_EXACT_FORMS = 4;
/** A longer list leaves out the commands that only look at files, and run without an entry. */
const SHORT_LIST = 10;
/** Nobody reviews a longer list. It gets one entry for each group of subcommands, and is then cut. */
const MAX_ENTRIES = 40;

interface Use {
  readonly command: SkillCommand;
  readonly entry: string;
}

export function shellEntries(
  commands: readonly SkillCommand[],
  file: SourceFile,
  list: ToolList,
  speller: Speller,
): string[] {
  const found = commands
    .filter(({ text }) => !UNWANTED.test(text) && !FAMILY.test(text))
    .flatMap((command) => (list.takesVariables ? spellingsOf(command, file) : command))
    .flatMap((command) => {
      const entry = entryFor(command, list, speller);
      return entry === undefined ? [] : { command, entry };
    });
  const uses = speller.keepsDangerous ? found : withoutExamples(found);
  const all = merged(uses, 1, MAX_SUBCOMMANDS, speller);
  if (entriesOf(all).length <= SHORT_LIST) return entriesOf(all);
  const others = all.filter(({ command }) => !onlyReads(command, list));
  const needed = others.length > 0 ? others : all;
  const isTooLong = entriesOf(needed).length > MAX_ENTRIES;
  return entriesOf(isTooLong ? merged(needed, 2, 1, speller) : needed).slice(0, MAX_ENTRIES);
}

/** A command such as `find -exec` needs an entry that repeats it, or the skill would fail to load. */
export function verbatimEntries(
  commands: readonly SkillCommand[],
  { isUnchecked }: ToolList,
  { spell }: Speller,
): string[] {
  return commands.flatMap(({ runsOnLoad, text, words }) => {
    // The agent fills a variable in, a star would be a wildcard, and a parenthesis ends the entry.
    if (!runsOnLoad || /[$*()]/.test(text) || !isUnchecked?.(words.map(({ value }) => value)))
      return [];
    return spell({ assignments: [], words: [text], isExact: true }) ?? [];
  });
}

function entriesOf(uses: readonly Use[]): string[] {
  return [...new Set(uses.map(({ entry }) => entry))];
}

function startOf({ command }: Use, length: number): string {
  return command.words
    .slice(0, length)
    .map(({ text }) => text)
    .join(" ");
}

function withoutExamples(uses: readonly Use[]): Use[] {
  const exact = uses.filter(({ entry, command }) => !entry.endsWith("*)") && !command.runsOnLoad);
  const examples = new Set(
    [...groupBy(exact, (use) => startOf(use, 2)).values()]
      .filter((forms) => entriesOf(forms).length > MAX_EXACT_FORMS)
      .flat(),
  );
  // The command by itself, as in `npm install`, is no example.
  return uses.filter((use) => !examples.has(use) || use.command.words.length === 2);
}

/** Where more than `most` entries share their first `length` words, one entry for those takes their place. */
function merged(uses: readonly Use[], length: number, most: number, { spell }: Speller): Use[] {
  return [...groupBy(uses, (use) => startOf(use, length))].flatMap(([start, group]) => {
    const words = start.split(" ");
    const whole =
      entriesOf(group).length > most &&
      words.every((word) => SUBCOMMAND.test(word)) &&
      spell({ assignments: [], words, isExact: false });
    if (!whole) return group;
    return group.map((use) =>
      use.command.assignments.length > 0 ? use : { ...use, entry: whole },
    );
  });
}

function onlyReads(command: SkillCommand, { isReadOnly }: ToolList): boolean {
  if (!filters().has(programOf(command))) return false;
  // Unless the agent fills a variable in, the command prompts under any entry. Plain text in quotes
  // makes no difference, and without it most such commands are alike.
  const words = command.words.map(({ text }) =>
    /\$[\w{(]|^(["'])[^-$\\`"'][^$\\`"']*\1$/.test(text) ? "value" : text,
  );
  return isReadOnly?.(words.join(" ")) ?? true;
}

/** The shortest start of a command that says what it does and that no rule reports, or else all of it. */
function entryFor(
  command: SkillCommand,
  { takesVariables, isUnchecked }: ToolList,
  { spell, keepsDangerous }: Speller,
): string | undefined {
  const written = command.words.map(({ text }) => text);
  const assignments = command.assignments.map(({ text }) => text);
  const isLiteral = (word: string): boolean =>
    LITERAL.test(word) && (takesVariables || !word.includes("$"));
  const isSample = (word: string, at: number): boolean =>
    SAMPLE.test(word) && !NO_SAMPLE.test(written.slice(0, at + 1).join(" "));
  const isFixed = (word: string, at: number): boolean => isLiteral(word) && !isSample(word, at);
  const isFixedAssignment = (text: string): boolean =>
    isLiteral(text.replace(/=(["'])(.*)\1$/, "=$2").replaceAll(" ", "")) && !SAMPLE.test(text);
  if (!assignments.every(isFixedAssignment)) return undefined;

  const wrapped = wrappedAt(written);
  const isRisky = isDangerous(written.slice(wrapped));
  const isNeeded = keepsDangerous || command.runsOnLoad === true;
  if (isRisky && (!isNeeded || command.words.some(({ value }) => isWideRoot(value))))
    return undefined;
  const words: string[] = [];
  for (const word of isRisky ? [] : written.slice(0, MAX_WORDS)) {
    if (!isFixed(word, words.length)) break;
    words.push(word);
    const own = words.slice(wrapped);
    if (takesCode(own) || isUnchecked?.(words)) break;
    const next = written[words.length] ?? "";
    const isSubcommand =
      SUBCOMMAND.test(next) && isFixed(next, words.length) && takesSubcommand(own);
    if (own.length === 0 || isSubcommand || endsInMode([...own, next])) continue;
    const isFit = wrapped === 0 || spell({ assignments: [], words: own, isExact: false });
    const entry = isFit ? spell({ assignments, words, isExact: false }) : undefined;
    if (entry !== undefined) return entry;
    if (staysRisky(own)) break;
  }
  // A command that lacks its operand, as a lone `git` or `uv add` does, is only spoken of.
  const isWhole =
    written.length > 1 &&
    !NEEDS_OPERAND.test(written.at(-1) ?? "") &&
    !(isRisky && lacksOperands(written.join(" ")));
  const fits = (word: string, at: number): boolean =>
    (isLiteral(word) || (at > 0 && EXACT_WORD.test(word))) && !isSample(word, at);
  return isWhole && written.length <= MAX_WORDS && written.every(fits)
    ? spell({ assignments, words: written, isExact: true })
    : undefined;
}

/** Skills run the same few programs over and over. */
const recentHeads = new RecentResults<boolean>(2000);

/** Whether it is a command such as `rm` or `curl`, whatever its arguments. */
function isDangerous(written: readonly string[]): boolean {
  return commandStarts(written, PLAIN_WRAPPERS).some((start) => {
    const words = written.slice(start, start + 2);
    // `gh` alone only covers the dangerous `gh api`.
    return [words.slice(0, 1), words].some((head) =>
      recentHeads.get(head.join("\0"), () => dangerousCommand({ words: head }) === head.join(" ")),
    );
  });
}
