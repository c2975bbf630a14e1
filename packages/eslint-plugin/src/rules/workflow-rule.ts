import {
  type AgenticProblem,
  type AgentStep,
  declaredAgents,
  isLocal,
  quote,
  type Workflow,
  workflowOf,
  type WorkflowProblem,
} from "@agent-permissions/core";
import { defineRule, type Finding, type RuleDefinition } from "../engine/rule.js";

interface Report<MessageId extends string> {
  readonly problem: WorkflowProblem;
  readonly messageId: MessageId;
  /** Besides the problem's `subject`. */
  readonly data?: Readonly<Record<string, string>>;
}

interface WorkflowRule<MessageId extends string, Options extends object> extends Omit<
  RuleDefinition<Options, MessageId>,
  "concerns" | "check"
> {
  find(workflow: Workflow, options: Options): Iterable<Report<NoInfer<MessageId>>>;
}

/**
 * Defines a rule that reads the workflow model. A problem in another file is reported when that
 * file is checked.
 */
export function defineWorkflowRule<MessageId extends string, Options extends object = object>(
  rule: WorkflowRule<MessageId, Options>,
): RuleDefinition {
  return defineRule<MessageId | "fault", Options>({
    ...rule,
    messages: { ...rule.messages, fault: "No declared agent was checked: {{cause}}" },
    concerns: (file) => file.isOfKind("workflows"),
    *check(file, options): Generator<Finding<MessageId | "fault">> {
      const { fault } = declaredAgents(file);
      if (fault !== undefined) {
        const cause = `the setting \`agents\` ${fault}`;
        yield { messageId: "fault", range: [0, 0], content: cause, data: { cause }, isFault: true };
      }
      for (const { problem, messageId, data } of rule.find(workflowOf(file), options)) {
        if (!isLocal(problem)) continue;
        const { range, content, subject, fix, suggestions } = problem;
        yield { messageId, data: { subject, ...data }, range, content, fix, suggestions };
      }
    },
  });
}

/** For a message about an open step: the agent, and the first trigger that lets a stranger in. */
export function openingOf({ agent, access }: AgentStep): Record<"agent" | "trigger", string> {
  return { agent: agent.name, trigger: quote(access.openOn[0] ?? "") };
}

/** The same for an agentic workflow, which has one agent. */
export function agenticOpening({
  event = "",
}: AgenticProblem): Record<"agent" | "trigger", string> {
  return { agent: "this workflow's agent", trigger: quote(event) };
}
