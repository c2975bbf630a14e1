// Secrets in the raw text of a linted file. Unlike a message, it holds a grant's neighbours too.
import { redact } from "./message.js";
import { HEADER_OPTION, SECRET_WORD } from "./vocabulary.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'[^'\n]{0,2000}'`;
/** An item or value of a list or map that is written on one line. YAML needs no quotes there. */
const ITEM = String.raw`${STRING}|[^\s"',\]}]+`;

/** An `env` or `headers` map in braces, up to its closing brace. */
const VARIABLES = new RegExp(
  String.raw`(?:env|environment|headers)["']?\s{0,99}[:=]\s{0,99}\{(?:${STRING}|[^}"']){0,5000}`,
  "gi",
);
const MEMBER_VALUE = new RegExp(String.raw`(${STRING})|([:=]\s{0,99})(?:${ITEM})`, "g");

/** The string after a name such as `apiKey`, `"--token",` or `DATABASE_URL`. */
const NAMED_VALUES = [
  new RegExp(String.raw`(${SECRET_WORD}[\w-]{0,40}["']?\s{0,99}[:=]\s{0,99})(?:${STRING})`, "gi"),
  new RegExp(
    String.raw`((?<![\w-])(?:-[\w-]{0,40}${SECRET_WORD}[\w-]{0,40}|${HEADER_OPTION})["']?,\s{0,99})(?:${ITEM})`,
    "gi",
  ),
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
