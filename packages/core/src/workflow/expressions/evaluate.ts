// Evaluates an expression of which only some parts are known.
import type { Scalar } from "@agent-permissions/document";
import { type Expression, STATUS_FUNCTIONS } from "./parse.js";
import { embeddedIn, soleExpression } from "./template.js";

export const UNKNOWN = Symbol("unknown");
export const TRUTHY = Symbol("unknown, but truthy");
const FALSY = Symbol("unknown, but falsy");
/** The name of a stranger's account or fork, which equals no name that the repository chose. */
export const STRANGER = Symbol("a stranger's name");
export const STRANGERS_BOT = Symbol("the name of a stranger's app");
/** Unknown, but chosen by the repository: its own name, a variable or a secret. */
export const OURS = Symbol("the repository's choice");
/** The answer of a permission look-up. However it is tested, the test keeps a stranger out. */
export const VETTED = Symbol("a permission look-up's answer");

export type Value = Scalar | symbol | readonly Value[];

export interface Knowledge {
  reference(path: readonly string[]): Value;
  /** The result of `success()`. */
  succeeded?(): Value;
  /** The result of `failure()`. */
  failed?(): Value;
}

/** True, false, or undefined where it cannot be told. */
export function truthOf(value: Value): boolean | undefined {
  if (value === UNKNOWN || value === OURS) return undefined;
  return value !== FALSY && value !== VETTED && Boolean(value);
}

export function evaluate(expression: Expression, known: Knowledge): Value {
  switch (expression.type) {
    case "invalid":
      return UNKNOWN;
    case "literal":
      return expression.value;
    case "reference":
      return known.reference(expression.path);
    case "member": {
      const object = evaluate(expression.object, known);
      return object === null || object === OURS || object === VETTED ? object : UNKNOWN;
    }
    case "call": {
      const { name } = expression;
      if (name === "success") return known.succeeded?.() ?? UNKNOWN;
      if (name === "failure") return known.failed?.() ?? UNKNOWN;
      if (STATUS_FUNCTIONS.includes(name)) return name === "always" || UNKNOWN;
      const args = expression.args.map((argument) => evaluate(argument, known));
      if (name === "&&" || name === "||") return args.reduceRight(name === "&&" ? and : or);
      return args.includes(VETTED) ? VETTED : apply(name, args);
    }
  }
}

/** The value of a YAML scalar, which may hold expressions. */
export function evaluateTemplate(template: Scalar | undefined, known: Knowledge): Value {
  if (typeof template !== "string") return template === undefined ? UNKNOWN : template;
  const sole = soleExpression(template);
  if (sole) return evaluate(sole, known);
  const parts: Value[] = [];
  let offset = 0;
  for (const { range, expression } of embeddedIn(template)) {
    parts.push(template.slice(offset, range[0]), evaluate(expression, known));
    offset = range[1];
  }
  return concatenate([...parts, template.slice(offset)]);
}

/** A value as it arrives where only strings go, such as in `env`. */
export function stringified(value: Value): Value {
  return isScalar(value) ? String(value ?? "") : value;
}

function and(right: Value, left: Value): Value {
  const truth = truthOf(left);
  if (truth !== undefined) return truth ? right : left;
  if (right === VETTED) return VETTED;
  return truthOf(right) === false ? FALSY : UNKNOWN;
}

function or(right: Value, left: Value): Value {
  const truth = truthOf(left);
  if (left === VETTED && truthOf(right) === false) return VETTED;
  if (truth !== undefined) return truth ? left : right;
  if (left === OURS && isChosen(right)) return OURS;
  return truthOf(right) ? TRUTHY : UNKNOWN;
}

function apply(name: string, args: readonly Value[]): Value {
  const [first = null, second = null] = args;
  switch (name) {
    case "!":
      return not(truthOf(first));
    case "==":
      return equals(first, second) ?? UNKNOWN;
    case "!=":
      return not(equals(first, second));
    case "<":
    case "<=":
    case ">":
    case ">=":
      return compare(name, first, second);
    case "contains":
      return contains(first, second) ?? UNKNOWN;
    case "startswith":
      return testText(first, second, (text, part) => text.startsWith(part)) ?? UNKNOWN;
    case "endswith":
      return testText(first, second, (text, part) => text.endsWith(part)) ?? UNKNOWN;
    case "fromjson":
      return typeof first === "string" ? fromJson(first) : first === OURS ? OURS : UNKNOWN;
    case "format":
      return typeof first === "string" ? format(first, args.slice(1)) : UNKNOWN;
    case "case":
      return choose(args);
    default:
      return UNKNOWN;
  }
}

function not(truth: boolean | undefined): Value {
  return truth === undefined ? UNKNOWN : !truth;
}

function equals(left: Value, right: Value): boolean | undefined {
  if ((isStranger(left) && isChosen(right)) || (isChosen(left) && isStranger(right))) return false;
  if ((left === TRUTHY && right === null) || (left === null && right === TRUTHY)) return false;
  if (!isScalar(left) || !isScalar(right)) return undefined;
  const areStrings = typeof left === "string" && typeof right === "string";
  return areStrings ? folded(left) === folded(right) : Number(left) === Number(right);
}

/** Two strings are compared as text, which no gate relies on. */
function compare(operator: string, left: Value, right: Value): Value {
  if (!isScalar(left) || !isScalar(right)) return UNKNOWN;
  if (typeof left === "string" && typeof right === "string") return UNKNOWN;
  const lead = (Number(left) - Number(right)) * (operator.startsWith(">") ? 1 : -1);
  return operator.endsWith("=") ? lead >= 0 : lead > 0;
}

function contains(within: Value, item: Value): boolean | undefined {
  if (typeof within === "object" && within !== null) {
    const answers = within.map((member) => equals(member, item));
    return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
  }
  if (isChosen(within) && isStranger(item)) return false;
  return testText(within, item, (text, part) => text.includes(part));
}

function testText(
  text: Value,
  part: Value,
  test: (text: string, part: string) => boolean,
): boolean | undefined {
  if (isStranger(text) && part === "[bot]") return text === STRANGERS_BOT && test("a[bot]", part);
  return isScalar(text) && isScalar(part) ? test(folded(text), folded(part)) : undefined;
}

function fromJson(text: string): Value {
  // The output of a skipped job. GitHub fails on it, so nothing that tests its members runs.
  if (text === "") return null;
  try {
    const value: unknown = JSON.parse(text);
    if (!Array.isArray(value)) return isScalar(value) ? value : TRUTHY;
    return value.map((item) => (isScalar(item) ? item : TRUTHY));
  } catch {
    return UNKNOWN;
  }
}

function format(pattern: string, args: readonly Value[]): Value {
  const parts = pattern.split(/\{(\d+)\}/);
  return concatenate(parts.map((part, index) => (index % 2 ? (args[Number(part)] ?? "") : part)));
}

const MAX_TEXT_LENGTH = 100_000;

function concatenate(parts: readonly Value[]): Value {
  if (parts.every(isScalar)) {
    const texts = parts.map((part) => String(part ?? ""));
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    return length > MAX_TEXT_LENGTH ? TRUTHY : texts.join("");
  }
  if (parts.every(isChosen)) return OURS;
  return parts.every((part) => isChosen(part) || isStranger(part)) ? STRANGER : UNKNOWN;
}

function choose(args: readonly Value[]): Value {
  for (let index = 0; index + 1 < args.length; index += 2) {
    const truth = truthOf(args[index] ?? null);
    if (truth !== false) return truth ? (args[index + 1] ?? null) : UNKNOWN;
  }
  return args.at(-1) ?? null;
}

function folded(value: Scalar): string {
  return String(value ?? "").toLowerCase();
}

function isScalar(value: unknown): value is Scalar {
  return value === null || ["string", "number", "boolean"].includes(typeof value);
}

function isChosen(value: Value): boolean {
  return value === OURS || isScalar(value);
}

function isStranger(value: Value): boolean {
  return value === STRANGER || value === STRANGERS_BOT;
}
