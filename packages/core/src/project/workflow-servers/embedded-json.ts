// Finds JSON in a text that holds more than JSON, such as a command line or a script.
import {
  BACKSLASH_QUOTING,
  decodedText,
  nestText,
  type Node,
  type Range,
  sliceText,
  type Text,
  wholeRange,
} from "@agent-permissions/document";
import { jsonIn } from "../../workflow/agents/inline-json.js";

export interface EmbeddedMap {
  /** Where its key stands in the file. */
  readonly range: Range;
  /** Missing if it is not valid JSON. */
  readonly map: Node | undefined;
}

/** The maps under `key`. The text's expressions must be masked. */
export function mapsUnder(key: string, written: Text): EmbeddedMap[] {
  const text = written.value.includes(`\\"${key}\\"`) ? unescaped(written) : written;
  const head = RegExp(`(["']?)\\b${key}\\1\\s*:\\s*(?=\\{)`, "g");
  const maps: EmbeddedMap[] = [];
  for (let match = head.exec(text.value); match; match = head.exec(text.value)) {
    const start = head.lastIndex;
    head.lastIndex = endOfMap(text.value, start);
    const map = jsonIn(sliceText(text, [start, head.lastIndex]));
    maps.push({ range: text.locate([match.index, start]), map });
  }
  return maps;
}

/** JSON between a shell's double quotes has a backslash before each of its own. */
function unescaped(text: Text): Text {
  const pattern = /\\(["\\$`])/;
  const value = text.value.replace(RegExp(pattern, "g"), "$1");
  const escape = { pattern: RegExp(pattern, "y"), decode: (sequence: string) => sequence.slice(1) };
  return nestText(
    text,
    decodedText(text.value, wholeRange(text), value, { ...BACKSLASH_QUOTING, escape }),
  );
}

/** A map that is never closed takes the rest of the text. */
function endOfMap(text: string, start: number): number {
  const token = /"(?:\\[^]|[^"\\])*"?|[{}]/g;
  token.lastIndex = start;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    if (match[0] === "{") depth++;
    else if (match[0] === "}" && --depth === 0) return token.lastIndex;
  }
  return text.length;
}
