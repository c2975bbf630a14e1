// Plays one event through the conditions of a run. Whatever is not known to stop it lets it pass.
import type { Node } from "@agent-permissions/document";
import { following, memoize } from "../../common/memo.js";
import { evaluate, evaluateTemplate } from "../expressions/evaluate.js";
import { knownValuesFrom } from "../expressions/known-values.js";
import { type Expression, parseExpression, STATUS_FUNCTIONS } from "../expressions/parse.js";
import { OPENING, soleExpression } from "../expressions/template.js";
import {
  EMPTY_OR_FALSE,
  isEmptyOrFalse,
  truthOf,
  TRUTHY,
  UNKNOWN,
  type Value,
  VETTED,
} from "../expressions/values.js";
import type { Job, Scope, Step, Written } from "../structure/runs.js";
import { actionOutput, isCalled, jobOutput, stepNamed } from "../structure/scope.js";
import { actorScriptResult, testsActor } from "./actor-scripts.js";
import { answerForStranger, answersIn, checkOf, isForgiven, mayLookUp } from "./checks.js";
import type { ScriptResult } from "./script-state.js";
import { githubFact, type SimulatedEvent } from "./payload.js";

const STATUS_CALL = new RegExp(String.raw`\b(?:${STATUS_FUNCTIONS.join("|")})\s*\(`, "i");

/** An `if`. One with text outside the braces is a string that is never empty, so it has no test. */
export const conditionOf = memoize(
  (node: Node): { test: Expression | undefined; hasStatus: boolean } => {
    const text = String(node.value ?? "");
    const test = text.includes(OPENING) ? soleExpression(text) : parseExpression(text);
    return { test, hasStatus: STATUS_CALL.test(text.replace(/'[^']*'/g, "")) };
  },
);

/** The steps that might fail a job on purpose. */
const checksIn = memoize((job: Job) =>
  job.steps().filter((step) => {
    if (!mayLookUp(step.node) && !step.node.get("if") && !testsActor(step)) return false;
    const { looksUp, fails } = checkOf(step.node);
    return fails !== "never" && (looksUp || step.node.get("if") !== undefined || testsActor(step));
  }),
);

interface Outcome {
  readonly starts: boolean;
  /** Whether every job that it waits for, at any depth, may have succeeded. */
  readonly isClear: boolean;
  /** Whether any job that it waits for, at any depth, may have failed. */
  readonly followsFailure: boolean;
}

/** Whether a job or a step may run although what comes before it was skipped or failed. */
function runsAnyway(holder: Node | undefined): boolean {
  const condition = holder?.get("if");
  return condition !== undefined && conditionOf(condition).hasStatus;
}

/** An output that has this value, or else is empty. */
function orEmpty(value: Value): Value {
  if (value === VETTED || value === "") return value;
  return isEmptyOrFalse(value) ? EMPTY_OR_FALSE : UNKNOWN;
}

export class Simulation {
  readonly fired: SimulatedEvent;
  readonly #fieldsRead = new Set<string>();
  readonly #outcomes = new Map<Job, Outcome | undefined>();
  readonly #knownIn = knownValuesFrom((path, scope) => this.#fact(path, scope));

  constructor(fired: SimulatedEvent) {
    this.fired = fired;
  }

  /** Whether an answer so far may depend on a field of the `github` context, such as `action`. */
  hasRead(field: string): boolean {
    return this.#fieldsRead.has(field);
  }

  /** Whether the step may run. */
  reaches(step: Step): boolean {
    if (!this.#starts(step.job)) return false;
    // First, since it asks about earlier steps, and must not find one of them half decided.
    this.#firstFailure(step.job);
    return this.#passes(step);
  }

  readonly #passes: (step: Step) => boolean = following((step: Step) => {
    if (step.parent && !this.#passes(step.parent)) return false;
    const isClear = this.#firstFailure(step.job) >= step.start;
    return truthOf(this.#test(step.node, step.scope, isClear)) !== false;
  }, true);

  #test(holder: Node, scope: Scope, isClear: boolean, followsFailure = true): Value {
    const node = holder.get("if");
    if (!node) return isClear;
    const { test, hasStatus } = conditionOf(node);
    if (!hasStatus && !isClear) return false;
    const known = {
      ...this.#knownIn(scope),
      succeeded: () => isClear && UNKNOWN,
      failed: () => followsFailure && UNKNOWN,
    };
    return test ? evaluate(test, known) : TRUTHY;
  }

  #starts(job: Job): boolean {
    const known = this.#outcomes.get(job);
    if (known) return known.starts;
    // A stack in place of recursion, since a chain of `needs` can be long. A cycle stops nothing.
    const pending = [{ job, isReady: false }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next.isReady) {
        this.#outcomes.set(next.job, this.#decide(next.job));
      } else if (!this.#outcomes.has(next.job)) {
        this.#outcomes.set(next.job, undefined);
        pending.push({ job: next.job, isReady: true });
        for (const need of next.job.needs()) pending.push({ job: need, isReady: false });
      }
    }
    return this.#outcomes.get(job)?.starts ?? true;
  }

  #decide(job: Job): Outcome {
    const isClear = job
      .needs()
      .every(
        (need) => this.#result(need) === UNKNOWN && (this.#outcomes.get(need)?.isClear ?? true),
      );
    const followsFailure = job
      .needs()
      .some((need) => this.#result(need) !== "skipped" || this.#outcomes.get(need)?.followsFailure);
    const { caller } = job.run;
    const starts =
      (!caller || this.#starts(caller)) &&
      truthOf(this.#test(job.node, job.scope, isClear, followsFailure)) !== false;
    return { starts, isClear, followsFailure };
  }

  readonly #result: (job: Job) => Value = following((job: Job): Value => {
    if (!this.#starts(job)) return "skipped";
    const results = [...(job.callee()?.jobs().values() ?? [])].map(this.#result);
    if (results.includes("failure")) return "failure";
    if (this.#firstFailure(job) < Infinity && !isForgiven(job.node)) return "failure";
    return results.length > 0 && results.every((each) => each === "skipped") ? "skipped" : UNKNOWN;
  }, UNKNOWN);

  /** The position of the first step that turns the stranger away. */
  readonly #firstFailure: (job: Job) => number = following((job: Job) => {
    const failing = checksIn(job).find((step) => {
      if (!this.fired.stranger || (step.parent && !this.reaches(step.parent))) return false;
      const { looksUp, fails } = checkOf(step.node);
      const value = this.#test(step.node, step.scope, true);
      if (value === VETTED) return true;
      if (looksUp) return truthOf(value) !== false;
      return value === true && (fails === "always" || this.#scriptResult(step)?.fails === true);
    });
    return failing?.index ?? Infinity;
  }, Infinity);

  #fact([context, ...path]: readonly string[], scope: Scope): Value | undefined {
    const [id = "", field, name = ""] = path;
    if (context === "github") {
      this.#fieldsRead.add(path.at(-1) ?? "");
      return githubFact(path, this.fired);
    }
    if (context === "inputs") {
      // A stranger's event has none.
      return this.fired.stranger && !this.fired.isAssumed && !isCalled(scope) ? null : undefined;
    }
    if (context === "steps") {
      const step = stepNamed(id, scope);
      const value = step ? this.#stepFact(step, field, name) : UNKNOWN;
      return field === "outputs" && runsAnyway(scope.step?.node) ? orEmpty(value) : value;
    }
    if (context !== "needs" && context !== "jobs") return undefined;
    if (id === "*" && field === "result") return scope.job?.needs().map(this.#result);
    const job = scope.run.jobs().get(id);
    if (!job) return UNKNOWN;
    if (field === "result") return this.#result(job);
    if (this.#result(job) === "skipped") return "";
    const value = this.#output(jobOutput(job, name));
    // A job that may be skipped has empty outputs then, which a job that runs anyway gets to see.
    const waitsForIt = context === "needs" && !isForgiven(job.node) && !runsAnyway(scope.job?.node);
    return waitsForIt ? value : orEmpty(value);
  }

  #stepFact(step: Step, field: string | undefined, name: string): Value {
    if (!this.reaches(step)) return field === "outputs" ? "" : "skipped";
    if (this.fired.stranger && answersIn(step.node, name)) return answerForStranger(name);
    if (field !== "outputs") return UNKNOWN;
    const value = this.#scriptResult(step)?.outputs(name) ?? this.#output(actionOutput(step, name));
    // A step that may be skipped, or may fail unnoticed, may also leave its outputs empty.
    const isSure = !isForgiven(step.node) && this.#test(step.node, step.scope, true) === true;
    return isSure ? value : orEmpty(value);
  }

  readonly #scriptResult: (step: Step) => ScriptResult | undefined = following(
    (step: Step) =>
      testsActor(step) ? actorScriptResult(step, this.#knownIn(step.scope)) : undefined,
    undefined,
  );

  #output(output: Written | undefined): Value {
    const value = output && this.#outputValue(output);
    return value === VETTED || value === EMPTY_OR_FALSE || typeof value === "string"
      ? value
      : UNKNOWN;
  }

  readonly #outputValue = following(
    ({ node, scope }: Written): Value => evaluateTemplate(node.value, this.#knownIn(scope)),
    UNKNOWN,
  );
}
