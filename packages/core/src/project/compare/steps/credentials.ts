// The tokens and secrets that an agent step, or a job that takes its output, holds.
import type { Node } from "@agent-permissions/document";
import { quote } from "../../../common/plain-text.js";
import type { AgentStep } from "../../../workflow/agent-step.js";
import { checkoutsOf } from "../../../workflow/agents/workspace.js";
import { blocksOf } from "../../../workflow/authority/permissions.js";
import { PERSISTED } from "../../../workflow/authority/secrets.js";
import { valuesOf } from "../../../workflow/expressions/expansion.js";
import { unmask } from "../../../workflow/expressions/mask.js";
import type { Job } from "../../../workflow/structure/runs.js";
import { type Fact, grant } from "../facts.js";
import { has, rangeOf, type StepFact } from "./fact.js";

const LEVELS = ["none", "read", "write"];

/** A repository's setting may give a job with no `permissions` every scope but `id-token`. */
export function tokenFacts(job: Job, whose: string): StepFact[] {
  const blocks = blocksOf(job).map(({ node }) => node);
  const levelIn = (block: Node, name: string): number =>
    LEVELS.indexOf(
      (block.kind === "map" ? block.get(name) : block)?.string?.replace("-all", "") ?? "none",
    );
  const names = new Set([
    "*",
    "id-token",
    ...blocks.flatMap(({ members }) => members.map(({ name }) => name)),
  ]);
  return [...names].flatMap((name) => {
    const level = Math.min(
      blocks.length === 0 && name === "id-token" ? 0 : 2,
      ...blocks.map((block) => levelIn(block, name)),
    );
    if (level <= 0 || (name === "id-token" && level < 2)) return [];
    const what = `${LEVELS[level] ?? ""} ${name === "*" ? (blocks.length > 0 ? "every scope" : "whatever the repository's default allows") : quote(name)}`;
    const isWithin = ({ value }: Fact): boolean =>
      [name, ...(name === "id-token" ? [] : ["*"])].some(
        (each) => value === `${each} 2` || value === `${each} ${level}`,
      );
    const [own] = blocksOf(job);
    const range =
      own?.scope.file === job.run.repository.subject
        ? (own.node.get(name) ?? own.node).slotRange
        : undefined;
    return {
      group: whose,
      value: `${name} ${level}`,
      range,
      isWithin,
      ...grant(`${whose} can now ${what}.`, `${whose} can no longer ${what}.`),
    };
  });
}

/** The jobs that take an output or an artifact from the agent's. */
export function followersOf(job: Job): Job[] {
  return job.chain.flatMap((each) =>
    [...each.run.jobs().values()].filter((other) => {
      const text = other.run.file.text.slice(...other.node.range).toLowerCase();
      return (
        other.needs().includes(each) &&
        (text.includes(`needs.${each.id.toLowerCase()}.outputs`) ||
          text.includes("download-artifact"))
      );
    }),
  );
}

export function credentialFacts(agentStep: AgentStep): StepFact[] {
  const tokens = agentStep.token.writes
    .filter(({ source }) => source !== "scope")
    .map((each) =>
      each.source === "app"
        ? has("credential", "token app", "its vendor's app token", rangeOf(each))
        : has(
            "credential",
            `token ${each.subject.replace(/\s/g, "").toLowerCase()}`,
            `the token ${unmask(each.subject)}`,
            rangeOf(each),
          ),
    );
  const secrets = agentStep.secrets.map((each): StepFact =>
    each.kind === "job-token"
      ? {
          ...has("credential", "job", "the job's token", rangeOf(each)),
          // Any other token is taken to reach further than the one that `permissions` limits.
          isWithin: ({ value }) => value.startsWith("token "),
        }
      : has("credential", each.name.toLowerCase(), `the secret ${quote(each.name)}`, rangeOf(each)),
  );
  // The agent may hold the same token already, and yet only now find it in a file.
  const saved = agentStep.secrets
    .filter(({ where }) => where === PERSISTED)
    .map((each) => ({ ...has("checkouts", "saved", PERSISTED, rangeOf(each)), needsGroup: true }));
  const checkouts = checkoutsOf(agentStep.step.job).map(() => ({ group: "checkouts", value: "" }));
  return [...tokens, ...secrets, ...appScopeFacts(agentStep), ...saved, ...checkouts];
}

/** What the action asks for beyond the usual scopes of its vendor's app token. */
function appScopeFacts({ step, token }: AgentStep): StepFact[] {
  if (!token.writes.some(({ source }) => source === "app")) return [];
  return valuesOf(step.input("additional_permissions"))
    .flatMap((text) => [...text.matchAll(/([\w-]+): *(read|write)/g)])
    .map(([, name = "", level = ""]) => ({
      ...has("app scope", `${name} ${level}`, `an app token that can ${level} ${quote(name)}`),
      isWithin: ({ value }) => value === `${name} write`,
    }));
}
