// What the names in an expression refer to, at one place in one run.
import { groupBy } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { memberOf } from "./members.js";
import { type Job, type Scope, type Step, written, type Written } from "./runs.js";

/** The nearest definition of an environment variable. */
export function variableIn(scope: Scope | undefined, name: string): Written | undefined {
  for (let level = scope; level; level = level.outer) {
    const variable = level.env && written(memberOf(level.env, name), level.outer);
    if (variable) return variable;
  }
  return undefined;
}

/** Whether a caller in the repository decides the `inputs` of a scope. */
export function isCalled({ step, run }: Scope): boolean {
  return (step?.parent ?? run.caller) !== undefined;
}

/** Where the value of `env.x`, `inputs.x` or a passed `secrets.x` is written. */
export function definitionOf(
  [context, name]: readonly string[],
  scope: Scope,
): Written | undefined {
  if (name === undefined) return undefined;
  if (context === "env") return variableIn(scope, name);
  const { run, step } = scope;
  if (context === "secrets") {
    return written(memberOf(run.caller?.node.get("secrets"), name), run.caller?.scope);
  }
  if (context !== "inputs") return undefined;

  const caller = step?.parent ?? run.caller;
  if (!caller && !run.isUncalled) return undefined;
  const root = step?.parent?.action?.root ?? run.root;
  const declared = root.get("inputs") ?? root.get("on", "workflow_call", "inputs");
  return (
    written(memberOf(caller?.node.get("with"), name), caller?.scope) ??
    written(memberOf(declared, name)?.get("default"), scope)
  );
}

const stepsByParent = memoize((job: Job) => groupBy(job.steps(), ({ parent }) => parent));
const stepsById = memoize(
  (steps: readonly Step[]) =>
    new Map(steps.map((step) => [step.node.get("id")?.string?.toLowerCase(), step])),
);

/** The step that `steps.id` names. */
export function stepNamed(id: string, { job, step }: Scope): Step | undefined {
  const siblings = job && stepsByParent(job).get(step?.parent);
  return siblings && stepsById(siblings).get(id);
}

/** The job that `needs.id` or `jobs.id` names. */
export function jobNamed([context, id = ""]: readonly string[], { run }: Scope): Job | undefined {
  return context === "needs" || context === "jobs" ? run.jobs().get(id) : undefined;
}

/** Where a local action writes one of its outputs. */
export function actionOutput(step: Step, name: string): Written | undefined {
  const last = stepsByParent(step.job).get(step)?.at(-1);
  return written(memberOf(step.action?.root.get("outputs"), name)?.get("value"), last?.scope);
}

/** Where a job, or the local workflow that it calls, writes one of its outputs. */
export function jobOutput(job: Job, name: string): Written | undefined {
  const callee = job.callee();
  if (!callee) return written(memberOf(job.node.get("outputs"), name), job.scope);
  const outputs = callee.root.get("on", "workflow_call", "outputs");
  return written(memberOf(outputs, name)?.get("value"), callee.scope);
}
