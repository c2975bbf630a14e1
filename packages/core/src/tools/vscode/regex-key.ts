// A key of the terminal map that is written `/source/flags`.
import type { Node } from "@agent-permissions/document";
import { compileRegex, type Matcher } from "../../patterns/regex.js";

/** Each lookahead costs a regex of its own. */
const MAX_LENGTH_WITH_EXCEPTIONS = 300;

export const REGEX_KEY = /^\/(.+)\/([dgimsuvy]*)$/;

/** One negative lookahead, with at most one level of groups in it. */
const EXCEPTION = /\(\?!((?:\\.|[^\\()]|\((?:\\.|[^\\()])*\))*)\)/;

interface KeyRegex {
  readonly source: string;
  readonly matches: Matcher;
  /** As if it had no lookahead. A catch-all with exceptions is still a catch-all. */
  readonly matchesBarExceptions: Matcher;
}

/** The linear-time engine has no lookahead, so `a(?!b)c` is read as `ac` and not `ab`. */
export function regexOf({ name }: Node): KeyRegex | undefined {
  const [, source = "", flags = ""] = REGEX_KEY.exec(name) ?? [];
  const compile = (text: string): Matcher | undefined =>
    compileRegex(text.replaceAll("[^]", String.raw`[\s\S]`), { ignoreCase: flags.includes("i") });

  const exceptions: Matcher[] = [];
  let rest = source;
  while (rest.length <= MAX_LENGTH_WITH_EXCEPTIONS) {
    const found = EXCEPTION.exec(rest);
    if (!found) break;
    const before = rest.slice(0, found.index);
    const exception = compile(`${before}(?:${found[1] ?? ""})`);
    if (!exception) return undefined;
    exceptions.push(exception);
    rest = before + rest.slice(found.index + found[0].length);
  }
  const matchesBarExceptions = compile(rest);
  if (!matchesBarExceptions) return undefined;
  const matches: Matcher = (line) =>
    matchesBarExceptions(line) && !exceptions.some((excepts) => excepts(line));
  return { source, matches, matchesBarExceptions };
}
