// ESLint's results, less `source` and `output`: a file's whole text would show its credentials.
import { holdsSecret, toJson } from "@agent-permissions/core";
import type { Edit } from "@agent-permissions/document";
import { type Formatter, isFatal, type Message } from "../result.js";

/** How far around an edit to look for a name, such as `password`, that marks a value as secret. */
const CONTEXT = 1000;

export default function json(): Formatter {
  const results: object[] = [];
  return {
    add({ path, text, messages, disabled }) {
      const total = (matches: (message: Message) => unknown): number =>
        messages.filter(matches).length;
      results.push({
        filePath: path,
        messages: messages.map((message) => eslintMessage(message, text)),
        suppressedMessages: disabled.map((message) => ({
          ...eslintMessage(message, text),
          suppressions: [{ kind: "directive", justification: "" }],
        })),
        errorCount: total(({ severity }) => severity === 2),
        fatalErrorCount: total(isFatal),
        warningCount: total(({ severity }) => severity === 1),
        fixableErrorCount: total(({ severity, problem }) => severity === 2 && problem?.fix()),
        fixableWarningCount: total(({ severity, problem }) => severity === 1 && problem?.fix()),
        usedDeprecatedRules: [],
      });
    },
    finish: () => toJson(results),
  };
}

function eslintMessage(message: Message, source: string): object {
  const { problem, ...fields } = message;
  if (!problem) return { ...fields, ...(isFatal(message) && { fatal: true }) };
  const suggestions = problem
    .suggestions()
    .filter(({ edit }) => isShowable(edit, source))
    .map(({ description, edit }) => ({
      messageId: "suggestion",
      data: { description },
      fix: edit,
      desc: description,
    }));
  const fix = problem.fix();
  return {
    ...fields,
    messageId: problem.messageId,
    ...(fix && isShowable(fix, source) && { fix }),
    ...(suggestions.length > 0 && { suggestions }),
  };
}

/** An edit repeats the text between the places that it changes. */
function isShowable({ range, text }: Edit, source: string): boolean {
  const lead = source.slice(Math.max(0, range[0] - CONTEXT), range[0]);
  const edited = lead + text + source.slice(range[1], range[1] + CONTEXT);
  return text === "" || !holdsSecret(edited, [lead.length, lead.length + text.length]);
}
