import {
  type AgentFile,
  classifierWith,
  type ExposedTool,
  exposedTools,
  fileKey,
  LockfileError,
  OverrideError,
  quote,
} from "@agent-permissions/core";
import { defineRule, type Finding, type RuleDefinition } from "../../engine/rule.js";
import { placeOf } from "../places.js";

interface LiveRule<MessageId extends string> extends Omit<
  RuleDefinition<object, MessageId>,
  "concerns" | "check" | "options"
> {
  /** `agents` gives the classified tools of each agent that loads the file. */
  check(file: AgentFile, agents: () => ExposedTool[][]): Iterable<Finding<MessageId>>;
}

/**
 * Defines a rule that reads the lockfile. It reports nothing without one, and always reports a
 * damaged one.
 */
export function defineLiveRule<MessageId extends string>(
  rule: LiveRule<MessageId>,
): RuleDefinition {
  return defineRule<MessageId | "fault">({
    ...rule,
    messages: { ...rule.messages, fault: "No server's tools were checked: {{cause}}" },
    concerns: ({ servers }) => servers.length > 0,
    *check(file, _options, settings) {
      const [server] = file.servers;
      if (!server) return;
      try {
        if (!file.lockfile) return;
        yield* rule.check(file, () => exposedTools(file, classifierWith(settings.toolClasses)));
      } catch (error) {
        const cause = causeOf(error, file);
        yield {
          messageId: "fault",
          ...placeOf(server),
          content: cause,
          data: { cause },
          isFault: true,
        };
      }
    },
  });
}

function causeOf(error: unknown, file: AgentFile): string {
  if (error instanceof OverrideError) return `the setting \`toolClasses\` ${error.message}`;
  if (!(error instanceof LockfileError)) throw error;
  return `${quote(fileKey(file.path, error.path))} ${error.problem}`;
}
