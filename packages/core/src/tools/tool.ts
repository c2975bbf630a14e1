import type { Node } from "@agent-permissions/document";
import { findFrontMatter } from "@agent-permissions/parser-skill";
import type { FileKind, SourceFile } from "../common/source-file.js";
import type { ServerDialect } from "../mcp/dialect.js";
import type { Server } from "../mcp/server.js";
import type { CallKind } from "../policy/call.js";
import type { Flaw } from "../policy/flaws.js";
import type { Policy, Statement } from "../policy/statement.js";
import type { Control } from "./controls.js";
import type { PolicyContext, Reader } from "./policy-context.js";
import type { AgentProgram } from "./program.js";
import type { Environment, Location } from "./user-level.js";

/** How one tool reads one family of its files. */
export interface FileReader {
  readonly kind: FileKind;
  /** Matched at any depth. Each ends in an extension, which picks the parser. */
  readonly globs: readonly string[];
  /** Files that match, but that another tool reads in another way. */
  readonly except?: readonly string[];
  /** For files that no project has, wherever they are found. */
  readonly level?: Location["level"];
  /** They are where a login or an API key is kept, so they are neither quoted nor fixed. */
  readonly holdsCredentials?: true;
  /**
   * For files that mostly serve other ends. One that is broken or past a limit is an error only if
   * its text passes this test.
   */
  readonly mayConcernAgent?: (file: SourceFile) => boolean;
  /** Whether `read` finds nothing in a file that fails that test, so that it need not be parsed. */
  readonly skipsUnrelated?: boolean;
  /** What the file writes, restrictions included. Which of it is in force is worked out for you. */
  readonly read?: Reader;
  /** The restrictions that miss what they are written against. Those that are harmless are left out for you. */
  readonly flaws?: (root: Node, file: SourceFile) => readonly Flaw[];
  /** A clause on why the tool goes on without the file, if it does. Its restrictions then hold nothing back. */
  readonly rejection?: (root: Node, file: SourceFile) => string | undefined;
  /** The statements of other files whose restrictions overrule this file's entries. */
  readonly beside?: (file: SourceFile) => readonly Statement[];
  /** The entries of the MCP servers that the file declares. Their launches are judged for you. */
  readonly servers?: (root: Node, file: SourceFile) => readonly Node[];
  /** Where these files write servers otherwise than the rest of the tool's. */
  readonly dialect?: ServerDialect;
}

/** `once` asks a person before the first start, and `off` never starts. */
export type StartPrompt = "none" | "once" | "off";

export const NO_START_PROMPTS: Tool["startPrompts"] = { hook: () => "none", server: () => "none" };

/** A file, or a folder of files, that a manifest names. */
export interface NamedPath {
  /** From the folder that holds the manifest's own. */
  readonly path: string;
  /** Its globs only say which extension the files have. */
  readonly reader: FileReader;
}

/** Files that name others of the tool's, which so have no fixed name. */
export interface Manifests {
  /** The folder that holds them, such as `.claude-plugin`. */
  readonly folder: string;
  /** What each names, by its file name. */
  readonly files: Readonly<Record<string, (root: Node) => readonly NamedPath[]>>;
}

export interface Tool {
  /** In lower case with hyphens, it is also the tool's id on the command line. */
  readonly name: string;
  /** Paths that show that a project uses the tool, besides those that its globs spell out. */
  readonly markers?: readonly string[];
  /** Without it, what the tool does with a call is not known. */
  readonly policy?: (context: PolicyContext) => Policy;
  /** The version that the policy was held against, and on which kinds of call. */
  readonly observed?: { readonly version: string; readonly kinds: readonly CallKind[] };
  /** Its command-line programs, which a hook, a server or a workflow step may start. */
  readonly programs?: readonly AgentProgram[];
  /** Whether a project's hooks and servers start unasked in a trusted folder. Left out, it is not known. */
  readonly startPrompts?: {
    readonly hook?: (file: SourceFile) => StartPrompt;
    readonly server?: (server: Server) => StartPrompt;
  };
  readonly files: readonly FileReader[];
  readonly manifests?: Manifests;
  /** Keys that no statement or setting stands for, and whose change `diff` has to report. */
  readonly controls?: readonly Control[];
  /** The user's own and the managed files. Its policy takes their folders from the same module. */
  readonly locations?: (env: Environment) => readonly Location[];
  /** The variable that the tool expands to the project's folder in a server's arguments. */
  readonly projectFolder?: string;
  /** How it writes MCP servers, and which of them it loads together. */
  readonly dialect?: ServerDialect;
}

/** For `FileReader.servers`: the members of the map at `path`. */
export function serversAt(...path: readonly string[]): (root: Node) => readonly Node[] {
  return (root) => root.get(...path)?.members ?? [];
}

/** The entries of a map of servers that has nothing around it. Members such as `$schema` are none. */
export function bareServers(root: Node): readonly Node[] {
  return root.members.filter((member) => member.get("command") ?? member.get("url"));
}

export function wrappedOrBareServers(root: Node): readonly Node[] {
  return root.get("mcpServers")?.members ?? bareServers(root);
}

/** Tools match the name of a skill file in any case. */
export const SKILL_FILE = "[Ss][Kk][Ii][Ll][Ll].[Mm][Dd]";

/** For `FileReader.mayConcernAgent`: whether the text holds one of `keys`, perhaps behind escapes. */
export function holdsAny(...keys: readonly string[]): (file: SourceFile) => boolean {
  return ({ text }) => ESCAPED_LETTER.test(text) || keys.some((key) => text.includes(key));
}

/** A printable ASCII character, written as an escape of JSON, TOML or YAML. */
export const ESCAPED_LETTER = /\\(?:x|u00|U000000)[2-7]/;

/** For `FileReader.mayConcernAgent`: Markdown with no front matter grants nothing. */
export function hasFrontMatter({ text }: SourceFile): boolean {
  return findFrontMatter(text) !== undefined;
}
