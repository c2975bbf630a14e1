// Finds the one agent step that `--workflow`, `--job` and `--step` name.
import { resolve } from "node:path";
import { type AgentStep, Project, workflowOf } from "@agent-permissions/core";
import { Configs } from "../config.js";
import { CommandError } from "../exit.js";
import { plain } from "../terminal.js";

export interface StepChoice {
  readonly workflow: string;
  readonly config?: string | undefined;
  readonly job?: string | undefined;
  /** A step's id or name, or the agent's number among those of the job, from 1. */
  readonly step?: string | undefined;
}

export function stepNamed({ workflow, job, step, config }: StepChoice, cwd: string): AgentStep {
  // The config may declare a team's own agents.
  const configs = new Configs({ config }, cwd);
  const project = new Project({
    brief: true,
    settingsFor: (path) => configs.forFile(path).settings,
  });
  const file =
    project.file(resolve(cwd, workflow)) ??
    project.file(resolve(cwd, ".github/workflows", workflow));
  if (!file) throw new CommandError(`${workflow} is missing, unreadable or not a regular file.`);
  file.parse();
  const agents = distinct(
    workflowOf(file).agentSteps.filter((each) => jobIn(file.path, each) !== undefined),
  );
  const jobs = [...new Set(agents.map((each) => jobIn(file.path, each) ?? ""))];
  const [onlyJob] = jobs;
  if (onlyJob === undefined)
    throw new CommandError(`${workflow} starts no agent that is known here.`);

  const wanted = job ?? (jobs.length === 1 ? onlyJob : undefined);
  const inJob = agents.filter(
    (each) => jobIn(file.path, each)?.toLowerCase() === wanted?.toLowerCase(),
  );
  if (inJob.length === 0) {
    const problem =
      job === undefined ? "Several jobs start an agent." : `No job "${job}" starts an agent.`;
    throw new CommandError(`${problem} Name one with --job: ${jobs.map(plain).join(", ")}.`);
  }

  const isNamed = ({ step: { node } }: AgentStep, index: number): boolean =>
    step === undefined ||
    [node.get("id")?.string, node.get("name")?.string, String(index + 1)].includes(step);
  const [found, ...others] = inJob.filter(isNamed);
  if (found && others.length === 0) return inOwnFile(found, project);
  const problem = found
    ? "The job starts several agents."
    : `No step "${step ?? ""}" of the job starts an agent.`;
  const choices = inJob.map((each, index) => `${index + 1} (${plain(each.name)})`);
  throw new CommandError(`${problem} Name one with --step: ${choices.join(", ")}.`);
}

/** The job of that file which holds the step, or calls the workflow that does. */
function jobIn(path: string, { step }: AgentStep): string | undefined {
  return (
    step.job.chain.find(({ run }) => run.file.path === path)?.id ??
    (step.file.path === path ? step.job.id : undefined)
  );
}

function keyOf({ step, jobs, agent }: AgentStep): string {
  return JSON.stringify([step.job.run.top.file.path, jobs, step.index, agent.command]);
}

function distinct(steps: readonly AgentStep[]): AgentStep[] {
  return [...new Map(steps.map((each) => [keyOf(each), each])).values()];
}

/**
 * Finds the same step in the file that defines it, because only there do its entries have lines.
 */
function inOwnFile(agentStep: AgentStep, project: Project): AgentStep {
  const file = project.file(agentStep.file.path);
  const same = file && workflowOf(file).agentSteps.find((each) => keyOf(each) === keyOf(agentStep));
  return same ?? agentStep;
}
