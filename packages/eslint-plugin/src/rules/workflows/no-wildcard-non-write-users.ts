import { quote, wildcards } from "@agent-permissions/core";
import { defineWorkflowRule } from "../workflow-rule.js";

interface Options {
  readonly always: boolean;
}

export default defineWorkflowRule<"open" | "inert" | "gated", Options>({
  name: "no-wildcard-non-write-users",
  description: "Disallow switching an agent action's actor check off for everyone",
  level: "high",
  remedy: "autofix",
  messages: {
    open: "{{subject}} switches the actor check off, so a stranger can start {{agent}} through {{trigger}} (layer 2). Name the accounts, or for a public bot write out its `permissions` and bind its tools.",
    inert:
      "{{subject}} will let a stranger start {{agent}} through {{trigger}} as soon as the step is given a token (layer 2). Empty it, or name the accounts.",
    gated:
      "{{subject}} switches the actor check off, so only the triggers and conditions keep strangers from {{agent}} (layer 2). Empty it, or name the accounts.",
  },
  options: {
    schema: {
      always: {
        type: "boolean",
        description: "Whether to report wildcards on gated steps and declared public bots too.",
      },
    },
    defaults: { always: false },
    strict: { always: true },
  },
  *find({ agentSteps }, { always }) {
    const found = agentSteps.flatMap((step) => wildcards(step).map((hazard) => ({ step, hazard })));
    // One input can serve several callers, of which some are gated.
    const opening = new Set(found.flatMap(({ hazard }) => (hazard.opens[0] ? hazard.content : [])));
    for (const { step, hazard } of found) {
      const [event] = hazard.opens;
      const data = { agent: step.agent.name, trigger: quote(event ?? "") };
      if (event === undefined) {
        if (always && !opening.has(hazard.content)) yield { hazard, messageId: "gated", data };
      } else if (always || !hazard.isPublicBot) {
        yield { hazard, messageId: hazard.isInert ? "inert" : "open", data };
      }
    }
  },
});
