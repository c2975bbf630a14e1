// The output for a person. The most urgent findings come first, and a repeated one is shown once.
import { groupBy } from "@agent-permissions/core";
import { RULE_PREFIX } from "@agent-permissions/eslint-plugin/engine";
import { isTerminal } from "../../output.js";
import { count, fitted, paint, shownPath, terminalWidth } from "../../terminal.js";
import { type Formatter, type Message, subjectOf } from "../result.js";
import { URGENCIES, type Urgency, urgencyOf } from "../urgency.js";
import { codeFrame } from "./code-frame.js";
import { gravestFirst, gravityOf } from "./gravity.js";

const LEVELS = {
  1: { word: "warning", colour: "yellow" },
  2: { word: "error", colour: "red" },
} as const;

const HEADINGS: Readonly<Record<Urgency, string>> = {
  stranger: "A stranger can reach these",
  code: "These run any code",
  other: "Other findings",
  unchecked: "Not checked",
};

/** Each frame searches its line for secrets, and a minified file has all its findings on one line. */
const MAX_FRAMES_PER_LINE = 20;
/** On a terminal, a longer list of places would push the other findings out of view. */
const MAX_PLACES_ON_TERMINAL = 10;
/** With more blocks than this the first ones have scrolled away, so a recap follows them. */
const MAX_BLOCKS_WITHOUT_RECAP = 5;
const MAX_RULES_IN_RECAP = 5;

/** One finding, shown in full at its first place. */
interface Block {
  readonly urgency: Urgency;
  readonly gravity: number;
  readonly rule: string;
  readonly subject: string;
  readonly lines: readonly string[];
  readonly repeats: Repeat[];
}

/** Another place with the same message, which may be about another entry. */
interface Repeat {
  readonly place: string;
  readonly subject: string;
}

export default function pretty(cwd: string): Formatter {
  const blocks = new Map<string, Block>();
  return {
    add({ path, text, messages }) {
      if (messages.length === 0) return;
      const name = shownPath(cwd, path);
      const framesOnLine = new Map<number, number>();
      for (const message of messages) {
        const { severity, line, column } = message;
        const place = `${name}:${line}:${column}`;
        const [urgency, rule, subject] = [urgencyOf(message), ruleOf(message), subjectOf(message)];
        const key = [urgency, severity, rule, message.message.replace(subject, "")].join(" ");
        const same = blocks.get(key);
        if (same) {
          same.repeats.push({ place, subject });
          continue;
        }
        const frames = framesOnLine.get(line) ?? 0;
        framesOnLine.set(line, frames + 1);
        const lines = linesOf(message, place, frames < MAX_FRAMES_PER_LINE ? text : "");
        const gravity = gravityOf(message);
        blocks.set(key, { urgency, gravity, rule, subject, lines, repeats: [] });
      }
    },
    finish() {
      const all = gravestFirst(
        [...blocks.values()].map((item) => ({ item, gravity: item.gravity })),
      );
      const groups = URGENCIES.map((urgency): Group => ({
        heading: HEADINGS[urgency],
        blocks: all.filter((block) => block.urgency === urgency),
      })).filter((group) => group.blocks.length > 0);
      const maxPlaces = isTerminal("stdout") ? MAX_PLACES_ON_TERMINAL : Infinity;
      return [
        ...groups.flatMap((group) => section(group, maxPlaces)),
        ...(all.length > MAX_BLOCKS_WITHOUT_RECAP ? recap(groups) : []),
      ].join("\n");
    },
  };
}

interface Group {
  readonly heading: string;
  readonly blocks: readonly Block[];
}

function ruleOf({ ruleId }: Message): string {
  return ruleId?.slice(RULE_PREFIX.length) ?? "";
}

function totalOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { repeats }) => sum + 1 + repeats.length, 0);
}

function section({ heading, blocks }: Group, maxPlaces: number): string[] {
  return [
    paint("underline", `${heading} (${totalOf(blocks)})`),
    "",
    ...blocks.flatMap((block) => [...block.lines, ...repeatLines(block, maxPlaces), ""]),
  ];
}

function repeatLines({ subject, repeats }: Block, maxPlaces: number): string[] {
  if (repeats.length === 0) return [];
  const namesEntries = repeats.some((repeat) => repeat.subject !== subject);
  const shown = repeats.slice(0, maxPlaces);
  const rest = repeats.length - shown.length;
  return [
    `  The same in ${count(repeats.length, "more place")}:`,
    // A place is never cut or wrapped, so that it can be searched for and clicked.
    ...shown.flatMap((repeat) => {
      const place = `    ${repeat.place}`;
      if (!namesEntries) return place;
      const both = `${place} ${repeat.subject}`;
      return both.length > terminalWidth() ? [place, ...fitted(repeat.subject, "      ")] : both;
    }),
    ...(rest > 0 ? fitted(`and ${rest} more. Add \`| cat\` to list them all.`, "    ") : []),
  ];
}

/** For each group, the rules that report most often. */
function recap(groups: readonly Group[]): string[] {
  const width = String(Math.max(...groups.map(({ blocks }) => totalOf(blocks)))).length;
  const row = (total: number, label: string): string =>
    `  ${String(total).padStart(width)}  ${label}`;
  return [
    paint("underline", "Summary"),
    "",
    ...groups.flatMap(({ heading, blocks }) => {
      const rules = [...groupBy(blocks, ({ rule }) => rule)]
        .map(([rule, own]) => ({ rule, total: totalOf(own) }))
        .sort((a, b) => b.total - a.total);
      const rest = rules.slice(MAX_RULES_IN_RECAP).reduce((sum, { total }) => sum + total, 0);
      return [
        `${heading}:`,
        ...rules
          .slice(0, MAX_RULES_IN_RECAP)
          .map(({ rule, total }) => row(total, rule || "could not be read or parsed")),
        ...(rest > 0 ? [row(rest, "from other rules")] : []),
      ];
    }),
    "",
  ];
}

/** With no `text`, there is no code frame. */
function linesOf(finding: Message, place: string, text: string): string[] {
  const { severity, message, line, problem } = finding;
  const { word, colour } = LEVELS[severity];
  const rule = finding.ruleId ? ` ${ruleOf(finding)}` : "";
  const gap = `${place} ${word}${rule}`.length > terminalWidth() ? "\n  " : " ";
  return [
    `${paint("bold", place)}${gap}${paint(colour, word)}${rule && paint("dim", rule)}`,
    ...fitted(message, "  "),
    // A line that did not parse gets no frame, because a secret in it could not be recognised.
    ...(problem && text !== "" ? codeFrame(text, problem.range, line, colour) : []),
  ];
}
