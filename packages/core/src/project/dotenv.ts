// Reads a `.env` file as the `dotenv` package does. Node's own `parseEnv` gives no positions, and
// passes over `NAME: value`.
import {
  bareTree,
  checkValues,
  decodedText,
  defineParser,
  type Layout,
  LIMITS,
  type Parsed,
  type ScalarShape,
  type ScalarStyle,
  type Slot,
  VERBATIM,
} from "@agent-permissions/document";

const NAME = /^([^\S\r\n\u2028\u2029]*)((?:export\s+)?)([\w.-]+)(?:\s*=|:\s)/gm;
/** Quotes count only if nothing but a comment follows them. They may span lines. */
const QUOTED =
  /\s*(?:'(?:[^']*\\')*[^']*'|"(?:[^"]*\\")*[^"]*"|`(?:[^`]*\\`)*[^`]*`)(?=[^\S\r\n]*(?:#|$))/my;
const UNQUOTED = /[^#\r\n]*/y;

const STYLE: ScalarStyle = {
  replace: neverEdited,
  decode: (source, { range, value }) => decodedText(source, range, String(value), VERBATIM),
};

const LINES: Layout = { remove: neverEdited, insert: neverEdited };

function neverEdited(): never {
  throw new TypeError("A file that holds credentials is never edited.");
}

function parse(source: string): Parsed {
  checkValues(source, /[\r\n]+/g, LIMITS.values);
  const slots: Slot[] = [];
  NAME.lastIndex = 0;
  for (let match = NAME.exec(source); match; match = NAME.exec(source)) {
    const [, indent = "", exported = "", name = ""] = match;
    const start = match.index + indent.length;
    const { value, end } = valueAt(source, NAME.lastIndex);
    slots.push({ range: [start, end], key: scalar(name, start + exported.length), value });
    NAME.lastIndex = end;
  }
  return {
    root: { kind: "map", range: [0, source.length], slots, layout: LINES },
    comments: () => [],
    aliased: [],
  };
}

function valueAt(source: string, offset: number): { value: ScalarShape; end: number } {
  QUOTED.lastIndex = UNQUOTED.lastIndex = offset;
  const [written = ""] = QUOTED.exec(source) ?? UNQUOTED.exec(source) ?? [];
  const text = written.trim();
  const start = offset + written.indexOf(text);
  const isQuoted = text.length > 1 && /^["'`]/.test(text) && text.endsWith(text.charAt(0));
  const value = isQuoted ? scalar(text.slice(1, -1), start + 1) : scalar(text, start);
  return { value, end: start + text.length };
}

function scalar(value: string, start: number): ScalarShape {
  return { kind: "scalar", range: [start, start + value.length], value, style: STYLE };
}

export const dotenv = defineParser(
  { name: "@agent-permissions/core/dotenv", version: "0.1.0" },
  { parse, parseWithTree: (source) => ({ ...parse(source), tree: bareTree(source, []) }) },
);
