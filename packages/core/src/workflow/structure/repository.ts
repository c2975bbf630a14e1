// The workflows and local actions around one file.
import { dirname } from "node:path";
import { lazy, type Node } from "@agent-permissions/document";
import { closure } from "../../common/collections.js";
import type { SourceFile } from "../../common/source-file.js";
import { memoize } from "../../common/memo.js";
import { isWorkflow, Links, localPathsIn, pathsNamedBy } from "./links.js";

/** GitHub's own limit, for workflows and for actions. */
export const MAX_CALL_DEPTH = 10;

export const repositoryOf = memoize((subject: SourceFile) => new Repository(subject));

export class Repository {
  /** The file that is being checked. Its text may be unsaved, so it outranks the disk. */
  readonly subject: SourceFile;
  readonly #root: string | undefined;
  readonly #files = new Map<string, SourceFile | undefined>();

  constructor(subject: SourceFile) {
    const { path, project } = subject;
    const github = isWorkflow(subject)
      ? dirname(dirname(path))
      : project.findUp(dirname(path), ".github");
    this.subject = subject;
    this.#root = github && dirname(github);
    this.#files.set(path, subject);
  }

  readonly links = lazy(() =>
    this.#root === undefined ? undefined : Links.of(this.subject.project, this.#root),
  );

  /** A broken neighbour has none: it is reported when it is checked itself. */
  readonly rootOf = memoize((file: SourceFile): Node | undefined =>
    file === this.subject ? file.document.root : file.project.root(file.path),
  );

  /** The workflow or action that a `uses` names, if it is one of this repository. */
  resolve(uses: string | undefined): SourceFile | undefined {
    if (this.#root === undefined || uses === undefined) return undefined;
    return pathsNamedBy(this.#root, uses)
      .map((path) => this.#file(path))
      .find(Boolean);
  }

  /** The files, with all that they may call. */
  withCallees(files: Iterable<SourceFile>): Set<SourceFile> {
    return closure(files, this.#callees, 2 * MAX_CALL_DEPTH);
  }

  /** The file, with all that may call it. */
  withCallers(file: SourceFile): Set<SourceFile> {
    const callersOf = ({ path }: SourceFile): SourceFile[] =>
      this.links()
        ?.callersOf(path)
        .flatMap((caller) => this.#file(caller) ?? []) ?? [];
    return closure([file], callersOf, 2 * MAX_CALL_DEPTH);
  }

  /** Whether the checked file may run together with one that passes `matters`. It parses none. */
  leadsTo(matters: (file: SourceFile) => boolean): boolean {
    const { subject } = this;
    if (matters(subject)) return true;
    const mayBeCalled = !isWorkflow(subject) || subject.text.includes("workflow_call");
    return [...this.withCallees(mayBeCalled ? this.withCallers(subject) : [subject])].some(matters);
  }

  readonly #callees = memoize((file: SourceFile) => [
    ...new Set(localPathsIn(file).flatMap((uses) => this.resolve(uses) ?? [])),
  ]);

  #file(path: string): SourceFile | undefined {
    if (!this.#files.has(path)) this.#files.set(path, this.subject.project.file(path));
    return this.#files.get(path);
  }
}
