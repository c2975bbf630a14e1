import {
  applyEdits,
  contains,
  decodedText,
  type Quoting,
  type Range,
  shift,
  type Text,
  VERBATIM,
} from "@agent-permissions/document";
import type { Word, WordPart } from "unbash";

const escaping = (pattern: RegExp): NonNullable<Quoting["escape"]> => ({
  pattern,
  decode: (sequence) => sequence.slice(1).replace("\n", ""),
});

const UNQUOTED: Quoting = { escape: escaping(/\\[^]/y), encode: (text) => text };
const DOUBLE_QUOTED: Quoting = {
  escape: escaping(/\\["\\$`\n]/y),
  // `$` stays as it is, since what a fix writes there is a variable.
  encode: (text) => text.replace(/["\\`]/g, "\\$&"),
};

/** A stretch of a word that has one kind of quotes. */
interface Piece {
  readonly text: Text;
  /** Where it lies in the word's value. */
  readonly span: Range;
  /** Matches text that cannot be written into it. */
  readonly refuses: RegExp | undefined;
}

/** The value of a word after quote removal, with expansions left as written. */
export function wordText(script: string, word: Word): Text {
  let length = 0;
  const pieces = (word.parts ?? [word]).map((part): Piece => {
    const { text, refuses } = decodePart(script, part);
    return { text, refuses, span: [length, (length += text.value.length)] };
  });
  const value = pieces.map(({ text }) => text.value).join("");
  const pieceAt = (range: Range): Piece | undefined =>
    pieces.find(({ span }) => contains(span, range));
  const local = ({ span }: Piece, range: Range): Range => shift(range, -span[0]);
  const locate = (range: Range): Range => {
    const piece = pieceAt(range);
    return piece ? piece.text.locate(local(piece, range)) : [word.pos, word.end];
  };

  return {
    value,
    locate,
    edit(edits) {
      const edited = applyEdits(value, edits);
      const inPlace = edits.map(({ range, text }) => {
        const piece = pieceAt(range);
        if (!piece || piece.refuses?.test(text)) return undefined;
        return piece.text.edit([{ range: local(piece, range), text }]);
      });
      // An unquoted word that is emptied would vanish, and shift the arguments after it.
      const vanishes = edited === "" && !/^["']/.test(word.text);
      if (!vanishes && inPlace.every((edit) => edit !== undefined)) return inPlace.flat();
      // In double quotes, a `$` that single quotes held would start a variable.
      if (word.parts?.some(({ type, text }) => type === "SingleQuoted" && text.includes("$")))
        return [];
      return [{ range: [word.pos, word.end], text: `"${DOUBLE_QUOTED.encode(edited)}"` }];
    },
  };
}

function decodePart(script: string, part: Word | WordPart): Pick<Piece, "text" | "refuses"> {
  const whole: Range = [part.pos, part.end];
  const inside: Range = [part.pos + 1, part.end - 1];
  switch (part.type) {
    case "SingleQuoted":
      return { text: decodedText(script, inside, part.value, VERBATIM), refuses: /'/ };
    case "DoubleQuoted": {
      const value = part.parts
        .map((child) => ("value" in child ? child.value : child.text))
        .join("");
      return { text: decodedText(script, inside, value, DOUBLE_QUOTED), refuses: undefined };
    }
    default: {
      const value = "value" in part ? part.value : part.text;
      return { text: decodedText(script, whole, value, UNQUOTED), refuses: /[^\w./:=@,+-]/ };
    }
  }
}
