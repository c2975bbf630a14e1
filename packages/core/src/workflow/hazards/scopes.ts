// Layer 3: a job's token that is wider than its work, or left to a repository setting.
import type { Edit, Literal, Node } from "@agent-permissions/document";
import { closure, groupBy } from "../../collections.js";
import type { Suggestion } from "../../grants/grant.js";
import { memoize } from "../../memo.js";
import type { AgentStep } from "../agent-step.js";
import { ownBlock, writeGrant } from "../authority/permissions.js";
import { mayPush } from "../authority/pushes.js";
import { needsWriteToken } from "../authority/targets.js";
import { readLevel, scopeSite } from "../authority/token.js";
import { eventsOf } from "../gates/triggers.js";
import { isWorkflow } from "../structure/repository.js";
import type { Job, Step } from "../structure/runs.js";
import type { Written } from "../structure/scope.js";
import { syntaxOf } from "../structure/script.js";
import { isInSubject, siteAt } from "../structure/sites.js";
import type { Workflow } from "../workflow.js";
import type { Hazard } from "./hazard.js";

export interface JobHazard extends Hazard {
  readonly job: string;
}

/** Grants of `contents: write` in the file to agent jobs in which nothing may push. */
export function unusedWriteScopes({ agentJobs }: Workflow): JobHazard[] {
  const holders = [...agentJobs.keys()].flatMap((job) => {
    const level = writeGrant(job, "contents");
    const holder = job.chain.find(ownBlock);
    return level && holder && isInSubject(level.scope) ? { level, holder } : [];
  });
  const pushes = (job: Job): boolean =>
    (job.node.get("uses") !== undefined && !job.callee()) || mayPush(job, agentJobs.get(job) ?? []);
  // A calling job's token serves every job below it, and a called job serves every caller.
  const isUsed = memoize((holder: Job) =>
    [...closure([holder], (job) => job.callee()?.jobs().values() ?? [])].some(pushes),
  );
  return [...groupBy(holders, ({ holder }) => holder.node).values()].flatMap((runs) => {
    const [first] = runs;
    if (runs.some(({ holder }) => isUsed(holder))) return [];
    return {
      ...scopeSite(first.level),
      ...lowering(first.level, first.holder),
      job: first.holder.id,
    };
  });
}

function lowering(level: Written, job: Job): Pick<Hazard, "fix" | "suggestions"> {
  const lowered = level.node.set(readLevel(level));
  const block = level.node.parent;
  const description = `Lower it to \`${readLevel(level)}\`.`;
  if (level.node.name === "permissions") {
    return { suggestions: () => [{ description, change: lowered }] };
  }
  if (job.node.get("permissions") === block) return { fix: lowered };
  const scopes = (block?.members ?? []).map(({ name, value }) => [name, value ?? null] as const);
  const own = { ...Object.fromEntries(scopes), contents: "read" };
  return {
    suggestions: () => [
      {
        description: "Give this job its own block, with `contents: read`.",
        change: withBlock(job.node, own),
      },
      { description: "Lower it to `read` for every job that inherits it.", change: lowered },
    ],
  };
}

/** Adds `permissions` to a job or a workflow, above the bulk of it. */
function withBlock(holder: Node, value: Literal): Edit[] {
  if (holder.get("permissions")) return [];
  const bulk = holder.get("steps") ?? holder.get("jobs");
  return holder.insert([{ key: "permissions", value }], bulk?.index ?? 0);
}

function keyHazard(holder: Node, job: Job): JobHazard {
  const site = siteAt(
    { node: holder, scope: job.scope },
    (holder.key ?? holder).range,
    holder.name,
  );
  return { ...site, job: job.id };
}

/** The agent jobs of a workflow that an event can start by itself. */
function ownJobs({ agentJobs, file }: Workflow): [Job, readonly AgentStep[]][] {
  return [...agentJobs].filter(([{ run }]) => {
    if (run.file !== file || run.caller || !isWorkflow(file)) return false;
    return !eventsOf(run.root).has("workflow_call") || eventsOf(run.root).size > 1;
  });
}

/** The file's agent jobs that have no `permissions` at either level. */
export function undeclaredJobs(workflow: Workflow): JobHazard[] {
  return ownJobs(workflow)
    .filter(([job]) => !ownBlock(job))
    .map(([job, agents]) => {
      const reads = [
        "contents",
        "issues",
        "pull-requests",
        ...agents.flatMap(({ agent }) => agent.reads ?? []),
      ];
      // No default token has `id-token`, so adding it is never only a narrowing.
      const usesOidc = agents.some(({ agent }) => agent.buysAppToken);
      const change = withBlock(job.node, {
        ...Object.fromEntries(reads.map((name) => [name, "read"])),
        ...(usesOidc && { "id-token": "write" }),
      });
      const suggestion: Suggestion = {
        description: "Start from a token that can only read.",
        change,
      };
      const remedy =
        !usesOidc && onlyReads(job, agents) ? { fix: change } : { suggestions: () => [suggestion] };
      return { ...keyHazard(job.node, job), ...remedy };
    });
}

/** Whether an agent's script holds other commands, which may need the token. */
function runsMore({ node }: Step): boolean {
  const script = node.get("run");
  return script !== undefined && syntaxOf(script).commands.length > 1;
}

function onlyReads(job: Job, agents: readonly AgentStep[]): boolean {
  const agentSteps = new Set(agents.map(({ step }) => step));
  const isHarmless = ({ reach, toolbox, step }: AgentStep): boolean =>
    reach.level === "contained" &&
    !toolbox.pushes &&
    !runsMore(step) &&
    !toolbox.approvals?.some(needsWriteToken);
  return (
    agents.every(isHarmless) &&
    job.steps().every((step) => agentSteps.has(step) || step.uses.name === "actions/checkout")
  );
}

/** The `jobs` key of a workflow that has an agent and no block of its own. */
export function undeclaredWorkflow(workflow: Workflow): Hazard | undefined {
  const [job] = ownJobs(workflow)[0] ?? [];
  const jobs = job?.node.parent;
  if (!job || !jobs || job.run.root.get("permissions")) return undefined;
  const description = "Add `permissions: {}`, so that each job has only what it asks for.";
  return {
    ...keyHazard(jobs, job),
    suggestions: () => [{ description, change: withBlock(job.run.root, {}) }],
  };
}
