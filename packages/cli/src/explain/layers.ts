// The six layers of docs/workflows.md, as they stand for one agent step.
import {
  type AgentStep,
  freeTargets,
  promptGuard,
  untrustedPromptText,
  wildcards,
} from "@agent-permissions/core";
import type { Layer } from "./report.js";

/** `remedy` is given where the layer is missing. */
type Verdict = Pick<Layer, "status" | "detail"> & { readonly remedy?: string };

export type JudgedLayer = Layer & Verdict;

const LAYERS: readonly (readonly [name: string, Layer["dependsOnModel"]])[] = [
  ["No write token", "no"],
  ["Bound targets", "no"],
  ["Actor check", "no"],
  ["Narrow token", "no"],
  ["Text is fetched", "partly"],
  ["Prompt warning", "entirely"],
];

export function layersOf(step: AgentStep, hasUnusedScope: boolean): JudgedLayer[] {
  return layersFrom([
    writeToken(step),
    boundTargets(step),
    actorCheck(step),
    narrowToken(step, hasUnusedScope),
    fetchedText(step),
    promptWarning(step),
  ]);
}

/** The first layers, one for each verdict. */
export function layersFrom(verdicts: readonly Verdict[]): JudgedLayer[] {
  return LAYERS.flatMap(([name, dependsOnModel], layer) => {
    const verdict = verdicts[layer];
    return verdict ? { layer, name, dependsOnModel, ...verdict } : [];
  });
}

export function holds(detail: string): Verdict {
  return { status: "holds", detail };
}

export function missing(detail: string, remedy?: string): Verdict {
  return { status: "missing", detail, ...(remedy !== undefined && { remedy }) };
}

function listOf(sources: readonly { readonly subject: string }[]): string {
  return [...new Set(sources.map(({ subject }) => subject))].join(", ");
}

const DECLARE = "give the job a `permissions` block that only reads";

function writeToken({ token }: AgentStep): Verdict {
  if (token.writes.length > 0) {
    const remedy = "give this job a read-only token, and write from a later job that has no agent";
    return missing(`the agent shares ${listOf(token.writes)}`, remedy);
  }
  return token.isDeclared
    ? holds("its token can only read")
    : missing("a repository setting decides whether its token can write", DECLARE);
}

function boundTargets(step: AgentStep): Verdict {
  const { level, reason } = step.reach;
  if (level === "contained") return holds(reason);
  if (level !== "unbounded") return missing(reason, "list the few commands that the agent needs");

  const targets = freeTargets(step);
  if (targets.length > 0 && targets.every(({ canBeBound }) => !canBeBound)) {
    return { status: "unavailable", detail: `no entry can fix the target of ${listOf(targets)}` };
  }
  const detail = targets.length > 0 ? `the model picks the target of ${listOf(targets)}` : reason;
  return missing(detail, "name the target in each command, such as the triggering issue's number");
}

function actorCheck(step: AgentStep): Verdict {
  if (!step.isOpen) return holds(step.access.reason);
  const opening = wildcards(step).filter(({ opens, isInert }) => opens.length > 0 && !isInert);
  if (opening.some(({ isPublicBot }) => isPublicBot)) {
    return { status: "unavailable", detail: "it is a public bot, with its limits written out" };
  }
  return opening.length > 0
    ? missing(
        `${listOf(opening)} admits anyone`,
        "switch the action's check for write access back on",
      )
    : missing(step.access.reason, "test the actor's `author_association` in the job's `if`");
}

function narrowToken({ token }: AgentStep, hasUnusedScope: boolean): Verdict {
  const unlimited = token.writes.filter(({ source }) => source !== "scope");
  if (unlimited.length > 0) {
    const detail = `\`permissions\` does not limit the token of ${listOf(unlimited)}`;
    return missing(detail, "hand the agent the job's own token");
  }
  if (!token.isDeclared) return missing("no `permissions` block is in force", DECLARE);
  return hasUnusedScope
    ? missing("it may write contents, and nothing in the job pushes", "lower `contents` to `read`")
    : holds("`permissions` is written, with no unused `contents: write`");
}

function fetchedText(step: AgentStep): Verdict {
  const pasted = untrustedPromptText(step);
  return pasted.length > 0
    ? missing(
        `the prompt holds ${listOf(pasted)}`,
        "have the agent fetch the text that is now pasted into its prompt",
      )
    : holds("no stranger's text is pasted into the prompt");
}

function promptWarning(step: AgentStep): Verdict {
  const standing = step.isExposed ? "and nothing else guards the token" : "which may ignore it";
  return promptGuard(step)
    ? holds(`the prompt warns the model, ${standing}`)
    : missing("the prompt has no warning", "tell the model to treat what it reads as data");
}
