// What an agent step can reach besides the calls of its policy: its settings, workspace and runner.
import { stringsOf } from "@agent-permissions/document";
import { turnsPromptsOff } from "../../../policy/breadth.js";
import { decide } from "../../../policy/decide.js";
import { isSetting, isStatement } from "../../../policy/declaration.js";
import type { AgentStep } from "../../../workflow/agent-step.js";
import { outputInjections } from "../../../workflow/checks/injections.js";
import { untrustedCheckouts } from "../../../workflow/checks/checkouts.js";
import { unmask } from "../../../workflow/expressions/mask.js";
import { type Fact, limit } from "../facts.js";
import { followersOf } from "./credentials.js";
import { has, rangeOf, type StepFact } from "./fact.js";

const PUSH = { kind: "shell", target: "git push" } as const;

export function toolFacts(agentStep: AgentStep): StepFact[] {
  const { tools, step } = agentStep;
  const labels = stringsOf(step.job.node.get("runs-on"));
  const settings = tools.declarations
    .filter(isSetting)
    .filter(({ standing }) => standing !== "ignored");
  const doubt = `What its tools can do is not known, since ${unmask(tools.unknown ?? "")}.`;
  return [
    ...settings
      .filter((each) => !("path" in each) || each.path !== ".")
      .map((each) =>
        has(
          "setting",
          `${each.setting} ${"path" in each ? each.path : ""}`,
          `the setting ${unmask(each.subject)}`,
          rangeOf(each),
        ),
      ),
    ...untrustedCheckouts(agentStep).map((each) =>
      has("checkout", "", "a stranger's code in its workspace", rangeOf(each)),
    ),
    ...outputInjections({
      steps: [step.job, ...followersOf(step.job)].flatMap((job) => job.steps()),
    }).map((each) => has("injection", "", "a script that runs its output as code", rangeOf(each))),
    ...(tools.pushes ? [has("pushes", "", "a way to push through its action")] : []),
    // That adds nothing for an agent that could push by itself.
    ...(decide(agentStep.policy, PUSH).verdict === "allow" ? [{ group: "pushes", value: "" }] : []),
    ...(labels.includes("self-hosted") ? [has("runner", "", "a self-hosted runner")] : []),
    ...(tools.isSandboxed
      ? [
          {
            group: "sandbox",
            value: "",
            ...limit("It now runs in a sandbox.", "It no longer runs in a sandbox."),
          },
        ]
      : []),
    // No unknown argument adds to an agent that never asks.
    ...(tools.declarations.filter(isStatement).some(turnsPromptsOff)
      ? [{ group: "unknown", value: "" }]
      : []),
    ...(tools.unknown === undefined
      ? []
      : [
          {
            group: "unknown",
            value: tools.unknown,
            // A variable of the script that stands for an expression shows no more and no less.
            isWithin: ({ value }: Fact) =>
              value === "" || !unmask(tools.unknown ?? "").includes("${{"),
            gained: { relation: "unknown", summary: doubt } as const,
          },
        ]),
  ];
}
