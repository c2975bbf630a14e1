// The MCP servers that a workflow gives to its agents. A declaration often reaches a step through a
// variable, an input's default or a file that a script writes, so every string is searched.
import { dirname, join } from "node:path";
import type { Node, Range, Text } from "@agent-permissions/document";
import { isWithin } from "../../common/paths.js";
import type { SourceFile } from "../../common/source-file.js";
import { wrappedOrBareServers } from "../../tools/tool.js";
import { isAgenticSource } from "../../workflow/agentic/workflow.js";
import { mask, unmask } from "../../workflow/expressions/mask.js";
import { syntaxOf } from "../../workflow/structure/script.js";
import { githubActions } from "../../workflow/tool.js";
import { workflowOf } from "../../workflow/workflow.js";
import type { AgentFile } from "../agent-file.js";
import { readersOf } from "../readers.js";
import { addedServers, codexServers } from "./commands.js";
import { mapsUnder } from "./embedded-json.js";
import { serverOfEntry, serversOfMap, unread, type WorkflowServer } from "./server.js";

/** The keys of text that is meant for a model or a person. */
const PROSE = /(?:^|[-_])(?:prompt|instructions|description|body|name)$/i;

/** OpenCode and Crush use the second. */
const JSON_KEYS = ["mcpServers", "mcp"];

const ASSIGNED_BY_JQ = /\.mcpServers\b[^\s=]{0,100} ?[+|*]?=(?!=)/g;
const FILE_OPTION =
  /--(?:additional-)?mcp-config((?:[ =]+["']?@?[\w./$\uF700-\uF77F][^\s"']*["']?)+)/g;
const WORKSPACE = /^@?(?:(?:\$\{\{\s*github\.workspace\s*\}\}|\$\{?GITHUB_WORKSPACE\}?)\/)?/;

export function workflowServersIn(file: AgentFile): WorkflowServer[] {
  if (!file.isOfKind("workflows") || !/mcp/i.test(file.text) || !file.mayConcernAgent) return [];
  const { root } = file.document;
  if (!root) return [];
  const isAgentic = isAgenticSource(file);
  const isGitHubs = file.readers.some(({ tool }) => tool === githubActions);
  if (isGitHubs && workflowOf(file).steps.length === 0) return [];
  const servers = [
    ...(isAgentic ? serversOfMap(root.get("mcp-servers")) : []),
    ...stringsBelow(root).flatMap((node) => serversInString(node, file)),
  ];
  // A YAML alias repeats a string.
  return [...new Map(servers.map((each) => [`${each.range[0]} ${each.name}`, each])).values()];
}

function stringsBelow(node: Node): Node[] {
  if (node.kind !== "scalar") return [...node.items, ...node.members].flatMap(stringsBelow);
  return /mcp/i.test(node.name + (node.string ?? "")) && !PROSE.test(node.name) ? [node] : [];
}

function serversInString(node: Node, file: SourceFile): WorkflowServer[] {
  if (!node.text) return [];
  const text: Text = { ...node.text, value: mask(node.text.value) };
  const { value } = text;
  const rangeOf = ({ 0: { length }, index }: RegExpExecArray): Range =>
    text.locate([index, index + length]);
  const inJson = JSON_KEYS.flatMap((key) =>
    mapsUnder(key, text).flatMap(({ map, range }) => {
      if (key === "mcpServers") return map ? serversOfMap(map) : unread(key, range);
      // Gemini CLI keeps settings of another kind under this key.
      return serversOfMap(map).filter(({ launch }) => launch);
    }),
  );
  return [
    ...inJson,
    ...[...value.matchAll(ASSIGNED_BY_JQ)].map((match) => unread("mcpServers", rangeOf(match))),
    ...(/\bmcp[\s\\"']+add\b/.test(value) ? addedServers(syntaxOf(node), text) : []),
    ...(value.includes("mcp_servers") ? codexServers(syntaxOf(node), text) : []),
    ...(/^mcp[-_]config(?:[-_](?:file|path))?$/i.test(node.name)
      ? serversInFile(value.trim(), node.range, file)
      : []),
    ...[...value.matchAll(FILE_OPTION)].flatMap((match) =>
      (match[1]?.match(/[^\s="']+/g) ?? []).flatMap((path) =>
        serversInFile(path, rangeOf(match), file),
      ),
    ),
  ];
}

/** A file of the repository, unless its name has it checked by itself. */
function serversInFile(written: string, range: Range, file: SourceFile): WorkflowServer[] {
  const root = dirname(file.project.findUp(dirname(file.path), ".github") ?? file.path);
  const path = join(root, unmask(written).replace(WORKSPACE, ""));
  if (!isWithin(root, path) || readersOf(path).some(({ reader }) => reader.servers)) return [];
  if (/^[/~{]/.test(written) || !file.project.file(path)) return [];
  const map = file.project.root(path);
  if (!map) return [unread(written, range)];
  return wrappedOrBareServers(map).flatMap((entry) => serverOfEntry(entry.name, entry, range));
}
