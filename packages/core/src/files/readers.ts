import { lazy } from "@agent-permissions/document";
import { picomatch } from "../libraries.js";
import { TOOLS } from "../tools/index.js";
import type { FileKind, FileReader, Tool } from "../tools/tool.js";

export interface ToolReader {
  readonly tool: Tool;
  readonly reader: FileReader;
}

const READERS: readonly ToolReader[] = TOOLS.flatMap((tool) =>
  tool.files.map((reader) => ({ tool, reader })),
);

/** The globs of every file that some tool reads, or of one kind of file. */
export function agentFileGlobs(kind?: FileKind): string[] {
  const readers = READERS.filter(({ reader }) => kind === undefined || reader.kind === kind);
  return [...new Set(readers.flatMap(({ reader }) => reader.globs.map(atAnyDepth)))];
}

const matchers = READERS.map((toolReader) => {
  const { globs, except = [] } = toolReader.reader;
  return { toolReader, matches: matcherOf(globs), isExcepted: matcherOf(except) };
});

/** The readers of the file at `path`, in the order of the registry. None, if no agent reads it. */
export function readersOf(path: string): ToolReader[] {
  const posixPath = path.replaceAll("\\", "/");
  return matchers
    .filter(({ matches, isExcepted }) => matches(posixPath) && !isExcepted(posixPath))
    .map(({ toolReader }) => toolReader);
}

function matcherOf(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs.map((glob) => ({
    // Its longest literal run: a test that turns most paths away before anything is compiled.
    literal: glob.split(/\*+\/?|\[.*\]|\{.*\}/).reduce((a, b) => (b.length > a.length ? b : a)),
    regex: lazy(() => picomatch().makeRe(atAnyDepth(glob), { dot: true })),
  }));
  return (path) =>
    patterns.some(({ literal, regex }) => path.includes(literal) && regex().test(path));
}

function atAnyDepth(glob: string): string {
  return `**/${glob}`;
}
