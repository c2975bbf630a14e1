// Wrappers, containers, bridges and terminals start a command that stands among their arguments.
import { type Entry, sliceText, type Text } from "@agent-permissions/document";
import {
  CONTAINER_ENGINES,
  programName,
  RUNNERS,
  SEARCH_PROGRAMS,
  TEXT_PROGRAMS,
} from "../shell/programs.js";
import { optionUses } from "../shell/options.js";
import { plainWords } from "../shell/words.js";
import { agentProgram, hasCommonName } from "./agent-programs.js";
import { mayNameAgent } from "./prefilter.js";
import { OFFICIAL_SERVER } from "./folders.js";
import {
  type Invocation,
  invocations,
  lineInvocations,
  MAX_NESTING,
} from "../shell/invocations.js";

/** After one of these, a name is a package, an image or an environment, and no program to start. */
const MANAGING_VERB =
  /^(?:i|add|(?:un|re)?install|remove|purge|update|upgrade|create|build|pull|push|logs|rmi?)$/;
/** The value of these is a name or prose, even if it reads like a command. */
const NOT_A_COMMAND =
  /^(?:-[mnu]|--(?:name|user|workdir|network|hostname|filter|message|body|title|text|data|prompt|description))$/;
/** The long options that a command may follow: those that take one, and those that take no value. */
const BEFORE_A_COMMAND =
  /^--(?:entrypoint|exec|command|cmd|run|stdio|rm|init|detach|interactive|tty|verbose|quiet|silent|yes|no-[\w-]+)$/;
/** These exist to start the command among their arguments, whatever options of theirs precede it. */
const STARTERS = [
  ...CONTAINER_ENGINES,
  ...plainWords("ssh kubectl tmux screen script retry flock watch strace xvfb-run"),
  ...plainWords("firejail bwrap unshare nsenter chroot runuser sandbox-exec systemd-run"),
];
/** These start nothing: their arguments are paths, or a message for a script's own logging function. */
const NEVER_START = new Set([
  ...TEXT_PROGRAMS,
  ...plainWords("cd ls mkdir rmdir rm cp mv ln touch chmod chown tar zip unzip head tail diff"),
  ...plainWords("log debug info notice warn warning error fail fatal die"),
]);
/** These take their arguments as text, except after one of the words given. */
const SOMETIMES_START: ReadonlyMap<string, RegExp> = new Map([
  ["git", /^(?:foreach|bisect|-x|--exec)$/],
  ["find", /^-(?:exec|ok)(?:dir)?$/],
  ["gh", /^copilot$/],
]);

/** The invocations that are not mere searches or messages, with all that they go on to start. */
export function withNestedCommands(launched: readonly Invocation[], depth = 0): Invocation[] {
  return launched
    .filter((invocation) => !takesOnlyText(invocation))
    .flatMap((invocation) =>
      depth < MAX_NESTING
        ? [invocation, ...withNestedCommands(nestedCommands(invocation), depth + 1)]
        : invocation,
    );
}

/** Whether a program starts nothing, whatever its arguments are. */
export function neverStarts(program: string): boolean {
  const name = programName(program);
  return NEVER_START.has(name) && !SOMETIMES_START.has(name);
}

function takesOnlyText({ program, args }: Invocation): boolean {
  if (agentProgram(program.value)) return false;
  if (neverStarts(program.value)) return true;
  const starter = SOMETIMES_START.get(programName(program.value));
  if (starter && !args.some(({ value }) => starter.test(value))) return true;
  // As in `docker exec box grep …`, unless the word is only a part of an agent's prompt.
  const first = args.find(
    ({ value }) => SEARCH_PROGRAMS.includes(value) || isAgent(value) || mayNameAgent(value),
  );
  return SEARCH_PROGRAMS.includes(first?.value ?? "");
}

/** What a program that is not a known wrapper goes on to start, told by the names in its arguments. */
function nestedCommands({ program, args }: Invocation): Invocation[] {
  const lineAt = (line: Entry["text"]): Invocation[] => lineInvocations(line, program.path);
  if (agentProgram(program.value)) return commandFrom(args, startsServer);
  // The folders that a server gets inside a container are not the host's.
  const isContainer = CONTAINER_ENGINES.includes(programName(program.value));
  const command = commandFrom(
    args,
    (word, before) =>
      (isAgent(word) && (isStarter(program) || !takesValue(before))) ||
      (!isContainer && startsServer(word)),
  );
  const handedOver = new Set(command.flatMap(({ words }) => words));
  const own = args.filter((word) => !handedOver.has(word));
  const lines = own.filter(
    ({ value }, index) =>
      /\s/.test(value) && mayNameAgent(value) && !NOT_A_COMMAND.test(args[index - 1]?.value ?? ""),
  );
  const bridged = [...optionUses(args, ["--stdio"])].filter(({ value }) =>
    value.value.includes(" "),
  );
  return [
    ...command,
    ...bridged.flatMap(({ value }) => lineAt(value)),
    ...lines
      .flatMap(({ text }) => lineAt(withoutOptionName(text)))
      // Prose parses as a command too, so the first word must be a program.
      .filter((started) => mayStartAgent(started.program))
      .flatMap((started) => withNestedCommands([started], MAX_NESTING - 1))
      .filter((started) => agentProgram(started.program.value)),
  ];
}

function isStarter({ value }: Entry): boolean {
  return STARTERS.includes(programName(value));
}

function mayStartAgent(program: Entry): boolean {
  return (
    agentProgram(program.value) !== undefined || isStarter(program) || program.value.includes("/")
  );
}

/** As in `--provider gemini`, where the agent's name is only a value. */
function takesValue(option: string): boolean {
  return /^--[\w-]+$/.test(option) && !BEFORE_A_COMMAND.test(option);
}

function withoutOptionName(text: Text): Text {
  return sliceText(text, [/^--[\w-]+=/.exec(text.value)?.[0].length ?? 0, text.value.length]);
}

function commandFrom(
  args: readonly Entry[],
  isProgram: (word: string, before: string) => boolean,
): Invocation[] {
  for (const [index, { value }] of args.entries()) {
    if (MANAGING_VERB.test(value)) break;
    const before = args[index - 1]?.value ?? "";
    if (isProgram(value, before) && !NOT_A_COMMAND.test(before))
      return invocations(args.slice(index));
  }
  return [];
}

function startsServer(word: string): boolean {
  return RUNNERS.includes(word) || OFFICIAL_SERVER.test(word);
}

/** A folder may share an agent's name, so a path counts only if it leads through a `bin` folder. */
function isAgent(word: string): boolean {
  const isProgram = /^(?:@[\w-]+\/|\S*\/\.?bin\/)?\w[^\s/\\]*$/.test(word);
  return isProgram && !hasCommonName(word) && agentProgram(word) !== undefined;
}
