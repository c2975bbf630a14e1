// A fork of Gemini CLI whose rules look like Claude Code's, and match differently from both.
import { entriesOf, type Entry, type Node, stringsOf } from "@agent-permissions/document";
import { readToolList } from "@agent-permissions/parser-skill";
import type { AgentFile } from "../files/agent-file.js";
import { mcpAccess, writeAccess } from "../grants/authorities.js";
import type { Grant } from "../grants/grant.js";
import {
  allowListGrants,
  commandPatternRule,
  type ListRule,
  splitToolRule,
} from "../grants/rule-lists.js";
import { type RiskyValue, valueGrants, wideFolderGrants } from "../grants/settings.js";
import type { ServerDialect, Switches } from "../mcp/dialect.js";
import { toolListGrants } from "./claude-code/front-matter.js";
import { anchorPath } from "./claude-code/grammar.js";
import { deniedMcpTools } from "./claude-code/servers.js";
import { GEMINI_DIALECT, unconnectedServers } from "./gemini-cli/servers.js";
import { TRUST } from "./gemini-cli/settings.js";
import { serversAt, SKILL_FILE, type Tool } from "./tool.js";

const SPELLINGS = {
  shell: ["Bash", "Shell", "ShellTool", "run_shell_command"],
  monitor: ["Monitor", "MonitorTool", "monitor"],
  edit: ["Edit", "EditTool", "edit", "replace"],
  write: ["Write", "WriteFile", "WriteFileTool", "write_file"],
  notebook: ["NotebookEdit", "NotebookEditTool", "notebook_edit"],
  fetch: ["WebFetch", "WebFetchTool", "web_fetch"],
  search: ["WebSearch", "WebSearchTool", "web_search"],
  read: ["Read", "ReadFile", "ReadFileTool", "read_file"],
};

const TOOL_BY_NAME = new Map(
  Object.entries(SPELLINGS).flatMap(([tool, names]) => names.map((name) => [name, tool] as const)),
);

const GUARDRAILS = [".qwen/settings.json"];

// With no mode at all, recent versions start in "auto".
const MODES: readonly RiskyValue[] = [
  { values: ["yolo"], kind: "bypass-mode", safe: "default" },
  { values: ["auto-edit", "auto_edit", "autoedit"], kind: "accept-edits", safe: "default" },
  { values: ["auto"], kind: "model-approval", safe: "default" },
];

const CLAUDE_MODES: readonly RiskyValue[] = [
  { values: ["bypassPermissions"], kind: "bypass-mode", safe: "default" },
  { values: ["acceptEdits", "auto"], kind: "accept-edits", safe: "default" },
];

export function qwenRule(entry: string): ListRule | undefined {
  const written = splitToolRule(entry.trim());
  const name = written?.name.trim() ?? "";
  const content = written?.content?.trim() ?? "";
  if (name.startsWith("mcp__")) return content === "" ? mcpRule(name) : undefined;

  const tool = TOOL_BY_NAME.get(name);
  switch (tool) {
    case undefined:
      return undefined;
    case "shell":
    case "monitor": {
      // With no star it is still a prefix.
      const pattern = content.replaceAll(":*", " *");
      const scope = pattern.includes("*") ? pattern : `${pattern} *`;
      return commandPatternRule(tool, scope);
    }
    case "fetch":
    case "search": {
      if (content === "") return { tool, grants: { kind: "any-web" } };
      const caveat = "Qwen Code reads the star as a host's name, other tools as every host";
      const starred = /^(?:domain:)?\*$/.test(content);
      return {
        tool,
        scope: `host ${content}`,
        grants: starred ? { kind: "any-web", caveat } : undefined,
      };
    }
    default:
      return pathRule(tool, content);
  }
}

function pathRule(tool: string, content: string): ListRule {
  const scope = content === "" ? undefined : anchorPath(content);
  if (tool === "read") return { tool, scope, grants: { kind: "path", pattern: scope ?? "**" } };
  if (content !== "*") return { tool, scope, grants: writeAccess(scope ?? "**", GUARDRAILS) };
  const caveat = "in Qwen Code one star covers the top folder only";
  return { tool, scope: "top folder", grants: { kind: "any-write", caveat } };
}

/** A trailing star is a plain prefix. */
function mcpRule(name: string): ListRule {
  const [, server = "", ...rest] = name.split("__");
  const tool = rest.join("__") || "*";
  return {
    tool: server.endsWith("*") ? name : `mcp__${server}__${tool}`,
    grants: mcpAccess(server, tool),
  };
}

function modeGrants(mode: Node | undefined): Iterable<Grant> {
  return valueGrants(mode, MODES, mode?.string?.trim().toLowerCase());
}

export function* qwenSettingsGrants(root: Node): Generator<Grant> {
  const version = root.get("$version")?.value;
  // Flat keys are migrated on load, unless the file says that it has been migrated.
  const legacy = typeof version === "number" && version >= 2 ? undefined : root;
  const denied = [
    root.get("permissions", "deny"),
    root.get("permissions", "ask"),
    root.get("tools", "exclude"),
    legacy?.get("excludeTools"),
  ]
    .flatMap(stringsOf)
    .flatMap(withCoveredTools);
  const allowed = [
    root.get("permissions", "allow"),
    root.get("tools", "allowed"),
    legacy?.get("allowedTools"),
  ];

  yield* allowListGrants(allowed.flatMap(entriesOf), denied, qwenRule);
  yield* modeGrants(root.get("tools", "approvalMode"));
  yield* modeGrants(legacy?.get("approvalMode"));
  yield* wideFolderGrants(root.get("context", "includeDirectories"));
  yield* wideFolderGrants(legacy?.get("includeDirectories"));
  const isDenied = deniedMcpTools(denied);
  for (const server of root.get("mcpServers")?.members ?? []) {
    if (!isDenied(server.name)) yield* valueGrants(server.get("trust"), TRUST);
  }
}

/** An `Edit` rule covers every editing tool. */
function withCoveredTools(entry: string): string[] {
  if (qwenRule(entry)?.tool !== "edit") return [entry];
  return ["Edit", "Write", "NotebookEdit"].map((name) => entry.replace(/\w+/, name));
}

function agentGrants(root: Node): Iterable<Grant> {
  const mode = root.get("approvalMode");
  return mode ? modeGrants(mode) : valueGrants(root.get("permissionMode"), CLAUDE_MODES);
}

/** Each item of the list is one rule. Unlike in Claude Code, spaces split nothing. */
function skillGrants(root: Node, file: AgentFile): Iterable<Grant> {
  const read = (list: Node): readonly Entry[] =>
    list.kind === "list" ? entriesOf(list) : readToolList(list);
  return toolListGrants(root, file, { key: "allowedTools", grammar: qwenRule, read });
}

function switches(settings: Node): Switches {
  const isUnconnected = unconnectedServers(settings);
  const denied = [settings.get("permissions", "deny"), settings.get("tools", "exclude")];
  const isDenied = deniedMcpTools(denied.flatMap(stringsOf));
  return (server, tool) => isUnconnected(server) || isDenied(server, tool);
}

const DIALECT: ServerDialect = {
  ...GEMINI_DIALECT,
  sharedFiles: [".mcp.json", ".qwen/settings.json"],
  settings: { path: ".qwen/settings.json", switches },
};

export const qwenCode: Tool = {
  name: "Qwen Code",
  dialect: DIALECT,
  files: [
    {
      kind: "settings",
      globs: [".qwen/settings.json"],
      grants: qwenSettingsGrants,
      servers: serversAt("mcpServers"),
    },
    {
      kind: "skills",
      globs: [`.qwen/skills/**/${SKILL_FILE}`, `.agents/skills/**/${SKILL_FILE}`],
      grants: skillGrants,
    },
    { kind: "skills", globs: [".qwen/agents/**/*.md"], grants: agentGrants },
    { kind: "mcp", globs: [".mcp.json", "qwen-extension.json"], servers: serversAt("mcpServers") },
  ],
};
