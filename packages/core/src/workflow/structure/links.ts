// How the workflows of one repository call and wait for each other, as they are on disk. It is told
// from their text, erring towards yes, so that a neighbour with nothing to add is never parsed.
import { join, sep } from "node:path";
import { lazy, type Node } from "@agent-permissions/document";
import { closure, groupBy } from "../../common/collections.js";
import { isWithin } from "../../common/paths.js";
import type { FileSource, SourceFile } from "../../common/source-file.js";
import { memoize } from "../../common/memo.js";

const WORKFLOW_PATH = /[\\/]\.github[\\/]workflows[\\/][^\\/]+\.ya?ml$/;

export function isWorkflow({ path }: Pick<SourceFile, "path">): boolean {
  return WORKFLOW_PATH.test(path);
}

/** What may stand on its line just before the value of a `uses`. */
const BEFORE_USES_VALUE = [
  "^",
  // A key in quotes may be spelt with escapes, and a key may stand on an earlier line.
  String.raw`(?:uses|["']|^)[ \t]*:`,
  // A tag, or an anchor that a `uses` may repeat.
  String.raw`(?:!|&[^\s&])\S*[ \t]`,
].join("|");
const LOCAL_USES = new RegExp(
  String.raw`[.$]/(?<=(?:${BEFORE_USES_VALUE})[ \t]*["']?..)(?:[^\s"',}#]| (?=\w))*`,
  "gm",
);

/** Whatever could be a local `uses`, in any style of YAML. */
export const localPathsIn = memoize(({ text }: SourceFile) => [...new Set(text.match(LOCAL_USES))]);

/** The files that a `uses` may name in the repository at `root`, the preferred one first. */
export function pathsNamedBy(root: string, uses: string): string[] {
  if (!/^[.$]\//.test(uses)) return [];
  const path = join(root, uses.slice(2).trim());
  if (uses.includes("..") && !isWithin(root, path)) return [];
  const folder = path.endsWith(sep) ? path : path + sep;
  return isWorkflow({ path }) ? [path] : [`${folder}action.yml`, `${folder}action.yaml`];
}

export class Links {
  readonly #project: FileSource;
  readonly #root: string;
  readonly #workflows: readonly SourceFile[];

  private constructor(project: FileSource, root: string, workflows: readonly SourceFile[]) {
    this.#project = project;
    this.#root = root;
    this.#workflows = workflows;
  }

  /** All of a repository's files share one, or checking them would take quadratic time. */
  static of(project: FileSource, root: string): Links {
    const folder = join(root, ".github", "workflows");
    return project.survey(folder, (paths) => {
      const workflows = paths.filter((path) => isWorkflow({ path }));
      return new Links(
        project,
        root,
        workflows.flatMap((path) => project.file(path) ?? []),
      );
    });
  }

  /** The paths of the files that may call the one at `path`. */
  callersOf(path: string): string[] {
    return (
      this.#calls()
        .get(path)
        ?.map(({ caller }) => caller) ?? []
    );
  }

  /** The workflows of a name. One whose name is written over several lines is not found. */
  named(name: string): Node[] {
    const candidates = this.#byNameWords().get(wordsOf(name)) ?? [];
    return candidates
      .flatMap(({ path }) => this.#project.root(path) ?? [])
      .filter((root) => root.get("name")?.string === name);
  }

  readonly #byNameWords = lazy(() =>
    groupBy(this.#workflows, ({ text }) => wordsOf(NAME_LINE.exec(text)?.[1] ?? "")),
  );

  readonly #calls = lazy(() => {
    const calleesOf = (path: string): string[] => {
      const file = this.#project.file(path);
      return file ? localPathsIn(file).flatMap((uses) => pathsNamedBy(this.#root, uses)) : [];
    };
    const callers = closure(
      this.#workflows.map(({ path }) => path),
      calleesOf,
    );
    const calls = [...callers].flatMap((caller) =>
      calleesOf(caller).map((callee) => ({ caller, callee })),
    );
    return groupBy(calls, ({ callee }) => callee);
  });
}

/** The top-level `name`, less any comment. A file that is written as JSON indents it. */
const NAME_LINE = /^(?:[{ ]{0,2}["']name["']|\{? ?name):\s*("[^"\n]*"|'[^'\n]*'|.*?(?= #|$))/m;

function wordsOf(text: string): string {
  return text.match(/\w+/g)?.join(" ") ?? "";
}
