import { type AgentFile, memoize } from "@agent-permissions/core";
import { lazy, LineIndex, ParseError, type Range } from "@agent-permissions/document";
import {
  checkFile,
  disabledByComments,
  type FileConfig,
  messageOf,
  type Problem,
  type RuleConfig,
} from "@agent-permissions/eslint-plugin/engine";
import { plain } from "../terminal.js";
import { withInlineConfig } from "./inline-config.js";
import { type FileResult, type Message, uncheckedResult } from "./result.js";

/** Which of the scanned folder's own ways to hide a finding the scan ignores. */
export interface Distrust {
  readonly ignoresComments?: boolean | undefined;
  readonly ignoresAccepted?: boolean | undefined;
}

export type ScanConfig = FileConfig & Distrust;

/** What ESLint would report for a file. Throws an `AcceptedFileError` as the engine does. */
export function check(file: AgentFile, config: ScanConfig): FileResult {
  try {
    // A broken file is reported even if no rule looks at it.
    file.parse();
    return checkParsed(file, config);
  } catch (error) {
    if (error instanceof ParseError) return unparsedResult(file.path, error);
    throw error;
  }
}

export function unparsedResult(
  path: string,
  { message, lineNumber, column }: ParseError,
): FileResult {
  return uncheckedResult(path, `Parsing error: ${plain(message.trim())}`, lineNumber, column);
}

const enabledIn = memoize((rules: RuleConfig) =>
  [...rules.values()].filter(({ severity }) => severity !== "off"),
);

function checkParsed(file: AgentFile, config: ScanConfig): FileResult {
  const { settings, ignoresAccepted } = config;
  // The error for an invalid comment quotes it, which could show a credential.
  const ignoresComments = config.ignoresComments === true || file.holdsCredentials;
  const { rules, faults } = ignoresComments
    ? { rules: config.rules, faults: [] }
    : withInlineConfig(file, config.rules);
  const isDisabled = ignoresComments ? undefined : disabledByComments(file);
  const run = (chosen: RuleConfig): Problem[] => {
    const enabled = enabledIn(chosen);
    const order = (problem: Problem): number => enabled.findIndex((rule) => rule === problem.rule);
    return checkFile(file, enabled, { settings, isDisabled, ignoresAccepted }).sort(
      (a, b) => a.range[0] - b.range[0] || order(a) - order(b),
    );
  };

  const problems = run(rules);
  const open = problems.filter(({ accepted }) => !accepted);
  const configuredAway = rules === config.rules ? [] : without(run(config.rules), problems);

  const lines = lazy(() => new LineIndex(file.text));
  const toMessage = (problem: Problem): Message => ({
    ruleId: problem.rule.id,
    severity: rules.get(problem.rule.definition.name)?.severity === "error" ? 2 : 1,
    message: messageOf(problem),
    ...placeOf(lines(), problem.range),
    problem,
  });
  const messages: Message[] = [
    ...faults.map(({ ruleId, message, range }): Message => ({
      ruleId: ruleId && plain(ruleId),
      severity: 2,
      message: plain(message),
      ...placeOf(lines(), range),
    })),
    ...open.filter(({ disabled }) => !disabled).map(toMessage),
  ];
  return {
    path: file.path,
    text: file.holdsCredentials ? "" : file.text,
    messages: messages.sort((a, b) => a.line - b.line || a.column - b.column),
    disabled: [...open.filter(({ disabled }) => disabled), ...configuredAway].map(toMessage),
    accepted: problems.filter(({ accepted }) => accepted),
  };
}

function without(problems: readonly Problem[], others: readonly Problem[]): Problem[] {
  const keyOf = ({ rule, range }: Problem): string => `${rule.id} ${range.join()}`;
  const keys = new Set(others.map(keyOf));
  return problems.filter((problem) => !keys.has(keyOf(problem)));
}

function placeOf(
  lines: LineIndex,
  range: Range,
): Pick<Message, "line" | "column" | "endLine" | "endColumn"> {
  const { start, end } = lines.location(range);
  return {
    line: start.line,
    column: start.column + 1,
    endLine: end.line,
    endColumn: end.column + 1,
  };
}
