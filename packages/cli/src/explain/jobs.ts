import {
  type AgentFile,
  type AgentStep,
  quote,
  type SourceFile,
  unmask,
  workflowOf,
} from "@agent-permissions/core";
import { contains, LimitError } from "@agent-permissions/document";
import { messageOf, type Problem } from "@agent-permissions/eslint-plugin/engine";
import { plain } from "../terminal.js";
import type { Analyse } from "./analysis.js";
import { type JudgedLayer, layersOf } from "./layers.js";
import type { Job } from "./report.js";

/** The findings of these rules bypass every defence layer. */
const INJECTION = "no-agent-output-injection";
const BYPASSING_RULES = ["no-untrusted-checkout", INJECTION];

/** Each step repeats what its job shares, so a file's description can grow with the square of its size. */
const MAX_LISTED = 50_000;

const ACTOR_CHECK = 2;
const NARROW_TOKEN = 3;

/**
 * The agents that a file starts or calls. An agent has the same key in the calling and the called
 * workflow.
 */
export function jobsIn(file: AgentFile, analyse: Analyse): [key: string, job: Job][] {
  let listed = 0;
  const { agentSteps, unknownSteps } = workflowOf(file);
  return [...agentSteps, ...unknownSteps].map((agentStep) => {
    const { step, agent, jobs } = agentStep;
    const key = JSON.stringify([step.job.run.top.file.path, jobs, step.index, agent.command]);
    const job = jobOf(agentStep, analyse);
    listed += job.findings.length + job.tools.length + job.holds.length + agentStep.secrets.length;
    if (listed > MAX_LISTED) {
      throw new LimitError(
        `Its agent steps have more than ${MAX_LISTED} findings, tools and tokens in all`,
        file.text,
        0,
      );
    }
    return [key, job];
  });
}

function jobOf(agentStep: AgentStep, analyse: Analyse): Job {
  const { step, agent, tools, reach } = agentStep;
  const hasUnusedScope = step.job.chain.some(({ id, run }) =>
    analyse(run.file).jobsWithUnusedScope().has(id),
  );
  const layers = layersOf(agentStep, hasUnusedScope);
  const findings = findingsOf(agentStep, analyse);
  const bypass = findings.find(({ problem }) => BYPASSING_RULES.includes(problem.rule.id));
  return {
    ...analyse(step.file).placeAt(step.node.range[0]),
    workflow: analyse(step.job.run.top.file).name,
    job: plain(agentStep.jobs.join(" > ")),
    agent: agent.name,
    open: agentStep.isOpen,
    startedBy: startersOf(agentStep),
    holds: holdingsOf(agentStep),
    secrets: agentStep.secrets.map(({ name, kind, where }) => ({ name: plain(name), kind, where })),
    tools: [...new Set(tools.approvals.map(({ subject }) => unmask(subject)))],
    reach: reach.level,
    layers: layers.map(({ layer, name, status, dependsOnModel, detail }) => ({
      layer,
      name,
      status,
      dependsOnModel,
      detail,
    })),
    findings: findings.map(({ problem, file }) => ({
      ...analyse(file).placeAt(problem.range[0]),
      rule: problem.rule.id,
    })),
    nextStep: bypass ? messageOf(bypass.problem) : nextStepFor(agentStep, layers),
  };
}

function startersOf({ isOpen, access }: AgentStep): string {
  const { openOn, closedBy, triggers, reason } = access;
  const events = (closedBy === "trigger" ? triggers : openOn).map(quote).join(", ");
  return `${isOpen ? "anyone" : "trusted accounts only"}${events && `, through ${events}`}: ${reason}`;
}

function holdingsOf({ token }: AgentStep): string[] {
  const names = { scope: "", token: "the token in ", app: "the app token of " };
  const writes = token.writes.map(({ source, subject }) => names[source] + subject);
  if (!token.isDeclared) return [...writes, "the repository's default token"];
  return writes.length > 0 ? writes : ["a read-only token"];
}

/**
 * The findings in the agent's job or action, and those for a later job that uses the model's
 * output.
 */
function findingsOf(
  { step }: AgentStep,
  analyse: Analyse,
): { file: SourceFile; problem: Problem }[] {
  const areas = new Map([
    [step.file, step.node.range],
    [step.job.run.file, step.job.node.slotRange],
  ]);
  return [...areas].flatMap(([file, area]) =>
    analyse(file)
      .problems()
      .filter(({ range, rule }) => contains(area, range) || rule.id === INJECTION)
      .map((problem) => ({ file, problem })),
  );
}

/**
 * Advises on the strongest missing layer. If no stranger can start the step, only a token that is
 * too wide is urgent.
 */
function nextStepFor({ isOpen }: AgentStep, layers: readonly JudgedLayer[]): string {
  const remedyOf = ({ remedy, layer }: JudgedLayer): string => `${remedy ?? ""} (layer ${layer}).`;
  const open = layers.filter(({ status }) => status === "missing");
  const gate = open.find(({ layer }) => layer === ACTOR_CHECK);
  const strongest = open.find(({ layer }) =>
    isOpen ? layer !== ACTOR_CHECK : layer === NARROW_TOKEN,
  );

  const steps = [
    ...(gate ? [`If it need not be public, ${remedyOf(gate)}`] : []),
    ...(strongest ? [(gate ? "otherwise, " : "") + remedyOf(strongest)] : []),
  ].map((sentence) => sentence.charAt(0).toUpperCase() + sentence.slice(1));
  if (steps.length > 0) return steps.join(" ");
  return isOpen
    ? "None: every layer that can apply is in place."
    : "None is urgent. The agent may still read what strangers wrote, so the other layers help.";
}
