import { dirname } from "node:path";
import { isWithin, type Project } from "@agent-permissions/core";
import { type SnapshotRequest, takeSnapshot } from "../snapshot/take.js";

/**
 * Asks the servers for their tools, for the rules to use in place of the lockfile. Returns the
 * number of failures.
 */
export async function askLive(
  project: Project,
  request: Omit<SnapshotRequest, "root">,
): Promise<number> {
  const root = request.paths.reduce(commonFolder, request.cwd);
  const { updates, failures } = await takeSnapshot(project, { ...request, root });
  for (const { after } of updates) project.useLockfile(after);
  return failures;
}

function commonFolder(folder: string, path: string): string {
  const parent = dirname(folder);
  return isWithin(folder, path) || parent === folder ? folder : commonFolder(parent, path);
}
