import { agenticWildcard, quote, wildcards } from "@agent-permissions/core";
import { agenticOpening, defineWorkflowRule } from "../workflow-rule.js";

interface Options {
  readonly always: boolean;
}

export default defineWorkflowRule<"open" | "inert" | "gated" | "roles", Options>({
  name: "no-wildcard-non-write-users",
  description: "Disallow letting anyone without write access start an agent action",
  level: "high",
  remedy: "autofix",
  messages: {
    open: "{{subject}} lets anyone without write access start {{agent}} through {{trigger}} (defence layer 2). List only the accounts that you trust or, if the bot must stay public, set `permissions` and limit each tool to one target.",
    inert:
      "{{subject}} will let a stranger start {{agent}} through {{trigger}} as soon as the step is given a token (defence layer 2). Empty it, or list the accounts that you trust.",
    gated:
      "{{subject}} switches off the check for write access, so only the workflow's triggers and conditions keep strangers from starting {{agent}} (defence layer 2). Empty it, or list the accounts that you trust.",
    roles:
      "{{subject}} lets anyone who can trigger the workflow start {{agent}}, whatever their role (defence layer 2). Remove it or, if the bot must stay public, keep the sandbox and a read-only token, and limit each output to one target.",
  },
  options: {
    schema: {
      always: {
        type: "boolean",
        description:
          "Whether to report every wildcard, even on a step that strangers cannot reach or whose tools are limited.",
      },
    },
    defaults: { always: false },
    strict: { always: true },
  },
  *find({ agentSteps, file }, { always }) {
    const roles = agenticWildcard(file);
    if (roles && (always || (roles.event !== undefined && !roles.isPublicBot))) {
      yield { problem: roles, messageId: "roles", data: agenticOpening(roles) };
    }
    const found = agentSteps.flatMap((step) =>
      wildcards(step).map((problem) => ({ step, problem })),
    );
    // Several workflows can call the same step, and only some of them may keep strangers out.
    const opening = new Set(
      found.flatMap(({ problem }) => (problem.opens[0] ? problem.content : [])),
    );
    for (const { step, problem } of found) {
      const [event] = problem.opens;
      const data = { agent: step.agent.name, trigger: quote(event ?? "") };
      if (event === undefined) {
        if (always && !opening.has(problem.content)) yield { problem, messageId: "gated", data };
      } else if (always || !problem.isPublicBot) {
        yield { problem, messageId: problem.isInert ? "inert" : "open", data };
      }
    }
  },
});
