// Who can start an agent: the triggers, the conditions on the way, and the action's own check.
import type { Agent, Bypass } from "../agents/agent.js";
import { valuesOf } from "../expressions/expansion.js";
import { originsOf } from "../expressions/origins.js";
import { type Route, routesTo, strangersEvents } from "../gates/routes.js";
import { eventsOf } from "../gates/triggers.js";
import type { Step } from "../structure/runs.js";

export interface Access {
  /** The events that start the run, a calling workflow's if there is one. */
  readonly triggers: readonly string[];
  /** The events on which a stranger gets the agent to run. Empty for a closed step. */
  readonly openOn: readonly string[];
  /**
   * What keeps a stranger out, for a closed step:
   * - `trigger`: no stranger can start a run that has secrets.
   * - `condition`: an `if`, a needed job or a permission look-up.
   * - `actor-check`: the action refuses the actor, or the event.
   * - `no-caller`: nothing in the repository calls the file.
   */
  readonly closedBy: "trigger" | "condition" | "actor-check" | "no-caller" | undefined;
  /** A clause on why the step is open or closed. */
  readonly reason: string;
}

const ACTING_LOGIN =
  /^github\.(?:(?:triggering_)?actor|event\.(?:sender|(?:issue|pull_request|comment|review|discussion)\.user|workflow_run\.(?:triggering_)?actor)\.login)$/;

/** Whether the list is `*`, or is filled in with the name of whoever is acting. */
export function admitsAnyone({ input, admits }: Bypass): boolean {
  if (valuesOf(input).includes("*")) return true;
  return (
    admits === "person" && originsOf(input).some(({ path }) => ACTING_LOGIN.test(path.join(".")))
  );
}

/** Whether a route would be closed by the action's check, but for a bypass. */
export function isOpenedBy({ admits }: Bypass, { onEvent }: Agent, route: Route): boolean {
  return onEvent?.(route.event) === "checks" && route.actor === admits;
}

/** Tells the routes on which the agent itself lets a stranger in. */
export function admissionBy(agent: Agent): (route: Route) => boolean {
  const wide = agent.bypasses?.filter((bypass) => !bypass.ignored && admitsAnyone(bypass)) ?? [];
  return (route) =>
    wide.some((bypass) => isOpenedBy(bypass, agent, route)) ||
    (!route.isAssumed && (agent.onEvent?.(route.event) ?? "runs") === "runs");
}

/** Evaluates no condition for an agent that refuses strangers anyway. */
export function openEvents(step: Step, agent: Agent): string[] {
  return eventsIn(routesTo([step], admissionBy(agent)));
}

export function accessOf(step: Step, agent: Agent): Access {
  const { top } = step.job.run;
  const triggers = [...eventsOf(top.root).keys()];
  const openOn = openEvents(step, agent);
  const closed = (closedBy: Access["closedBy"], reason: string): Access => ({
    triggers,
    openOn,
    closedBy,
    reason,
  });
  if (openOn.length > 0) {
    const isChecked = openOn.every(
      (event) => agent.onEvent?.(event) === "checks" || event === "workflow_call",
    );
    const reason = isChecked ? "its actor check is switched off" : "nothing checks the actor";
    return { triggers, openOn, closedBy: undefined, reason };
  }
  if (routesTo([step], ({ isAssumed }) => !isAssumed).length > 0) {
    return closed("actor-check", "the action runs only for an actor with write access");
  }
  if (strangersEvents(step).length > 0) {
    return closed("condition", "a condition on the way keeps strangers out");
  }
  return top.isUncalled && triggers.length <= 1
    ? closed("no-caller", "nothing in the repository calls it")
    : closed("trigger", "no stranger can start a run that has secrets");
}

/** The events of some routes. A caller that is only assumed goes by `workflow_call`. */
export function eventsIn(routes: readonly Route[]): string[] {
  return [...new Set(routes.map(({ event, isAssumed }) => (isAssumed ? "workflow_call" : event)))];
}
