import {
  type AgentFile,
  type CommandRisk,
  type Declaration,
  type ListOptions,
  NO_ADJUSTMENTS,
  quote,
  riskyCall,
  type WrittenStatement,
} from "@agent-permissions/core";
import { defineRule, type Finding, type RuleDefinition } from "../engine/rule.js";
import type { Selector } from "./selectors.js";

interface GrantRule<Selected extends Declaration, Options extends object> extends Omit<
  RuleDefinition<Options>,
  "remedy" | "messages" | "concerns" | "check"
> {
  readonly remedy?: RuleDefinition["remedy"];
  readonly select: Selector<Selected>;
  /** Completes "`subject` …": what the agent can now do. */
  readonly effect: string;
  /** The narrower thing to write, where the tool's reader has nothing more exact to say. */
  readonly advice: string;
  /**
   * Returns the parts of the finding that are special to this grant, or nothing if the grant is
   * fine.
   */
  judge?(
    grant: Selected,
    options: Options,
    file: AgentFile,
  ): Partial<Omit<Finding, "messageId">> | undefined;
}

/** A rule that judges the declarations that it selects, whichever tool they are written for. */
export function defineGrantRule<Selected extends Declaration, Options extends object = object>(
  rule: GrantRule<Selected, Options>,
): RuleDefinition {
  const { select, effect, advice, ...metadata } = rule;
  return defineRule<"grant", Options>({
    remedy: "autofix",
    ...metadata,
    messages: { grant: `{{subject}} ${effect}{{caveat}}. {{advice}}` },
    concerns: (file) => file.declarations.length > 0,
    check: (file, options) =>
      // Most rules select none, and `filter` is much quicker to find that out than `flatMap`.
      file.declarations.filter(select).flatMap((declaration) => {
        const grant = select(declaration);
        if (!grant) return [];
        const verdict = rule.judge ? rule.judge(grant, options, file) : {};
        if (!verdict) return [];
        const { range, content, fix, suggestions } = grant;
        const data = { ...wordingOf(grant, advice), ...verdict.data };
        return {
          messageId: "grant" as const,
          range,
          content,
          fix,
          suggestions,
          declaration,
          ...verdict,
          data,
        };
      }),
  });
}

function wordingOf(
  { subject, caveat, advice }: Declaration,
  usualAdvice: string,
): Record<string, string> {
  return { subject, caveat: caveat ? ` (${caveat})` : "", advice: advice ?? usualAdvice };
}

/**
 * For a rule on commands, finds a risky `command` that the grant allows, and an example `call` of
 * it.
 */
export function callFinding(
  grant: WrittenStatement,
  risk: CommandRisk,
  options: ListOptions,
): Pick<Finding, "data"> | undefined {
  const found = riskyCall(grant, risk, options);
  return found && { data: { command: quote(found.command.name), call: quote(found.call) } };
}

/** The options of a rule that works from a list. `what` names the list's entries. */
export function listOptions(what: string): NonNullable<RuleDefinition<ListOptions>["options"]> {
  const list = {
    type: "array",
    items: { type: "string", pattern: "\\S" },
    uniqueItems: true,
  } as const;
  return {
    schema: {
      additional: { ...list, description: `More ${what} to report.` },
      allow: { ...list, description: `The ${what} never to report.` },
    },
    defaults: NO_ADJUSTMENTS,
  };
}

export interface SkillOptions {
  readonly strictSkills: boolean;
}

/** The option of a rule that spares skills, whose grants last only while they run, outside `strict`. */
export function skillOptions(
  description: string,
): NonNullable<RuleDefinition<SkillOptions>["options"]> {
  return {
    schema: { strictSkills: { type: "boolean", description } },
    defaults: { strictSkills: false },
    strict: { strictSkills: true },
  };
}
