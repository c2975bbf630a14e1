// What each part of a shell script carries. Branches are not told apart: a variable or a file keeps
// whatever it may have been given.
import { contains, type Range } from "@agent-permissions/document";
import type { Command, Redirected, SyntaxNode } from "unbash";
import { firstIndex } from "../../common/collections.js";
import { namesReadBy } from "../../shell/variables.js";
import { agentsOf } from "../agents/index.js";
import { embeddedIn } from "../expressions/template.js";
import type { Step } from "../structure/runs.js";
import {
  endWithInput,
  pipelinesOf,
  rangeOf,
  shellScript,
  syntaxOf,
  wordsOf,
} from "../structure/script.js";
import { valueOf } from "../structure/sources.js";
import { answerKeys } from "./answers.js";
import { droppedBy, fetchedBy, optionValues, pathsReadBy, pathsWrittenBy } from "./commands.js";
import { fileKeys } from "./file-keys.js";
import { inputsOfProgram, pathsLoadedBy, pathsOpenedBy, variablesReadBy } from "./inline-code.js";
import type { Lookups } from "./lookups.js";
import { addTaint, CLEAN, literalTaint, MODEL_OUTPUT, type Taint, union } from "./taint.js";

/** A place where something enters a script. */
export interface Source {
  readonly kind: "expression" | "variable" | "command";
  readonly range: Range;
  readonly taint: Taint;
  /** The commands around it that leave some of that out of what they print. */
  readonly filters: { readonly range: Range; readonly dropped: Taint }[];
}

export interface ShellFlow {
  /** Ordered by their ends, so that what is inside a command or an assignment comes before it. */
  readonly sources: readonly Source[];
  /** The parts of the script whose output goes to a file. */
  readonly writes: readonly { readonly key: string; readonly range: Range }[];
  readonly files: ReadonlyMap<string, Taint>;
}

/** In a longer pipeline, only the last command is joined to the others, which keeps time linear. */
const MAX_PIPELINE_LENGTH = 50;

export const NO_FLOW: ShellFlow = { sources: [], writes: [], files: new Map() };

/** The sources in a range, each with what it still carries at the range's end. */
export function within(sources: readonly Source[], range: Range): Source[] {
  const after = (offset: number): number => firstIndex(sources, (each) => each.range[1] > offset);
  return sources
    .slice(after(range[0]), after(range[1]))
    .filter((source) => source.range[0] >= range[0])
    .map((source) => {
      const passed = source.filters.filter((filter) => contains(range, filter.range));
      return { ...source, taint: source.taint & ~union(passed.map(({ dropped }) => dropped)) };
    });
}

export function taintWithin(sources: readonly Source[], range: Range): Taint {
  return union(within(sources, range).map(({ taint }) => taint));
}

export function shellFlow(step: Step, lookups: Lookups): ShellFlow {
  const script = shellScript(step);
  if (!script) return programFlow(step, lookups);
  const syntax = syntaxOf(script.node);
  const sources: Source[] = [];
  const writes: ShellFlow["writes"][number][] = [];
  const variables = new Map<string, Taint>();
  const files = new Map<string, Taint>();
  const agents = new Map(agentsOf(step).map((agent) => [agent.command?.[1], agent]));

  const add = (kind: Source["kind"], range: Range, taint: Taint): void => {
    if (taint !== CLEAN) sources.push({ kind, range, taint, filters: [] });
  };
  const assign = (name: string, range: Range): void => {
    addTaint(variables, name, taintWithin(sources, range));
  };
  const variableTaint = (name: string): Taint =>
    (variables.get(name) ?? CLEAN) | lookups.variableTaint(name, step.scope);
  const keysOf = (paths: readonly string[]): string[] =>
    paths.flatMap((path) => fileKeys(path, step));
  const readFrom = (paths: readonly string[]): Taint =>
    union(keysOf(paths).map((key) => (files.get(key) ?? CLEAN) | lookups.fileTaint(key, step)));
  /** A command, with those that are piped into it. */
  const startOf = (node: SyntaxNode): number => {
    const { pos, commands } = pipelinesOf(syntax).get(node) ?? { pos: node.pos, commands: [] };
    return commands.length <= MAX_PIPELINE_LENGTH || commands.at(-1) === node ? pos : node.pos;
  };

  function filter(range: Range, dropped: Taint): void {
    for (const { taint, filters } of dropped ? within(sources, range) : []) {
      if (taint & dropped) filters.push({ range, dropped });
    }
  }

  /** `envsubst` fills in the variables that it is told to, or else any. */
  function substitutedBy([program, names]: readonly string[]): Taint {
    if (program !== "envsubst") return CLEAN;
    const own = step.node.get("env")?.members.map(({ name }) => name) ?? [];
    return union((names?.match(/\w+/g) ?? [...own, ...variables.keys()]).map(variableTaint));
  }

  function visitCommand(command: Command): void {
    const words = wordsOf(command);
    const agent = agents.get(endWithInput(command));
    const { prompt, answer } = agent?.fileOptions ?? {};
    const read = readFrom([...pathsReadBy(command), ...optionValues(words, prompt)]);
    const printed = agent ? MODEL_OUTPUT : fetchedBy(command) | substitutedBy(words);
    // An agent's prompt starts after the assignments before it.
    const start = (agent && command.name?.pos) ?? command.pos;
    add("command", [start, command.end], read | printed);
    filter([startOf(command), command.end], droppedBy(command));
    const answers = agent
      ? [...answerKeys(agent, step), ...keysOf(optionValues(words, answer))]
      : [];
    for (const key of answers) addTaint(files, key, MODEL_OUTPUT);
  }

  function visit(node: SyntaxNode): void {
    const range = rangeOf(node);
    const name = expandedName(node);
    if (name !== undefined) add("variable", range, variableTaint(name));
    else if (node.type === "Assignment") assign(node.name, range);
    else if (node.type === "For") assign(node.name.value, [node.pos, node.body.pos]);
    else if (node.type === "Word") add("command", range, literalTaint(node.value));
    else if (node.type === "TestCommand") filter(range, ~CLEAN);
    else if (node.type === "Command") visitCommand(node);
  }

  /** A here-document of any command of the pipeline may follow its end. */
  function writeEvent(node: Command | Redirected): Event[] {
    const opened = node.type === "Command" ? pathsOpenedBy(node, syntax.source) : [];
    const paths = [...pathsWrittenBy(node), ...opened];
    if (paths.length === 0) return [];
    const [first] = pipelinesOf(syntax).get(node)?.commands ?? [];
    const end = Math.max(endWithInput(node), first?.type === "Command" ? endWithInput(first) : 0);
    const range: Range = [startOf(node), end];
    const act = (): void => {
      for (const key of keysOf(paths)) {
        writes.push({ key, range });
        addTaint(files, key, taintWithin(sources, range));
      }
    };
    return [{ end, act }];
  }

  /** What a command reads by itself: variables by their names, or its input into variables. */
  function readEvents(command: Command): Event[] {
    const end = endWithInput(command);
    return [
      ...variablesReadBy(command, syntax.source).map(({ name, range }) => ({
        end: range[1],
        act: () => {
          // The step's own shell may have expanded it already.
          const last = sources.at(-1);
          if (!last || !contains(last.range, range)) add("command", range, variableTaint(name));
        },
      })),
      ...pathsLoadedBy(command, syntax.source).map(({ name, range }) => ({
        end: range[1],
        act: () => {
          add("command", range, readFrom([name]));
        },
      })),
      ...namesReadBy(command).map((name) => ({
        end,
        act: () => {
          assign(name, [startOf(command), end]);
        },
      })),
    ];
  }

  const events: Event[] = [
    ...embeddedIn(valueOf(script)).map(({ range, expression }) => ({
      end: range[1],
      act: () => {
        add("expression", range, lookups.expressionTaint(expression, step.scope));
      },
    })),
    ...syntax.nodes
      .filter(mayCarry)
      .reverse()
      .map((node) => ({
        // A loop's variable is set before its body.
        end: node.type === "For" ? node.body.pos : node.end,
        act: () => {
          visit(node);
        },
      })),
    ...syntax.commands.flatMap(readEvents),
    ...syntax.nodes
      .filter((node) => node.type === "Command" || node.type === "Redirected")
      .flatMap(writeEvent),
  ];
  for (const { act } of events.sort((a, b) => a.end - b.end)) act();
  return { sources, writes, files };
}

/** For a step whose script is in another language, such as Python. */
function programFlow(step: Step, lookups: Lookups): ShellFlow {
  const source = step.script ? valueOf(step.script) : "";
  const { variables, paths } = inputsOfProgram(source);
  const sources = [
    ...embeddedIn(source).map(({ range, expression }) => ({
      range,
      taint: lookups.expressionTaint(expression, step.scope),
    })),
    ...variables.map(({ name, range }) => ({
      range,
      taint: lookups.variableTaint(name, step.scope),
    })),
    ...paths.map(({ name, range }) => ({
      range,
      taint: union(fileKeys(name, step).map((key) => lookups.fileTaint(key, step))),
    })),
  ].map((each): Source => ({ ...each, kind: "command", filters: [] }));
  return { ...NO_FLOW, sources: sources.sort((a, b) => a.range[1] - b.range[1]) };
}

/** Something that happens once the script has been read up to `end`. */
interface Event {
  readonly end: number;
  readonly act: () => void;
}

const CARRIERS: ReadonlySet<SyntaxNode["type"]> = new Set([
  ...(["SimpleExpansion", "ParameterExpansion", "Assignment"] as const),
  ...(["For", "TestCommand", "Command"] as const),
]);

/** Most nodes only hold others, and most words are plain text. */
function mayCarry(node: SyntaxNode): boolean {
  return node.type === "Word" ? literalTaint(node.value) !== CLEAN : CARRIERS.has(node.type);
}

function expandedName(node: SyntaxNode): string | undefined {
  if (node.type === "SimpleExpansion") return node.text.slice(1);
  return node.type === "ParameterExpansion" && node.prefix !== "#" ? node.parameter : undefined;
}
