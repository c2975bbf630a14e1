// Raw text of a linted file, made fit to show. Unlike a message, it holds a grant's neighbours too.
import { escapeControls, redact } from "@agent-permissions/core";

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'`;
const SECRET_WORD = "(?:key|token|secret|passw|auth|credential|cookie)";

/** An `env` or `headers` map in JSON or TOML, up to its closing brace. */
const VARIABLES = new RegExp(
  String.raw`(?:env|environment|headers)["']?\s{0,99}[:=]\s{0,99}\{(?:${STRING}|[^}"']){0,5000}`,
  "gi",
);
const MEMBER_VALUE = new RegExp(String.raw`(${STRING})|([:=]\s{0,99})(?:${STRING}|\d+)`, "g");

/** The string after a name such as `apiKey`, `"--token",` or `DATABASE_URL`. */
const NAMED_VALUES = [
  new RegExp(String.raw`(${SECRET_WORD}[\w-]{0,40}["']?\s{0,99}[:=]\s{0,99})(?:${STRING})`, "gi"),
  new RegExp(String.raw`(-[\w-]{0,40}${SECRET_WORD}[\w-]{0,40}["'],\s{0,99})(?:${STRING})`, "gi"),
  new RegExp(String.raw`(\b[A-Z][A-Z\d_]{1,60}["']?\s{0,99}[:=]\s{0,99})(?:${STRING})`, "g"),
];

/** Hides the values that stand where credentials do. Every line keeps its number. */
export function hideValues(source: string): string {
  const withoutVariables = source.replace(VARIABLES, (map) => {
    const brace = map.indexOf("{");
    const members = map
      .slice(brace)
      .replace(MEMBER_VALUE, (_, key?: string, lead?: string) => key ?? `${lead ?? ""}"…"`);
    return map.slice(0, brace) + members;
  });
  return NAMED_VALUES.reduce((text, value) => text.replace(value, '$1"…"'), withoutVariables);
}

export function mayHoldSecret(source: string): boolean {
  return redact(hideValues(source)) !== source;
}

/** Like `escapeControls`, but a tab is only white space. */
export function escapeLine(line: string, tab = "\t"): string {
  return line.split("\t").map(escapeControls).join(tab);
}
