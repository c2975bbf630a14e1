// When front matter is not valid YAML, Claude Code quotes the awkward values and parses it again.
import type { Range } from "@agent-permissions/document";

const TOP_LEVEL_LINE = /^[A-Za-z_-]+:[ \t]+(\S(?:.*\S)?)/gm;
const WHOLLY_QUOTED = /^(?:".*"|'.*')$/;
/** Comments, anchors, tags and nested brackets hide words from YAML, and not from the retry. */
const HIDES_WORDS = /(?:^|\s)#|^[&*!{]|^\[.*[[{]/;

/** The values in `block` that would hold other words after the retry than YAML finds in them. */
export function retriedValues(source: string, block: Range): Range[] {
  return [...source.slice(...block).matchAll(TOP_LEVEL_LINE)].flatMap(
    ({ 0: line, 1: value = "", index }) => {
      if (!HIDES_WORDS.test(value) || WHOLLY_QUOTED.test(value)) return [];
      const end = block[0] + index + line.length;
      return [[end - value.length, end] as const];
    },
  );
}
