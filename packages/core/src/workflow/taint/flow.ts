// Follows a value back through variables, inputs, files, and the outputs of steps and jobs.
import type { Range } from "@agent-permissions/document";
import { closure, groupBy } from "../../common/collections.js";
import { following, memoize } from "../../common/memo.js";
import { agentsOf } from "../agents/index.js";
import { mask } from "../expressions/mask.js";
import { type Expression, operandsOf } from "../expressions/parse.js";
import { embeddedIn } from "../expressions/template.js";
import { memberOf } from "../structure/members.js";
import type { Job, Scope, Step, Written } from "../structure/runs.js";
import {
  actionOutput,
  definitionOf,
  jobNamed,
  jobOutput,
  stepNamed,
  variableIn,
} from "../structure/scope.js";
import { githubScript, shellScript } from "../structure/script.js";
import { valueOf } from "../structure/sources.js";
import { answerKeys } from "./answers.js";
import { MAY_WRITE_FILE } from "./commands.js";
import { History } from "./history.js";
import { JAVASCRIPT_SETS_VARIABLE, javaScriptExports } from "./javascript.js";
import type { Lookups } from "./lookups.js";
import { RECORD_FILES, type Records, recordsOf } from "./records.js";
import { NO_FLOW, shellFlow, type Source, taintWithin, within } from "./shell.js";
import {
  ANY_NAME,
  CLEAN,
  type Exports,
  FETCHED_HEAD,
  githubTaint,
  literalTaint,
  MODEL_OUTPUT,
  STRANGERS_TEXT,
  type Taint,
  union,
} from "./taint.js";

const definedTaint = following(
  (value: Written) => templateTaint(valueOf(value), value.scope),
  CLEAN,
);

export function taintOf(value: Written | undefined): Taint {
  return value ? definedTaint(value) : CLEAN;
}

export function templateTaint(template: string, scope: Scope): Taint {
  const taints = embeddedIn(template).map(({ expression }) => expressionTaint(expression, scope));
  return literalTaint(mask(template)) | union(taints);
}

export function expressionTaint(expression: Expression, scope: Scope): Taint {
  return union(
    operandsOf(expression).map((operand) => {
      if (operand.type === "literal") return literalTaint(String(operand.value));
      return operand.type === "reference" ? referenceTaint(operand.path, scope) : CLEAN;
    }),
  );
}

/** An environment variable, as `env` or an earlier step sets it. */
export function variableTaint(name: string, scope: Scope): Taint {
  if (name === "GITHUB_HEAD_REF") return githubTaint(["head_ref"]);
  const { step } = scope;
  const defined = taintOf(variableIn(scope, name));
  if (!step || memberOf(scope.env, name)) return defined;
  const history = envHistory(step.job);
  return (
    defined | history.before(step.index, name.toLowerCase()) | history.before(step.index, ANY_NAME)
  );
}

function referenceTaint(path: readonly string[], scope: Scope): Taint {
  const [context, id, field = "outputs", name] = path;
  if (context === "github") return githubTaint(path.slice(1));
  if (id === undefined) return CLEAN;
  if (context === "env") return variableTaint(id, scope);
  if (context === "inputs") return taintOf(definitionOf(path, scope));
  if (field !== "outputs") return CLEAN;
  if (context === "steps") {
    const step = stepNamed(id, scope);
    return step ? outputTaint(step, name) : CLEAN;
  }
  const job = jobNamed(path, scope);
  if (!job) return CLEAN;
  const names = name ? [name] : (job.node.get("outputs")?.members.map((each) => each.name) ?? []);
  return union(names.map((each) => taintOf(jobOutput(job, each))));
}

/** With no name, all of the step's outputs. */
function outputTaint(step: Step, name: string | undefined): Taint {
  const isModels = agentsOf(step).some(({ outputs = [] }) =>
    outputs.some((output) => output === (name ?? output)),
  );
  if (isModels) return MODEL_OUTPUT;
  if (name === undefined) return union(exportsOf(step).outputs.values());
  if (step.action) return taintOf(actionOutput(step, name));
  if (step.uses.name !== "" && !githubScript(step)) {
    // Several actions exist only to look up an issue, a comment or the branch of a pull request.
    if (/(?:^|[-_])(?:title|body)$/.test(name)) return STRANGERS_TEXT;
    if (/^head_(?:ref|sha)$/.test(name)) return FETCHED_HEAD;
  }
  const { outputs } = exportsOf(step);
  return (outputs.get(name) ?? CLEAN) | (outputs.get(ANY_NAME) ?? CLEAN);
}

/** What the steps before one have written to a file. An artifact may bring it from a needed job. */
export function fileTaint(key: string, { job, index }: Step): Taint {
  const isDownloaded = firstDownload(job) < index;
  const earlier = isDownloaded ? [...closure(job.needs(), (need) => need.needs())] : [];
  return union([
    fileHistory(job).before(index, key),
    ...earlier.map((each) => fileHistory(each).before(Infinity, key)),
  ]);
}

const firstDownload = memoize(
  (job: Job) =>
    job.steps().find(({ uses }) => uses.name === "actions/download-artifact")?.index ?? Infinity,
);

const LOOKUPS: Lookups = { expressionTaint, templateTaint, variableTaint, fileTaint };

const flowOf = following((step: Step) => shellFlow(step, LOOKUPS), NO_FLOW);

/** The sources that end within a range of a step's script. */
export function sourcesIn(step: Step, range: Range): Source[] {
  return within(flowOf(step).sources, range);
}

export function taintIn(step: Step, range: Range): Taint {
  return taintWithin(flowOf(step).sources, range);
}

/** The parts of a job's shell scripts that write to each file. */
export const writesIn = memoize((job: Job) =>
  groupBy(
    job
      .steps()
      .filter((step) => shellScript(step, MAY_WRITE_FILE))
      .flatMap((step) => flowOf(step).writes.map((write) => ({ ...write, step }))),
    ({ key }) => key,
  ),
);

const NO_EXPORTS: Exports = { outputs: new Map(), env: new Map(), files: new Map() };

const exportsOf = following((step: Step): Exports => {
  const javaScript = githubScript(step);
  if (javaScript) return javaScriptExports(javaScript, step, LOOKUPS);
  if (!step.script) {
    const keys = agentsOf(step).flatMap((agent) => answerKeys(agent, step));
    return { ...NO_EXPORTS, files: new Map(keys.map((key) => [key, MODEL_OUTPUT])) };
  }
  const carried = (records: Records): Map<string, Taint> =>
    new Map(
      [...records].map(([name, lines]) => [
        name,
        union(lines.flatMap(({ ranges }) => ranges).map((range) => taintIn(step, range))),
      ]),
    );
  const { outputs, env } = recordsOf(step);
  const mayWrite = shellScript(step, MAY_WRITE_FILE) !== undefined || agentsOf(step).length > 0;
  return {
    outputs: carried(outputs),
    env: carried(env),
    files: (mayWrite ? flowOf(step) : NO_FLOW).files,
  };
}, NO_EXPORTS);

function maySetVariable(step: Step): boolean {
  const script = (step.field("run") ?? githubScript(step))?.node.string ?? "";
  return [RECORD_FILES.env, JAVASCRIPT_SETS_VARIABLE].some((word) => script.includes(word));
}

const envHistory = memoize(
  (job: Job) => new History(job.steps().filter(maySetVariable), (step) => exportsOf(step).env),
);

const fileHistory = memoize(
  (job: Job) => new History(job.steps(), (step) => exportsOf(step).files),
);
