import {
  AgentFile,
  memoize,
  type SourceFile,
  unusedWriteScopes,
  workflowOf,
} from "@agent-permissions/core";
import { lazy, LineIndex } from "@agent-permissions/document";
import { checkFile, type Problem, RULES } from "@agent-permissions/eslint-plugin/engine";
import { shownPath } from "../terminal.js";
import type { Place } from "./report.js";

const EVERY_RULE = RULES.map((definition) => ({ definition, id: definition.name }));

/** What several parts of a report ask about one file, each worked out once. */
export interface Analysis {
  readonly name: string;
  placeAt(offset: number): Place;
  /** Text from the file, unless the file holds credentials. */
  shown(text: string): string;
  /**
   * Includes disabled and accepted findings, because hiding one does not change what an agent can
   * do.
   */
  problems(): readonly Problem[];
  /** The jobs that have `contents: write` and push nothing. */
  jobsWithUnusedScope(): ReadonlySet<string>;
}

export type Analyse = (file: SourceFile) => Analysis;

export function analyser(cwd: string): Analyse {
  return memoize((file: SourceFile) => {
    // The workflow model has a narrower type for a file than the project that loaded it.
    if (!(file instanceof AgentFile))
      throw new TypeError(`${file.path} was not loaded by a project.`);
    return analysisOf(file, shownPath(cwd, file.path));
  });
}

function analysisOf(file: AgentFile, name: string): Analysis {
  const lines = lazy(() => new LineIndex(file.text));
  return {
    name,
    placeAt: (offset) => ({ file: name, line: lines().position(offset).line }),
    shown: (text) => (file.holdsCredentials ? "(not shown)" : text),
    problems: lazy(() =>
      checkFile(file, EVERY_RULE, { settings: file.settings, ignoresAccepted: true }),
    ),
    jobsWithUnusedScope: lazy(
      () => new Set(unusedWriteScopes(workflowOf(file)).map(({ job }) => job)),
    ),
  };
}
