import { lazy } from "@agent-permissions/document";
import { picomatch } from "../common/libraries.js";
import { RecentResults } from "../common/memo.js";
import type { FileKind } from "../common/source-file.js";
import { TOOLS } from "../tools/index.js";
import type { FileReader, Tool } from "../tools/tool.js";
import { agenticWorkflows } from "../workflow/agentic/grants.js";
import { gitLabCi } from "../workflow/gitlab/tool.js";
import { githubActions } from "../workflow/tool.js";

export interface ToolReader {
  readonly tool: Tool;
  readonly reader: FileReader;
}

const READERS: readonly ToolReader[] = [
  ...TOOLS,
  githubActions,
  agenticWorkflows,
  gitLabCi,
].flatMap((tool) => tool.files.map((reader) => ({ tool, reader })));

/** The globs of every file that some tool reads, or of one kind of file. */
export function agentFileGlobs(kind?: FileKind): string[] {
  const readers = READERS.filter(({ reader }) => kind === undefined || reader.kind === kind);
  return [...new Set(readers.flatMap(({ reader }) => reader.globs.map(atAnyDepth)))];
}

/** The globs of the files that tools read in a project. */
export function projectFileGlobs(): string[] {
  return READERS.flatMap(({ reader }) => (reader.level ? [] : reader.globs.map(atAnyDepth)));
}

/** The readers of the file at `path`, in the order of the registry. None, if no agent reads it. */
export function readersOf(path: string): readonly ToolReader[] {
  return recentPaths.get(path, matchingReaders);
}

/** A path is asked about when it is found, and again when it is checked. */
const recentPaths = new RecentResults<readonly ToolReader[]>(5000);

function matchingReaders(path: string): ToolReader[] {
  const posixPath = path.replaceAll("\\", "/");
  const extension = posixPath.slice(posixPath.lastIndexOf(".")).toLowerCase();
  const matches = (pattern: PathPattern): boolean =>
    posixPath.includes(pattern.literal) && pattern.regex().test(posixPath);
  return (matchersByExtension().get(extension) ?? [])
    .filter(({ patterns, exceptions }) => patterns.some(matches) && !exceptions.some(matches))
    .map(({ toolReader }) => toolReader);
}

/** The extension that a glob ends in, in lower case. */
export function extensionOfGlob(glob: string): string {
  return glob
    .slice(glob.lastIndexOf("."))
    .replace(/\[(\w)\w\]/g, "$1")
    .toLowerCase();
}

interface PathPattern {
  /** The glob's longest literal run, which turns most paths away before anything is compiled. */
  readonly literal: string;
  readonly regex: () => RegExp;
}

interface Matcher {
  readonly toolReader: ToolReader;
  readonly patterns: readonly PathPattern[];
  readonly exceptions: readonly PathPattern[];
}

const matchersByExtension = lazy(() => {
  const matchers = new Map<string, Matcher[]>();
  for (const toolReader of READERS) {
    const { globs, except = [] } = toolReader.reader;
    const matcher = {
      toolReader,
      patterns: globs.map(toPattern),
      exceptions: except.map(toPattern),
    };
    for (const extension of new Set(globs.map(extensionOfGlob))) {
      matchers.set(extension, [...(matchers.get(extension) ?? []), matcher]);
    }
  }
  return matchers;
});

function toPattern(glob: string): PathPattern {
  return {
    literal: glob.split(/\*+\/?|\[.*\]|\{.*\}/).reduce((a, b) => (b.length > a.length ? b : a)),
    regex: lazy(() => picomatch().makeRe(atAnyDepth(glob), { dot: true })),
  };
}

function atAnyDepth(glob: string): string {
  return `**/${glob}`;
}
