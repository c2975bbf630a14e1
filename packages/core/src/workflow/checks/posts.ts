// Commands that post a file which an agent was meant to write, and may not have.
import { posix } from "node:path";
import { endsLine, startOfLine, startsLine } from "@agent-permissions/document";
import type { Command, SyntaxNode } from "unbash";
import { closure, groupBy } from "../../common/collections.js";
import { memoize } from "../../common/memo.js";
import { syntaxNodes } from "../../shell/script.js";
import type { AgentStep } from "../agent-step.js";
import { valuesOf } from "../expressions/expansion.js";
import { unmask } from "../expressions/mask.js";
import type { Job, Step, Written } from "../structure/runs.js";
import { variableIn } from "../structure/scope.js";
import { hasPosixShell, rangeOf, shellScript, syntaxOf, wordsOf } from "../structure/script.js";
import { partSource, textOf, valueOf } from "../structure/sources.js";
import type { Workflow } from "../workflow.js";
import type { WorkflowProblem } from "./problem.js";
import { promptTexts } from "./prompts.js";

export interface UncheckedPost extends WorkflowProblem {
  readonly file: string;
}

/** A path as a script spells it, and its value. */
interface PathWord {
  readonly text: string;
  readonly value: string;
}

/** The options of `gh` that take a file, and the start of a word that goes on with one. */
const FILE_OPTION = "--body-file|-F";
const FILE_PREFIX = String.raw`--body-file=|\w=@`;
const PRINTS_FILE = "cat";
const IS_FILE_OPTION = new RegExp(`^(?:${FILE_OPTION})$`);
const STARTS_WITH_PREFIX = new RegExp(String.raw`^\w*(?:${FILE_PREFIX})`);
const MAY_POST_FILE = new RegExp(
  String.raw`(?:${FILE_OPTION})\s|${FILE_PREFIX}|\$\(\s*(?:${PRINTS_FILE}|<)`,
);

/** The tests of a file's presence. */
const FILE_TEST = "-[sfe]";
const IS_FILE_TEST = new RegExp(`^${FILE_TEST}$`);
const MAY_TEST_FILE = new RegExp(String.raw`${FILE_TEST}\s`);

export function uncheckedPosts(workflow: Workflow): UncheckedPost[] {
  return workflow.steps.flatMap((step) => {
    const script = shellScript(step, MAY_POST_FILE);
    if (!script || !/\bgh\s/.test(valueOf(script))) return [];
    return syntaxOf(script.node).commands.flatMap((command) => {
      const path = postedPaths(command, step).find((each) =>
        isUnchecked(nameOf(each.value, step), step, workflow),
      );
      if (!path) return [];
      const fix = guarded(command, path, script, step);
      return { ...partSource(script, rangeOf(command)), file: unmask(path.value), fix };
    });
  });
}

function postedPaths(command: Command, step: Step): PathWord[] {
  if (wordsOf(command)[0] !== "gh") return [];
  const words = command.args.filter((word) => word.type === "Word");
  const passed = words.flatMap(({ text, value }, index): PathWord[] => {
    const prefix = STARTS_WITH_PREFIX.exec(value)?.[0];
    if (prefix) return [{ text: text.replace(prefix, ""), value: value.slice(prefix.length) }];
    const isFile = IS_FILE_OPTION.test(words[index - 1]?.value ?? "") && !value.includes("=");
    if (!isFile) return [];
    return value === "-" ? redirectedPaths(command) : [{ text, value }];
  });
  const assigned = words.flatMap(({ value }) => assignmentsIn(step).get(variableOf(value)) ?? []);
  return [...passed, ...[...words, ...assigned].flatMap(readPaths)];
}

/** The files of `$(cat FILE)` and `$(< FILE)`. */
function readPaths(holder: SyntaxNode): PathWord[] {
  return syntaxNodes(holder).flatMap((node) => {
    if (node.type !== "Command") return [];
    if (!node.name) return redirectedPaths(node);
    const [first] = node.args;
    return node.name.value === PRINTS_FILE && first?.type === "Word" ? first : [];
  });
}

function redirectedPaths({ redirects }: Command): PathWord[] {
  return redirects.flatMap((from) =>
    from.type === "Redirect" && from.operator === "<" ? (from.target ?? []) : [],
  );
}

/** The name in a word that is one variable, or else an empty string. */
function variableOf(word: string): string {
  return /^\$(?:\{\{\s*env\.|\{)?(\w+)[\s}]*$/.exec(unmask(word))?.[1] ?? "";
}

/** What `env` gives a word that is one variable. Any other word stands for itself. */
function definedValues(word: string, { scope }: Step): string[] {
  const definition = variableIn(scope, variableOf(word));
  return definition ? valuesOf(definition) : [word];
}

/** The variables that a step's script sets only once, so that their value is certain. */
const assignmentsIn = memoize(({ node }: Step) => {
  const all = syntaxOf(node.get("run") ?? node).nodes.filter((each) => each.type === "Assignment");
  const byName = [...groupBy(all, ({ name }) => name)];
  return new Map(byName.map(([name, [first, second]]) => [name, second ? undefined : first]));
});

/** The file's base name, since an artifact changes the folder. */
function nameOf(path: string, step: Step): string {
  const assigned = assignmentsIn(step).get(variableOf(path))?.value;
  return posix.basename(
    assigned?.type === "Word" ? assigned.value : definedValues(path, step).join(),
  );
}

/** A word of the prompt is a file only if it looks like one, or is a variable that does. */
export const namedFiles = memoize((agentStep: AgentStep) => {
  const { agent, step } = agentStep;
  const paths = promptTexts(agentStep)
    .flatMap(({ value }) =>
      value.split(/[\s"'`()[\]<>,;:*!?]+/).filter((word) => /[$./]/.test(word)),
    )
    .map((word) => word.replace(/\.$/, ""))
    .flatMap((word) => (word.startsWith("$") ? definedValues(word, step) : word))
    .filter((word) => /[./]/.test(word));
  const names = [...paths, ...valuesOf(agent.outputFile)].map((path) => posix.basename(path));
  return new Set(names.filter(Boolean));
});

const jobsBefore = memoize((job: Job) =>
  closure(
    job.chain.flatMap((each) => each.needs()),
    (need) => need.needs(),
  ),
);

function isUnchecked(name: string, step: Step, { agentsAround }: Workflow): boolean {
  const writer = agentsAround().findLast((agentStep) => {
    const { job, index } = agentStep.step;
    if (!namedFiles(agentStep).has(name)) return false;
    return job === step.job
      ? index < step.index
      : job.chain.some((each) => jobsBefore(step.job).has(each));
  })?.step;
  if (!writer) return false;
  const after = writer.job
    .steps()
    .slice(writer.index + 1, writer.job === step.job ? step.index + 1 : undefined);
  const before = writer.job === step.job ? [] : step.job.steps().slice(0, step.index + 1);
  return (
    ![...after, ...before].some((each) => testedFiles(each).has(name)) &&
    !/hashFiles/i.test(step.node.get("if")?.string ?? "")
  );
}

const testedFiles = memoize((step: Step) => {
  const script = shellScript(step, MAY_TEST_FILE);
  const paths = script ? syntaxOf(script.node).nodes.flatMap(testedPaths) : [];
  return new Set(paths.map((path) => nameOf(path, step)));
});

function testedPaths(node: SyntaxNode): string[] {
  const isTest = (operator = ""): boolean => IS_FILE_TEST.test(operator);
  if (node.type === "TestUnary") return isTest(node.operator) ? [node.operand.value] : [];
  const words = node.type === "Command" ? wordsOf(node) : [];
  return ["[", "test"].includes(words[0] ?? "")
    ? words.filter((_, index) => isTest(words[index - 1]))
    : [];
}

/** Wraps a command that is a whole statement and a whole line of a literal block. */
function guarded(
  command: Command,
  path: PathWord,
  script: Written,
  step: Step,
): WorkflowProblem["fix"] {
  const source = valueOf(script);
  const { pos, end } = command;
  const line = source.slice(pos, end);
  const isStatement = syntaxOf(script.node).nodes.some(
    (node) => node.type === "Statement" && node.pos === pos && node.end === end,
  );
  const isAlone =
    isStatement && startsLine(source, pos) && endsLine(source, end) && !/\n|<</.test(line);
  if (!isAlone || step.file.text[script.node.range[0]] !== "|" || !hasPosixShell(step))
    return undefined;
  const text = [
    `if [ -s ${unmask(path.text)} ]; then`,
    `  ${line}`,
    "else",
    '  echo "::warning::The agent wrote nothing to post."',
    "fi",
  ].join(`\n${source.slice(startOfLine(source, pos), pos)}`);
  return textOf(script).edit([{ range: [pos, end], text }]);
}
