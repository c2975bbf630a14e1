// Who can start an agent step.
import { quote } from "../../../common/plain-text.js";
import type { AgentStep } from "../../../workflow/agent-step.js";
import { startersOf } from "../../../workflow/authority/audience.js";
import { valuesOf } from "../../../workflow/expressions/expansion.js";
import { unmask } from "../../../workflow/expressions/mask.js";
import { STRANGERS_ASSOCIATIONS } from "../../../workflow/gates/payload.js";
import { Simulation } from "../../../workflow/gates/simulate-event.js";
import { type Fact, grant } from "../facts.js";
import type { StepFact } from "./fact.js";

export function starterFacts({ step, agent, access }: AgentStep): StepFact[] {
  const starters = startersOf(step, agent).map(
    ({ event, actor, association, needsWriteAccess }) => {
      const isStranger = STRANGERS_ASSOCIATIONS.includes(association);
      const who =
        actor === "bot"
          ? "bots"
          : isStranger
            ? "strangers"
            : `accounts marked ${quote(association)}`;
      const how = `start it through ${quote(event)}.`;
      return {
        group: `start ${event}`,
        value: `${actor} ${association} ${String(needsWriteAccess)}`,
        // Those with write access could start it before, by whatever event it had.
        needsGroup: needsWriteAccess,
        isWithin: ({ value }: Fact) => value === `${actor} ${association} false`,
        ...grant(`More ${who} can ${how}`, `Fewer ${who} can ${how}`),
      };
    },
  );
  const listed = (agent.bypasses ?? [])
    .filter(({ ignored }) => !ignored)
    .flatMap(({ input, admits }) =>
      valuesOf(input)
        .flatMap((names) =>
          unmask(names)
            .toLowerCase()
            .split(/\s*[,\n]\s*/),
        )
        .filter((name) => name.trim() !== "")
        .map((name) => ({
          group: `listed ${admits}`,
          value: name.trim(),
          isWithin: ({ value }: Fact) => value === "*",
          ...grant(
            `${quote(name)} now skips its actor check.`,
            `${quote(name)} no longer skips its actor check.`,
          ),
        })),
    );
  const reviews = step.job.chain.flatMap(
    ({ node }) => node.get("environment", "name") ?? node.get("environment") ?? [],
  );
  return [
    ...access.triggers.map((event) => ({ group: `start ${event}`, value: "" })),
    ...starters,
    ...(access.triggers.some((event) => new Simulation({ event }).reaches(step))
      ? [{ group: "runs", value: "", ...grant("It can now run.", "It can no longer run.") }]
      : []),
    ...listed,
    // Its secrets count where they are named, and its reviewers stand in no file.
    ...reviews.map(({ string = "" }) => ({
      group: "environment",
      value: string,
      lost: {
        relation: "unknown",
        summary: `It no longer waits for the environment ${quote(string)}, which may need an approval.`,
      } as const,
    })),
  ];
}
