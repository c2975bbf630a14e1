// The ways YAML writes a scalar, and how to edit inside each.
import {
  applyEdits,
  BACKSLASH_QUOTING,
  decodedText,
  DOUBLED_QUOTES,
  endOfLine,
  lineEndOf,
  type Quoting,
  type Range,
  type ScalarShape,
  type ScalarStyle,
  VERBATIM,
} from "@agent-permissions/document";
import { isPlain, writeScalar } from "./write.js";

interface StyleFacts {
  content(source: string, scalar: ScalarShape): Range;
  quoting(source: string, content: Range): Quoting;
  /** Whether a string can have this style. One that cannot is rewritten in double quotes. */
  fits(value: string, inserted: string): boolean;
  write(value: string): string;
}

function defineStyle(facts: StyleFacts): ScalarStyle {
  return {
    replace(_source, { range }, value) {
      const fits = typeof value === "string" && facts.fits(value, value);
      return [{ range, text: fits ? facts.write(value) : JSON.stringify(value) }];
    },
    decode(source, scalar) {
      const content = facts.content(source, scalar);
      const value = String(scalar.value);
      const text = decodedText(source, content, value, facts.quoting(source, content));
      return {
        ...text,
        edit(edits) {
          const edited = applyEdits(value, edits);
          return facts.fits(edited, edits.map((edit) => edit.text).join(""))
            ? text.edit(edits)
            : [{ range: scalar.range, text: JSON.stringify(edited) }];
        },
      };
    },
  };
}

function plainStyle(inFlow: boolean): ScalarStyle {
  return defineStyle({
    content: (_source, { range }) => range,
    quoting: () => VERBATIM,
    fits: (value) => isPlain(value, inFlow),
    write: (value) => value,
  });
}

export const PLAIN = plainStyle(false);
export const PLAIN_IN_FLOW = plainStyle(true);

function insideQuotes(_source: string, { range }: ScalarShape): Range {
  return [range[0] + 1, range[1] - 1];
}

export const DOUBLE_QUOTED = defineStyle({
  content: insideQuotes,
  quoting: () => BACKSLASH_QUOTING,
  fits: () => true,
  write: (value) => JSON.stringify(value),
});

export const SINGLE_QUOTED = defineStyle({
  content: insideQuotes,
  quoting: () => DOUBLED_QUOTES,
  fits: (_value, inserted) => !/\p{Cc}/u.test(inserted),
  write: (value) => `'${DOUBLED_QUOTES.encode(value)}'`,
});

function blockStyle(folded: boolean): ScalarStyle {
  return defineStyle({
    content(source, { range: [start, end] }) {
      const headerEnd = Math.min(endOfLine(source, start), end);
      return [headerEnd + Math.max(0, source.slice(headerEnd, end).search(/\S/)), end];
    },
    quoting: (source, [start]) => ({
      encode: (text) => text.replaceAll("\n", lineEndOf(source) + indentationBefore(source, start)),
    }),
    // The first line sets the indentation of the whole block.
    fits: (value, inserted) => /^\n*\S/.test(value) && !(folded && inserted.includes("\n")),
    write: (value) => writeScalar(value, false),
  });
}

export const LITERAL = blockStyle(false);
export const FOLDED = blockStyle(true);

function indentationBefore(source: string, offset: number): string {
  let start = offset;
  while (source[start - 1] === " ") start--;
  return source.slice(start, offset);
}

/** The null that `key:` leaves unwritten. Its range is empty, right after the colon. */
export const OMITTED: ScalarStyle = {
  replace: (_source, { range }, value) => [{ range, text: ` ${writeScalar(value, true)}` }],
  decode: (source, scalar) => PLAIN.decode(source, scalar),
};
