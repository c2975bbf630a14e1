import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  activeServers,
  escapeControls,
  fileKey,
  isRecordOf,
  isWithin,
  launchOf,
  type Lockfile,
  LOCKFILE_NAME,
  LockfileError,
  type Project,
  readersAt,
  type Server,
  type ServerRecord,
} from "@agent-permissions/core";
import { unlessBroken } from "@agent-permissions/document";
import { CommandError } from "../exit.js";
import { readAgentFile, whyUnread } from "../files/read.js";
import { plain, shownPath, warn } from "../terminal.js";
import { askServers } from "./ask-servers.js";
import { obtainConsent, type Planned } from "./consent.js";

export interface SnapshotRequest {
  /** The agent files to take servers from, by absolute path. */
  readonly paths: readonly string[];
  /** Where a lockfile goes for the files that have none above them. It must hold them all. */
  readonly root: string;
  readonly cwd: string;
  /** Whether the user has agreed already. */
  readonly yes: boolean;
  /** Only the servers of these names, even if they are switched off. */
  readonly names?: readonly string[] | undefined;
  readonly timeoutSeconds: number;
}

export interface Update {
  /** Empty, if there was no such file. */
  readonly before: Lockfile;
  readonly after: Lockfile;
  /**
   * The records of `before` that are unchanged, except that their hash is now of a newer version.
   */
  readonly upgraded: ReadonlySet<ServerRecord>;
}

export interface Snapshot {
  readonly updates: readonly Update[];
  /** The servers and files that could not be read. Each has been named, and keeps its record. */
  readonly failures: number;
}

/**
 * Asks the servers for their tools, with the user's consent, and writes nothing. To have the rules
 * read the result, pass each update's `after` to `Project.useLockfile`.
 */
export async function takeSnapshot(project: Project, request: SnapshotRequest): Promise<Snapshot> {
  const { declared, unreadable } = declaredServers(project, request);
  const plan = planOf(declared, request.names);
  // Read first, so that nothing is started for a lockfile that cannot take the result.
  const lockfileAbove = lockfileFinder(project, request);
  const folders = [request.root, ...declared.map(({ file }) => dirname(file.path))];
  const lockfiles = new Set(folders.map(lockfileAbove));

  if (plan.length > 0) await obtainConsent(plan, request);
  const records =
    plan.length > 0 ? await askServers(plan, request) : new Map<Server, ServerRecord>();

  const updates = [...lockfiles].map((before): Update => {
    const files = new Map([...before.files].map(([key, servers]) => [key, new Map(servers)]));
    if (!request.names) dropUndeclared(project, before.path, files, request.root);
    const upgraded = new Set<ServerRecord>();
    for (const { server, launch } of plan) {
      const { file, name } = server;
      const record = records.get(server);
      if (!record || lockfileAbove(dirname(file.path)) !== before) continue;
      const key = fileKey(before.path, file.path);
      const old = before.files.get(key)?.get(name);
      if (old?.launchVersion && isRecordOf(launch, old)) upgraded.add(old);
      files.set(key, (files.get(key) ?? new Map<string, ServerRecord>()).set(name, record));
    }
    return { before, after: { path: before.path, files }, upgraded };
  });
  return { updates, failures: unreadable + plan.length - records.size };
}

function declaredServers(
  project: Project,
  { paths, cwd }: SnapshotRequest,
): { declared: Server[]; unreadable: number } {
  let unreadable = 0;
  const mayDeclare = (path: string): boolean =>
    readersAt(path, project).some(({ reader }) => reader.servers);
  const declared = paths.filter(mayDeclare).flatMap((path) => {
    try {
      const file = readAgentFile(path, project);
      if (!file.holdsCredentials) return file.servers;
      // Asking for consent would print each server's command, which may hold a credential.
      warn(`${shownPath(cwd, path)} holds credentials, so its servers are not started.`);
      return [];
    } catch (error) {
      warn(`${shownPath(cwd, path)} cannot be read: ${plain(whyUnread(error))}`);
      unreadable++;
      return [];
    }
  });
  return { declared, unreadable };
}

function planOf(declared: readonly Server[], names: readonly string[] | undefined): Planned[] {
  const files = new Set(declared.map(({ file }) => file));
  const chosen = names
    ? declared.filter(({ name }) => names.includes(name))
    : [...files].flatMap(activeServers);
  const plan = chosen.flatMap((server) => {
    const launch = launchOf(server);
    return launch ? [{ server, launch }] : [];
  });
  const unknown = names?.find((name) => !plan.some(({ server }) => server.name === name));
  if (unknown === undefined) return plan;
  const known = [...new Set(declared.map(({ name }) => escapeControls(name)))].join(", ");
  throw new CommandError(
    `No server "${unknown}" has a command or a URL here. Declared: ${known || "none"}.`,
  );
}

/** Reads each lockfile once, so a change on disk while the servers are asked has no effect. */
function lockfileFinder(
  project: Project,
  { root, cwd }: SnapshotRequest,
): (folder: string) => Lockfile {
  const empty: Lockfile = { path: join(root, LOCKFILE_NAME), files: new Map() };
  const [byFolder, byPath] = [new Map<string, Lockfile>(), new Map<string, Lockfile>()];
  return (folder) => {
    try {
      const found = byFolder.get(folder) ?? project.lockfileAbove(folder) ?? empty;
      const lockfile = byPath.get(found.path) ?? found;
      byFolder.set(folder, lockfile);
      byPath.set(lockfile.path, lockfile);
      return lockfile;
    } catch (error) {
      if (!(error instanceof LockfileError)) throw error;
      throw new CommandError(`${shownPath(cwd, error.path)} ${error.problem}`);
    }
  };
}

/** A file that cannot be read now may still declare its servers, so it keeps their records. */
function dropUndeclared(
  project: Project,
  lockfilePath: string,
  files: Map<string, Map<string, ServerRecord>>,
  root: string,
): void {
  for (const [key, records] of files) {
    const path = resolve(dirname(lockfilePath), key);
    const names = isWithin(root, path) && namesDeclaredIn(project, path);
    if (!names) continue;
    for (const name of records.keys()) if (!names.has(name)) records.delete(name);
  }
}

function namesDeclaredIn(project: Project, path: string): Set<string> | undefined {
  if (!existsSync(path)) return new Set();
  const servers = unlessBroken(() => project.file(path)?.servers);
  return servers && new Set(servers.map(({ name }) => name));
}
