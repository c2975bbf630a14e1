// Bridges, proxies and terminals start a command that stands among their arguments.
import type { Entry } from "@agent-permissions/document";
import { isContainerEngine, programName, RUNNERS, TEXT_PROGRAMS } from "../judgement/programs.js";
import { optionUses } from "../shell/options.js";
import { agentProgram, hasCommonName } from "./agent-programs.js";
import { OFFICIAL_SERVER } from "./roots.js";
import { type Invocation, invocations, lineInvocations } from "./unwrap.js";

/** After one of these, a name is a package to fetch and no program to start. */
const INSTALLS = ["install", "i", "add"];

/** What a program that is not a known wrapper goes on to start, told by the names in its arguments. */
export function handovers({ program, args }: Invocation): Invocation[] {
  const name = programName(program.value);
  if (TEXT_PROGRAMS.includes(name)) return [];
  // The folders that a server gets inside a container are not the host's.
  if (isContainerEngine(name)) return commandFrom(args, isAgent);

  const lines =
    name === "tmux"
      ? args.map(({ text }) => text)
      : [...optionUses(args, ["--stdio"])].map(({ value }) => value);
  return [
    ...commandFrom(args, (word, before) => startsServer(word) || isAgent(word, before)),
    ...lines.flatMap((line) =>
      line.value.includes(" ") ? lineInvocations(line, program.path) : [],
    ),
  ];
}

function commandFrom(
  args: readonly Entry[],
  isProgram: (word: string, before: string) => boolean,
): Invocation[] {
  for (const [index, { value }] of args.entries()) {
    if (INSTALLS.includes(value)) break;
    if (isProgram(value, args[index - 1]?.value ?? "")) return invocations(args.slice(index));
  }
  return [];
}

function startsServer(word: string): boolean {
  return RUNNERS.includes(word) || OFFICIAL_SERVER.test(word);
}

/** A folder or an option's value may share an agent's name. */
function isAgent(word: string, before: string): boolean {
  if (before.startsWith("-") || !/^(?:@[\w-]+\/)?\w[^/\\]*$/.test(word)) return false;
  return !hasCommonName(word) && agentProgram(word) !== undefined;
}
