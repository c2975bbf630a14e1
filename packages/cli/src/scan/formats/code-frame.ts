import { holdsSecret, shorten } from "@agent-permissions/core";
import { endOfLine, type Range, startOfLine } from "@agent-permissions/document";
import { escapeLine, paint, type Style, terminalWidth } from "../../terminal.js";

const GUTTER = "123456 | ".length;
const MIN_CONTEXT = 6;
const MAX_CONTEXT = 40;
const MAX_UNDERLINED = 100;
/** How far on either side to look for the ends of the line. */
const SEARCHED = 1000;

/** The line on which a range starts, underlined. Text that may hold a credential is left out. */
export function codeFrame(text: string, [start, end]: Range, line: number, style: Style): string[] {
  const from = Math.max(0, start - SEARCHED);
  const near = text.slice(from, start + SEARCHED);
  const [first, last] = [startOfLine(near, start - from), endOfLine(near, start - from)];
  let before = near.slice(first, start - from).trimStart();
  const underlined = near.slice(start - from, Math.min(end - from, last));
  let after = near.slice(start - from + underlined.length, last).trimEnd();

  const underline: Range = [start, start + underlined.length];
  // A grant that is alone on its line cannot be the value of a secret option on an earlier line.
  const standsAlone = !/\w/.test(before + after);
  if (standsAlone && holdsSecret(underlined)) return [];
  if (!standsAlone && holdsSecret(text, [from + first, from + last])) {
    if (holdsSecret(text, underline)) return [];
    [before, after] = [before && "… ", after && " …"];
  }
  // If the line is too long, the grant is kept first, and then the text before it.
  const room = terminalWidth() - GUTTER;
  const marked = shorten(escapeLine(underlined, " "), Math.min(MAX_UNDERLINED, room - MIN_CONTEXT));
  const spare = room - marked.length;
  const [head, tail] = [escapeLine(before, " "), escapeLine(after, " ")];
  const leadRoom = Math.min(MAX_CONTEXT, spare - 1 - Math.min(tail.length, Math.floor(spare / 3)));
  const lead = head.length > leadRoom + 1 ? `…${head.slice(head.length - leadRoom)}` : head;
  const isCut = marked !== escapeLine(underlined, " ");
  const trail = isCut
    ? ""
    : shorten(tail, Math.min(MAX_CONTEXT, Math.max(0, spare - lead.length - 1)));
  const gutter = (label: string): string => paint("dim", `${label.padStart(GUTTER - 3)} |`);
  return [
    `${gutter(String(line))} ${lead}${marked}${trail}`,
    `${gutter("")} ${" ".repeat(lead.length)}${paint(style, "^".repeat(marked.length || 1))}`,
  ];
}
