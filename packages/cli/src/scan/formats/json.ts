// ESLint's results, less `source` and `output`: a file's whole text would show its credentials.
import { mayHoldSecret, toJson } from "@agent-permissions/core";
import type { Edit } from "@agent-permissions/document";
import { type Formatter, isFatal, type Message } from "../result.js";

export default function json(): Formatter {
  const results: object[] = [];
  return {
    add({ path, messages, disabled }) {
      const total = (matches: (message: Message) => unknown): number =>
        messages.filter(matches).length;
      results.push({
        filePath: path,
        messages: messages.map(eslintMessage),
        suppressedMessages: disabled.map((message) => ({
          ...eslintMessage(message),
          suppressions: [{ kind: "directive", justification: "" }],
        })),
        errorCount: total(({ severity }) => severity === 2),
        fatalErrorCount: total(isFatal),
        warningCount: total(({ severity }) => severity === 1),
        fixableErrorCount: total(({ severity, problem }) => severity === 2 && problem?.fix),
        fixableWarningCount: total(({ severity, problem }) => severity === 1 && problem?.fix),
        usedDeprecatedRules: [],
      });
    },
    finish: () => toJson(results),
  };
}

function eslintMessage(message: Message): object {
  const { problem, ...fields } = message;
  if (!problem) return { ...fields, ...(isFatal(message) && { fatal: true }) };
  const suggestions = problem
    .suggestions()
    .filter(({ edit }) => isShowable(edit))
    .map(({ description, edit }) => ({
      messageId: "suggestion",
      data: { description },
      fix: edit,
      desc: description,
    }));
  return {
    ...fields,
    messageId: problem.messageId,
    ...(problem.fix && isShowable(problem.fix) && { fix: problem.fix }),
    ...(suggestions.length > 0 && { suggestions }),
  };
}

/** An edit repeats the text between the places that it changes. */
function isShowable({ text }: Edit): boolean {
  return !mayHoldSecret(text);
}
