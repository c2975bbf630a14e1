// The fix that the rules on wide shell entries and on unscoped writes share.
import type { CommandRisk, ListOptions, WrittenStatement } from "@agent-permissions/core";
import type { Finding, OptionSchema, RuleDefinition } from "../engine/rule.js";
import { callFinding, listOptions } from "./grant-rule.js";

export interface FixOption {
  readonly fix: "derive" | "remove";
}

export const FIX_SCHEMA: OptionSchema = {
  type: "string",
  enum: ["derive", "remove"],
  description: "Whether the autofix scopes a skill's entry to what the skill needs, or removes it.",
};

interface Scoping extends FixOption {
  /** What the scoped entries approve, such as "the commands that this file runs". */
  readonly kept: string;
  readonly mayNameProject?: boolean;
}

/**
 * In a skill, the fix writes narrower entries. With `fix: "remove"`, they are offered as a
 * suggestion.
 */
export function scopingOf(
  { derive, fix: removal, advice: usual = "Approve only what it needs." }: WrittenStatement,
  { fix, kept, mayNameProject = false }: Scoping,
): Partial<Omit<Finding, "messageId">> {
  if (!derive || !removal) return {};
  if (fix === "derive") {
    const advice = `${usual.replace(/\.$/, "")}; the fix keeps ${kept}, and the rest will prompt.`;
    return { betterFix: () => derive(mayNameProject), data: { advice } };
  }
  return {
    suggestions() {
      const change = derive(mayNameProject);
      return change ? [{ description: `Approve only ${kept}.`, change }] : [];
    },
  };
}

export type CommandOptions = ListOptions & FixOption;

const COMMAND_LIST = listOptions("commands");

export const COMMAND_OPTIONS: NonNullable<RuleDefinition<CommandOptions>["options"]> = {
  schema: { ...COMMAND_LIST.schema, fix: FIX_SCHEMA },
  defaults: { ...COMMAND_LIST.defaults, fix: "derive" },
};

/** The finding for an entry that lets a risky command through. In a skill, the fix keeps its uses. */
export function commandFinding(
  grant: WrittenStatement,
  risk: CommandRisk,
  options: CommandOptions,
  advice: string,
): Partial<Omit<Finding, "messageId">> | undefined {
  const found = callFinding(grant, risk, options);
  if (!found) return undefined;
  const kept = "the fixed commands that this file runs";
  const scoping = scopingOf(
    { ...grant, advice: grant.advice ?? advice },
    { fix: options.fix, kept },
  );
  return { ...scoping, data: { ...found.data, ...scoping.data } };
}
