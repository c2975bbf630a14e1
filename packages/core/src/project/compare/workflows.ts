// Compares the agent steps of the workflows, each as the workflow that starts it runs it.
import { ParseError } from "@agent-permissions/document";
import { groupBy } from "../../common/collections.js";
import { quote } from "../../common/plain-text.js";
import { mayNameAgent } from "../../launch/prefilter.js";
import type { Place } from "../../policy/call.js";
import { compare } from "../../policy/compare/compare.js";
import { editedValues } from "../../policy/compare/edits.js";
import type { Tool } from "../../tools/tool.js";
import type { AgentStep } from "../../workflow/agent-step.js";
import { unmask } from "../../workflow/expressions/mask.js";
import { githubActions } from "../../workflow/tool.js";
import { workflowOf } from "../../workflow/workflow.js";
import type { AgentFile } from "../agent-file.js";
import { accountChanges } from "./accounts.js";
import { type Change, onBothSides, SIDES, type Sides } from "./change.js";
import { compareFacts, type Fact, grant } from "./facts.js";
import { type FilePair, isChanged, withoutOwnLimits } from "./files.js";
import { controlFacts, settingFacts } from "./settings.js";
import { siteOf, stepFacts } from "./steps/index.js";
import { unloadedPolicies } from "./unloaded.js";

/** If one workflow with an agent is gone and one is new, the file has been renamed and edited. */
export function withEditedRename(pairs: readonly FilePair[]): readonly FilePair[] {
  const [gone, fresh] = onBothSides(SIDES, (side) =>
    pairs.filter((pair) => pair[side]?.mayConcernAgent && pair.includes(undefined)),
  );
  const [before, after] = [gone[0]?.[0], fresh[0]?.[1]];
  const isAlike = before?.readers[0]?.tool === after?.readers[0]?.tool;
  if (gone.length !== 1 || fresh.length !== 1 || !isAlike) return pairs;
  return [...pairs.filter((pair) => pair !== gone[0] && pair !== fresh[0]), [before, after]];
}

/** A file that is as it was may still call one that has changed, or check out changed settings. */
export function workflowChanges(pair: FilePair, place: Place): Change[] {
  const { path = "", readers = [] } = pair[1] ?? pair[0] ?? ({} as Partial<AgentFile>);
  const tool = readers[0]?.tool ?? githubActions;
  try {
    if (tool !== githubActions) return isChanged(pair) ? pipelineChanges(tool, pair, place) : [];
    return pairSteps(onBothSides(pair, stepsStartedBy)).flatMap(stepChanges);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const summary = `The workflow cannot be compared: ${quote(error.message)}`;
    return isChanged(pair) ? [{ relation: "unknown", summary, tool, path }] : [];
  }
}

/** Of other systems, only some grants and keys are known. Any other new mention of an agent is not judged. */
function pipelineChanges(tool: Tool, pair: FilePair, place: Place): Change[] {
  const files = onBothSides(pair, (file) => (file?.mayConcernAgent ? [file] : []));
  const changes = [
    ...compareFacts(
      onBothSides(files, (own) => [
        ...own.flatMap((file) => settingFacts(file, place)),
        ...controlFacts(tool, own),
        ...own.flatMap((file) => startFacts(tool, file)),
      ]),
    ),
    ...unloadedPolicies(tool, pair, [undefined, undefined], place)
      .flatMap((policies) => compare(...policies, place).differences)
      .map(({ file, ...difference }) => ({
        ...difference,
        witness: undefined,
        tool,
        file,
        path: file?.path ?? place.project,
      })),
  ];
  const summary = "A command that names an agent is new or has changed, and is not judged in full.";
  const mentions = (tool.controls ? [] : editedValues(...files))
    .filter(({ file, text }) => file === pair[1] && mayNameAgent(text))
    .map(({ file, range }): Change => ({
      relation: "unknown",
      summary,
      tool,
      file,
      range,
      path: file.path,
    }));
  return withoutOwnLimits(pair, [...changes, ...mentions]);
}

/** An agentic workflow with no trigger is only a part that others import. */
function startFacts(tool: Tool, file: AgentFile): Fact[] {
  const range = file.document.root?.get("on")?.slotRange;
  const outcomes = grant("It now starts an agent.", "It no longer starts an agent.");
  return range ? [{ tool, file, range, group: "start", value: "", ...outcomes }] : [];
}

function stepsStartedBy(file: AgentFile | undefined): AgentStep[] {
  if (!file?.mayConcernAgent) return [];
  return workflowOf(file).agentSteps.filter(({ step }) => step.job.run.top.file.path === file.path);
}

/** A step goes with its namesake or else, as when its job is renamed, with the next one of that agent. */
function pairSteps([before, after]: Sides<readonly AgentStep[]>): Sides<AgentStep | undefined>[] {
  const partners = new Map<AgentStep, AgentStep>();
  const left = new Set(before);
  const nameOf = ({ step: { node } }: AgentStep): string =>
    (node.get("id") ?? node.get("name"))?.string ?? "";
  const keys = [
    (each: AgentStep) => [each.agent.name, ...each.jobs, nameOf(each)].join("\0"),
    (each: AgentStep) => [each.agent.name, ...each.jobs].join("\0"),
    (each: AgentStep) => each.agent.name,
  ];
  for (const keyOf of keys) {
    const candidates = groupBy(left, keyOf);
    for (const step of after.filter((each) => !partners.has(each))) {
      const partner = candidates.get(keyOf(step))?.shift();
      if (partner && left.delete(partner)) partners.set(step, partner);
    }
  }
  return [
    ...after.map((step) => [partners.get(step), step] as const),
    ...[...left].map((step) => [step, undefined] as const),
  ];
}

function stepChanges([before, after]: Sides<AgentStep | undefined>): Change[] {
  const agentStep = after ?? before;
  if (!agentStep) return [];
  const { step, agent, jobs } = agentStep;
  const name = `${agent.name} in the job ${quote(jobs.join(" > "))}`;
  const { file, range } = siteOf(step);
  const here = { tool: githubActions, file, range, path: file.path };
  if (!after) return [{ ...here, relation: "narrower", summary: `${name} is gone.` }];
  if (!before) {
    const who = after.isOpen ? "Strangers can start it" : "Strangers cannot start it";
    return [
      {
        ...here,
        relation: "wider",
        summary: `${name} is new. ${who}, since ${unmask(after.access.reason)}.`,
      },
    ];
  }

  const facts = compareFacts(onBothSides([before, after], stepFacts));
  const calls = compare(before.policy, after.policy, after.policy.place).differences.map(
    ({ relation, summary, file: own, range: part }): Change => ({
      ...here,
      ...(own && { file: own, range: part, path: own.path }),
      relation,
      summary: unmask(summary),
    }),
  );
  const accounts = accountChanges([before.step, step]).map((each) => ({ ...here, ...each }));
  return [...facts, ...calls, ...accounts].map((change) => ({
    ...change,
    summary: `${name}: ${change.summary}`,
  }));
}
