import { dirname } from "node:path";

/** The folder that an agent is opened in to load the file at `path`. `globs` are its reader's. */
export function projectFolderOf(path: string, globs: readonly string[]): string {
  return holderOfToolFolder(path, globs) ?? dirname(path);
}

/**
 * For a file in a tool's own folder, the folder above that: `web` for `web/.claude/settings.json`.
 * Any other hidden folder, such as `.worktrees`, may hold projects of its own.
 */
export function holderOfToolFolder(path: string, globs: readonly string[]): string | undefined {
  const posixPath = path.replaceAll("\\", "/");
  const toolFolders = globs.flatMap((glob) => /^\.[\w-]+\//.exec(glob) ?? []);
  const starts = toolFolders
    .map((folder) => posixPath.lastIndexOf(`/${folder}`))
    .filter((start) => start >= 0);
  // Skills, subagents and commands are found by their own names, under the folder of any tool.
  const end =
    starts.length > 0
      ? Math.max(...starts)
      : /^.*(?=\/\.[\w-]+\/(?:skills|agents|commands)\/)/.exec(posixPath)?.[0].length;
  return end === undefined ? undefined : dirname(path.slice(0, end + 2));
}
