import { type Change, type Entry, lazy, type Node } from "@agent-permissions/document";
import { readToolList } from "@agent-permissions/parser-skill";
import type { AgentFile } from "../../files/agent-file.js";
import type { Grant } from "../../grants/grant.js";
import { allowListGrants, type Grammar } from "../../grants/rule-lists.js";
import { valueGrants } from "../../grants/settings.js";
import { commandsRunBy } from "../../shell/markdown-commands.js";
import { claudeRule } from "./grammar.js";
import { hookGrants } from "./hooks.js";
import { MODES } from "./settings.js";

/** Where a tool keeps a skill's approvals, and how it reads them. */
interface ToolList {
  readonly key: string;
  readonly grammar: Grammar;
  readonly read: (list: Node) => readonly Entry[];
}

const ALLOWED_TOOLS: ToolList = { key: "allowed-tools", grammar: claudeRule, read: readToolList };

/** Loaders disagree on a repeated key, so every copy counts. */
export function* toolListGrants(
  root: Node,
  file: AgentFile,
  { key, grammar, read }: ToolList,
): Generator<Grant> {
  const commands = lazy(() => commandsRunBy(file.text));
  for (const list of root.writtenMembers.filter(({ name }) => name === key)) {
    const entries = read(list);
    // One entry takes the derived commands; any other unscoped shell is only removed.
    const shell = entries.find(({ value }) => /^Bash(?:\([\s*]*\))?$/.test(value));
    const isCutOff = shell && entries[entries.indexOf(shell) + 1]?.value.startsWith("(");
    const caveat = isCutOff ? "the space before the parenthesis ends the entry" : undefined;
    for (const grant of allowListGrants(entries, [], grammar)) {
      yield shell?.range === grant.range
        ? { ...grant, caveat, derive: lazy(() => scopeShell(shell, entries, commands())) }
        : grant;
    }
  }
}

function scopeShell(
  shell: Entry,
  entries: readonly Entry[],
  commands: readonly string[],
): Change | undefined {
  const present = new Set(entries.map(({ value }) => value.replace(/:\*\)$/, " *)")));
  const [first, ...rest] = commands
    .map((prefix) => `Bash(${prefix} *)`)
    .filter((entry) => !present.has(entry));
  return first === undefined ? undefined : shell.replace([first, ...rest]);
}

export function* skillGrants(root: Node, file: AgentFile): Generator<Grant> {
  const inAgent = agentsFolderOwner(file.path) !== undefined;
  const caveat = inAgent ? "Claude Code's subagents do not read this key" : undefined;
  for (const grant of toolListGrants(root, file, ALLOWED_TOOLS))
    yield { ...grant, caveat: grant.caveat ?? caveat };

  if (!isPluginAgent(file.path)) yield* hookGrants(root.get("hooks"));
  if (!inAgent) return;
  // `tools` only limits what a subagent has, and approves nothing.
  for (const grant of valueGrants(root.get("permissionMode"), MODES)) {
    if (isPluginAgent(file.path)) {
      yield { ...grant, kind: "dead-grant", caveat: "Claude Code ignores it in a plugin's agent" };
    } else {
      const skipped = grant.kind === "bypass-mode";
      yield skipped ? { ...grant, caveat: "Claude Code ignores it from 2.1.267" } : grant;
    }
  }
}

/** A subagent's servers: a map, or a list of names and of maps that define one. */
export function subagentServers(root: Node, { path }: AgentFile): readonly Node[] {
  const isProjectAgent = agentsFolderOwner(path)?.startsWith(".");
  const servers = isProjectAgent ? root.get("mcpServers") : undefined;
  return servers ? [servers, ...servers.items].flatMap(({ members }) => members) : [];
}

function isPluginAgent(path: string): boolean {
  return agentsFolderOwner(path)?.startsWith(".") === false;
}

/** For a subagent's file, the name of the folder that holds `agents`. */
function agentsFolderOwner(path: string): string | undefined {
  const folders = path.split(/[/\\]/);
  if (folders.pop()?.toLowerCase() === "skill.md") return undefined;
  // The agents of a project may be sorted into folders of any name, `commands` included.
  const inProject = folders.findLastIndex(
    (name, index) => name === "agents" && folders[index - 1] === ".claude",
  );
  const nearest = folders.findLastIndex((name) => name === "agents" || name === "commands");
  const position = inProject === -1 ? nearest : inProject;
  return folders[position] === "agents" ? folders[position - 1] : undefined;
}
