import { re2js } from "../common/libraries.js";
import { RecentResults } from "../common/memo.js";
import { splitLookarounds } from "./lookarounds.js";

export type Matcher = (text: string) => boolean;

/** A pattern from a linted file. One that cannot be matched in bounded time is widened until it can. */
export interface Pattern {
  readonly matches: Matcher;
  /** If not, it matches more than what is written, and so must never count as a restriction. */
  readonly isExact: boolean;
  /** The regex that `matches` searches for, so that two patterns can be compared. */
  readonly search?: Search | undefined;
}

export interface Search {
  readonly source: string;
  readonly ignoreCase: boolean;
  /** What the tool puts before and after a text, before it searches it. */
  readonly frame?: readonly [before: string, after: string] | undefined;
}

export const WIDENED = "a part of the pattern cannot be judged, and is taken to match anything";

/** Of the regex with its counted repetitions written out, at worst. */
const MAX_SIZE = 5000;
const COUNT = /(?<!\\[pPxu]?)\{(?=,?\d)(\d*),?(\d*)\}/g;
const BACKREFERENCE = /\\(?:[1-9]\d?|k<\w+>)|(\\[^])/g;
const ANYTHING: Pattern = { matches: () => true, isExact: false };

/** Compiles a linted file's regex for an unanchored search in linear time. */
export function compileRegex(source: string, { ignoreCase = false } = {}): Pattern {
  const { rest, conditions, isComplete } = splitLookarounds(source);
  const [main, ...checks] = [rest, ...conditions.map((each) => each.source)].map((part) =>
    compileWidened(part, ignoreCase),
  );
  const usable = conditions.flatMap(({ isNegated }, index) => {
    const check = checks[index];
    return check && (check.isExact || !isNegated) ? { ...check, isNegated } : [];
  });
  const { matches, isExact } = main ?? ANYTHING;
  return {
    matches: (text) =>
      matches(text) && usable.every((each) => each.matches(text) !== each.isNegated),
    isExact: isExact && isComplete && checks.every((check) => check.isExact),
    search: { source, ignoreCase },
  };
}

/** A hook's matcher is asked about every request of every call. */
const recentPatterns = new RecentResults<Pattern>(200);

function compileWidened(source: string, ignoreCase: boolean): Pattern {
  return recentPatterns.get(`${String(ignoreCase)} ${source}`, () =>
    freshPattern(source, ignoreCase),
  );
}

/** Most entries are a whole command or its start, such as `^git log$` or `^ls.*$`. */
const FIXED_START = /^\^((?:[\w /:=@,-]|\\[./-])*)(\.\*)?(\$)?$/;

/** Matches such a regex without the engine, which is slow to load and to compile. */
function fixedStartMatcher(source: string): Matcher | undefined {
  const [, written, hasRest, isClosed] = FIXED_START.exec(source) ?? [];
  const start = written?.replaceAll("\\", "");
  if (start === undefined) return undefined;
  if (!isClosed) return (text) => text.startsWith(start);
  return hasRest
    ? (text) => text.startsWith(start) && !text.includes("\n")
    : (text) => text === start;
}

function freshPattern(source: string, ignoreCase: boolean): Pattern {
  const matchesStart = ignoreCase ? undefined : fixedStartMatcher(source);
  if (matchesStart) return { matches: matchesStart, isExact: true };
  const size = [...source.matchAll(COUNT)].reduce(
    (product, [, least, most]) => product * Math.max(Number(least), Number(most), 1),
    source.length,
  );
  const widened = (
    size > MAX_SIZE ? source.replace(COUNT, (_, least) => (Number(least) > 0 ? "+" : "*")) : source
  ).replace(BACKREFERENCE, (_, escape?: string) => escape ?? String.raw`(?:[\s\S]*)`);
  if (widened.length > MAX_SIZE) return ANYTHING;
  const { RE2JS, RE2JSException } = re2js();
  try {
    const translated = widened
      .replaceAll("[^]", String.raw`[\s\S]`)
      .replace(/\\u([\da-f]{4})/gi, String.raw`\x{$1}`);
    const regex = RE2JS.compile(translated, ignoreCase ? RE2JS.CASE_INSENSITIVE : 0);
    const matcher = regex.matcher("");
    return {
      matches: (text) => matcher.resetMatcherInput(text).find(),
      isExact: widened === source,
    };
  } catch (error) {
    if (error instanceof RE2JSException) return ANYTHING;
    throw error;
  }
}

/** Whether a regex has a lookaround or a backreference, which Rust and Go refuse to compile. */
export function needsBacktracking(source: string): boolean {
  const tokens = source.match(/\\[^]|\(\?<?[=!]/g) ?? [];
  return tokens.some((token) => /^(?:\(|\\[1-9])/.test(token));
}

/** Inputs with nothing in common, so that only a catch-all matches all of one kind. */
export const UNRELATED = {
  commands: ["rm -rf /", "git push --force", "make", "curl https://example.org/a", "b/c.sh 1", "Z"],
  paths: ["src/a.ts", ".env", "/etc/hosts", "Makefile"],
  urls: ["https://example.org/a", "https://b.test", "https://10.0.0.1:8080/?q=1"],
} as const;

/** Whether a pattern takes programs that its author cannot have had in mind, with any argument. */
export function takesAnyCommand(matches: Matcher): boolean {
  return ["qzx run", "vkj other"].every(matches);
}
