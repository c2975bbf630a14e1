import type { AgentFile } from "../files/agent-file.js";
import { AgentStep } from "./agent-step.js";
import { agentsOf, mayHoldAgent } from "./agents/index.js";
import { groupBy } from "./collections.js";
import { memoize } from "./memo.js";
import { involvesSubject, jobsAround } from "./structure/calls.js";
import { Repository } from "./structure/repository.js";
import type { Job, Step } from "./structure/runs.js";

/** A workflow or local action, among the files that call it and that it calls. */
export class Workflow {
  readonly file: AgentFile;
  /** The agents that the file starts, calls, or shares a job with: once for each caller. */
  readonly agentSteps: readonly AgentStep[];
  /** Those, and the other agents of the same runs, whose output may reach this file. */
  readonly agentsAround: readonly AgentStep[];
  /** The steps that are written in the file. Empty if no agent is near. */
  readonly steps: readonly Step[];
  /** The jobs of `agentSteps`, each with its agents. */
  readonly agentJobs: ReadonlyMap<Job, readonly AgentStep[]>;

  constructor(file: AgentFile) {
    const isRead = file.readers.some(({ reader }) => reader.kind === "workflows");
    const jobs = isRead ? jobsAround(new Repository(file), mayHoldAgent) : [];
    const steps = jobs.flatMap((job) => job.steps());
    this.file = file;
    this.agentsAround = steps.flatMap((step) =>
      agentsOf(step).map((agent) => new AgentStep(step, agent)),
    );
    this.agentSteps = this.agentsAround.filter(({ step }) => involvesSubject(step));
    this.steps = this.agentsAround.length > 0 ? steps.filter((step) => step.file === file) : [];
    this.agentJobs = groupBy(this.agentSteps, ({ step }) => step.job);
  }
}

/** The model of a file. It is empty for a file that is no workflow or action, or has no agent. */
export const workflowOf = memoize((file: AgentFile) => new Workflow(file));
