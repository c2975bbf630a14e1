// Reads the `name=value` and `name<<END` records that a script appends to GitHub's files.
import { contains, type Range } from "@agent-permissions/document";
import type { Command, SyntaxNode } from "unbash";
import { groupBy } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { syntaxNodes } from "../../shell/script.js";
import { mask } from "../expressions/mask.js";
import type { Step } from "../structure/runs.js";
import { rangeOf, shellScript, type Syntax, syntaxOf, wordsOf } from "../structure/script.js";
import { inlineCodeOf } from "./inline-code.js";
import { inlineRecords } from "./inline-records.js";
import { ANY_NAME } from "./taint.js";

/** A line that is written out: how it begins, and the parts of the script that fill it. */
interface Line {
  readonly text: string;
  readonly ranges: readonly Range[];
}

/** The lines of each value, by its name in lower case. */
export type Records = ReadonlyMap<string, readonly Line[]>;

export const RECORD_FILES = { outputs: "GITHUB_OUTPUT", env: "GITHUB_ENV" } as const;
/** The name may be a variable, or `ANY_NAME`. */
const RECORD = /^([\w${}*-]+)(=|<<)(.*)/;
const SET_OUTPUT = "::set-output";
const OLD_RECORD = new RegExp(String.raw`^echo ${SET_OUTPUT} name=([\w-]+)::`);
const MAY_WRITE_RECORD = new RegExp([...Object.values(RECORD_FILES), SET_OUTPUT].join("|"));

export const recordsOf = memoize((step: Step): Record<keyof typeof RECORD_FILES, Records> => {
  const script = shellScript(step, MAY_WRITE_RECORD);
  if (!script) {
    const source = mask(step.script?.node.string ?? "");
    const written = (file: string): Records =>
      readRecords(linesInCode(file, source, [0, source.length]));
    return { outputs: written(RECORD_FILES.outputs), env: written(RECORD_FILES.env) };
  }
  const syntax = syntaxOf(script.node);
  const legacy = (syntax.source.includes(SET_OUTPUT) ? syntax.commands : []).flatMap((command) => {
    const name = OLD_RECORD.exec(wordsOf(command).join(" "))?.[1];
    return name === undefined ? [] : { text: `${name}=`, ranges: [rangeOf(command)] };
  });
  return {
    outputs: readRecords([...linesWrittenTo(RECORD_FILES.outputs, syntax), ...legacy]),
    env: readRecords(linesWrittenTo(RECORD_FILES.env, syntax)),
  };
});

function readRecords(lines: readonly Line[]): Records {
  const named: (Line & { name: string })[] = [];
  let open: { name: string; end: string } | undefined;
  for (const { text, ranges } of lines) {
    const [, name, operator, rest = ""] = RECORD.exec(text.trim()) ?? [];
    const target = open?.name ?? (name && /[$*]/.test(name) ? ANY_NAME : name?.toLowerCase());
    if (target === undefined) continue;
    named.push({ name: target, text: open ? text : rest, ranges });
    if (!open && operator === "<<") open = { name: target, end: bare(rest) };
    else if (open?.end === bare(text)) open = undefined;
  }
  return groupBy(named, ({ name }) => name);
}

/** A delimiter may be a variable, written with or without braces. */
function bare(delimiter: string): string {
  return delimiter.replace(/[{}\s]/g, "");
}

function linesInCode(file: string, source: string, code: Range | undefined): Line[] {
  if (!code || !source.slice(...code).includes(file)) return [];
  return inlineRecords(source, code).map(({ name, ranges }) => ({ text: `${name}=`, ranges }));
}

function linesWrittenTo(file: string, { nodes, commands, source }: Syntax): Line[] {
  const isWriter = (node: SyntaxNode): boolean => {
    if (node.type === "Pipeline") return node.commands.slice(-1).some(isWriter);
    if (node.type !== "Command" && node.type !== "Redirected") return false;
    const targets = node.redirects.flatMap((to) =>
      to.type === "Redirect" ? (to.target?.text ?? []) : [],
    );
    const words = node.type === "Command" && node.name?.value === "tee" ? wordsOf(node) : [];
    return [...targets, ...words].some((word) => word.includes(file));
  };
  if (!source.includes(file)) return [];
  const writers = outermost(nodes.filter(isWriter));
  const printed = writers.flatMap((writer) =>
    outermost(
      syntaxNodes(writer).filter(
        (node) => node.type === "Command" || (node.type === "Pipeline" && node.commands.length > 1),
      ),
    ).flatMap((printer) => linesOf(printer, source)),
  );
  return [
    ...printed,
    ...commands.flatMap((command) => linesInCode(file, source, inlineCodeOf(command))),
  ];
}

function outermost(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  let last: Range | undefined;
  return nodes.filter((node) => {
    if (last && contains(last, rangeOf(node))) return false;
    last = rangeOf(node);
    return true;
  });
}

function linesOf(printer: SyntaxNode, source: string): Line[] {
  const whole = rangeOf(printer);
  const first = printer.type === "Pipeline" ? printer.commands[0] : printer;
  if (first?.type === "BraceGroup") {
    return first.body.commands.flatMap(({ command }) => linesOf(command, source));
  }
  if (first?.type !== "Command") return [{ text: "", ranges: [whole] }];
  const body = first.redirects.find((redirect) => redirect.type === "HereDoc")?.body;
  if (body) {
    return [...source.slice(body.pos, body.end).matchAll(/.+/g)].map(({ 0: text, index }) => ({
      text,
      ranges: [[body.pos + index, body.pos + index + text.length]],
    }));
  }
  const [program = ""] = wordsOf(first);
  if (program === "printf") return printedLines(first);
  if (program === "jq" || program === "cat") {
    // A filter may spell the names out. Those in a file are not known.
    const names = [...source.slice(...whole).matchAll(/"([\w-]+)=/g)].map(([, name]) => name);
    return (names.length > 0 ? names : [ANY_NAME]).map((name = "") => ({
      text: `${name}=`,
      ranges: [whole],
    }));
  }
  const echoed = program === "echo" ? operandsOf(first).map(({ value }) => value) : [];
  return echoed
    .join(" ")
    .split(/\n|\\n/)
    .map((text) => ({ text, ranges: [whole] }));
}

function operandsOf({ args }: Command): { value: string; pos: number; end: number }[] {
  return args
    .filter((word) => word.type === "Word")
    .filter(({ value }) => !/^-[-neE]+$/.test(value));
}

/** `printf` fills its format from the arguments, and starts again while any are left. */
function printedLines(command: Command): Line[] {
  const [format, ...args] = operandsOf(command);
  if (!format) return [];
  const lines: Line[] = [];
  let used = 0;
  do {
    const before = used;
    for (const pattern of format.value.split(/\n|\\n/)) {
      const ranges = [rangeOf(format)];
      const text = pattern.replace(/%[sbdq]/g, () => {
        const argument = args[used++];
        if (argument) ranges.push(rangeOf(argument));
        return argument?.value ?? "";
      });
      lines.push({ text, ranges });
    }
    if (used === before) break;
  } while (used < args.length);
  return lines;
}
