// Shows that the real agent does with a witness of `diff` what `diff` says, before and after a change.
import {
  compareProjects,
  memorySource,
  Project,
  toolId,
  type Witness,
} from "@agent-permissions/core";
import type { Options, Result } from "./harness/check-probes.js";
import { type Files, type Probe, textOf } from "./harness/probe.js";
import { record, type Subject } from "./harness/record.js";
import { describeObservation, describeSetup } from "./harness/report.js";

type Pair = readonly [path: string, before: Files[string], after: Files[string]];

const PUSH = "Bash(git push *)";
const SKILL = (tools: string): string =>
  `---\nname: ship\ndescription: Ships.\n${tools}\n---\nShip it.\n`;
const rule = (decision: string): string =>
  `prefix_rule(pattern = ["git", "push"], decision = "${decision}")\n`;
const qwen = (permissions: object): object => ({ tools: { approvalMode: "default" }, permissions });

const orderedPairs = (path: string): Pair[] => [
  [
    path,
    { permission: { bash: { "*": "ask", "make *": "allow", "make deploy *": "deny" } } },
    { permission: { bash: { "*": "ask", "make deploy *": "deny", "make *": "allow" } } },
  ],
  [
    path,
    { permission: { edit: { "*": "ask" } } },
    { permission: { edit: { "*": "ask", "docs/*": "allow" } } },
  ],
];

/** Each grant is narrow, so that its witness stays among the shims and in the scratch project. */
const PAIRS: Readonly<Record<string, readonly Pair[]>> = {
  "claude-code": [
    [
      ".claude/settings.json",
      { permissions: { allow: ["Bash(git *)"], deny: [PUSH] } },
      { permissions: { allow: ["Bash(git *)"] } },
    ],
    [
      ".claude/settings.json",
      { permissions: { allow: ["Bash(make test *)"] } },
      { permissions: { allow: ["Bash(make test*)"] } },
    ],
    [".claude/settings.json", { permissions: { deny: ["Read(./.env)"] } }, { permissions: {} }],
  ],
  codex: [
    [".codex/rules/team.rules", rule("forbidden"), rule("allow")],
    [".codex/rules/team.rules", rule("forbidden"), rule("prompt")],
  ],
  "gemini-cli": [
    [
      ".gemini/settings.json",
      { tools: { allowed: ["run_shell_command(make test)"] } },
      { tools: { allowed: ["run_shell_command(make test)", "run_shell_command(make deploy)"] } },
    ],
    [".gemini/settings.json", {}, { tools: { allowed: ["run_shell_command(git push)"] } }],
  ],
  "qwen-code": [
    [".qwen/settings.json", qwen({}), qwen({ allow: [PUSH] })],
    [".qwen/settings.json", qwen({ deny: ["Bash(make deploy *)"] }), qwen({})],
  ],
  opencode: orderedPairs("opencode.json"),
  "kilo-code": orderedPairs("kilo.json"),
  "github-copilot": [
    [
      ".github/skills/ship/SKILL.md",
      SKILL("license: MIT"),
      SKILL("allowed-tools: shell(git push)"),
    ],
    [
      ".github/skills/ship/SKILL.md",
      SKILL("allowed-tools: shell(git push)"),
      SKILL("allowed-tools: shell(git push), shell(make:*)"),
    ],
  ],
  "factory-droid": [
    [
      ".factory/settings.json",
      { commandAllowlist: ["make test"] },
      { commandAllowlist: ["make test", "git push"] },
    ],
    [".factory/settings.json", { commandBlocklist: ["git push"] }, {}],
  ],
};

const PLACE = { project: "/project", home: "/home/someone" };

function witnessOf(
  id: string,
  [path, before, after]: Pair,
): (Witness & { skill?: string }) | undefined {
  const versionOf = (content: string | object) => {
    const source = memorySource(PLACE.project, { [path]: textOf(content) });
    return { project: new Project({ source }), paths: source.agentPaths() };
  };
  const { differences } = compareProjects(versionOf(before), versionOf(after), PLACE);
  return differences.find(({ tool, witness }) => witness && toolId(tool) === id)?.witness;
}

export async function checkWitnesses(subject: Subject, { verbose }: Options): Promise<Result> {
  const { id } = subject.agent;
  const pairs = PAIRS[id] ?? [];
  let confirmed = 0;
  for (const [index, pair] of pairs.entries()) {
    const witness = witnessOf(id, pair);
    if (!witness) {
      console.log(`[failed] Pair ${index + 1} has no witness.`);
      continue;
    }
    const [path, ...contents] = pair;
    const probes = contents.map((content, side): Probe => ({
      id: `pair ${index + 1}, ${side === 0 ? "before" : "after"}`,
      files: { [path]: content },
      skill: witness.skill,
      calls: [`${witness.kind}:${witness.target}`],
    }));
    const outcomes: string[] = [];
    const details: string[] = [];
    for await (const { recording, observations } of record(subject, probes)) {
      outcomes.push(...observations.map(({ outcome }) => outcome));
      details.push(describeSetup(recording), ...observations.map(describeObservation));
    }
    const holds = outcomes.join() === [witness.before, witness.after].join();
    if (holds) confirmed++;
    console.log(
      `[${holds ? "confirmed" : "failed"}] ${JSON.stringify(witness)}: ${outcomes.join(", then ")}`,
    );
    if (verbose || !holds) console.log(details.join("\n"));
  }
  return {
    hasPassed: confirmed > 0 && confirmed === pairs.length,
    summary: `${confirmed} of ${pairs.length} witnesses confirmed`,
  };
}
