// The parts of a report that are about an agent as a whole.
import { groupBy } from "@agent-permissions/core";
import { at, type Block, type Cell, code, table } from "./blocks.js";
import type { Agent, CapabilitySummary, FlowPlayers, Place, StartSummary } from "./report.js";

const QUESTIONS: Record<CapabilitySummary["capability"], string> = {
  "run-code": "run any code",
  "read-secrets": "read secrets",
  "write-outside": "write outside the project",
  "change-guardrails": "change its own guardrails",
  "reach-any-host": "reach any host",
  "change-remote-state": "change remote state",
};

const TONES = { yes: "bad", no: "good", unknown: "neutral" } as const;
const VERBS = { shell: "runs", read: "reads", write: "writes", fetch: "fetches", mcp: "calls" };
const PROMPTS = { none: "", once: ", after asking once", unknown: ", perhaps after asking" };
const VERDICTS = { allow: "allowed", ask: "asks", unknown: "may ask", deny: "denied" };

export const FLOW_PARTS = [
  ["Untrusted content", "untrusted-content"],
  ["Private data", "private-data"],
  ["Way out", "sends-out"],
] as const;

export function agentBlocks(agent: Agent): Block[] {
  const { project, capabilities, skills, olderVersionsAdd } = agent;
  // The heading has named the project's folder.
  const shown = (file: string): string =>
    file.startsWith(`${project}/`) ? file.slice(project.length + 1) : file;
  const placeOf = ({ file, line }: Place): string => at({ file: shown(file), line });

  const rows = capabilities.map((each, index): Cell[] => {
    const reason = reasonOf(each, placeOf);
    const above = capabilities[index - 1];
    const isRepeated = above !== undefined && reason !== "" && reasonOf(above, placeOf) === reason;
    return [
      QUESTIONS[each.capability],
      { text: each.answer, tone: TONES[each.answer] },
      isRepeated ? "As above." : reason,
    ];
  });
  const additions = [
    ...additionsOf("In older versions", olderVersionsAdd, placeOf),
    ...skills.flatMap(({ file, adds }) =>
      additionsOf(`With ${code(shown(file))}`, adds, ({ line }) => `line ${line}`),
    ),
  ];
  return [
    { kind: "heading", text: titleOf(agent) },
    ...table(["Can it", "Answer", "Because"], rows),
    ...(additions.length > 0 ? [{ kind: "list", items: additions } as const] : []),
  ];
}

function titleOf({ tool, project }: Agent): string {
  return project === "." ? tool : `${tool}, in ${code(project)}`;
}

/**
 * Gives one item for each statement that adds a capability. Running code outside a sandbox implies
 * all the others.
 */
function additionsOf(
  when: string,
  adds: readonly CapabilitySummary[],
  placeOf: (place: Place) => string,
): string[] {
  const freeCode = adds.filter(
    ({ capability, answer, inSandbox }) =>
      capability === "run-code" && answer === "yes" && !inSandbox,
  );
  const groups = groupBy(
    freeCode.length > 0 ? freeCode : adds,
    ({ answer, by }) => `${answer} ${JSON.stringify(by)}`,
  );
  return [...groups.values()].map((group) => {
    const [first] = group;
    const what = group.map(({ capability }) => QUESTIONS[capability]).join(" and ");
    return `${when} it ${first.answer === "yes" ? "can" : "may"} also ${what}. ${reasonOf(first, placeOf)}`;
  });
}

function reasonOf(
  { answer, witness, throughCode, inSandbox, by, otherwise }: CapabilitySummary,
  placeOf: (place: Place) => string,
): string {
  if (!witness || !by) return "";
  const written = "file" in by ? `${by.text.replace(/^This/, "the")} at ${placeOf(by)}` : undefined;
  if (answer === "unknown")
    return written
      ? `It depends on ${written}.${otherwise ? ` Without that: ${otherwise}.` : ""}`
      : by.text;
  const call = `${throughCode ? "Through" : `It ${VERBS[witness.kind]}`} ${code(witness.target)}`;
  return `${call}${inSandbox ? " in the sandbox" : ""}${written ? `, under ${written}` : " by default"}.`;
}

export function startBlocks(starts: readonly StartSummary[]): Block[] {
  return [...groupBy(starts, ({ tool, file }) => `${tool} ${file}`).values()].flatMap((group) => [
    { kind: "heading", text: `${group[0].tool}, in ${code(group[0].file)}` } as const,
    ...table(
      ["Line", "What", "Starts"],
      group.map(({ line, kind, name, launch, prompt }) => [
        String(line),
        `${kind} ${code(name)}`,
        launch + PROMPTS[prompt],
      ]),
    ),
  ]);
}

/** Gives no blocks unless an MCP server takes part in a flow. */
export function builtInFlowBlocks(agent: Agent): Block[] {
  const players = Object.values<FlowPlayers>(agent.flowParts);
  if (players.every(({ servers }) => servers.length === 0)) return [];
  const rows = FLOW_PARTS.map(([part, role]) => {
    const { servers, builtIns } = agent.flowParts[role];
    return [
      part,
      servers.map(code).join(", ") || "none",
      builtIns.map(({ kind, verdict }) => `${kind} (${VERDICTS[verdict]})`).join(", ") || "none",
    ];
  });
  return [
    { kind: "heading", text: `With the built-in tools of ${titleOf(agent)}` },
    ...table(["Part", "Servers", "Built-in tools"], rows),
  ];
}
