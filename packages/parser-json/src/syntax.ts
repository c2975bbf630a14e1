import {
  BACKSLASH_QUOTING,
  bracketedLayout,
  decodedText,
  type ScalarStyle,
  writeInline,
} from "@agent-permissions/document";

export const COMMENT = /\/\/[^\r\n\u2028\u2029]*|\/\*[^]*?\*\//;

export const LAYOUT = bracketedLayout(COMMENT, (slot) =>
  writeInline(slot, {
    scalar: (value) => JSON.stringify(value),
    member: (key, value) => `${JSON.stringify(key)}: ${value}`,
  }),
);

export const STYLE: ScalarStyle = {
  replace: (_source, { range }, value) => [{ range, text: JSON.stringify(value) }],
  decode: (source, { range, value }) =>
    decodedText(source, [range[0] + 1, range[1] - 1], String(value), BACKSLASH_QUOTING),
};
