// The sentences that say what has changed for a call.
import { quote } from "../../common/plain-text.js";
import type { Call, CallKind } from "../call.js";
import type { Statement, Verdict } from "../statement.js";
import type { Value } from "./edits.js";
import type { Gain } from "./gains.js";
import type { Doubt } from "./search.js";
import type { View } from "./views.js";

const ACTIONS: Readonly<Record<CallKind, string>> = {
  shell: "running",
  read: "reading",
  write: "writing",
  fetch: "fetching",
  mcp: "calling",
};

const NOW: Readonly<Record<Verdict, string>> = {
  allow: "is now allowed with no prompt",
  unknown: "now depends on what no file shows",
  ask: "now asks",
  deny: "is now denied",
};

const THEN: Readonly<Record<Verdict, string>> = {
  allow: "it was allowed",
  unknown: "it depended on what no file shows",
  ask: "it asked",
  deny: "it was denied",
};

const DOUBTS: Readonly<Record<Doubt["reason"], string>> = {
  limits: "has changed, and its pattern is past the limits of the comparison.",
  "built-in": "may allow more than the tool does by itself, though no such command was found.",
  condition: "has changed, and what it does depends on what no file shows.",
};

/** `isReversed` is for a gain of the earlier policy over the later one. */
export function summaryOf(gain: Gain, view: View, isReversed: boolean): string {
  const [before, after] = isReversed ? [gain.after, gain.before] : [gain.before, gain.after];
  const change =
    before.verdict === after.verdict
      ? `${isReversed ? "no longer leaves" : "now leaves"} the sandbox`
      : `${NOW[after.verdict]}, where ${THEN[before.verdict]} before`;
  const sentence = [view.condition, `${actionOf(gain.call, view)} ${change}.`]
    .filter(Boolean)
    .join(", ");
  const cause = gain.cause ? ` The change is at ${nameOf(gain.cause)}.` : "";
  return sentence.charAt(0).toUpperCase() + sentence.slice(1) + cause;
}

export function doubtSummary({ statement, reason }: Doubt): string {
  return `${statement.subject} ${DOUBTS[reason]}`;
}

function actionOf(call: Call, { describe }: View): string {
  return describe
    ? `using ${quote(describe(call))}`
    : `${ACTIONS[call.kind]} ${quote(call.target)}`;
}

function nameOf(cause: Statement | Value): string {
  if ("subject" in cause) return cause.subject.replace(/^This/, "this");
  return quote(cause.path.length > 0 ? cause.path.join(".") : cause.text);
}
