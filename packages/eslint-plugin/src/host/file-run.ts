import { resolve } from "node:path";
import {
  AcceptedFileError,
  AgentFile,
  formatOf,
  quote,
  relativePath,
} from "@agent-permissions/core";
import { ParseError } from "@agent-permissions/document";
import type { TSESLint } from "@typescript-eslint/utils";
import { checkFile, type EnabledRule, type Problem } from "../engine/check.js";
import { disabledByComments } from "../engine/directives.js";
import type { Settings } from "../engine/rule.js";
import { META } from "../meta.js";
import { guestDocument } from "./guest-parser.js";
import { PROJECT } from "./project.js";

export type Context = Readonly<TSESLint.RuleContext<string, readonly object[]>>;

/** Why the rules could not do all of their work on a file. */
export interface Fault {
  readonly messageId: "unchecked" | "unaccepted";
  readonly offset: number;
  readonly cause: string;
}

interface JoinedRule extends EnabledRule {
  readonly context: Context;
}

interface Outcome {
  readonly problems: readonly Problem<JoinedRule>[];
  readonly fault?: Fault;
}

// ESLint lints one file at a time, from creating its rules to their last report.
let current: FileRun | undefined;

/**
 * One pass of ESLint over one file. Every enabled rule joins before any reports, so that the file is
 * analysed once and the fixes of all rules are planned together. The host's tree is never read.
 */
export class FileRun {
  readonly file: AgentFile;
  readonly #context: Context;
  readonly #rules: JoinedRule[] = [];

  private constructor(context: Context) {
    const { cwd, filename, sourceCode } = context;
    const document = guestDocument(sourceCode.parserServices);
    this.file = new AgentFile({
      path: resolve(cwd, filename),
      text: sourceCode.text,
      project: PROJECT,
      document,
    });
    this.#context = context;
  }

  static of(context: Context): FileRun {
    if (current && current.#context.sourceCode === context.sourceCode) return current;
    return (current = new FileRun(context));
  }

  /** Tells whether the rule is the first to join. */
  join(rule: JoinedRule): boolean {
    return this.#rules.push(rule) === 1;
  }

  /** Ends the run, since a caller of `Linter` may lint the same source code again with other rules. */
  check(): Outcome {
    current = undefined;
    const { cwd, filename, settings, sourceCode } = this.#context;
    // Under another plugin's Markdown language, ESLint sees no comment in front matter.
    const eslintSeesComments =
      guestDocument(sourceCode.parserServices) !== undefined || formatOf(filename) !== "skill";
    const { isMisdecoded } = this.file;
    return outcomeOf(
      (ignoresAccepted) =>
        checkFile(this.file, this.#rules, {
          settings: settings[META.namespace] as Settings | undefined,
          isDisabled: disabledByComments(this.file),
          ignoresAccepted,
        })
          .filter(({ accepted, disabled }) => !accepted && (eslintSeesComments || !disabled))
          .map((problem) => (isMisdecoded ? withoutFix(problem) : problem)),
      cwd,
    );
  }
}

/** An error that left a rule would end ESLint's whole run. */
function outcomeOf(
  check: (ignoresAccepted: boolean) => Problem<JoinedRule>[],
  cwd: string,
): Outcome {
  try {
    return { problems: check(false) };
  } catch (error) {
    if (error instanceof ParseError) {
      const fault = { messageId: "unchecked", offset: error.index, cause: error.message } as const;
      return { problems: [], fault };
    }
    if (!(error instanceof AcceptedFileError)) throw error;
    const cause = `${quote(relativePath(cwd, error.path))} ${error.fault}`;
    // Any finding may be an accepted one, so all are shown and none is fixed.
    const problems = check(true).map(withoutFix);
    return { problems, fault: { messageId: "unaccepted", offset: 0, cause } };
  }
}

function withoutFix(problem: Problem<JoinedRule>): Problem<JoinedRule> {
  return { ...problem, isFixable: false, fix: () => undefined };
}
