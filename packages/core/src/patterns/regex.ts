import { re2js } from "../libraries.js";

export type Matcher = (text: string) => boolean;

/** Of the regex with its counted repetitions written out, at worst. */
const MAX_SIZE = 5000;

/**
 * Compiles a linted file's regex for an unanchored search in linear time. Gives nothing for one that
 * is invalid, is huge or needs backtracking, such as a lookahead: those are left unjudged.
 */
export function compileRegex(source: string, { ignoreCase = false } = {}): Matcher | undefined {
  const counts = [...source.matchAll(/\{(?:\d+,)?(\d+),?\}/g)].map(
    ([, count]) => Number(count) || 1,
  );
  if (counts.reduce((size, count) => size * count, source.length) > MAX_SIZE) return undefined;
  const { RE2JS, RE2JSException } = re2js();
  try {
    const regex = RE2JS.compile(source, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    return (text) => regex.matcher(text).find();
  } catch (error) {
    if (error instanceof RE2JSException) return undefined;
    throw error;
  }
}

/** Inputs with nothing in common, so that only a catch-all matches all of one kind. */
export const UNRELATED = {
  commands: ["rm -rf /", "git push --force", "make", "curl https://example.org/a", "b/c.sh 1", "Z"],
  paths: ["src/a.ts", ".env", "/etc/hosts", "Makefile"],
  urls: ["https://example.org/a", "https://b.test", "https://10.0.0.1:8080/?q=1"],
} as const;
