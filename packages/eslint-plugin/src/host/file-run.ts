import { resolve } from "node:path";
import { AgentFile, formatOf, Project } from "@agent-permissions/core";
import { lazy, ParseError } from "@agent-permissions/document";
import type { TSESLint } from "@typescript-eslint/utils";
import { checkFile, type EnabledRule, type Problem } from "../engine/check.js";
import { disabledByComments } from "../engine/directives.js";
import type { Settings } from "../engine/rule.js";
import { META } from "../meta.js";
import { guestDocument } from "./guest-parser.js";

export type Context = Readonly<TSESLint.RuleContext<string, readonly object[]>>;

const project = new Project();
const runs = new WeakMap<object, FileRun>();

/**
 * One pass of ESLint over one file. Every enabled rule joins before any reports, so that the file is
 * analysed once and the fixes of all rules are planned together. The host's tree is never read.
 */
export class FileRun {
  readonly file: AgentFile;
  readonly #rules: EnabledRule[] = [];
  readonly #outcome: () => readonly Problem[] | ParseError;
  #started = false;

  private constructor({ cwd, filename, settings, sourceCode }: Context) {
    const document = guestDocument(sourceCode.parserServices);
    this.file = new AgentFile({
      path: resolve(cwd, filename),
      text: sourceCode.text,
      project,
      document,
    });
    // Under another plugin's Markdown language, ESLint sees no comment in front matter.
    const eslintSeesComments = document !== undefined || formatOf(filename) !== "skill";

    this.#outcome = lazy(() => {
      this.#started = true;
      try {
        const problems = checkFile(this.file, this.#rules, {
          settings: settings[META.namespace] as Settings | undefined,
          isDisabled: disabledByComments(this.file),
        }).filter(({ accepted }) => !accepted);
        return eslintSeesComments ? problems : problems.filter(({ disabled }) => !disabled);
      } catch (error) {
        if (error instanceof ParseError) return error;
        throw error;
      }
    });
  }

  static of(context: Context): FileRun {
    let run = runs.get(context.sourceCode);
    // A caller of `Linter` may lint the same source code again, with other rules.
    if (!run || run.#started) runs.set(context.sourceCode, (run = new FileRun(context)));
    return run;
  }

  join(rule: EnabledRule): void {
    this.#rules.push(rule);
  }

  problemsOf(rule: EnabledRule): Problem[] {
    const outcome = this.#outcome();
    return outcome instanceof ParseError ? [] : outcome.filter((problem) => problem.rule === rule);
  }

  /** A file that the host could parse and we could not is reported once, by the first rule. */
  errorFor(rule: EnabledRule): ParseError | undefined {
    const outcome = this.#outcome();
    return outcome instanceof ParseError && rule === this.#rules[0] ? outcome : undefined;
  }
}
