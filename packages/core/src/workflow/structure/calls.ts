// Finds every way in which one file comes to run.
import type { Node } from "@agent-permissions/document";
import type { AgentFile } from "../../files/agent-file.js";
import { closure } from "../collections.js";
import { eventsOf } from "../gates/triggers.js";
import { memoize } from "../memo.js";
import { isWorkflow, type Repository } from "./repository.js";
import { type Job, Run, type Step } from "./runs.js";

function isCallable(file: AgentFile, root: Node): boolean {
  return !isWorkflow(file) || eventsOf(root).has("workflow_call");
}

/**
 * The jobs of every run that the checked file takes part in. There are none unless a file in those
 * runs passes `matters`.
 */
export function jobsAround(repository: Repository, matters: (file: AgentFile) => boolean): Job[] {
  const { subject } = repository;
  const root = repository.rootOf(subject);
  if (!root?.get(...(isWorkflow(subject) ? ["jobs"] : ["runs", "steps"]))) return [];
  const above = isCallable(subject, root) ? repository.withCallers(subject) : new Set([subject]);
  if (![...repository.withCallees(above)].some(matters)) return [];

  const workflows = [...above].flatMap((file) => {
    const fileRoot = isWorkflow(file) ? repository.rootOf(file) : undefined;
    return fileRoot ? { file, root: fileRoot } : [];
  });
  const called = new Set(
    workflows.flatMap(({ root: caller }) =>
      (caller.get("jobs")?.members ?? []).map((job) => repository.resolve(job.get("uses")?.string)),
    ),
  );
  const jobs = jobsOf(
    workflows.flatMap(({ file, root: top }) => {
      if (!isCallable(file, top)) return new Run(repository, file, top);
      if (!called.has(file)) return new Run(repository, file, top, "unknown");
      return eventsOf(top).size > 1 ? new Run(repository, file, top) : [];
    }),
  );
  const isRun = jobs.some(
    (job) => job.run.file === subject || job.steps().some(({ file }) => file === subject),
  );
  return isRun ? jobs : jobsOf([new Run(repository, subject, root, "unknown")]);
}

function jobsOf(runs: readonly Run[]): Job[] {
  const own = runs.flatMap((run) => [...run.jobs().values()]);
  return [...closure(own, (job) => job.callee()?.jobs().values() ?? [])];
}

/** Whether the checked file holds the step, calls it, or adds a step to its job. */
export function involvesSubject({ job }: Step): boolean {
  const { subject } = job.run.repository;
  return job.chain.some(({ run }) => run.file === subject) || filesOf(job).has(subject);
}

const filesOf = memoize((job: Job) => new Set(job.steps().map(({ file }) => file)));
