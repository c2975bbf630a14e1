import { type Answer, escapeControls, groupBy, type Verdict } from "@agent-permissions/core";
import { fitted, paint, plain, type Style } from "../terminal.js";

const COLOURS: Record<Verdict, Style> = {
  allow: "red",
  ask: "yellow",
  deny: "green",
  unknown: "magenta",
};

export function toPretty(answers: readonly Answer[]): string {
  const width = Math.max(...answers.map(({ tool }) => tool.length));
  const blocks = [...groupBy(answers, ({ kind, target }) => `${kind} ${target}`)].map(
    ([call, group]) =>
      [paint("bold", plain(call)), ...group.flatMap((answer) => linesOf(answer, width))].join("\n"),
  );
  const sources = [...new Set(answers.map(sourceOf))].flatMap((line) => fitted(line, "", "  "));
  return [...blocks, sources.map((line) => paint("dim", line)).join("\n")].join("\n\n");
}

/** How the tool's behaviour is known. It is said once, however many calls there are. */
function sourceOf({ tool, basis }: Answer): string {
  return basis.kind === "observed"
    ? `Answers for ${tool} are based on tests of version ${basis.version}.`
    : `Answers for ${tool} are based on its documentation or code, and were not tested.`;
}

function linesOf({ tool, verdict, by, part, otherwise, notes }: Answer, width: number): string[] {
  const head = `  ${tool.padEnd(width)}  ${paint(COLOURS[verdict], verdict.padEnd("unknown".length))}  `;
  const reason = "file" in by ? `${by.text} in ${by.file}:${by.line}` : `Built in: ${by.text}`;
  const details = [
    ...(part === undefined ? [] : [`The part that decided: ${part}`]),
    ...(otherwise ? [`Without it, the answer would be ${otherwise}.`] : []),
    ...notes,
  ];
  return [
    head + escapeControls(reason),
    ...details
      .flatMap((detail) => fitted(escapeControls(detail), "    "))
      .map((line) => paint("dim", line)),
  ];
}
