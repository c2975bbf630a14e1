// The servers that command lines declare: `claude mcp add`, and Codex's `-c` and `config.toml`.
import {
  fileText,
  type Node,
  type Range,
  sliceText,
  stringsOf,
  type Text,
  unlessBroken,
  wholeRange,
} from "@agent-permissions/document";
import toml from "@agent-permissions/parser-toml";
import { groupBy } from "../../common/collections.js";
import { neverStarts } from "../../launch/nested-commands.js";
import { type Invocation, scriptInvocations } from "../../shell/invocations.js";
import { jsonIn } from "../../workflow/agents/inline-json.js";
import { unmask } from "../../workflow/expressions/mask.js";
import { rangeOf, type Syntax, wordsOf } from "../../workflow/structure/script.js";
import {
  launchOfWords,
  serverOfEntry,
  serversOfMap,
  unread,
  type WorkflowServer,
} from "./server.js";

/** The options of `mcp add` that take a value, in any agent. The value of `--url` is the server. */
const TAKES_VALUE =
  /^(?:-[stH]|--(?:scope|transport|type|header|timeout|description|(?:in|ex)clude-tools|bearer-token-env-var|client-id|callback-port))$/;
/** One `--header` may take several, each of which is a word of its own. */
const HEADER = /^[\w-]+:\s/;

export function addedServers({ nodes }: Syntax, text: Text): WorkflowServer[] {
  return scriptInvocations(text, nodes, []).flatMap(({ command, started }) =>
    started
      .filter(({ program }) => !neverStarts(program.value))
      .flatMap((invocation) => serversAddedBy(invocation, text.locate(rangeOf(command)))),
  );
}

function serversAddedBy({ args }: Invocation, range: Range): WorkflowServer[] {
  const words = args.map(({ value }) => value);
  const at = words.findIndex(
    (word, index) => words[index - 1] === "mcp" && /^add(?:-json)?$/.test(word),
  );
  if (at === -1) return [];
  const { operands, env } = argumentsOf(words.slice(at + 1));
  const [name, ...launch] = operands;
  if (name === undefined) return [];
  if (words[at] === "add")
    return [{ name: unmask(name), range, launch: launchOfWords(launch, env) }];
  const entry = jsonIn(fileText(launch[0] ?? ""));
  return entry ? serverOfEntry(name, entry, range) : [unread(name, range)];
}

/** All that follows the name and the program belongs to that program. */
function argumentsOf(words: readonly string[]): {
  operands: string[];
  env: Record<string, string>;
} {
  const operands: string[] = [];
  const env: Record<string, string> = {};
  for (const [index, word] of words.entries()) {
    if (word === "--") continue;
    const [, variable, value = ""] = /^(?:--env=)?(\w+)=(.*)$/s.exec(word) ?? [];
    if (operands.length > 1) operands.push(word);
    else if (TAKES_VALUE.test(words[index - 1] ?? "") || HEADER.test(word)) continue;
    else if (variable !== undefined) env[variable] = unmask(value);
    else if (word.startsWith("--url=")) operands.push(word.slice("--url=".length));
    else if (!word.startsWith("-")) operands.push(word);
  }
  // Codex also takes `--url` before the name.
  return { operands: /^https?:/i.test(operands[0] ?? "") ? operands.reverse() : operands, env };
}

const OVERRIDE = /^(?:--config=|-c)?(mcp_servers(?:\.[^=\n]*)?)=(.*)$/s;
const TABLE = /^[ \t]*(?:\[\s*mcp_servers\b|mcp_servers\b.*=)/m;

export function codexServers(syntax: Syntax, text: Text): WorkflowServer[] {
  const list = jsonIn(text);
  if (list) return overriddenServers(stringsOf(list), list.range);
  const whole = tomlIn(text)?.get("mcp_servers");
  if (whole) return serversOfMap(whole);
  const servers = syntax.commands.flatMap((command) => {
    const range = text.locate(rangeOf(command));
    const words = wordsOf(command);
    const documents = command.redirects.flatMap((each) =>
      each.type === "HereDoc" ? sliceText(text, rangeOf(each.body)) : [],
    );
    const printed = words
      .filter((word) => !OVERRIDE.test(word))
      .map((word): Text => ({ ...fileText(word.replaceAll("\\n", "\n")), locate: () => range }));
    return [
      ...overriddenServers(words, range),
      ...[...documents, ...printed].flatMap(tableServers),
    ];
  });
  return servers.length > 0 ? servers : tableServers(text);
}

/** A table in which no server starts may be continued by another command, and so is not known. */
function tableServers(text: Text): WorkflowServer[] {
  if (!TABLE.test(text.value)) return [];
  const table = tomlIn(text)?.get("mcp_servers");
  return table?.members.some(({ members }) => members.length > 0)
    ? serversOfMap(table)
    : [unread("mcp_servers", text.locate(wholeRange(text)))];
}

/** Codex takes a value that is not TOML for a string. */
function overriddenServers(words: readonly string[], range: Range): WorkflowServer[] {
  const settings = words.flatMap((word) => {
    const [, key, value = ""] = OVERRIDE.exec(word) ?? [];
    if (key === undefined) return [];
    const line = `${key}=${value}`;
    return { key, line: tomlIn(fileText(line)) ? line : `${key}=${JSON.stringify(value)}` };
  });
  if (settings.length === 0) return [];
  const lines = [...groupBy(settings, ({ key }) => key).values()].map((same) => same.at(-1)?.line);
  const table = tomlIn(fileText(lines.join("\n")))?.get("mcp_servers");
  return table?.kind === "map" ? serversOfMap(table, range) : [unread("mcp_servers", range)];
}

function tomlIn(text: Text): Node | undefined {
  return unlessBroken(() => toml.parseDocument(text).root);
}
