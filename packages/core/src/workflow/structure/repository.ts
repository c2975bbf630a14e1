// The workflows and local actions around one file. Which of them matter is decided from their text,
// erring towards yes, so that a neighbour with nothing to add is never parsed.
import { dirname, join, sep } from "node:path";
import { lazy, type Node } from "@agent-permissions/document";
import { closure, groupBy } from "../../collections.js";
import type { AgentFile } from "../../files/agent-file.js";
import { memoize } from "../../memo.js";

const WORKFLOW_PATH = /[\\/]\.github[\\/]workflows[\\/][^\\/]+\.ya?ml$/;

export function isWorkflow({ path }: Pick<AgentFile, "path">): boolean {
  return WORKFLOW_PATH.test(path);
}

/** Whatever could be a local `uses`, in any style of YAML. */
const localPathsIn = memoize(({ text }: AgentFile) => [
  ...new Set(text.match(/(?<![^\s"':])[.$]\/(?:[^\s"',}#]| (?=\w))*/g)),
]);

export class Repository {
  /** The file that is being checked. Its text may be unsaved, so it outranks the disk. */
  readonly subject: AgentFile;
  readonly #root: string | undefined;
  readonly #files = new Map<string, AgentFile | undefined>();

  constructor(subject: AgentFile) {
    const { path, project } = subject;
    const github = isWorkflow(subject)
      ? dirname(dirname(path))
      : project.findUp(dirname(path), ".github");
    this.subject = subject;
    this.#root = github && dirname(github);
    this.#files.set(path, subject);
  }

  readonly workflows = lazy((): AgentFile[] => {
    if (this.#root === undefined) return [];
    const folder = join(this.#root, ".github", "workflows");
    const paths = this.subject.project.list(folder).map((name) => join(folder, name));
    return [...new Set([...paths, this.subject.path])]
      .filter((path) => isWorkflow({ path }))
      .flatMap((path) => this.#file(path) ?? []);
  });

  /** A broken neighbour has none: it is reported when it is checked itself. */
  readonly rootOf = memoize((file: AgentFile): Node | undefined =>
    file === this.subject ? file.document.root : file.project.root(file.path),
  );

  /** The workflow or action that a `uses` names, if it is one of this repository. */
  resolve(uses: string | undefined): AgentFile | undefined {
    if (this.#root === undefined || uses === undefined || !/^[.$]\//.test(uses)) return undefined;
    const path = join(this.#root, uses.slice(2).trim());
    if (!join(path, sep).startsWith(join(this.#root, sep))) return undefined;
    if (isWorkflow({ path })) return this.#file(path);
    return this.#file(join(path, "action.yml")) ?? this.#file(join(path, "action.yaml"));
  }

  /** The files, with all that they may call. */
  withCallees(files: Iterable<AgentFile>): Set<AgentFile> {
    return closure(files, this.#callees);
  }

  /** The file, with all that may call it. */
  withCallers(file: AgentFile): Set<AgentFile> {
    return closure(
      [file],
      (callee) =>
        this.#calls()
          .get(callee)
          ?.map(({ caller }) => caller) ?? [],
    );
  }

  readonly #callees = memoize((file: AgentFile) => [
    ...new Set(localPathsIn(file).flatMap((uses) => this.resolve(uses) ?? [])),
  ]);

  readonly #calls = lazy(() => {
    const calls = [...this.withCallees(this.workflows())].flatMap((caller) =>
      this.#callees(caller).map((callee) => ({ caller, callee })),
    );
    return groupBy(calls, ({ callee }) => callee);
  });

  #file(path: string): AgentFile | undefined {
    if (!this.#files.has(path)) this.#files.set(path, this.subject.project.file(path));
    return this.#files.get(path);
  }
}
