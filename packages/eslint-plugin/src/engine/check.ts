import { type AgentFile, escapeControls } from "@agent-permissions/core";
import { byRange, type Edit, type Range } from "@agent-permissions/document";
import { planFixes, type SuggestedEdit, suggestedEdits } from "./fixes.js";
import type { Finding, RuleDefinition, Settings } from "./rule.js";

export interface EnabledRule {
  readonly definition: RuleDefinition;
  /** The rule's name as the user's config and comments spell it. */
  readonly id: string;
  readonly options?: object | undefined;
}

export interface Problem {
  readonly rule: EnabledRule;
  readonly messageId: string;
  readonly data: Readonly<Record<string, string>>;
  readonly range: Range;
  readonly content: string;
  /** Whether a comment in the file turns the rule off at this place. */
  readonly disabled: boolean;
  readonly fix: Edit | undefined;
  suggestions(): SuggestedEdit[];
}

export interface CheckOptions {
  readonly settings?: Settings | undefined;
  readonly isDisabled?: ((ruleId: string, offset: number) => boolean) | undefined;
}

/** Runs rules on a file, and plans their fixes together. Throws a `ParseError` as the file does. */
export function checkFile(
  file: AgentFile,
  rules: readonly EnabledRule[],
  { settings = {}, isDisabled }: CheckOptions = {},
): Problem[] {
  const found = rules
    .flatMap((rule) =>
      findingsOf(rule, file, settings).map((finding) => ({
        rule,
        finding,
        range: finding.range,
        disabled: isDisabled?.(rule.id, finding.range[0]) ?? false,
      })),
    )
    .sort(byRange);
  const fixes = planFixes(
    file,
    found.filter(({ disabled }) => !disabled).map(({ finding }) => finding),
  );

  return found.map(({ rule, finding, range, disabled }) => ({
    rule,
    messageId: finding.messageId,
    data: Object.fromEntries(
      Object.entries(finding.data ?? {}).map(([name, text]) => [name, escapeControls(text)]),
    ),
    range,
    content: finding.content,
    disabled,
    fix: fixes.get(finding),
    suggestions: () => suggestedEdits(file, finding),
  }));
}

/** Text that is reached twice, as through an alias, is reported once. */
function findingsOf(
  { definition, options }: EnabledRule,
  file: AgentFile,
  settings: Settings,
): Finding[] {
  const findings = new Map<string, Finding>();
  for (const finding of definition.check(
    file,
    { ...definition.options?.defaults, ...options },
    settings,
  )) {
    const key = `${finding.messageId} ${finding.range.join()} ${finding.data?.subject ?? ""}`;
    if (!findings.has(key)) findings.set(key, finding);
  }
  return [...findings.values()];
}

/** The text of a problem's message, as ESLint would fill it in. */
export function messageOf({ rule, messageId, data }: Problem): string {
  const template = rule.definition.messages[messageId] ?? messageId;
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (placeholder, name: string) => data[name] ?? placeholder,
  );
}
