import { dirname } from "node:path";
import { isWithin, type Project } from "@agent-permissions/core";
import { type SnapshotRequest, takeSnapshot } from "../snapshot/take.js";

/** Has the rules read what the servers offer now. Gives the number that could not be asked. */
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
