import { dirname, join, resolve } from "node:path";
import {
  ACCEPTED_FILE,
  type AcceptedEntry,
  AcceptedList,
  groupBy,
  isWithin,
  type Project,
} from "@agent-permissions/core";
import { joined } from "@agent-permissions/eslint-plugin/engine";
import type { FileResult } from "../scan/result.js";

export type Terms = Pick<AcceptedEntry, "reason" | "until">;

export interface Addition {
  /** As it was before. */
  readonly list: AcceptedList;
  readonly entries: AcceptedEntry[];
}

/** Collects the entries that findings add to each accepted file. */
export class Recorder {
  readonly #project: Project;
  readonly #terms: Terms;
  /** Where a new file may go: the first of these that holds the finding's file. */
  readonly #homes: readonly string[];
  readonly #additions = new Map<string, Addition>();

  constructor(project: Project, terms: Terms, cwd: string, paths: readonly string[]) {
    this.#project = project;
    this.#terms = terms;
    this.#homes = [cwd, ...paths.map((path) => resolve(cwd, path))];
  }

  get additions(): Addition[] {
    return [...this.#additions.values()];
  }

  add({ path, messages, accepted }: FileResult): void {
    const findings = messages.flatMap(({ problem, message }) =>
      problem && !problem.isFault ? [{ problem, label: problem.data.subject ?? message }] : [],
    );
    if (findings.length === 0) return;

    const list = this.#listFor(dirname(path));
    const addition = this.#additions.get(list.path) ?? { list, entries: [] };
    this.#additions.set(list.path, addition);
    const namesakes = groupBy(findings, ({ problem }) => `${problem.rule.id} ${problem.content}`);
    for (const group of namesakes.values()) {
      const [{ problem, label }] = group;
      const key = list.identify(path, problem.rule.definition.name, problem.content);
      // One entry covers every finding with this key, including those that were accepted earlier.
      const earlier = accepted.filter(
        (each) => each.rule === problem.rule && each.content === problem.content,
      );
      const { grants, limits } = joined(
        [...group.map((each) => each.problem), ...earlier].map((each) => each.authority()),
      );
      addition.entries.push({ ...key, label, ...this.#terms, grants, limits });
    }
  }

  #listFor(folder: string): AcceptedList {
    const home = this.#homes.find((candidate) => isWithin(candidate, folder)) ?? folder;
    return (
      AcceptedList.nearest(this.#project, folder) ?? new AcceptedList(join(home, ACCEPTED_FILE))
    );
  }
}
