// The `files` of flat config that match the agents' files.
import {
  agentFileGlobs,
  extensionOfGlob,
  type FileKind,
  type Format,
  formatOf,
  NAMED_EXTENSIONS,
  readersAt,
  readersOf,
} from "@agent-permissions/core";
import { asGlob } from "./as-glob.js";
import { PROJECT } from "./project.js";

/** A list of patterns that must all match. */
export type FilePattern = string[];

/** The files of one kind or of all, and of one format or of all. */
export function filePatterns(kind: FileKind | undefined, format?: Format): FilePattern[] {
  const isNamed = asGlob((path) => namedKinds(path).some((each) => (kind ?? each) === each));
  // ESLint's JSON report repeats the text of a file that has a finding, and a `.env` file holds keys.
  const hasFormat = (extension: string): boolean =>
    formatOf(extension) !== "dotenv" && (!format || formatOf(extension) === format);
  // A file that a plugin's manifest names has no fixed name, so only a function can match it.
  const extensions = kind === "workflows" ? [] : NAMED_EXTENSIONS.filter(hasFormat);
  const globs = agentFileGlobs(kind).filter((glob) => hasFormat(extensionOfGlob(glob)));
  return [
    ...(globs.length > 0 ? [[IS_READ, anyOf(globs)]] : []),
    ...extensions.map((extension) => [`**/*${extension}`, isNamed]),
  ];
}

/** ESLint tries every pattern on every file of a project, and this spares most files the globs. */
const IS_READ = asGlob((path) => readersOf(path).length > 0);

function anyOf(globs: readonly string[]): string {
  return globs.length > 1 ? `{${globs.join()}}` : globs.join();
}

let recent: { readonly path: string; readonly kinds: readonly FileKind[] } | undefined;

/** ESLint asks each block about a path in one go, and they share one look at the disk. */
function namedKinds(path: string): readonly FileKind[] {
  if (recent?.path === path) return recent.kinds;
  if (!recent) queueMicrotask(() => (recent = undefined));
  const readers = readersOf(path).length > 0 ? [] : readersAt(path, PROJECT);
  recent = { path, kinds: readers.map(({ reader }) => reader.kind) };
  return recent.kinds;
}
