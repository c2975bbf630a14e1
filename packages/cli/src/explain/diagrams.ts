import type { FlowSummary, Job } from "./report.js";

/** What goes into an agent, and what it can act on. */
export interface Diagram {
  readonly agent: string;
  readonly inputs: readonly Arrow[];
  readonly outputs: readonly Arrow[];
}

interface Arrow {
  readonly box: string;
  readonly label: string;
  /** Whether something other than the model's goodwill limits it. */
  readonly isLimited?: boolean;
}

export function jobDiagram({ job, agent, open, holds, layers }: Job): Diagram {
  const isLimited = layers.some(({ layer, status }) => layer <= 1 && status === "holds");
  return {
    agent: `${agent} in ${job}`,
    inputs: [{ box: open ? "Anyone" : "Trusted accounts", label: "start", isLimited: !open }],
    outputs: holds.map((box) => ({ box, label: isLimited ? "limited" : "unlimited", isLimited })),
  };
}

export function flowDiagram({ tool, parts }: FlowSummary): Diagram {
  const arrows = (servers: readonly string[], label: string): Arrow[] =>
    servers.map((box) => ({ box, label }));
  return {
    agent: tool,
    inputs: [
      ...arrows(parts["untrusted-content"], "untrusted content"),
      ...arrows(parts["private-data"], "private data"),
    ],
    outputs: arrows(parts["sends-out"], "way out"),
  };
}

export function toMermaid({ agent, inputs, outputs }: Diagram): string {
  const link = ({ label, isLimited }: Arrow): string => `${isLimited ? "-.->" : "==>"}|${label}|`;
  return [
    "flowchart LR",
    `  agent(${labelOf(agent)})`,
    ...inputs.map((arrow, index) => `  in${index}[${labelOf(arrow.box)}] ${link(arrow)} agent`),
    ...outputs.map((arrow, index) => `  agent ${link(arrow)} out${index}[${labelOf(arrow.box)}]`),
  ].join("\n");
}

/** Whatever Mermaid, Markdown or HTML could act on is written as a character code. */
function labelOf(text: string): string {
  const escaped = text
    .replaceAll("`", "")
    .replace(/[^\p{L}\d ,]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
  return `"${escaped || " "}"`;
}
