// What gives a secret away, as the sources of regular expressions. Messages, source text and launches
// each have their own syntax, and all use these words.

/** A word in the name of a variable, key or option. It is matched without regard to case. */
export const SECRET_WORD = `(?:${[
  "token|secret|key|pwd|credential|cookie|session|signature|bearer",
  "(?<!by)pass(?:word|wd|phrase|(?!ive))",
  "auth(?:ori[sz]ation|(?!or))",
  "(?<![a-z])(?:pat|sig|dsn|pin|jwt)(?![a-z])",
].join("|")})`;

/** The option of `curl`, `mcp-remote` and their kin whose value is an HTTP header. */
export const HEADER_OPTION = "(?:-H|--headers?)";

/** How well-known services begin their tokens. */
export const TOKEN_PREFIX = "(?:gh[pousr]_|github_pat_|glpat-|[sr]k[-_]|xox[a-z]-|AKIA|AIza|eyJ)";
