import type { AgentFile, Grant, GrantKind } from "@agent-permissions/core";
import type { Problem } from "@agent-permissions/eslint-plugin/engine";
import { plain } from "../terminal.js";
import type { Analysis } from "./analysis.js";
import type { Approval, ToolApprovals } from "./report.js";

/** Nothing, for the facts that approve nothing. */
const ALLOWS: Record<GrantKind, string | undefined> = {
  "any-command": "any shell command",
  "any-write": "any write in the project",
  "any-web": "any host",
  "any-aws": "any AWS call",
  "any-tool": "every tool that it matches",
  "root-access": "the whole disk or home",
  "whole-server": "every tool of a server",
  "all-project-servers": "starting every server of the project",
  "bypass-mode": "everything",
  "bypass-flag": "everything, in the agent that it starts",
  "accept-edits": "every edit",
  "model-approval": "whatever a model approves",
  "allow-hook": "every call that the hook sees",
  "automatic-tasks": "tasks, when the folder is opened",
  "never-ask": "whatever the sandbox permits",
  "sandbox-off": "commands outside any sandbox",
  "sandbox-network": "the network, from the sandbox",
  "default-allow": "any command that no rule names",
  command: "matching commands",
  path: "matching paths",
  "mcp-tool": "one MCP tool",
  narrow: "nothing that a rule reports",
  "unfiltered-server": undefined,
  "dead-grant": undefined,
  "dead-restriction": undefined,
};

export function approvalsIn(file: AgentFile, analysis: Analysis): ToolApprovals[] {
  const keyOf = ({ range, content }: Grant | Problem): string => `${range.join()} ${content}`;
  const rules = new Map<string, Set<string>>();
  for (const problem of analysis.problems()) {
    rules.set(
      keyOf(problem),
      (rules.get(keyOf(problem)) ?? new Set()).add(problem.rule.definition.name),
    );
  }

  return [...file.grantsByTool].flatMap(([{ name: tool }, grants]) => {
    const approvals = new Map<string, Approval>();
    for (const grant of grants.toSorted((a, b) => a.range[0] - b.range[0])) {
      const { kind, range, subject, caveat } = grant;
      const allows = ALLOWS[kind];
      if (allows === undefined) continue;
      // One entry may be reached twice, as through an alias.
      approvals.set(`${keyOf(grant)} ${kind} ${subject}`, {
        line: analysis.placeAt(range[0]).line,
        subject,
        allows,
        rules: [...(rules.get(keyOf(grant)) ?? [])],
        caveat: caveat && plain(caveat),
      });
    }
    return approvals.size > 0
      ? [{ tool, file: analysis.name, approvals: [...approvals.values()] }]
      : [];
  });
}
