// Loads the policy of each tool that a project uses.
import { isAbsolute, join, resolve, sep } from "node:path";
import { lazy, ParseError } from "@agent-permissions/document";
import { childOf } from "../common/paths.js";
import { filterStatements, offStatements } from "../mcp/filters.js";
import { type Place, usualCheck } from "../policy/call.js";
import { EVERY_CALL } from "../policy/scope.js";
import { builtIn, type Policy } from "../policy/statement.js";
import { TOOLS } from "../tools/index.js";
import type { PolicyContext } from "../tools/policy-context.js";
import type { Tool } from "../tools/tool.js";
import type { AgentFile, Neighbours } from "./agent-file.js";
import { DISK, type ProjectSource } from "./source.js";

type PolicyFiles = Pick<Neighbours, "file" | "has" | "list">;

export interface PolicyRequest {
  readonly place: Place;
  readonly env: PolicyContext["env"];
  /** Whether the user's own and the managed settings count. */
  readonly includesUser: boolean;
  /** The name or path of a skill that has been invoked. */
  readonly skill?: string | undefined;
}

export interface LoadedPolicy extends Policy {
  readonly tool: Tool;
  /** Whether the tool has the skill that was asked about. */
  readonly hasSkill: boolean;
  readonly skill: AgentFile | undefined;
  /** All that the tool has opened, that skill included. */
  readonly files: readonly AgentFile[];
}

/** A file that a policy needs and that cannot be read. Going on without it could give a wrong answer. */
export class PolicyFileError extends Error {
  override readonly name = "PolicyFileError";
  readonly path: string;
  /** Completes "The file …". */
  readonly problem: string;

  constructor(path: string, problem: string, position = "") {
    super(`${path}${position} ${problem}`);
    this.path = path;
    this.problem = problem;
  }
}

export function toolId({ name }: Pick<Tool, "name">): string {
  return name.toLowerCase().replaceAll(" ", "-");
}

/** The tools that have files in the project's own folder. */
export function toolsIn(folder: string, source: Pick<ProjectSource, "has"> = DISK): Tool[] {
  // Most paths lie in a few folders, and a folder that is missing holds none.
  const known = new Map<string, boolean>();
  const has = (path: string): boolean => {
    const slash = path.lastIndexOf("/");
    const isThere =
      known.get(path) ??
      ((slash === -1 || has(path.slice(0, slash))) &&
        source.has(childOf(folder, path.replaceAll("/", sep))));
    known.set(path, isThere);
    return isThere;
  };
  return ownPaths().flatMap(({ tool, paths }) => (paths.some(has) ? tool : []));
}

/** The paths that show that a project uses a tool. One that several tools read counts for the first. */
const ownPaths = lazy(() => {
  const claimed = new Set<string>();
  return TOOLS.map((tool) => {
    const { files, markers = [] } = tool;
    const spelledOut = files
      .filter(({ level }) => !level)
      .flatMap(({ globs }) =>
        globs.flatMap((glob) => /^[^*[{]+$|^\.(?!agents\/)[\w-]+\/[\w-]+(?=\/)/.exec(glob) ?? []),
      );
    const paths = [...markers, ...spelledOut].filter(
      (path) => !claimed.has(path) && !/^(?:hooks\/|mcp\.json)/.test(path),
    );
    for (const path of paths) claimed.add(path);
    return { tool, paths };
  });
});

/** Throws a `PolicyFileError`. */
export function loadPolicy(tool: Tool, project: PolicyFiles, request: PolicyRequest): LoadedPolicy {
  const { place, env, includesUser, skill } = request;
  const locate = (path: string): string | undefined => {
    const isInHome = path.startsWith("~/");
    if (!includesUser && (isInHome || isAbsolute(path))) return undefined;
    return isInHome ? join(place.home, path.slice(2)) : resolve(place.project, path);
  };
  const opened = new Set<AgentFile>();
  const open = (path: string | undefined): AgentFile | undefined => {
    const found = path === undefined ? undefined : openFile(project, path);
    if (found) opened.add(found);
    return found;
  };
  const file = (path: string): AgentFile | undefined => open(locate(path));

  let invoked: AgentFile | undefined;
  const context: PolicyContext = {
    place,
    env,
    file,
    list(folder) {
      const located = locate(folder);
      return located === undefined ? [] : project.list(located).map((name) => `${folder}/${name}`);
    },
    skill(paths) {
      if (skill === undefined) return undefined;
      const found = /\.md$/i.test(skill)
        ? open(resolve(place.project, skill))
        : paths(skill).reduce<AgentFile | undefined>(
            (first, path) => first ?? file(path),
            undefined,
          );
      invoked ??= found;
      return found;
    },
  };

  const { statements, check }: Policy = tool.policy?.(context) ?? {
    statements: [
      builtIn(
        "unknown",
        0,
        EVERY_CALL,
        `${tool.name} stores its approvals where they cannot be read from here.`,
      ),
    ],
    check: (call) => usualCheck(call, place),
  };
  const filters = sharedServersOf(tool, file).flatMap((server) => [
    ...offStatements(server),
    ...filterStatements(server),
  ]);
  return {
    tool,
    hasSkill: invoked !== undefined,
    skill: invoked,
    files: [...opened],
    statements: [...filters, ...statements],
    check,
  };
}

/** The servers that a tool always loads. Of namesakes, the last counts. */
export function sharedServersOf(
  { dialect }: Tool,
  file: (path: string) => AgentFile | undefined,
): AgentFile["servers"] {
  const servers = (dialect?.sharedFiles ?? []).flatMap((path) => file(path)?.servers ?? []);
  return [...new Map(servers.map((server) => [server.name, server])).values()];
}

function openFile(project: PolicyFiles, path: string): AgentFile | undefined {
  const file = project.file(path);
  if (!file) {
    if (project.has(path))
      throw new PolicyFileError(path, "is too large, unreadable or not a regular file.");
    return undefined;
  }
  try {
    if (/\.(?:jsonc?|code-workspace|toml|ya?ml|md)$/i.test(path)) file.parse();
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new PolicyFileError(
      path,
      `cannot be parsed: ${error.message}`,
      `:${error.lineNumber}:${error.column}`,
    );
  }
  return file;
}
