import {
  applyEdits,
  BACKSLASH_QUOTING,
  bracketedLayout,
  decodedText,
  type NewSlot,
  type Range,
  type Scalar,
  type ScalarShape,
  type ScalarStyle,
  VERBATIM,
  writeInline,
} from "@agent-permissions/document";

export function writeKey(key: string): string {
  return /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
}

export function writeSlot(slot: NewSlot): string {
  return writeInline(slot, {
    scalar: (value) => JSON.stringify(value),
    member: (key, value) => `${writeKey(key)} = ${value}`,
  });
}

export const INLINE_LAYOUT = bracketedLayout(/#[^\r\n]*/, writeSlot);

/** Serves every scalar, since the text itself shows which quotes it has. */
export const STYLE: ScalarStyle = {
  replace(source, { range }, value) {
    const literal = source[range[0]] === "'" && fitsLiteralString(value);
    return [{ range, text: literal ? `'${String(value)}'` : JSON.stringify(value) }];
  },

  decode(source, scalar) {
    const value = String(scalar.value);
    const content = contentOf(source, scalar);
    if (source[scalar.range[0]] === '"') {
      return decodedText(source, content, value, BACKSLASH_QUOTING);
    }
    const text = decodedText(source, content, value, VERBATIM);
    return {
      ...text,
      edit: (edits) =>
        edits.every((edit) => fitsLiteralString(edit.text))
          ? text.edit(edits)
          : STYLE.replace(source, scalar, applyEdits(value, edits)),
    };
  },
};

function fitsLiteralString(value: Scalar): boolean {
  return typeof value === "string" && !/['\p{Cc}]/u.test(value);
}

function contentOf(source: string, { range: [start, end] }: ScalarShape): Range {
  const quotes = /^(?:"""|'''|["']|)/.exec(source.slice(start, end))?.[0].length ?? 0;
  return [start + quotes, end - quotes];
}
