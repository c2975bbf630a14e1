// Which risky command an entry lets through, with a call that shows it.
import { lazy } from "@agent-permissions/document";
import { memoize } from "../../common/memo.js";
import { exampleMatching } from "../../patterns/example.js";
import { hasOuterBranches } from "../../patterns/lookarounds.js";
import type { Matcher } from "../../patterns/regex.js";
import { ELEVATORS, programName } from "../../shell/programs.js";
import { programPositions } from "../../shell/wrappers.js";
import { openCommandsOf, takesEveryCommand } from "../breadth.js";
import type { WrittenStatement } from "../declaration.js";
import {
  type CommandPattern,
  literalStart,
  takesAnyArguments,
  wordsOf,
} from "./command-pattern.js";
import {
  type CommandIndex,
  type Continuation,
  continuationsOf,
  indexOf,
  line,
} from "./continuations.js";
import { type ListOptions, NO_ADJUSTMENTS } from "./list-options.js";
import {
  ANY_PROGRAM,
  type CommandRisk,
  RISKY_COMMANDS,
  type RiskyCommand,
} from "./risky-commands.js";

export type CommandGrant = Pick<
  WrittenStatement,
  "scope" | "stillAsks" | "deniedByDefault" | "loophole" | "takesKeywords"
>;

export interface RiskyCall {
  readonly command: RiskyCommand;
  /** A command line that the entry approves. `…` stands for whatever the agent chooses. */
  readonly call: string;
}

/** An entry has the first of these that it lets through, and so gets one finding. */
const GRAVEST_FIRST: readonly CommandRisk[] = ["dangerous", "escape", "broad"];

/** Most tools match each command of a line by itself, so a pattern that spans two takes none. */
const SEPARATOR = /\s(?:\|\|?|&&)\s|;\s/;

/** The shell's reserved words that a command follows. */
const COMMAND_KEYWORDS = "! { coproc do elif else if then until while".split(" ");

const builtIn = lazy(() => indexOf(RISKY_COMMANDS));

/** The call of that risk which an entry lets through, unless it lets a graver one through. */
export function riskyCall(
  grant: CommandGrant,
  risk: CommandRisk,
  { additional, allow }: ListOptions = NO_ADJUSTMENTS,
): RiskyCall | undefined {
  if (grant.scope.kind !== "shell" || grant.loophole?.isCatchAll) return undefined;
  const usual = usualCalls(grant);
  const graver = GRAVEST_FIRST.slice(0, GRAVEST_FIRST.indexOf(risk));
  if (usual.some(({ command }) => graver.includes(command.risk))) return undefined;
  const calls = additional.length === 0 ? usual : callsOf(grant, extended(additional)[risk]());
  return calls.find(({ command }) => command.risk === risk && !isAllowed(command, allow));
}

/** The dangerous command, if any, that a pattern approves with free arguments. */
export function dangerousCommand(pattern: CommandPattern): string | undefined {
  return patternCalls(pattern, builtIn()).find(({ command }) => command.risk === "dangerous")
    ?.command.name;
}

const usualCalls = memoize((grant: CommandGrant) =>
  callsOf(grant, grant.deniedByDefault ? withDenied(grant.deniedByDefault) : builtIn()),
);

const withDenied = memoize((names: readonly string[]) =>
  indexWith(
    names.filter((name) => !builtIn().has(programName(name))),
    "dangerous",
  ),
);

const extended = memoize((names: readonly string[]) => ({
  dangerous: lazy(() => indexWith(names, "dangerous")),
  escape: lazy(() => indexWith(names, "escape")),
  broad: lazy(() => indexWith(names, "broad")),
}));

function indexWith(names: readonly string[], risk: CommandRisk): CommandIndex {
  const added = names.map((written): RiskyCommand => {
    const name = wordsOf(written).join(" ");
    const example = RISKY_COMMANDS.find((known) => known.name === name)?.example ?? "…";
    return { name, risk, capability: "run-code", example };
  });
  return indexOf([...RISKY_COMMANDS, ...added]);
}

/** Allowing `npm` also allows the longer commands, such as `npm exec`, that it would cover. */
function isAllowed({ name }: RiskyCommand, allow: readonly string[]): boolean {
  const spaced = (text: string): string => `${wordsOf(text.toLowerCase()).join(" ")} `;
  return allow.some((prefix) => spaced(name).startsWith(spaced(prefix)));
}

function callsOf(grant: CommandGrant, index: CommandIndex): RiskyCall[] {
  const { scope, stillAsks, loophole, takesKeywords } = grant;
  if (scope.kind !== "shell" || !scope.commands || takesEveryCommand(scope)) return [];
  const pattern = openCommandsOf(scope);
  const exact = "wildcard" in scope.commands ? scope.commands.wildcard : "";
  return [
    ...(pattern
      ? patternCalls(pattern, index, stillAsks)
      : pipedCalls(exact, index, (text) => !stillAsks?.(text))),
    ...(pattern && takesKeywords ? keywordCalls(pattern, index, stillAsks) : []),
    ...(loophole ? [{ command: ANY_PROGRAM, call: loophole.call }] : []),
  ];
}

/** An entry that starts with keywords, such as `do *`, approves what the rest of it would. */
function keywordCalls(
  pattern: CommandPattern,
  index: CommandIndex,
  stillAsks: Matcher = () => false,
): RiskyCall[] {
  const { partial = "", tail = "" } = pattern;
  // The wildcard in `then*` may stand for a space and more.
  const endsInKeyword = COMMAND_KEYWORDS.includes(partial);
  const all = [...(pattern.words ?? []), ...(endsInKeyword ? [partial] : [])];
  const end = all.findIndex((word) => !COMMAND_KEYWORDS.includes(word));
  const keywords = (end === -1 ? all : all.slice(0, end)).join(" ");
  if (keywords === "") return [];
  const isHeldBack = (call: string): boolean => stillAsks(line(keywords, call));
  const calls =
    end === -1 && (endsInKeyword || partial === "")
      ? [{ command: ANY_PROGRAM, call: line(ANY_PROGRAM.example, tail) }]
      : patternCalls({ ...pattern, words: end === -1 ? [] : all.slice(end) }, index, isHeldBack);
  return calls
    .filter(({ call }) => !isHeldBack(call))
    .map(({ command, call }) => ({ command, call: line(keywords, call) }));
}

function patternCalls(
  pattern: CommandPattern,
  index: CommandIndex,
  stillAsks: Matcher = () => false,
): RiskyCall[] {
  const { regex, tail = "" } = pattern;
  if (SEPARATOR.test(` ${tail}`)) return [];
  // A quote that the tail would close has been closed before it.
  const ending = /^\\?["']$/.test(tail) ? "" : tail;
  const continuations = [
    ...continuationsOf(pattern, index),
    ...(regex ? regexContinuations(regex, index) : []),
  ];
  const calls = continuations.flatMap(({ command, start, example }) => {
    const tried = command.needsExample ? [example] : [example, "…"];
    const call = tried
      .map((args) => line(start, args, ending))
      .find((text) => !stillAsks(text) && (regex?.matches(concrete(text)) ?? true));
    return call === undefined ? [] : { command, call };
  });
  const exact = regex
    ? pipedCalls(
        exampleMatching(regex.source),
        index,
        (text) => regex.matches(text) && !stillAsks(text),
      )
    : [];
  return [...calls, ...exact];
}

function regexContinuations(
  { source, matches }: NonNullable<CommandPattern["regex"]>,
  index: CommandIndex,
): Continuation[] {
  const isAnchored = source.startsWith("^") && !hasOuterBranches(source);
  const begun = isAnchored ? (literalStart(source).toLowerCase().split(" ", 1)[0] ?? "") : "";
  const named = [...index]
    .flatMap(([program, commands]) => (program.startsWith(begun) ? commands : []))
    .filter(
      ({ name, example }) =>
        takesAnyArguments(matches, name) || matches(concrete(line(name, example))),
    )
    .map((command) => ({ command, start: command.name, example: command.example }));
  // A regex with no anchor finds its text among the arguments of any program.
  const hidden = {
    command: ANY_PROGRAM,
    start: ANY_PROGRAM.example,
    example: exampleMatching(source),
  };
  return matches(line("qzx run", hidden.example)) ? [...named, hidden] : named;
}

/** An exact command is fine, unless it is a shell or an interpreter that reads code from a pipe. */
function pipedCalls(text: string, index: CommandIndex, takes: Matcher = () => true): RiskyCall[] {
  const words = wordsOf(text);
  const starts = programPositions(words);
  const commandAt = (at: number): RiskyCommand | undefined =>
    index.get(programName(words[at] ?? ""))?.find(({ name }) => !name.includes(" "));
  const last = starts.at(-1);
  if (last === undefined) return [];
  const command = commandAt(last);
  const hasOperand = words.slice(last + 1).some((word) => !/^-[eilsux]*$/.test(word));
  if (!command?.readsInput || hasOperand || !takes(text)) return [];
  const elevator = starts.map(commandAt).find((each) => ELEVATORS.includes(each?.name ?? ""));
  return [{ command: elevator ?? command, call: `echo '…' | ${text}` }];
}

function concrete(call: string): string {
  return call.replaceAll("…", "whoami");
}
