import { unmaskedSource } from "@agent-permissions/core";
import { defineWorkflowRule, openingOf } from "../workflow-rule.js";

export default defineWorkflowRule({
  name: "no-unknown-agent",
  description: "Disallow a write token for an unknown agent that a stranger can reach",
  level: "medium",
  remedy: "none",
  messages: {
    unknown:
      "{{subject}} looks like an AI agent that these rules do not know. A stranger can start it through {{trigger}}, and {{token}} lets it write. Give the job a read-only token, or describe the agent in the `agents` setting.",
  },
  *find({ unknownSteps }) {
    for (const step of unknownSteps.filter(({ isOpen }) => isOpen)) {
      const [write] = step.token.writes;
      if (!write) continue;
      const data = { ...openingOf(step), token: write.subject };
      yield {
        problem: unmaskedSource(step.agent.source, step.step.job.id),
        messageId: "unknown",
        data,
      };
    }
  },
});
