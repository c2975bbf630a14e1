// Finds the agents that a `run` step starts.
import type { Range } from "@agent-permissions/document";
import type { Command, Redirection, SyntaxNode } from "unbash";
import { memoize } from "../../common/memo.js";
import { entrySource } from "../../policy/sources.js";
import { agentProgram } from "../../launch/agent-programs.js";
import { neverStarts, withNestedCommands } from "../../launch/nested-commands.js";
import { mayNameAgent } from "../../launch/prefilter.js";
import { pipedInto } from "../../shell/input.js";
import { type Invocation, scriptInvocations } from "../../shell/invocations.js";
import { programName, SHELLS } from "../../shell/programs.js";
import { type Inherited, type Value, variableNamedBy } from "../../shell/variables.js";
import { hasMask, unmask } from "../expressions/mask.js";
import { masked } from "../expressions/splice.js";
import { soleExpression } from "../expressions/template.js";
import type { Step, Written } from "../structure/runs.js";
import { variableIn } from "../structure/scope.js";
import {
  endWithInput,
  pipelinesOf,
  shellScript,
  type Syntax,
  syntaxOf,
} from "../structure/script.js";
import { textOf, valueOf } from "../structure/sources.js";
import type { Agent } from "./agent.js";
import { declaredAgents, type DeclaredAgents, namesDeclared } from "./declared.js";
import { mayStartLookalike, programLookalike } from "./lookalikes.js";
import {
  agentStartedBy,
  declaredAgent,
  mayCallModel,
  mayHoldLaunch,
  mayStartProgram,
  modelCalledBy,
} from "./programs.js";

export function agentsInScript(step: Step): Agent[] {
  const script = shellScript(step);
  const inEnvironment = (name: string): boolean => {
    const variable = variableIn(step.scope, name);
    return variable !== undefined && holdsAgent(variable);
  };
  if (!script) return [];
  const declared = declaredAgents(step.job.run.repository.subject);
  const mayStartOther = (text: string): boolean =>
    namesDeclared(declared, text) || mayCallModel(text) || mayStartLookalike(text, step);
  const mayStartKnown =
    mayStartAgent(valueOf(script), inEnvironment) &&
    mayHoldLaunch(withItsVariables(valueOf(script), step));
  if (!mayStartKnown && !mayStartOther(valueOf(script))) return [];
  const syntax = syntaxOf(script.node);
  const { nodes } = syntax;
  const assigned = new Set(
    nodes.flatMap((node) =>
      node.type === "Assignment" && mayStartProgram(node.text) ? node.name : [],
    ),
  );
  const feeders = pipedInto(nodes);
  const mayStart = (node: SyntaxNode | undefined): boolean => {
    if (node?.type !== "Command") return false;
    const text = valueOf(script).slice(node.pos, endWithInput(node));
    return (
      mayStartOther(text) ||
      mayStartAgent(text, (name) => assigned.has(name) || inEnvironment(name))
    );
  };
  const isWanted = (command: Command): boolean =>
    startsNothing(command)
      ? mayStartOther(valueOf(script).slice(command.pos, command.end))
      : mayStart(command) || mayStart(feeders.get(command));
  const inherited: Inherited = (word) => environmentValue(word, step);
  return scriptInvocations(masked(textOf(script)), nodes, script.node.path, {
    inherited,
    isWanted,
  }).flatMap(({ command, started }) => {
    const hasInput = feeders.get(command) !== undefined || command.redirects.some(isInput);
    return agentsAmong(started, step, declared, hasInput).map((agent) => ({
      ...agent,
      command: promptRange(command, syntax),
    }));
  });
}

/**
 * Most commands that name an agent only print its name or search for it. A path, such as `./test`,
 * may be a script that hands over to the command after `--`.
 */
function startsNothing({ name }: Command): boolean {
  return name !== undefined && neverStarts(name.value) && !name.value.includes("/");
}

function isInput(redirect: Redirection): boolean {
  if (redirect.type !== "Redirect") return true;
  return redirect.operator === "<" && redirect.target?.value !== "/dev/null";
}

/** The agents among the programs that one command starts. */
function agentsAmong(
  started: readonly Invocation[],
  step: Step,
  { programs }: DeclaredAgents,
  hasInput: boolean,
): Agent[] {
  const found = (launch: Invocation, agent: Omit<Agent, "source"> | undefined): Agent[] =>
    agent ? [{ ...agent, source: entrySource(launch.program) }] : [];
  for (const launch of started.map(scriptOfShell)) {
    const declared = programs.get(programName(launch.program.value));
    const agent = declared ? declaredAgent(declared, launch, step) : modelCalledBy(launch);
    if (agent) return found(launch, agent);
  }
  const launches = withNestedCommands(started);
  const known = launches.filter(({ program }) => agentProgram(program.value));
  // A program that is given an agent's flag counts as an agent, unless it starts a known agent.
  const distinct = new Map(
    (known.length > 0 ? known : launches.slice(-1)).map((launch) => [launch.program, launch]),
  );
  return [...distinct.values()].flatMap((launch) => {
    const isCertain = started.some(({ program }) => program === launch.program);
    const agent = agentStartedBy(launch, step, { isCertain, hasInput });
    return found(launch, agent ?? programLookalike(launch, step));
  });
}

/** For `bash ask.sh …`, the launch of the script. */
function scriptOfShell(launch: Invocation): Invocation {
  if (!SHELLS.includes(programName(launch.program.value))) return launch;
  const start = launch.args.findIndex(({ value }) => !value.startsWith("-"));
  const program = launch.args[start];
  return program ? { ...launch, program, args: launch.args.slice(start + 1) } : launch;
}

const VARIABLE = /\$\{\{\s*env\.(\w+)\s*\}\}|\$\{?(\w+)/g;

/** A script, followed by the values of `env` that it reads. */
function withItsVariables(script: string, { scope }: Step): string {
  const variables = [...script.matchAll(VARIABLE)].flatMap(
    ([, pasted, read]) => variableIn(scope, pasted ?? read ?? "") ?? [],
  );
  return [script, ...[...new Set(variables)].map(valueOf)].join("\n");
}

const holdsAgent = memoize((variable: Written) => mayNameAgent(valueOf(variable)));

/** Whether a part of a script names an agent, or reads a variable that does. */
function mayStartAgent(text: string, isAgentVariable: (name: string) => boolean): boolean {
  return (
    mayStartProgram(text) ||
    [...text.matchAll(VARIABLE)].some(([, pasted, read]) => isAgentVariable(pasted ?? read ?? ""))
  );
}

/** The variable of `env` that a word reads, whether through the shell or through an expression. */
function environmentValue(word: string, { scope }: Step): Value | undefined {
  const expression = hasMask(word) ? soleExpression(unmask(word)) : undefined;
  const [context, pasted] = expression?.type === "reference" ? expression.path : [];
  const name = context === "env" ? pasted : variableNamedBy(word);
  const value = name === undefined ? undefined : variableIn(scope, name);
  return value && { text: masked(textOf(value)), path: value.node.path };
}

/** What is piped in, the words, and a here-document. Assignments before the program are no prompt. */
function promptRange(command: Command, syntax: Syntax): Range {
  return [
    pipelinesOf(syntax).get(command)?.pos ?? command.name?.pos ?? command.pos,
    endWithInput(command),
  ];
}
