import { type Relation, toJson } from "@agent-permissions/core";
import { toMarkdown } from "../explain/markdown.js";
import type { Block } from "../explain/blocks.js";
import { annotation } from "../scan/formats/github.js";
import { count, fitted, paint, plain, singleQuoted, type Style } from "../terminal.js";
import type { Report, ReportedChange } from "./report.js";

/** `failsOnWidening` tells whether a widening by itself fails the run. */
type Format = (report: Report, failsOnWidening: boolean) => string;

export const FORMATS: Readonly<Record<string, Format>> = {
  pretty: toPretty,
  json: (report) => toJson(report),
  github: toAnnotations,
  markdown: (report) => toMarkdown(blocksOf(report)),
};

const HEADLINES: Readonly<Record<Relation, string>> = {
  wider: "Agents can do more than before.",
  unknown: "Nothing is shown to be wider, but some changes cannot be judged.",
  narrower: "Agents can do less than before.",
  same: "Agents can do the same as before.",
};

const COLOURS: Readonly<Record<Relation, Style>> = {
  wider: "red",
  unknown: "magenta",
  narrower: "green",
  same: "green",
};

const EXEMPTIONS = "New disable comments, accepted findings and config";
const FINDINGS = "New findings";

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_ROWS = 50;

function placeOf({
  file,
  line,
  side,
}: Pick<ReportedChange, "file" | "line"> & { side?: string }): string {
  return `${file}:${line}${side === "before" ? " (before)" : ""}`;
}

function toPretty({ relation, changes, exemptions, findings }: Report): string {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : [[paint("bold", title), ...lines].join("\n")];
  return [
    ...changes.map((change) =>
      [
        `${paint(COLOURS[change.relation], change.relation.padEnd(8))}  ${placeOf(change)}  ${paint("dim", change.tool ?? "")}`.trimEnd(),
        ...fitted(change.summary, "  "),
        ...confirmation(change).map((line) => `  ${paint("dim", line)}`),
      ].join("\n"),
    ),
    ...section(
      EXEMPTIONS,
      exemptions.flatMap((each) => fitted(`${placeOf(each)}  ${each.summary}`, "  ", "    ")),
    ),
    ...section(
      FINDINGS,
      (findings ?? []).map(
        (each) => `  ${placeOf(each)}  ${each.message}  ${paint("dim", each.rule ?? "")}`,
      ),
    ),
    // This explains why a run with `--fail-on findings` passes although something is wider.
    ...(findings?.length === 0 ? ["No new findings."] : []),
    paint("bold", `${relation}: ${HEADLINES[relation]}`),
  ].join("\n\n");
}

/** A line of the earlier version is not in the pull request, so such a change is put on the first line. */
function toAnnotations(
  { relation, changes, exemptions, findings = [] }: Report,
  failsOnWidening: boolean,
): string {
  const widenings = changes
    .filter((change) => change.relation !== "narrower")
    .map(({ relation, file, line, side, summary }) =>
      annotation({
        severity: failsOnWidening ? 2 : 1,
        title: `Agent permissions: ${relation}`,
        file,
        line: side === "after" ? line : 1,
        message: summary,
      }),
    );
  const exempted = exemptions.map(({ file, line, summary }) =>
    annotation({
      severity: 1,
      title: "Agent permissions: new exemption",
      file,
      line,
      message: summary,
    }),
  );
  const added = findings.map(({ file, line, rule, message }) =>
    annotation({
      severity: 2,
      title: `New finding: ${rule ?? "not checked"}`,
      file,
      line,
      message,
    }),
  );
  return [...added, ...widenings, ...exempted, `${relation}: ${HEADLINES[relation]}`].join("\n");
}

function confirmation({ tool = "", witness }: ReportedChange): string[] {
  if (!witness) return [];
  const skill = witness.skill === undefined ? "" : ` --skill ${singleQuoted(witness.skill)}`;
  return [
    plain(
      `Confirm it with: can ${witness.kind} ${singleQuoted(witness.target)} --tool ${tool}${skill} --no-user`,
    ),
  ];
}

/** Whatever comes from a user's file stands between backticks, where Markdown does nothing. */
function blocksOf({ relation, changes, exemptions, findings = [] }: Report): Block[] {
  const code = (text: string): string => `\`${text.replaceAll("`", "'")}\``;
  const table = (title: string | undefined, head: string[], rows: string[][]): Block[] => {
    if (rows.length === 0) return [];
    const more = `${count(rows.length - MAX_ROWS, "more row is", "more rows are")} in the JSON format.`;
    return [
      ...(title === undefined ? [] : [{ kind: "heading", text: title } as const]),
      { kind: "table", head, rows: rows.slice(0, MAX_ROWS) },
      ...(rows.length > MAX_ROWS ? [{ kind: "sentence", text: more } as const] : []),
    ];
  };
  return [
    { kind: "section", text: `Agent permissions: ${relation}` },
    { kind: "sentence", text: HEADLINES[relation] },
    ...table(
      undefined,
      ["Relation", "Tool", "Where", "Change"],
      changes.map((each) => [each.relation, each.tool ?? "", code(placeOf(each)), each.summary]),
    ),
    ...table(
      EXEMPTIONS,
      ["Where", "What"],
      exemptions.map((each) => [code(placeOf(each)), each.summary]),
    ),
    ...table(
      FINDINGS,
      ["Where", "Rule", "Finding"],
      findings.map((each) => [code(placeOf(each)), each.rule ?? "", each.message]),
    ),
  ];
}
