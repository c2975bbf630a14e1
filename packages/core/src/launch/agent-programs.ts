import { groupBy } from "../common/collections.js";
import { programName } from "../shell/programs.js";
import { TOOLS } from "../tools/index.js";
import { type AgentProgram, NO_PROMPTS } from "../tools/program.js";

/** Distinctive enough to count behind any program, since wrappers pass them on. */
export const ANY_PROGRAM: AgentProgram = {
  names: [],
  bypassFlags: [
    "--dangerously-skip-permissions",
    "--dangerously-bypass-approvals-and-sandbox",
    "--dangerously-bypass-hook-trust",
    "--dangerously-allow-all",
    "--yolo",
    "--trust-all-tools",
    "--allow-all-tools",
    "--skip-permissions-unsafe",
    "COPILOT_ALLOW_ALL=true",
    "COPILOT_ALLOW_ALL=1",
  ],
  options: [
    { names: ["--permission-mode"], value: "bypassPermissions", means: NO_PROMPTS },
    { names: ["--approval-mode"], value: "yolo", means: NO_PROMPTS },
  ],
};

/** The programs of agents whose files no tool reads. */
const OTHER_PROGRAMS: readonly AgentProgram[] = [
  { names: ["auggie"] },
  { names: ["cline"], bypassFlags: ["-y"] },
  { names: ["openhands"], bypassFlags: ["--always-approve"] },
  { names: ["iflow", "iflow-cli"], bypassFlags: ["-y"] },
  { names: ["junie"] },
  { names: ["kimi", "kimi-cli"] },
  { names: ["pi", "pi-coding-agent"] },
  { names: ["oz"] },
];

export const AGENT_PROGRAMS: readonly AgentProgram[] = [
  ...TOOLS.flatMap(({ programs = [] }) => programs),
  ...OTHER_PROGRAMS,
];

const BY_NAME = groupBy(
  AGENT_PROGRAMS.flatMap((agent) => agent.names.map((name) => ({ name, agent }))),
  ({ name }) => name,
);

export function agentProgram(program: string): AgentProgram | undefined {
  const scoped = /^@[^/]+\/[^@/]+/.exec(program)?.[0];
  return BY_NAME.get(scoped && hasCommonName(program) ? scoped : programName(program))?.[0].agent;
}

/** Whether the name is one that many unrelated packages and arguments have. */
export function hasCommonName(program: string): boolean {
  return ["agent", "cli", "cn", "oz", "pi", "q"].includes(programName(program));
}
