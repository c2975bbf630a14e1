import { picomatch } from "../libraries.js";
import type { Matcher } from "./regex.js";
import { matchesWildcard } from "./wildcard.js";

// picomatch backtracks, so its time grows with the name's length to the power of the stars.
const MAX_LENGTH = 200;
const MAX_STARS = 3;

/**
 * Compiles a linted file's glob over names, with `*`, `?`, `[ab]` and `{a,b}`. Gives nothing for one
 * that cannot be matched in bounded time.
 */
export function compileNameGlob(glob: string, { ignoreCase = false } = {}): Matcher | undefined {
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  if (!/[?[{]/.test(glob)) return (name) => matchesWildcard(fold(glob), fold(name));

  const simplified = fold(glob).replace(/\*+/g, "*");
  const branches = simplified.match(/[*{]/g)?.length ?? 0;
  if (simplified.length > MAX_LENGTH || branches > MAX_STARS) return undefined;
  const matches = picomatch()(simplified.replace(/[()|+]/g, "\\$&"), {
    bash: true,
    dot: true,
    noextglob: true,
    nonegate: true,
  });
  return (name) => name.length <= MAX_LENGTH && matches(fold(name));
}
