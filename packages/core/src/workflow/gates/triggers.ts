// Which of a workflow's triggers an account without write access can fire, in a public repository.
import { type Node, stringsOf } from "@agent-permissions/document";
import { closure } from "../../collections.js";
import type { Repository } from "../structure/repository.js";
import type { Run } from "../structure/runs.js";

export interface Trigger {
  readonly event: string;
  /** `github.event.action`. */
  readonly type?: string | undefined;
  /** For `workflow_run`: the event that started the other workflow. */
  readonly upstream?: string | undefined;
  /** Stands in for a caller that the repository does not show. */
  readonly isAssumed?: boolean;
}

const COMMENT_TYPES = ["created", "edited", "deleted"];
const DEFAULT_PULL_TYPES = ["opened", "synchronize", "reopened"];
const PULL_TYPES = [
  ...DEFAULT_PULL_TYPES,
  ...["edited", "closed", "ready_for_review", "converted_to_draft", "review_requested"],
];

/** The types that need no role. A fork's `pull_request` counts only for what it sets off. */
const STRANGERS_TYPES: ReadonlyMap<string, readonly (string | undefined)[]> = new Map([
  ["issues", ["opened", "edited", "closed", "reopened"]],
  ["issue_comment", COMMENT_TYPES],
  ["pull_request", PULL_TYPES],
  ["pull_request_target", PULL_TYPES],
  ["pull_request_review", ["submitted", "edited"]],
  ["pull_request_review_comment", COMMENT_TYPES],
  ["discussion", ["created", "edited", "answered"]],
  ["discussion_comment", COMMENT_TYPES],
  ["fork", [undefined] as (string | undefined)[]],
  ["watch", ["started"]],
  ["workflow_run", ["completed", "requested", "in_progress"]],
]);

/** A workflow's events, each with its filters if it has any. */
export function eventsOf(root: Node): Map<string, Node | undefined> {
  const on = root.get("on");
  if (on?.kind === "map") return new Map(on.members.map((member) => [member.name, member]));
  return new Map(stringsOf(on).map((event) => [event, undefined]));
}

/** The ways in which a stranger can start a run that has secrets and a full token. */
export function strangersTriggers({ root, repository, isUncalled }: Run): Trigger[] {
  const own = firedBy(eventsOf(root)).flatMap((trigger): Trigger[] =>
    trigger.event === "workflow_run"
      ? upstreamEvents(root, repository).map((upstream) => ({ ...trigger, upstream }))
      : [trigger],
  );
  const everyEvent = new Map([...STRANGERS_TYPES.keys()].map((event) => [event, undefined]));
  const assumed = isUncalled ? firedBy(everyEvent) : [];
  return [...own, ...assumed.map((trigger) => ({ ...trigger, isAssumed: true }))].filter(
    ({ event }) => event !== "pull_request",
  );
}

function firedBy(events: ReadonlyMap<string, Node | undefined>): Trigger[] {
  return [...events].flatMap(([event, filters]) => {
    const types = STRANGERS_TYPES.get(event) ?? [];
    const listed = stringsOf(filters?.get("types"));
    const byDefault = types === PULL_TYPES ? DEFAULT_PULL_TYPES : types;
    return (
      listed.length > 0 ? types.filter((type) => !type || listed.includes(type)) : byDefault
    ).map((type) => ({ event, type }));
  });
}

/** The events by which a stranger can start the workflows that `workflow_run` waits for. */
function upstreamEvents(root: Node, repository: Repository): string[] {
  const upstreamOf = (workflow: Node | undefined): (Node | undefined)[] => {
    if (!workflow || !eventsOf(workflow).has("workflow_run")) return [];
    const names = stringsOf(workflow.get("on", "workflow_run", "workflows"));
    return names.length > 0 ? names.flatMap((name) => named(name, repository)) : [undefined];
  };
  const directEvents = (workflow: Node | undefined): string[] =>
    workflow
      ? firedBy(eventsOf(workflow)).map(({ event }) => event)
      : // One that is not found may have any trigger.
        [...STRANGERS_TYPES.keys()];
  const isFirst = (event: string): boolean => event !== "workflow_run";

  const direct = upstreamOf(root);
  const further = [...closure(direct.flatMap(upstreamOf), upstreamOf)];
  const events = new Set(direct.flatMap(directEvents).filter(isFirst));
  return [...events, ...(further.flatMap(directEvents).some(isFirst) ? ["workflow_run"] : [])];
}

/** The workflows of a name, or one `undefined` if there is none. */
function named(name: string, repository: Repository): (Node | undefined)[] {
  const words = name.match(/\w+/g) ?? [];
  // A name that this misses counts as not found, which keeps the trigger open.
  const mayBeNamed = (text: string): boolean => {
    const line = /^[{ ]{0,2}["']?name["']?:.*/m.exec(text)?.[0] ?? text;
    return words.every((word) => line.includes(word));
  };
  const found = repository
    .workflows()
    .filter(({ text }) => mayBeNamed(text))
    .map(repository.rootOf)
    .filter((root) => root?.get("name")?.string === name);
  return found.length > 0 ? found : [undefined];
}
