import { LimitError } from "./errors.js";

/** Input past these is refused. Each is far above what real agent files reach. */
export const LIMITS = {
  /** Characters in a file. */
  fileSize: 4 * 1024 * 1024,
  /** Characters of YAML, in a file or in front matter: YAML is by far the slowest to parse. */
  yamlSize: 512 * 1024,
  /** Values in JSON or TOML. Each takes about a kilobyte of memory. */
  values: 50_000,
  /** Words in JSON or TOML, since a string may be a list or a script. YAML's size bounds its own. */
  words: 200_000,
  /** Grants in a file. */
  grants: 50_000,
  /** Values in YAML, whose parser takes quadratic time over one long collection. */
  yamlValues: 25_000,
  /** Characters that the aliases of one file repeat, in all. */
  aliasExpansion: 512 * 1024,
  /** Characters in one command line or script. */
  scriptSize: 128 * 1024,
  /** Levels of nesting. ESLint walks a tree by recursion. */
  depth: 100,
} as const;

export function checkSize(source: string, limit: number, what = "The file"): void {
  if (source.length > limit) {
    throw new LimitError(`${what} is longer than ${limit} characters`, source, 0);
  }
}

/** UTF-8 takes at most three bytes for each UTF-16 unit. */
export const MAX_FILE_BYTES = 3 * LIMITS.fileSize;

/** Refuses a file by its size on disk, before it is read. */
export function checkFileBytes(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new LimitError(`The file is longer than ${LIMITS.fileSize} characters`, "", 0);
  }
}

/** Counts values before any parsing, by the `marks` that set them apart. Those in strings count too. */
export function checkValues(source: string, marks: RegExp, limit: number, what = "values"): void {
  if (source.length <= limit) return;
  let count = 0;
  for (const { index } of source.matchAll(marks)) {
    if (++count > limit)
      throw new LimitError(`There are more than ${limit} ${what}`, source, index);
  }
}

export function checkWords(source: string): void {
  checkValues(source, /\s+|[;&|`(\\]/g, LIMITS.words, "words");
}

export function checkDepth(source: string, depth: number, index: number): void {
  if (depth > LIMITS.depth) {
    throw new LimitError(`Values are nested more than ${LIMITS.depth} levels deep`, source, index);
  }
}
