import { dirname } from "node:path";
import { MAX_FILE_BYTES, type Node, unlessBroken } from "@agent-permissions/document";
import { type Lockfile, LOCKFILE_NAME, LockfileError, parseLockfile } from "../mcp/lockfile.js";
import { memoize } from "../common/memo.js";
import { AgentFile, type Neighbours } from "./agent-file.js";
import { childOf } from "../common/paths.js";
import { Locations } from "./locations.js";
import { DISK, type ProjectSource } from "./source.js";

const MAX_CACHED_FILES = 500;
const CROWDED = 64;
const SURVEY_REUSE = 20;
/** A lockfile or accepted file is read by `JSON.parse`, so it may be far larger than a linted one. */
export const MAX_STORED_BYTES = 256 * 1024 * 1024;

export interface ProjectOptions {
  /** A brief project, as for one command, may remember which folders hold a lockfile and the like. */
  readonly brief?: boolean;
  readonly source?: ProjectSource;
  readonly locations?: Locations | undefined;
  /** The settings that each file is read under. */
  readonly settingsFor?: ((path: string) => AgentFile["settings"]) | undefined;
}

/**
 * The files around the one that is being checked. Every call looks at the source, and parses again
 * only what has changed, so a process that lives as long as an editor never sees a stale neighbour.
 */
export class Project implements Neighbours {
  readonly locations: Locations;
  readonly #settingsFor: ProjectOptions["settingsFor"];
  readonly #source: ProjectSource;
  readonly #cache = new Map<string, { readonly stamp: string; readonly file: AgentFile }>();
  readonly #lockfileIn = memoize(({ path, text }: AgentFile) => parseLockfile(path, text));
  readonly #unsavedLockfiles = new Map<string, Lockfile>();
  readonly #surveys = new Map<string, { readonly result: unknown; readonly expiry: number }>();
  readonly #pinned = new Map<string, string>();
  readonly #found: Map<string, string | undefined> | undefined;

  constructor({
    brief = false,
    source = DISK,
    locations = new Locations(),
    settingsFor,
  }: ProjectOptions = {}) {
    this.locations = locations;
    this.#source = source;
    this.#settingsFor = settingsFor;
    this.#found = brief ? new Map() : undefined;
  }

  /** The file at an absolute path, unless it is missing, unreadable, huge or no regular file. */
  file(path: string, maxBytes: number = MAX_FILE_BYTES): AgentFile | undefined {
    const stats = this.#source.stat(path);
    if (!stats || stats.size > maxBytes) return undefined;
    const { stamp } = stats;
    const cached = this.#cache.get(path);
    if (cached?.stamp === stamp) return cached.file;

    const text = this.#pinned.get(path) ?? this.#source.read(path);
    if (text === undefined) return undefined;
    const file = new AgentFile({ path, text, project: this, settings: this.#settingsFor?.(path) });
    if (this.#cache.size >= MAX_CACHED_FILES) this.#cache.clear();
    this.#cache.set(path, { stamp, file });
    return file;
  }

  has(path: string): boolean {
    return this.#source.has(path);
  }

  /** The root value of a file, unless it cannot be read. A broken one is reported as itself. */
  root(path: string): Node | undefined {
    return unlessBroken(() => this.file(path)?.document.root);
  }

  /** The lockfile in `folder` or the nearest above it. Throws a `LockfileError` if it is unusable. */
  lockfileAbove(folder: string): Lockfile | undefined {
    const path = this.findUp(folder, LOCKFILE_NAME);
    return path === undefined
      ? undefined
      : (this.#unsavedLockfiles.get(path) ?? this.#readLockfile(path));
  }

  /** Makes rules read `lockfile` in place of whatever is on disk at its path. */
  useLockfile(lockfile: Lockfile): void {
    this.#unsavedLockfiles.set(lockfile.path, lockfile);
    this.#found?.clear();
  }

  #readLockfile(path: string): Lockfile {
    const file = this.file(path, MAX_STORED_BYTES);
    if (!file) throw new LockfileError(path, "is too large, unreadable or not a regular file.");
    return this.#lockfileIn(file);
  }

  /** The names in a folder, sorted. */
  list(folder: string): string[] {
    return this.#source.list(folder);
  }

  /**
   * What `read` makes of the paths in a folder. A brief project asks once. Any other asks every time,
   * except in a crowded folder, where a result serves for a few times as long as it took to get.
   */
  survey<Result>(folder: string, read: (paths: readonly string[]) => Result): Result {
    const start = Date.now();
    const known = this.#surveys.get(folder);
    if (known && start < known.expiry) return known.result as Result;
    const paths = this.list(folder).map((name) => childOf(folder, name));
    const result = read(paths);
    const end = Date.now();
    const lifetime = paths.length > CROWDED ? SURVEY_REUSE * Math.max(1, end - start) : 0;
    this.#surveys.set(folder, { result, expiry: this.#found ? Infinity : end + lifetime });
    return result;
  }

  /** Has neighbours go on reading `text` at `path`, whatever is written there meanwhile. */
  pin(path: string, text: string): void {
    this.#pinned.set(path, text);
  }

  /** The path of the nearest `name` in `folder` or above it. */
  findUp(folder: string, name: string): string | undefined {
    const path = childOf(folder, name);
    if (this.#found?.has(path)) return this.#found.get(path);
    const above = (): string | undefined =>
      dirname(folder) === folder ? undefined : this.findUp(dirname(folder), name);
    const found = this.#unsavedLockfiles.has(path) || this.has(path) ? path : above();
    this.#found?.set(path, found);
    return found;
  }
}
