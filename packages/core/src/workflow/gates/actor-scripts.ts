// The scripts that test who the actor is, and what they make of one actor.
import { memoize } from "../../common/memo.js";
import type { KnownValues } from "../expressions/evaluate.js";
import { isScalar, UNKNOWN, type Value } from "../expressions/values.js";
import { javaScriptOf } from "../structure/javascript.js";
import type { Step } from "../structure/runs.js";
import { variableIn } from "../structure/scope.js";
import { githubScript, hasPosixShell, syntaxOf, wordsOf } from "../structure/script.js";
import { followJavaScript } from "./follow-javascript.js";
import { followScript } from "./follow-script.js";
import { Operands } from "./javascript-tests.js";
import type { Bindings, ScriptResult } from "./script-state.js";

/** The variables that GitHub sets, each with its name in the `github` context. */
const GITHUB_VARIABLES: ReadonlyMap<string, string> = new Map([
  ["GITHUB_ACTOR", "actor"],
  ["GITHUB_TRIGGERING_ACTOR", "triggering_actor"],
  ["GITHUB_REPOSITORY_OWNER", "repository_owner"],
  ["GITHUB_EVENT_NAME", "event_name"],
]);

const NAMES_ACTOR = /author_association|[._]actor\b|\.login\b/i;
const BRANCHES = /\b(?:if|case)\b|&&|\|\||\.(?:includes|has)\(|[=!]==/;
/** A gate is short, and each one is followed once for every kind of stranger. */
const MAX_SCRIPT_LENGTH = 6000;

/** With these, any later command may do anything. */
const REDEFINES_COMMANDS = [
  "eval",
  "source",
  ".",
  "trap",
  "exec",
  "alias",
  "shopt",
  "command",
  "builtin",
  "return",
];

/** Whether a step's script branches on the actor, in a way that can be followed. */
export const testsActor = memoize((step: Step): boolean => {
  const run = step.node.get("run") ?? githubScript(step)?.node;
  const script = run?.string ?? "";
  if (!run || script.length > MAX_SCRIPT_LENGTH || !BRANCHES.test(script)) return false;
  if (!NAMES_ACTOR.test(script) && !inheritsActor(script, step)) return false;
  if (!step.script) return javaScriptOf(run) !== undefined;
  if (!hasPosixShell(step)) return false;
  const { nodes, commands } = syntaxOf(run);
  return (
    !nodes.some(({ type }) => type === "Function") &&
    !commands.some((command) => REDEFINES_COMMANDS.includes(wordsOf(command)[0] ?? ""))
  );
});

function inheritsActor(script: string, { scope }: Step): boolean {
  const names = new Set(script.match(/(?<=\$\{?|\benv\.)\w+/g));
  return [...names].some((name) => NAMES_ACTOR.test(variableIn(scope, name)?.node.string ?? ""));
}

export function actorScriptResult(step: Step, known: KnownValues): ScriptResult {
  const variables: Bindings = (name) => {
    const field = GITHUB_VARIABLES.get(name);
    if (field) return known.reference(["github", field]);
    // GitHub ignores the case of a variable's name, and a shell does not.
    const isSet = variableIn(step.scope, name)?.node.name === name;
    return isSet ? known.reference(["env", name.toLowerCase()]) : UNKNOWN;
  };
  const inAction = githubScript(step);
  const javaScript = inAction && javaScriptOf(inAction.node);
  if (!javaScript)
    return followScript(syntaxOf(step.node.get("run") ?? step.node), variables, known);
  const isPlain = step.input("result-encoding")?.node.string === "string";
  const encode = (result: Value): Value => {
    // Null stands for `undefined` too, which leaves the output empty.
    if (result === null) return isPlain ? UNKNOWN : "";
    if (!isScalar(result)) return UNKNOWN;
    return isPlain ? String(result) : JSON.stringify(result);
  };
  return followJavaScript(javaScript, new Operands(javaScript.source, variables, known), encode);
}
