import type { Entry } from "@agent-permissions/document";
import { entrySite } from "../grants/evidence.js";
import type { Grant } from "../grants/grant.js";
import { isAssignment, programName, TEXT_PROGRAMS } from "../judgement/programs.js";
import { quote } from "../plain-text.js";
import { type OptionUse, optionUses, removalOfWords } from "../shell/options.js";
import {
  type AgentProgram,
  agentProgram,
  ANY_PROGRAM,
  type RiskyOption,
} from "./agent-programs.js";
import type { Invocation } from "./unwrap.js";

export function* invocationGrants({ program, args, words }: Invocation): Generator<Grant> {
  if (TEXT_PROGRAMS.includes(programName(program.value))) return;
  yield* programGrants(ANY_PROGRAM, words);
  const agent = agentProgram(program.value);
  if (agent) yield* programGrants(agent, args);
}

export function* programGrants(
  { bypassFlags = [], options = [], toolLists }: AgentProgram,
  args: readonly Entry[],
): Generator<Grant> {
  for (const [index, word] of args.entries()) {
    if (!bypassFlags.includes(word.value.replace(/^(--.*)=true$/, "$1"))) continue;
    // A variable handed to a container goes with its option, which would take the next word.
    const option = args[index - 1];
    const isHandedOn = option && /^(?:-e|--env)$/.test(option.value) && isAssignment(word.value);
    const fix = isHandedOn ? removalOfWords([option, word]) : word.removal;
    yield { kind: "bypass-flag", ...entrySite(word), fix };
  }
  for (const option of options) {
    for (const use of optionUses(args, option.names)) yield* optionGrant(option, use);
  }
  if (toolLists) yield* toolLists.grants(args);
}

function* optionGrant(option: RiskyOption, { words, value }: OptionUse): Generator<Grant> {
  const { key, kind, safe } = option;
  const wanted = key === undefined ? option.value : `${key}=${option.value}`;
  if (value.value.replace(/["'\s]/g, "") !== wanted) return;

  const written = words.map((word) => word.value).join(" ");
  const start = value.value.lastIndexOf(option.value);
  const site = {
    range: (words[1] ?? words[0]).range,
    subject: quote(written),
    content: JSON.stringify([...words[0].path, written]),
  };
  if (safe === undefined) {
    yield { kind, ...site, fix: removalOfWords(words) };
  } else if (start !== -1) {
    const fix = value.edit([{ range: [start, start + option.value.length], text: safe }]);
    yield { kind, ...site, fix, advice: `Pass ${quote(safe)}.` };
  }
}
