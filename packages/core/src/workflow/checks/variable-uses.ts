// How to read an environment variable at the place in a script where an expression stood.
import { contains, type Edit, type Node, type Range } from "@agent-permissions/document";
import type { Command, SyntaxNode } from "unbash";
import { firstIndex } from "../../common/collections.js";
import { RISKY_COMMANDS } from "../../policy/risks/risky-commands.js";
import { programName, SHELLS } from "../../shell/programs.js";
import { inlineScriptAt, innermostCommand, programPositions } from "../../shell/wrappers.js";
import type { Embedded } from "../expressions/template.js";
import { javaScriptOf, stringsIn } from "../structure/javascript.js";
import type { Step } from "../structure/runs.js";
import { hasPosixShell, rangeOf, syntaxOf, wordsOf } from "../structure/script.js";

export interface Use extends Edit {
  /** What else must change for the variable to be read. */
  readonly setup?: Edit;
  /** Whether the script is sure to do what it did for harmless text. */
  readonly isExact: boolean;
}

/** A variable in the words of these may still be run as code. */
const RUNS_ITS_WORDS = [
  ...RISKY_COMMANDS.flatMap(({ name, risk, capability }) =>
    risk !== "broad" && capability === "run-code" ? name : [],
  ),
  "docker",
  "trap",
  "let",
];

/** `[[ "$A" -eq 1 ]]` evaluates the text of `A`, and so runs any substitution in it. */
const ARITHMETIC_TEST = /^-(?:eq|ne|[lg][te])$/;

/** Whether a node may run the text at `range`. A variable there would only hide the injection. */
function mayRunAsCode(node: SyntaxNode, range: Range): boolean {
  switch (node.type) {
    case "Command": {
      const words = wordsOf(node);
      const programs = programPositions(words).map((start) => programName(words[start] ?? ""));
      return (
        programs.some((program) => RUNS_ITS_WORDS.includes(program)) ||
        inlineScriptAt(words) !== undefined ||
        (node.name !== undefined && contains(rangeOf(node.name), range))
      );
    }
    case "Pipeline":
      return node.commands.some((reader) => reader.pos > range[0] && isShell(reader));
    case "TestBinary":
      return ARITHMETIC_TEST.test(node.operator);
    default:
      return node.type.startsWith("Arithmetic");
  }
}

function isShell(node: SyntaxNode): boolean {
  const [program = ""] = node.type === "Command" ? innermostCommand(wordsOf(node)) : [];
  return SHELLS.includes(programName(program));
}

function isJson({ expression }: Embedded): boolean {
  return expression.type === "call" && expression.name === "tojson";
}

export function shellUse(embedded: Embedded, name: string, step: Step): Use | undefined {
  const { range } = embedded;
  const script = step.node.get("run");
  // To PowerShell, the default on Windows, `$NAME` is no environment variable.
  const mayBePowerShell = step.job.mayBeOnWindows && !step.runSetting("shell");
  if (!script || !hasPosixShell(step) || mayBePowerShell) return undefined;
  const { source, nodes, commands } = syntaxOf(script);
  const around = nodes.filter(({ pos, end }) => pos <= range[0] && range[1] <= end);
  const isCode = around.some((node) => mayRunAsCode(node, range));
  if (isCode || /[\\$]/.test(source.charAt(range[0] - 1))) return undefined;

  const variable = /\w/.test(source.charAt(range[1])) ? `\${${name}}` : `$${name}`;
  const holder = around.findLast(({ type }) => type !== "Literal");
  switch (holder?.type) {
    case "DoubleQuoted":
      // Pasted JSON loses its quotes to the shell, and a variable keeps them.
      return { range, text: variable, isExact: !isJson(embedded) };
    case "Word":
      return { range, text: `"$${name}"`, isExact: false };
    case "SingleQuoted":
      return holder.pos + 1 === range[0] && holder.end - 1 === range[1]
        ? { range: rangeOf(holder), text: `"$${name}"`, isExact: false }
        : { range, text: `'"$${name}"'`, isExact: false };
    case "HereDocBody": {
      const hereDoc = nodes.find((node) => node.type === "HereDoc" && node.body === holder);
      const use = { range, text: variable, isExact: false };
      if (hereDoc?.type !== "HereDoc" || !hereDoc.delimiter?.quoted) return use;
      const reader = commands.find(({ redirects }) => redirects.includes(hereDoc));
      const setup = reader && substitution(reader, name);
      return setup && { ...use, setup };
    }
    default:
      return undefined;
  }
}

/** A quoted here-document expands nothing, but `envsubst` fills in just the names it is given. */
function substitution(reader: Command, name: string): Edit | undefined {
  const [program, names, ...rest] = wordsOf(reader);
  const { name: word, args } = reader;
  if (word && program === "cat" && names === undefined) {
    return { range: rangeOf(word), text: `envsubst '$${name}'` };
  }
  const isList = program === "envsubst" && /^[$\w ]+$/.test(names ?? "") && rest.length === 0;
  return isList && args[0]
    ? { range: rangeOf(args[0]), text: `'${names ?? ""} $${name}'` }
    : undefined;
}

export function javaScriptUse(embedded: Embedded, name: string, script: Node): Use | undefined {
  const { range } = embedded;
  const javaScript = javaScriptOf(script);
  if (!javaScript) return undefined;
  const { source } = javaScript;
  const strings = stringsIn(javaScript);
  const variable = `process.env.${name}`;
  const string = strings[firstIndex(strings, (each) => each.range[1] >= range[1])];
  if (!string || !contains(string.range, range)) {
    return { range, text: isJson(embedded) ? `JSON.parse(${variable})` : variable, isExact: false };
  }
  const { quote, isKey } = string;
  const quoted: Range = [range[0] - 1, range[1] + 1];
  const isWhole =
    contains(range, string.range) && source[quoted[0]] === quote && source[range[1]] === quote;
  // A tag, or a keyword with no space after it, would run into the variable's name.
  if (isWhole && !/[\w$]/.test(source.charAt(quoted[0] - 1))) {
    return { range: quoted, text: isKey ? `[${variable}]` : variable, isExact: true };
  }
  const text = quote === "`" ? `\${${variable}}` : `${quote} + ${variable} + ${quote}`;
  return { range, text, isExact: false };
}
