// `eslint rule: level` comments. Other plugins' rules are no concern of a scan.
import type { AgentFile } from "@agent-permissions/core";
import type { Range } from "@agent-permissions/document";
import {
  commentParser,
  ConfigError,
  directivesOf,
  RULE_PREFIX,
  type RuleConfig,
  ruleEntry,
  ruleNamed,
  withRules,
} from "@agent-permissions/eslint-plugin/engine";

export interface CommentFault {
  readonly ruleId: string | null;
  readonly message: string;
  readonly range: Range;
}

/** The rules as the file's comments set them, and what is wrong with those comments. */
export function withInlineConfig(
  file: AgentFile,
  config: RuleConfig,
): { rules: RuleConfig; faults: CommentFault[] } {
  let rules = config;
  const faults: CommentFault[] = [];
  const configured = new Set<string>();

  for (const { comment, label, value } of directivesOf(file)) {
    const { range } = comment;
    const forOurs = (ids: readonly string[], action: (id: string) => unknown): void => {
      for (const ruleId of ids.filter((id) => id.startsWith(RULE_PREFIX))) {
        try {
          action(ruleId);
        } catch (error) {
          if (!(error instanceof ConfigError)) throw error;
          faults.push({ ruleId, message: error.message, range });
        }
      }
    };

    if (/^eslint-(?:dis|en)able/.test(label)) {
      forOurs(Object.keys(commentParser().parseListConfig(value)), ruleNamed);
    } else if (label === "eslint") {
      const parsed = commentParser().parseJSONLikeConfig(value);
      if (!parsed.ok) {
        // An ordinary comment may start with "eslint" too, so only one that names our rules is an
        // error.
        const message = "This configuration comment is not valid.";
        if (value.includes(RULE_PREFIX)) faults.push({ ruleId: null, message, range });
        continue;
      }
      forOurs(Object.keys(parsed.config), (id) => {
        if (configured.has(id)) throw new ConfigError(`An earlier comment already sets "${id}".`);
        rules = withRules(rules, [ruleEntry(id, parsed.config[id])]);
        configured.add(id);
      });
    }
  }
  return { rules, faults };
}
