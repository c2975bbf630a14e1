import { agenticWrites, splitOf, type Suggestion } from "@agent-permissions/core";
import { agenticOpening, defineWorkflowRule, openingOf } from "../workflow-rule.js";

const RISK = "A stranger can start {{agent}} through {{trigger}} and steer it, since {{reach}}";

export default defineWorkflowRule({
  name: "no-agent-write-token",
  description: "Disallow a write token for an agent that a stranger can start and steer",
  level: "high",
  remedy: "suggestion",
  messages: {
    scope: `${RISK}, and {{subject}} lets it write (defence layer 0). Change that scope to \`read\`, and post from a separate job that has no agent{{obstacle}}.`,
    token: `${RISK}, and {{subject}} is a token that \`permissions\` does not limit (defence layer 0). Use the job's own token with read-only scopes, and post from a separate job that has no agent{{obstacle}}.`,
    app: `${RISK}, and {{subject}} gets an app token that can write regardless of \`permissions\` (defence layer 0). Use the job's own token with read-only scopes, and post from a separate job that has no agent{{obstacle}}.`,
    agentic:
      "A stranger can start {{agent}} through {{trigger}}, and {{subject}} lets it write (defence layer 0). Change that scope to `read`, and write through `safe-outputs`.",
  },
  *find({ agentSteps, agentJobs, file }) {
    for (const problem of agenticWrites(file)) {
      yield { problem, messageId: "agentic", data: agenticOpening(problem) };
    }
    for (const step of agentSteps.filter(({ isExposed }) => isExposed)) {
      const { suggestion, obstacle } = splitOf(agentJobs.get(step.step.job) ?? []);
      const data = {
        ...openingOf(step),
        reach: step.reach.reason,
        obstacle: obstacle ? ` (to split the job, ${obstacle})` : "",
      };
      for (const write of step.token.writes) {
        const suggestions = (): Suggestion[] => [
          ...(suggestion ? [suggestion] : []),
          ...(write.suggestions?.() ?? []),
        ];
        yield { problem: { ...write, suggestions }, messageId: write.source, data };
      }
    }
  },
});
