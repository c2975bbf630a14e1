// Finds the agents that a `run` step starts.
import type { Range } from "@agent-permissions/document";
import type { Command, SyntaxNode } from "unbash";
import { entrySite } from "../../grants/evidence.js";
import { isContainerEngine, programName } from "../../judgement/programs.js";
import { type Invocation, invocations, lineInvocations } from "../../launch/unwrap.js";
import { commandWords } from "../../shell/script.js";
import { masked } from "../expressions/splice.js";
import type { Step } from "../structure/runs.js";
import { endWithInput, shellScript, syntaxOf } from "../structure/script.js";
import { textOf } from "../structure/sites.js";
import type { Agent } from "./agent.js";
import { PROGRAMS, STARTING_WORD } from "./programs.js";

/** A program's name at the end of a word. Quotes and backslashes inside it change nothing. */
const PROGRAM_WORD =
  /\b(?:claude|codex|gemini|qwen|copilot|agent|opencode)(?:-code|-cli|-ai)?(?:\.exe|\.cmd|@\S*)?\s/i;

function mayStartAgent(script: string): boolean {
  const plain = script.replace(/["'\\]/g, "");
  return PROGRAM_WORD.test(plain) && STARTING_WORD.test(plain);
}

export function agentsInScript(step: Step): Agent[] {
  const script = shellScript(step);
  if (!script || !mayStartAgent(script.node.string ?? "")) return [];
  const { source, nodes, commands } = syntaxOf(script.node);
  const text = masked(textOf(script));
  const starts = pipelineStarts(nodes);
  return commands
    .filter(({ pos, end }) => mayStartAgent(source.slice(pos, end)))
    .flatMap((command) =>
      invocations(commandWords(text, command, script.node.path))
        .flatMap((launch) => [launch, ...insideContainer(launch)])
        .flatMap((launch) => {
          const agent = PROGRAMS.get(programName(launch.program.value))?.(launch, step);
          if (!agent) return [];
          return {
            ...agent,
            site: entrySite(launch.program),
            command: promptRange(command, starts),
          };
        }),
    );
}

/** A script that is handed to a container's shell. */
function insideContainer({ program, args }: Invocation): Invocation[] {
  if (!isContainerEngine(programName(program.value))) return [];
  const script = args[args.findLastIndex(({ value }) => /^-[a-z]*c$/.test(value)) + 1];
  return script && script !== args[0] ? lineInvocations(script.text, script.path) : [];
}

function pipelineStarts(nodes: readonly SyntaxNode[]): Map<SyntaxNode, number> {
  const pipelines = nodes.filter((node) => node.type === "Pipeline");
  return new Map(
    pipelines.flatMap(({ commands, pos }) => commands.slice(1).map((command) => [command, pos])),
  );
}

/** What is piped in, the words, and a here-document. Assignments before the program are no prompt. */
function promptRange(command: Command, starts: ReadonlyMap<SyntaxNode, number>): Range {
  return [starts.get(command) ?? command.name?.pos ?? command.pos, endWithInput(command)];
}
