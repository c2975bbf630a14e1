// Keeps a fix from cutting an agent off from the files that its job hands it or expects from it.
import { posix } from "node:path";
import { memoize } from "../common/memo.js";
import { quote } from "../common/plain-text.js";
import { writesWholeProject } from "../policy/breadth.js";
import { decide } from "../policy/decide.js";
import { type Declaration, isStatement, type WrittenStatement } from "../policy/declaration.js";
import { sensitivityOf } from "../policy/risks/sensitive-paths.js";
import { onlySuggested, suggesting } from "../policy/sources.js";
import { sentencesOf } from "../tools/skills/markdown.js";
import { targetsOf } from "../tools/skills/paths.js";
import type { AgentStep } from "./agent-step.js";
import { namedFiles } from "./checks/posts.js";
import { promptTexts } from "./checks/prompts.js";
import { valuesOf } from "./expressions/expansion.js";
import type { Job } from "./structure/runs.js";

const OUTSIDE_WORKSPACE = /\/tmp\b|runner[._]temp|\bmktemp\b|~\/|\$\{?HOME\b/i;

const usesOutsideFiles = memoize((job: Job) =>
  [job.run.root.get("env"), job.node].some(
    (node) => node && OUTSIDE_WORKSPACE.test(job.run.file.text.slice(...node.range)),
  ),
);

/** Without a bare `Read`, the agent could not open what the job has left for it outside the workspace. */
export function keepingReads(grant: Declaration, job: Job): Declaration {
  const readsDisk = isStatement(grant) && grant.scope.kind === "read" && grant.isDiskWide === true;
  return readsDisk && usesOutsideFiles(job)
    ? onlySuggested(grant, "Remove it, then allow each file outside the workspace by its path.")
    : grant;
}

/** The name of a file that holds text or data, and no code. */
const DATA_FILE = /[\w.-]+\.(?:md|txt|jsonl?|csv|diff|patch|html|log)\b/g;
const PLAIN_PATH = /^[\w./-]+$/;

/** For each data file that a job mentions, the last step that does. */
const lastMentions = memoize(
  (job: Job) =>
    new Map(
      job.steps().flatMap(({ file, node, index }) => {
        const names = file.text.slice(...node.range).match(DATA_FILE) ?? [];
        return names.map((name) => [name, index]);
      }),
    ),
);

/** The files that the prompt names and a later step uses, each with its path where that is plain. */
const expectedFiles = memoize((agentStep: AgentStep) => {
  const { agent, step } = agentStep;
  const writtenByAction = valuesOf(agent.outputFile).map((path) => posix.basename(path));
  const names = [...namedFiles(agentStep)].filter(
    (name) =>
      (lastMentions(step.job).get(name) ?? 0) > step.index && !writtenByAction.includes(name),
  );
  if (names.length === 0) return [];
  const targets = promptTexts(agentStep)
    .flatMap(({ value }) => sentencesOf(value.replace(/\s+/g, " ")))
    .flatMap(targetsOf)
    .filter((path) => PLAIN_PATH.test(path) && !path.includes("..") && !sensitivityOf(path));
  return names.map((name) => ({
    name,
    path: targets.find((path) => posix.basename(path) === name),
  }));
});

function isWideWrite(grant: Declaration): grant is WrittenStatement {
  return (
    isStatement(grant) &&
    grant.effect === "allow" &&
    grant.form === "entry" &&
    !grant.standing &&
    writesWholeProject(grant.scope)
  );
}

const firstWideWrite = memoize(({ tools }: AgentStep) => tools.declarations.find(isWideWrite));

const allowedEntries = memoize(({ tools }: AgentStep) => {
  const allows = tools.declarations.filter(isStatement).filter(({ effect }) => effect === "allow");
  return new Set(allows.map(({ entry }) => entry?.value));
});

/** An agent that may write nothing leaves the step that posts its answer with nothing to post. */
export function keepingWrites(grant: Declaration, agentStep: AgentStep): Declaration {
  if (!isWideWrite(grant) || expectedFiles(agentStep).length === 0) return grant;
  const files = expectedFiles(agentStep);
  const paths = files.flatMap(({ path }) => path ?? []);
  const byHand = (): Declaration => {
    const names = files.map(({ name }) => quote(name)).join(", ");
    return onlySuggested(grant, `Remove it, then allow writing ${names} by path.`);
  };
  if (paths.length < files.length || agentStep.agent.name !== "Claude Code") return byHand();

  const [first, ...others] = paths
    .map((path) => `Edit(${claudePath(path)})`)
    .filter((entry) => !allowedEntries(agentStep).has(entry));
  if (first === undefined) return grant;
  const change = grant.entry?.replace([first, ...others]);
  if (!change?.length) return byHand();

  const advice = `Allow writing only ${paths.map(quote).join(", ")}, which a later step uses.`;
  // An `Edit` entry also lets the agent read its path.
  const onlyNarrows = paths.every(
    (target) => decide(agentStep.policy, { kind: "read", target }).verdict === "allow",
  );
  if (!onlyNarrows) return { ...grant, advice, ...suggesting(advice, () => change) };
  return grant === firstWideWrite(agentStep) ? { ...grant, advice, fix: change } : grant;
}

/** To Claude Code, an absolute path starts with two slashes. */
function claudePath(path: string): string {
  return posix.isAbsolute(path) ? `/${path}` : `./${posix.normalize(path)}`;
}
