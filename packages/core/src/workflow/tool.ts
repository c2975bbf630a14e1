// Hands the grants that are written in a step to the rules that judge them in any other file.
import { type Container, contains, isRemoval } from "@agent-permissions/document";
import type { Declaration } from "../policy/declaration.js";
import { onlySuggested } from "../policy/sources.js";
import { memoize } from "../common/memo.js";
import { quote } from "../common/plain-text.js";
import type { Tool } from "../tools/tool.js";
import type { AgentStep } from "./agent-step.js";
import { agentTestFor } from "./agents/index.js";
import { deadBypasses, wildcards } from "./checks/bypasses.js";
import { unmaskedSource } from "./checks/problem.js";
import { freeTargets } from "./checks/targets.js";
import { closedGrants } from "./closed-grants.js";
import { keepingReads, keepingWrites } from "./needed-files.js";
import { repositoryOf } from "./structure/repository.js";
import { isLocal } from "./structure/sources.js";
import { workflowOf } from "./workflow.js";

const atOnce = memoize((container: Container): Container => ({ ...container, isAtOnce: true }));

/** The fix of a wildcard closes the step, after which its grants are no longer fixed unasked. */
function beforeClosing(grant: Declaration): Declaration {
  const { fix } = grant;
  return fix && isRemoval(fix)
    ? { ...grant, fix: { ...fix, container: atOnce(fix.container) } }
    : grant;
}

function stepGrants(agentStep: AgentStep): Declaration[] {
  const { declarations: grants } = agentStep.tools;
  if (!agentStep.isOpen) return closedGrants(grants);
  const [event = ""] = agentStep.access.openOn;
  const opening = `a stranger can start this step through ${quote(event)}`;
  const reported = new Set(freeTargets(agentStep).map(({ range }) => range[0]));
  const mayClose = wildcards(agentStep).some(({ fix }) => fix);
  return grants
    .filter(({ range }) => !reported.has(range[0]))
    .map((grant) => keepingWrites(grant, agentStep))
    .map((grant) =>
      contains(agentStep.step.node.range, grant.range)
        ? grant
        : onlySuggested(grant, "Narrow it here, and for whatever else reads this text."),
    )
    .map((grant) => keepingReads(grant, agentStep.step.job))
    .map((grant) => (mayClose ? beforeClosing(grant) : grant))
    .map((grant) => ({ ...grant, caveat: grant.caveat ?? opening }));
}

export const githubActions: Tool = {
  name: "GitHub Actions",
  files: [
    {
      kind: "workflows",
      globs: [".github/workflows/*.yml", ".github/workflows/*.yaml", "action.yml", "action.yaml"],
      mayConcernAgent: (file) => repositoryOf(file).leadsTo(agentTestFor(file)),
      skipsUnrelated: true,
      read(_root, file) {
        // Of a step that has several callers, the run that is open decides the remedy.
        const steps = workflowOf(file).agentSteps.toSorted((a, b) => +b.isOpen - +a.isOpen);
        return steps.flatMap((agentStep) =>
          [...stepGrants(agentStep), ...deadBypasses(agentStep), ...agentStep.tools.unread]
            .filter(isLocal)
            .map((grant) => unmaskedSource(grant, agentStep.step.job.id)),
        );
      },
    },
  ],
};
