// `Tool` and `Tool(content)`, as in `permissions`, `allowedTools` and `--allowed-tools`.
import { memoize } from "../../common/memo.js";
import { matchesCommand } from "../../patterns/wildcard.js";
import { isFileRequest, type Request } from "../../policy/call.js";
import { type FileScope, inScope, type Scope } from "../../policy/scope.js";
import type { Effect } from "../../policy/statement.js";
import { flatWords, unquotedPart } from "../../shell/flat.js";
import { isAssignment } from "../../shell/programs.js";
import { type Meaning, splitToolEntry } from "../reading.js";

interface BuiltInTool {
  /** The first is the name that the model calls it by. */
  readonly names: readonly [string, ...string[]];
  readonly kind: "shell" | "read" | "write" | "fetch" | "other";
  /** Whether its entries also govern the other tools of its kind. */
  readonly leads?: true;
}

export const SHELL_NAMES = ["run_shell_command", "Bash", "Shell", "ShellTool"] as const;

export const BUILT_IN_TOOLS: readonly BuiltInTool[] = [
  { names: SHELL_NAMES, kind: "shell", leads: true },
  { names: ["monitor", "Monitor", "MonitorTool"], kind: "shell" },
  { names: ["read_file", "Read", "ReadFile", "ReadFileTool"], kind: "read", leads: true },
  { names: ["list_directory", "ListFiles", "ListFilesTool", "ReadFolder"], kind: "other" },
  { names: ["edit", "Edit", "EditTool", "replace"], kind: "write", leads: true },
  { names: ["write_file", "Write", "WriteFile", "WriteFileTool"], kind: "write" },
  { names: ["notebook_edit", "NotebookEdit", "NotebookEditTool"], kind: "write" },
  { names: ["web_fetch", "WebFetch", "WebFetchTool"], kind: "fetch" },
  { names: ["web_search", "WebSearch", "WebSearchTool"], kind: "fetch" },
];

const GUARDRAILS = [".qwen/settings.json"];

export function toolCalled(name: string): BuiltInTool | undefined {
  return BUILT_IN_TOOLS.find(({ names }) => names.includes(name));
}

/** The names of the tool that makes a request, the model's own first. */
export function namesOf(request: Request): readonly string[] {
  if (request.kind === "mcp") return [`mcp__${request.server}__${request.name}`];
  return toolCalled(request.tool ?? "")?.names ?? [];
}

export function qwenEntry(entry: string, effect: Effect): Meaning[] {
  const written = splitToolEntry(entry.trim());
  const name = written?.name.trim() ?? "";
  const content = written?.content?.trim() ?? "";
  if (name.startsWith("mcp__")) return content === "" ? [mcpEntry(name)] : [];
  const known = toolCalled(name);
  if (!known) return [];

  const tool = known.leads ? undefined : known.names[0];
  if (known.kind === "other") return [listingEntry(known.names[0], content)];
  if (content === "")
    return [{ tool, scope: { kind: known.kind }, isDiskWide: known.kind === "read" }];
  if (known.kind === "shell") return [{ tool, ...shellEntry(content) }];
  const meanings =
    known.kind === "fetch" ? hostEntry(content, effect) : [pathEntry(known.kind, content, effect)];
  return meanings.map((meaning) => ({ tool, ...meaning }));
}

/** Qwen Code matches the words without quotes, variables or leading assignments. A glob becomes `glob`. */
const spellingOf = memoize(({ target }: Request): string => {
  const words = flatWords(target).map(({ text, value }) => {
    if (/[*?]/.test(unquotedPart(text))) return "glob";
    return text.startsWith("'") ? value : value.replace(/\$(?:\w+|\{[^}]*\}|[*@#?$!-])/g, "");
  });
  const start = words.findIndex((word) => !isAssignment(word));
  return start === -1 ? "" : words.slice(start).join(" ");
});

/** With no star it is still a prefix, and a star after a space may stand for no word at all. */
function shellEntry(content: string): Meaning & { readonly isSpelledOut: boolean } {
  const pattern = content.replaceAll(":*", " *");
  const wildcard = pattern.includes("*") ? pattern : `${pattern} *`;
  const spellings = [wildcard, wildcard.replace(" * ", " "), wildcard.replaceAll(" * ", " ")];
  return {
    scope: { kind: "shell", commands: { wildcard } },
    takesKeywords: true,
    isSpelledOut: !pattern.includes("*") && /\s/.test(pattern),
    matches: (request) =>
      request.kind === "shell" &&
      spellings.some((each) => matchesCommand(each, spellingOf(request))),
  };
}

/** A host stands for its subdomains too. */
function hostEntry(content: string, effect: Effect): Meaning[] {
  const host = content.replace(/^domain:\s*/, "").toLowerCase();
  if (!host.includes("*"))
    return [host, `*.${host}`].map((each) => ({ scope: { kind: "fetch", host: each } }));
  const caveat = "Qwen Code reads the star as a host's name, other tools as every host";
  return host === "*" && effect === "allow"
    ? [{ scope: { kind: "fetch" }, caveat, matches: () => false }]
    : [];
}

/** `//x` is absolute and `~/x` is under home. All else starts at the project. */
function pathScope(kind: FileScope["kind"], pattern: string): FileScope {
  if (pattern.startsWith("//")) return { kind, glob: pattern.slice(1) };
  return { kind, glob: pattern.startsWith("~") ? pattern : `./${pattern.replace(/^\.?\//, "")}` };
}

function pathEntry(kind: FileScope["kind"], pattern: string, effect: Effect): Meaning {
  const scope = pathScope(kind, pattern);
  if (pattern !== "*" || kind === "read" || effect !== "allow")
    return { scope, guardrails: GUARDRAILS };
  return {
    scope: { kind, glob: "./**" },
    matches: (request) => inScope(scope, request),
    caveat: "in Qwen Code one star covers the top folder only",
  };
}

/** Listing a folder is no call of its own, but `ls` and `find` obey the entries for it. */
function listingEntry(name: string, pattern: string): Meaning {
  const scope: Scope = pattern === "" ? { kind: "read" } : pathScope("read", pattern);
  return {
    scope: { kind: "other", name, argument: pattern || undefined },
    matches: (request) =>
      request.tool === name && isFileRequest(request) && inScope(scope, request),
  };
}

/** Only a last star is a wildcard, and it makes the name a plain prefix. */
function mcpEntry(entry: string): Meaning {
  const [, server = "", ...rest] = entry.split("__");
  const scope: Scope = { kind: "mcp", server, name: rest.join("__") || "*" };
  return entry.slice(0, -1).includes("*")
    ? { scope, isPartial: true, matches: () => false }
    : { scope };
}
