// Steps that exist to turn an actor away. This is what a search of their scripts shows.
import type { Node } from "@agent-permissions/document";
import type { AnyNode } from "acorn";
import { memoize } from "../../common/memo.js";
import { type Value, VETTED } from "../expressions/values.js";
import { type JavaScript, javaScriptOf } from "../structure/javascript.js";

export interface Check {
  /** Asks GitHub what the actor may do. */
  readonly looksUp: boolean;
  /** Whether the step fails its job: under a condition in its script, or whenever it runs. */
  readonly fails: "never" | "sometimes" | "always";
  /** The one output that holds the answer, if the step has others. */
  readonly output?: string;
}

const NO_CHECK: Check = { looksUp: false, fails: "never" };

const ANSWERS: Check = { looksUp: true, fails: "never" };
const REFUSES: Check = { looksUp: true, fails: "sometimes" };

/** The actions that look the actor up, by the path of `uses` in lower case. */
const CHECKING_ACTIONS: ReadonlyMap<string, Check> = new Map([
  ["actions-cool/check-user-permission", ANSWERS],
  ["tspascoal/get-user-teams-membership", ANSWERS],
  ["themoddinginquisition/actions-team-membership", REFUSES],
  ["sushichop/action-repository-permission", REFUSES],
  ["github/command", { ...ANSWERS, output: "continue" }],
  ["prince-chrismc/check-actor-permissions-action", REFUSES],
  ["lannonbr/repo-permission-check-action", REFUSES],
  ["xt0rted/slash-command-action", REFUSES],
]);
/** The inputs that decide whether such an action fails the job, each with the value at which it does. */
const FAILS_WITH: Readonly<Record<string, string>> = {
  exit: "true",
  relax: "false",
  "error-if-missing": "true",
};
/** The inputs in which those take the least permission that passes. */
const LEVEL_INPUTS = [
  "require",
  "permission",
  "permissions",
  "permission-level",
  "required-permission",
];

/** Any other action is taken for a look-up if its name says so. */
const CHECKING_NAME =
  /\/.*(?:(?:team|org|organization|user)s?-member|(?:check|has|verify|require)-(?:\w+-)?(?:permission|membership|collaborator|write-access)|(?:permission|membership)s?-check)/;

const SEGMENT = String.raw`[^\n/]{1,200}`;
/** These ask about one account, and GitHub answers with an error if it is an outsider. */
const MEMBERSHIP = [
  String.raw`\b(?:checkCollaborator|check(?:Public)?MembershipForUser|getMembershipForUser(?:InOrg)?)\b`,
  String.raw`\b(?:orgs|teams)/${SEGMENT}/(?:public_)?members(?:hips)?/`,
  String.raw`/collaborators/[$\{]`,
].join("|");
const PERMISSION = `getCollaboratorPermissionLevel|collaborators/${SEGMENT}/permission`;
const LOOK_UP = new RegExp(`${PERMISSION}|${MEMBERSHIP}`);
const ASKS_PERMISSION = new RegExp(PERMISSION);
/** With these, a script goes on after a request has failed. */
const SURVIVES_ERROR = /\b(?:catch|if|curl|allSettled)\b|\||&&|\bset \+e/;
const FAILING_CALL = String.raw`(?:process\.exit\([1-9]|(?:core\.)?setFailed\b)`;
/** A `run` step may be in PowerShell or JavaScript too. */
const FAILURE = String.raw`(?:exit +[1-9]|${FAILING_CALL}|throw\b)`;
const ANY_FAILURE = new RegExp(String.raw`\b${FAILURE}`);
const UNINDENTED_FAILURE = new RegExp(`^${FAILURE}`, "m");
export const IS_FAILING_CALL = new RegExp(`^${FAILING_CALL}`);
const BRANCH = /^(?:if|case|for|while)\b/m;

/** Whether what follows a step or a job runs even if it fails. */
export function isForgiven(holder: Node): boolean {
  return String(holder.get("continue-on-error")?.value) === "true";
}

/** Whether `checkOf` may find a look-up. This parses no script. */
export const mayLookUp = memoize(
  (step: Node) => checkInAction(step) !== undefined || LOOK_UP.test(scriptOf(step)?.string ?? ""),
);

export const checkOf = memoize((step: Node): Check => {
  const check = checkInAction(step) ?? checkInScript(step);
  return isForgiven(step) ? { ...check, fails: "never" } : check;
});

/** Whether an output of a step holds the answer of a look-up. */
export function answersIn(step: Node, name: string): boolean {
  if (!mayLookUp(step)) return false;
  const { looksUp, output = name } = checkOf(step);
  return looksUp && output === name;
}

function checkInAction(step: Node): Check | undefined {
  const [name = ""] = step.get("uses")?.string?.toLowerCase().split("@") ?? [];
  const check = CHECKING_ACTIONS.get(name) ?? (CHECKING_NAME.test(name) ? ANSWERS : undefined);
  // Everyone may read a public repository.
  const admitsReaders = (input: string): boolean =>
    /\b(?:read|none)\b/.test(step.get("with", input)?.string ?? "");
  if (!check || LEVEL_INPUTS.some(admitsReaders)) return check && NO_CHECK;
  for (const [input, failing] of Object.entries(FAILS_WITH)) {
    const value = step.get("with", input)?.value;
    if (value !== undefined) return String(value) === failing ? REFUSES : ANSWERS;
  }
  return check;
}

/**
 * What an output of a look-up holds for a stranger. Where its name tells, a workflow that runs an
 * agent for outsiders alone is not taken for one that keeps them out.
 */
export function answerForStranger(output: string): Value {
  if (/^is[-_]?(?:team|org|organization)?[-_]?(?:member|collaborator)$/.test(output))
    return "false";
  return /^is[-_]?(?:external|outsider?|community)/.test(output) ? "true" : VETTED;
}

function scriptOf(step: Node): Node | undefined {
  return step.get("run") ?? step.get("with", "script");
}

function checkInScript(step: Node): Check {
  const script = scriptOf(step);
  const written = script?.string ?? "";
  if (!script || !(LOOK_UP.test(written) || ANY_FAILURE.test(written))) return NO_CHECK;
  const javaScript = step.get("run") ? undefined : javaScriptOf(script);
  const check = javaScript ? checkInJavaScript(javaScript) : checkInText(written);
  const failsByItself = !ASKS_PERMISSION.test(written) && !SURVIVES_ERROR.test(written);
  return check.looksUp && failsByItself ? REFUSES : check;
}

function checkInText(written: string): Check {
  const script = written.replace(/^[ \t]*(?:#|\/\/).*/gm, "");
  const looksUp = LOOK_UP.test(script);
  if (!ANY_FAILURE.test(script)) return { looksUp, fails: "never" };
  const isCertain = UNINDENTED_FAILURE.test(script) && !BRANCH.test(script);
  return { looksUp, fails: isCertain ? "always" : "sometimes" };
}

const MAY_NAME_LOOK_UP = ["Identifier", "Literal", "TemplateLiteral"];

function checkInJavaScript({ source, nodes, parents }: JavaScript): Check {
  const textOf = ({ start, end }: AnyNode): string => source.slice(start, end);
  const looksUp = nodes.some(
    (node) => MAY_NAME_LOOK_UP.includes(node.type) && LOOK_UP.test(textOf(node)),
  );
  const failures = nodes.filter(
    (node) =>
      node.type === "ThrowStatement" ||
      (node.type === "CallExpression" && IS_FAILING_CALL.test(textOf(node))),
  );
  if (failures.length === 0) return { looksUp, fails: "never" };
  const firstReturn = nodes.find(({ type }) => type === "ReturnStatement")?.end ?? Infinity;
  const isCertain = failures.some((node) => {
    const parent = parents.get(node);
    const holder = parent?.type === "ExpressionStatement" ? parents.get(parent) : parent;
    return holder?.type === "Program" && node.start < firstReturn;
  });
  return { looksUp, fails: isCertain ? "always" : "sometimes" };
}
