import { dirname } from "node:path";
import {
  AcceptedList,
  type AgentFile,
  type Authorisation,
  type Declaration,
  escapeControls,
} from "@agent-permissions/core";
import { byRange, type Edit, lazy, type Range } from "@agent-permissions/document";
import { sparing } from "./accepted.js";
import { authorityBehind, isOpenToStrangers } from "./authority.js";
import { hasFix, planFixes, type SuggestedEdit, suggestedEdits } from "./fixes.js";
import { guarded } from "./guarded.js";
import type { Finding, RuleDefinition, Settings } from "./rule.js";

export interface EnabledRule {
  readonly definition: RuleDefinition;
  /** The rule's name as the user's config and comments spell it. */
  readonly id: string;
  readonly options?: object | undefined;
}

export interface Problem<Rule extends EnabledRule = EnabledRule> {
  readonly rule: Rule;
  readonly messageId: string;
  readonly data: Readonly<Record<string, string>>;
  readonly range: Range;
  readonly content: string;
  /** What it judges, if that is a grant or a setting. */
  readonly declaration: Declaration | undefined;
  readonly authority: () => Authorisation;
  /** In a workflow: whether a stranger can start an agent that it concerns. */
  readonly isOpenToStrangers: () => boolean;
  /** Whether a comment in the file turns the rule off at this place. */
  readonly disabled: boolean;
  /** Whether the nearest accepted file has an entry for it that still holds. */
  readonly accepted: boolean;
  /** Whether it says why the rule could not run, and not what the rule found. */
  readonly isFault: boolean;
  /** Whether `--fix` resolves it. Unlike `fix`, this costs nothing to ask. */
  readonly isFixable: boolean;
  /** The first call works out the fixes of the whole file. */
  readonly fix: () => Edit | undefined;
  readonly suggestions: () => SuggestedEdit[];
}

export interface CheckOptions {
  readonly settings?: Settings | undefined;
  readonly isDisabled?: ((ruleId: string, offset: number) => boolean) | undefined;
  readonly ignoresAccepted?: boolean | undefined;
}

/**
 * Runs rules on a file, and plans their fixes together. Throws a `ParseError` as the file does, and
 * an `AcceptedFileError` if there are findings and no telling which of them are accepted.
 */
export function checkFile<Rule extends EnabledRule>(
  given: AgentFile,
  rules: readonly Rule[],
  { settings = {}, isDisabled, ignoresAccepted }: CheckOptions = {},
): Problem<Rule>[] {
  const file = given.under(settings);
  const concerned = rules.filter(
    ({ definition, options }) =>
      (options !== undefined || !definition.needsOptions) && definition.concerns(file),
  );
  if (concerned.length === 0) return [];

  const acceptedList = lazy(() =>
    ignoresAccepted ? undefined : AcceptedList.nearest(file.project, dirname(file.path)),
  );
  const isNewFault = firstSightings();
  const found = concerned
    .flatMap((rule) =>
      guarded(findingsOf(rule, file, settings), file).map((finding) => ({
        rule,
        finding,
        range: finding.range,
        disabled: isDisabled?.(rule.id, finding.range[0]) ?? false,
        accepted:
          !finding.isFault &&
          (acceptedList()?.accepts(file.path, rule.definition.name, finding.content, () =>
            authorityBehind(file, finding),
          ) ??
            false),
      })),
    )
    .filter(({ finding, disabled }) => !finding.isFault || disabled || isNewFault(finding.content))
    .sort(byRange);
  const sparesAccepted = sparing(
    found.filter(({ accepted }) => accepted).map(({ finding }) => finding),
  );
  const fixable = new Set(
    found
      .filter(({ finding, disabled, accepted }) => !disabled && !accepted && hasFix(file, finding))
      .map(({ finding }) => finding)
      .filter(sparesAccepted),
  );
  const fixes = lazy(() => planFixes(file, [...fixable]));

  return found.map(({ rule, finding, range, disabled, accepted }) => ({
    rule,
    messageId: finding.messageId,
    data: Object.fromEntries(
      Object.entries(finding.data ?? {}).map(([name, text]) => [name, escapeControls(text)]),
    ),
    range,
    content: finding.content,
    declaration: finding.declaration,
    authority: () => authorityBehind(file, finding),
    isOpenToStrangers: () => isOpenToStrangers(file, finding),
    disabled,
    accepted,
    isFault: finding.isFault ?? false,
    isFixable: fixable.has(finding),
    fix: () => fixes().get(finding),
    suggestions: () => suggestedEdits(file, finding),
  }));
}

/** Text that is reached twice, as through an alias, is reported once. */
function findingsOf(
  { definition, options }: EnabledRule,
  file: AgentFile,
  settings: Settings,
): Finding[] {
  const defaults = definition.options?.defaults ?? {};
  const findings = [
    ...definition.check(file, options ? { ...defaults, ...options } : defaults, settings),
  ];
  if (findings.length < 2) return findings;
  const isNew = firstSightings();
  return findings.filter(({ messageId, range, data }) =>
    isNew(`${messageId} ${range.join()} ${data?.subject ?? ""}`),
  );
}

/** A test that each key passes only the first time. */
function firstSightings(): (key: string) => boolean {
  const seen = new Set<string>();
  return (key) => {
    const isNew = !seen.has(key);
    seen.add(key);
    return isNew;
  };
}

/** The text of a problem's message, as ESLint would fill it in. */
export function messageOf({ rule, messageId, data }: Problem): string {
  const template = rule.definition.messages[messageId] ?? messageId;
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (placeholder, name: string) => data[name] ?? placeholder,
  );
}
