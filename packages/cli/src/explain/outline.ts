// A report as headings, sentences and tables.
import { count } from "../terminal.js";
import { agentBlocks, builtInFlowBlocks, FLOW_PARTS, startBlocks } from "./agent-outline.js";
import { at, type Block, type Cell, code, section, table } from "./blocks.js";
import { flowDiagram, jobDiagram } from "./diagrams.js";
import type { FlowSummary, Job, Report, ServerSummary, ToolApprovals } from "./report.js";

const TONES = { holds: "good", missing: "bad", unavailable: "neutral" } as const;

export function outlineOf(report: Report): Block[] {
  const { agents, starts, jobs, tools, servers, flows, unchecked } = report;
  const failures = unchecked.map(({ file, cause }) => [code(file), code(cause)]);
  const blocks = [
    ...section("What each agent can do without asking", agents.flatMap(agentBlocks)),
    ...section("Hooks and servers that start without a prompt", startBlocks(starts)),
    ...section("Agent jobs", jobs.flatMap(jobBlocks)),
    ...section("What runs without a prompt", tools.flatMap(approvalBlocks)),
    ...section("MCP servers", serverBlocks(servers)),
    ...section("MCP flows", [...flows.flatMap(flowBlocks), ...agents.flatMap(builtInFlowBlocks)]),
    ...section("Not checked", table(["File", "Cause"], failures)),
  ];
  return blocks.length > 0
    ? blocks
    : [{ kind: "sentence", text: "No agent job, approval or MCP server was found." }];
}

function jobBlocks(job: Job): Block[] {
  const layers = job.layers.map(({ layer, name, status, dependsOnModel, detail }): Cell[] => [
    `${layer} ${name}`,
    { text: status, tone: TONES[status] },
    dependsOnModel,
    detail,
  ]);
  const findings = job.findings.map(
    (finding) =>
      `${finding.rule} (${finding.file === job.file ? `line ${finding.line}` : at(finding)})`,
  );
  const caller = job.workflow === job.file ? "" : ` of ${code(job.workflow)}`;
  return [
    { kind: "heading", text: `Job ${code(job.job)}${caller} runs ${job.agent}, at ${at(job)}` },
    {
      kind: "facts",
      rows: [
        ["Started by", job.startedBy],
        ["Holds", job.holds.join(", ")],
        ...(job.secrets
          ? [["Secrets", job.secrets.map(secretPhrase).join("; ") || "none"] as const]
          : []),
        ["Tools", job.tools.join(", ") || "none listed"],
      ],
    },
    { kind: "diagram", diagram: jobDiagram(job) },
    ...table(["Layer", "Status", "Relies on the model", "Why"], layers),
    {
      kind: "facts",
      rows: [
        ["Findings", [...new Set(findings)].join(", ") || "none"],
        ["Next step", job.nextStep],
      ],
    },
  ];
}

function secretPhrase({ name, kind, where }: NonNullable<Job["secrets"]>[number]): string {
  return `${code(name)}${kind === "model-key" ? " (the model's key)" : ""} in ${where}`;
}

function approvalBlocks({ tool, file, approvals }: ToolApprovals): Block[] {
  const rows = approvals.map(({ line, subject, allows, rules, caveat }): Cell[] => [
    String(line),
    subject,
    caveat ? `${allows} (${caveat})` : allows,
    { text: rules.join(", "), tone: "bad" },
  ]);
  return [
    { kind: "heading", text: `${tool}, in ${code(file)}` },
    ...table(["Line", "Approval", "Allows", "Reported by"], rows),
  ];
}

function serverBlocks(servers: readonly ServerSummary[]): Block[] {
  const rows = servers.map((server) => [
    code(server.name),
    at(server),
    stateOf(server),
    Object.entries(server.classes)
      .map(([name, tools]) => `${name} (${tools.length})`)
      .join(", "),
  ]);
  const advice = "Run `agent-permissions snapshot` to record the tools that the servers have now.";
  const isStale = servers.some(({ enabled, record }) => enabled && record !== "fresh");
  return [
    ...table(["Server", "Declared at", "Tools", "Classes"], rows),
    ...(isStale ? [{ kind: "sentence", text: advice } as const] : []),
  ];
}

function stateOf({ enabled, record, tools }: ServerSummary): string {
  if (!enabled) return "switched off";
  if (record === "missing") return "not recorded";
  return (
    count(tools.length, "tool") +
    (record === "changed" ? ", recorded before its settings changed" : "")
  );
}

function flowBlocks(flow: FlowSummary): Block[] {
  const { kind, tool, parts } = flow;

  return [
    {
      kind: "heading",
      text: `${kind === "toxic" ? "Toxic" : "Exfiltration"} flow in ${tool}, at ${at(flow)}`,
    },
    {
      kind: "facts",
      rows: FLOW_PARTS.map(([part, role]) => [part, parts[role].map(code).join(", ") || "none"]),
    },
    { kind: "diagram", diagram: flowDiagram(flow) },
  ];
}
