// What a github-script hands to later steps, read from its text.
import { MASKED, unmask } from "../expressions/template.js";
import type { Written } from "../structure/scope.js";
import { templateTaint, variableTaint } from "./flow.js";
import { javaScriptOf, valueAt } from "./javascript-text.js";
import {
  addTaint,
  CLEAN,
  type Exports,
  FETCHED_HEAD,
  HEAD_FIELD,
  literalTaint,
  SAFE_FIELD,
  STRANGERS_TEXT,
  type Taint,
  union,
} from "./taint.js";

const NAME = String.raw`[A-Za-z_$][\w$]*`;
const STATEMENT = new RegExp(
  [
    String.raw`\b(?<call>setOutput|exportVariable)\(\s*(?<quoted>(['"\x60]) *\3)\s*,`,
    String.raw`\b(?:const|let|var)\s*(?<pattern>[{[][^=;]{0,500}?[}\]]|\s${NAME})\s*(?:=|of\b)`,
    String.raw`(?<![\w$.])(?<variable>${NAME})(?:\s*\+?=(?![=>])|\.push\()`,
    String.raw`^return\b`,
  ].join("|"),
  "dgm",
);
const USE = new RegExp(String.raw`(?<![\w$]|[^.]\.)(${NAME})((?:\??\.${NAME})*)`, "g");
const YIELDS_NO_TEXT =
  /[=!]==?|(?<!=)[<>]|^\s*(?:!|(?:Number|Boolean|parseInt)\(\s*\)\s*$)|\.(?:(?:test|includes|startsWith|endsWith|some|every|has)\(\s*\)|length)(?:\.toString\(\))?\s*$/;

export function javaScriptExports({ node, scope }: Written): Exports {
  const { source, code } = javaScriptOf(node);
  const variables = new Map<string, Taint>();
  const exports = { outputs: new Map<string, Taint>(), env: new Map<string, Taint>() };

  function useTaint([, name = "", members = ""]: RegExpMatchArray): Taint {
    const fields = members.split(/\??\./).slice(1);
    if (name === "process" && fields[0] === "env") return variableTaint(fields[1] ?? "", scope);
    const held = variables.get(name) ?? CLEAN;
    return fields.some((field) => SAFE_FIELD.test(field)) ? held & ~STRANGERS_TEXT : held;
  }

  function valueTaint(start: number, isInner = false): Taint {
    const { range, outline } = valueAt(code, start);
    // Only the arms of a conditional reach its result.
    const question = outline.search(/(?<!\?)\?(?![.?])/);
    if (question === -1 && outline.split(/\|\||\?\?/).every(yieldsNoText)) return CLEAN;
    const from = start + question + 1;
    const [value, written] = [code.slice(from, range[1]), source.slice(from, range[1])];
    const wrapped = /^\s*String\(/.exec(value)?.[0].length;
    if (wrapped && !isInner && /^\s*String\(\s*\)\s*$/.test(outline))
      return valueTaint(from + wrapped, true);
    return union([
      /\.(?:title|body)\b(?!\??\.length)/.test(value) ? STRANGERS_TEXT : CLEAN,
      HEAD_FIELD.test(value) ? FETCHED_HEAD : literalTaint(written),
      ...(written.match(MASKED) ?? []).map((masked) => templateTaint(unmask(masked), scope)),
      ...[...value.matchAll(USE)].map(useTaint),
    ]);
  }

  for (const match of code.matchAll(STATEMENT)) {
    const { call, pattern, variable } = match.groups ?? {};
    const taint = valueTaint(match.index + match[0].length);
    const quoted = match.indices?.groups?.quoted;
    if (quoted) {
      const name = source.slice(quoted[0] + 1, quoted[1] - 1).toLowerCase();
      addTaint(call === "setOutput" ? exports.outputs : exports.env, name, taint);
    } else if (pattern ?? variable) {
      for (const [name, own] of bindingsOf(pattern ?? variable ?? "")) {
        addTaint(variables, name, own | taint);
      }
    } else {
      addTaint(exports.outputs, "result", taint);
    }
  }
  return exports;
}

function yieldsNoText(outline: string): boolean {
  return YIELDS_NO_TEXT.test(outline.split("&&").at(-1) ?? "");
}

/** The names that a declaration binds. Destructuring a title or a body takes its text. */
function bindingsOf(pattern: string): [name: string, taint: Taint][] {
  return [...pattern.matchAll(/([\w$]+)(?:\s*:\s*([\w$]+))?/g)].map(([, key = "", alias]) => [
    alias ?? key,
    pattern.startsWith("{") && /^(?:title|body)$/.test(key) ? STRANGERS_TEXT : CLEAN,
  ]);
}
