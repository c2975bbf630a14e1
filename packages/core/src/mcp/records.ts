import { fingerprintOf } from "../secrets/launch.js";
import { launchOf } from "./launch.js";
import { fileKey, type RecordedTool } from "./lockfile.js";
import type { Server } from "./server.js";

export type Freshness = "fresh" | "changed" | "missing";

export interface Recorded {
  readonly freshness: Freshness;
  readonly tools: readonly RecordedTool[];
}

/**
 * What the lockfile says of a server. Nothing if there is no lockfile, or no launch to record.
 * Throws a `LockfileError`.
 */
export function recordOf(server: Server): Recorded | undefined {
  const { file, name } = server;
  const lockfile = file.lockfile;
  const launch = lockfile && launchOf(server);
  if (!launch) return undefined;
  const record = lockfile.files.get(fileKey(lockfile.path, file.path))?.get(name);
  if (!record) return { freshness: "missing", tools: [] };
  const freshness = record.launch === fingerprintOf(launch) ? "fresh" : "changed";
  return { freshness, tools: record.tools };
}

/** The names of a server's tools, if the record is sure enough to edit a file by. */
export function freshToolNames(server: Server): string[] | undefined {
  const record = recordOf(server);
  return record?.freshness === "fresh" ? record.tools.map(({ name }) => name) : undefined;
}
