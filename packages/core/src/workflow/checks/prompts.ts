// Layer 4: a stranger's text in the prompt.
import { type Range, sliceText, startOfLine, type Text } from "@agent-permissions/document";
import type { Suggestion } from "../../policy/declaration.js";
import type { AgentStep } from "../agent-step.js";
import { commandPatternOf } from "../agents/command-patterns.js";
import { letsRun } from "../authority/tools.js";
import { expand } from "../expressions/expansion.js";
import { mask } from "../expressions/mask.js";
import { type Expression, operandsOf } from "../expressions/parse.js";
import { masked } from "../expressions/splice.js";
import { type Embedded, embeddedIn, soleExpression } from "../expressions/template.js";
import { passedValue } from "../structure/passing.js";
import type { Step, Written } from "../structure/runs.js";
import { memberSource, partSource, textOf, valueOf } from "../structure/sources.js";
import { inputFileKeys } from "../taint/file-keys.js";
import { expressionTaint, fileTaint, sourcesIn, writesIn } from "../taint/flow.js";
import { STRANGERS_TEXT } from "../taint/taint.js";
import type { WorkflowProblem } from "./problem.js";

/** The places where a stranger's text is pasted into a step's prompt, open or not. */
export function untrustedPromptText(agentStep: AgentStep): WorkflowProblem[] {
  const { agent, step } = agentStep;
  if (agent.command) return pastedInScript(step, agent.command);
  const inFiles = (agent.promptFiles ?? []).flatMap((input) => writtenToFile(input, step));
  const inInputs = (agent.prompts ?? []).flatMap((input) => {
    // A caller that hands over words of its own writes the prompt. A bare value only feeds it.
    const passed = passedValue(input);
    const prompt = soleExpression(valueOf(passed)) ? input : passed;
    return embeddedIn(valueOf(prompt))
      .filter(({ expression }) => expressionTaint(expression, prompt.scope) & STRANGERS_TEXT)
      .map((embedded) => ({
        ...partSource(prompt, embedded.range),
        ...remedyFor(embedded, prompt, agentStep, prompt === input),
      }));
  });
  return [...inInputs, ...inFiles];
}

function pastedInScript(step: Step, part: Range): WorkflowProblem[] {
  const script = step.script;
  if (!script) return [];
  return sourcesIn(step, part)
    .filter(({ taint }) => taint & STRANGERS_TEXT)
    .map(({ range, kind }) => ({
      ...partSource(script, range),
      suggestions: () => (kind === "command" ? [] : [withdrawal(script, range)]),
    }));
}

/** Many agents may share one file, so each looks at no more than the latest of its writes. */
const MAX_WRITES = 100;

/** Where a shell script of the job writes the text to a prompt file, or else the input that names it. */
function writtenToFile(input: Written, step: Step): WorkflowProblem[] {
  const keys = inputFileKeys(input, step).filter((key) => fileTaint(key, step) & STRANGERS_TEXT);
  const pasted = keys
    .flatMap((key) => writesIn(step.job).get(key) ?? [])
    .filter((write) => write.step.index < step.index)
    .slice(-MAX_WRITES)
    .flatMap((write) => pastedInScript(write.step, write.range));
  return keys.length > 0 && pasted.length === 0 ? [memberSource(input)] : pasted;
}

function withdrawal(prompt: Written, range: Range): Suggestion {
  // Something must stay: with an empty prompt, an action may fall back to a wider mode.
  const change = textOf(prompt).edit([{ range, text: "..." }]);
  return { description: "Take the text out of the prompt, and have the agent fetch it.", change };
}

function remedyFor(
  { expression, range }: Embedded,
  prompt: Written,
  agentStep: AgentStep,
  isOwn: boolean,
): Pick<WorkflowProblem, "fix" | "suggestions"> {
  const [, object, field] =
    /^github\.event\.(issue|pull_request)\.(title|body)$/.exec(soleReference(expression)) ?? [];
  if (!object || !field || prompt.node.name.endsWith("args")) {
    return { suggestions: () => [withdrawal(prompt, range)] };
  }
  const command = `gh ${object === "issue" ? "issue" : "pr"} view \${{ github.event.${object}.number }}`;
  const change = textOf(prompt).edit([{ range, text: `Run \`${command}\` to read the ${field}.` }]);
  // An entry for every command is a finding, and its fix would take the command away again.
  const isAllowed = agentStep.tools.approvals.some(
    (approval) => commandPatternOf(approval) !== undefined && letsRun(approval, mask(command)),
  );
  const description = `Have the agent fetch the ${field}. Its tool list must allow the command.`;
  const isSafe = isAllowed && isOwn && !isInInlineCode(valueOf(prompt), range[0]);
  return isSafe ? { fix: change } : { suggestions: () => [{ description, change }] };
}

/** A sentence put there would become part of a command that the prompt shows. */
function isInInlineCode(text: string, offset: number): boolean {
  const before = text.slice(startOfLine(text, offset), offset);
  return before.split("`").length % 2 === 0;
}

/** The one reference that an expression can yield, besides fallbacks that are literals. */
function soleReference(expression: Expression): string {
  const references = operandsOf(expression).filter((operand) => operand.type === "reference");
  return references.length === 1 ? (references[0]?.path.join(".") ?? "") : "";
}

/** Every text that the model may be given as its instructions. */
export function promptTexts({ agent, step }: AgentStep): Text[] {
  const script = step.script;
  if (agent.command && script) return [sliceText(masked(textOf(script)), agent.command)];
  return (agent.prompts ?? []).flatMap(expand);
}
