import { lazy } from "@agent-permissions/document";
import { groupBy } from "../common/collections.js";
import type { SourceFile } from "../common/source-file.js";
import { memoize } from "../common/memo.js";
import { AgentStep } from "./agent-step.js";
import { agentsOf, agentTestFor } from "./agents/index.js";
import { jobsOf, jobsOfSubject } from "./structure/calls.js";
import { repositoryOf } from "./structure/repository.js";
import type { Job, Step } from "./structure/runs.js";

/** A workflow or local action, among the files that call it and that it calls. */
export class Workflow {
  readonly file: SourceFile;
  /** The agents that the file starts, calls, or shares a job with: once for each caller. */
  readonly agentSteps: readonly AgentStep[];
  /** The same for the steps that only look like agents. */
  readonly unknownSteps: readonly AgentStep[];
  /** The jobs of `agentSteps`, each with its agents. */
  readonly agentJobs: ReadonlyMap<Job, readonly AgentStep[]>;
  /** The steps that are written in the file. Empty if no agent is near. */
  readonly steps: readonly Step[];

  constructor(file: SourceFile) {
    const jobs = file.isOfKind("workflows")
      ? jobsOfSubject(repositoryOf(file), agentTestFor(file))
      : [];
    const agentSteps = agentStepsIn(jobs);
    this.file = file;
    this.agentSteps = agentSteps.filter(({ agent }) => !agent.isUnknown);
    this.unknownSteps = agentSteps.filter(({ agent }) => agent.isUnknown);
    this.agentJobs = groupBy(this.agentSteps, ({ step }) => step.job);
    this.steps = jobs.flatMap((job) => job.steps()).filter((step) => step.file === file);
  }

  /** Every agent of the runs that `steps` are part of, since any one's output may reach them. */
  readonly agentsAround = lazy((): readonly AgentStep[] =>
    agentStepsIn(jobsOf(new Set(this.steps.map(({ job }) => job.run.top)))),
  );
}

function agentStepsIn(jobs: readonly Job[]): AgentStep[] {
  return jobs
    .flatMap((job) => job.steps())
    .flatMap((step) => agentsOf(step).map((agent) => new AgentStep(step, agent)));
}

/** The model of a file. It is empty for a file that is no workflow or action, or has no agent. */
export const workflowOf = memoize((file: SourceFile) => new Workflow(file));
