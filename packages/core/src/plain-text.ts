// Text from a linted file, made fit for a message.
import { redact } from "./secrets/message.js";

const MAX_QUOTE_LENGTH = 100;

/** Shows control and direction characters as escapes, so that they cannot act on a terminal. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Puts text between backticks: short, on one line, and with no credentials. */
export function quote(text: string): string {
  const shown = redact(text.slice(0, 4 * MAX_QUOTE_LENGTH).replace(/\s+/g, " "));
  const cut = shown.length > MAX_QUOTE_LENGTH ? `${shown.slice(0, MAX_QUOTE_LENGTH)}…` : shown;
  return `\`${escapeControls(cut).replaceAll("`", "'")}\``;
}
