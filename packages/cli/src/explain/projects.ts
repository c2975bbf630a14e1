// Which project each file belongs to, since one scanned folder may hold several.
import { dirname } from "node:path";
import {
  type AgentFile,
  type ExposedTool,
  isWithin,
  type Tool,
  toolsIn,
} from "@agent-permissions/core";

/** What was found for one tool in one project. */
export interface Usage {
  readonly tool: Tool;
  readonly folder: string;
  readonly skills: Set<AgentFile>;
  /** The tools of the servers that it always has. */
  readonly exposed: (readonly ExposedTool[])[];
}

export class Projects {
  readonly #cwd: string;
  readonly #tools = new Map<string, readonly Tool[]>();
  readonly #usages = new Map<string, Usage>();

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  get usages(): Usage[] {
    return [...this.#usages.values()];
  }

  add(file: AgentFile, exposed: readonly ExposedTool[]): void {
    const isSkill = file.isOfKind("skills");
    // A skill that approves nothing does not show which tool the project uses.
    if (isSkill ? file.declarations.length + file.servers.length === 0 : !file.mayConcernAgent)
      return;
    if (file.level !== "project") return;
    const folder = this.#folderOf(file);
    for (const tool of new Set(file.readers.map((each) => each.tool))) {
      const isInUse =
        this.#toolsIn(folder).includes(tool) || (isSkill && file.declarationsByTool.has(tool));
      if (!tool.policy || !isInUse) continue;
      const key = `${folder}\0${tool.name}`;
      const usage = this.#usages.get(key) ?? { tool, folder, skills: new Set(), exposed: [] };
      if (isSkill) usage.skills.add(file);
      else usage.exposed.push(exposed.filter(({ server }) => server.tool === tool));
      this.#usages.set(key, usage);
    }
  }

  /** The folder that holds the file's tool folder, or else the nearest with any tool's files. */
  #folderOf({ path, projectFolder }: AgentFile): string {
    const isBelow = isWithin(this.#cwd, path);
    if (projectFolder !== undefined && (!isBelow || isWithin(this.#cwd, projectFolder)))
      return projectFolder;
    const top = isBelow ? this.#cwd : dirname(path);
    let folder = dirname(path);
    while (folder !== top && this.#toolsIn(folder).length === 0) folder = dirname(folder);
    return folder;
  }

  #toolsIn(folder: string): readonly Tool[] {
    const tools = this.#tools.get(folder) ?? toolsIn(folder);
    this.#tools.set(folder, tools);
    return tools;
  }
}
