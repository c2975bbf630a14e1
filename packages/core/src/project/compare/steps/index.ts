// What an agent step has besides its policy: who starts it, its token, its secrets and its programs.
import type { AgentStep } from "../../../workflow/agent-step.js";
import type { Step } from "../../../workflow/structure/runs.js";
import { githubActions } from "../../../workflow/tool.js";
import type { Fact } from "../facts.js";
import { programsOf } from "./programs.js";
import { credentialFacts, followersOf, tokenFacts } from "./credentials.js";
import { has } from "./fact.js";
import { starterFacts } from "./starters.js";
import { toolFacts } from "./tools.js";

const FOLLOWERS_TOKEN = "The token of a job that takes its output";

/** A step in another file is shown at the job that leads to it. */
export function siteOf(step: Step): Pick<Fact, "file" | "range"> {
  const file = step.job.run.repository.subject;
  return {
    file,
    range: step.file === file ? step.node.range : step.job.chain.at(-1)?.node.slotRange,
  };
}

export function stepFacts(agentStep: AgentStep): Fact[] {
  const { step } = agentStep;
  const { file, range } = siteOf(step);
  return [
    ...starterFacts(agentStep),
    ...tokenFacts(step.job, "Its token"),
    ...followersOf(step.job).flatMap((job) => tokenFacts(job, FOLLOWERS_TOKEN)),
    // A scope that passes from the agent's own token to such a job gives the agent nothing new.
    ...tokenFacts(step.job, FOLLOWERS_TOKEN).map((fact) => ({
      ...fact,
      gained: undefined,
      lost: undefined,
    })),
    ...credentialFacts(agentStep),
    ...toolFacts(agentStep),
    ...programsOf(step).map(({ value, what }) => has("program", value, what)),
  ].map((fact) => ({ ...fact, tool: githubActions, file, range: fact.range ?? range }));
}
