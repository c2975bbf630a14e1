import { type Dirent, lstatSync, readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, resolve, sep } from "node:path";
import {
  causeOf,
  childOf,
  isRenamedDotfile,
  isWithin,
  MANIFEST_FOLDERS,
  type Named,
  namedAbove,
  namedIn,
  namedReaders,
  NEVER_ENTERED,
  Project,
  projectFileGlobs,
  readersAt,
  readersOf,
} from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { Gitignore } from "./gitignore.js";
import { type IsTracked, repositoryAbove, trackedIn } from "./tracked.js";

export interface FoundFile {
  /** Absolute, and by way of any links, since the path decides which tool reads the file. */
  readonly path: string;
  readonly realPath: string;
  /** Whether a link leads out of the folder that was asked for. */
  readonly isOutside: boolean;
  /** The first linked folder on the way. */
  readonly linkedFolder?: string | undefined;
}

export interface Skipped {
  readonly path: string;
  readonly reason: "ignored" | "config" | "outside-link" | "not-agent-file" | "dotfile";
}

export interface Unreadable {
  readonly path: string;
  readonly cause: string;
}

export interface Discovery<File = FoundFile> {
  /** Sorted by path. */
  readonly files: File[];
  readonly skipped: Skipped[];
  /**
   * Paths that cannot be read, and may be or hold an agent file. Every command must report them.
   */
  readonly unreadable: Unreadable[];
}

/** Such as `.claude` and `skills`. */
export const AGENT_FOLDERS = new Set(
  projectFileGlobs()
    .flatMap((glob) => glob.split("/").slice(0, -1))
    .concat("skills"),
);

/** Finds the agent files among and below `paths`, or below `cwd` if there are none. */
export function findAgentFiles(
  paths: readonly string[],
  cwd: string,
  { gitignore = true } = {},
): Discovery {
  const walk = new Walk(gitignore);
  for (const path of paths.length > 0 ? paths : ["."]) {
    const absolute = resolve(cwd, path);
    if (!lstatSync(absolute, { throwIfNoEntry: false })) {
      throw new CommandError(`There is no file or folder "${path}".`);
    }
    walk.start(absolute, cwd);
  }
  return walk.finish();
}

/** Where the walk is. */
interface Place extends Omit<FoundFile, "isOutside"> {
  /** The real path of the folder that was asked for. */
  readonly root: string;
  /** Whether what was asked for is itself behind a link out of its project. */
  readonly startsOutside: boolean;
  readonly rules: Gitignore;
  /** What the manifests of the plugins around it name. */
  readonly named: readonly Named[];
  /** Takes a real path. */
  readonly isTracked: IsTracked;
  /** Whether it is ignored, and is visited only for the sake of what git tracks in it. */
  readonly isIgnored?: boolean;
}

class Walk {
  readonly #found: Discovery = { files: [], skipped: [], unreadable: [] };
  readonly #usesGitignore: boolean;
  readonly #project = new Project({ brief: true });
  /** Links are followed last, so that a file is listed under its real path where possible. */
  readonly #links: Place[] = [];
  readonly #followed = new Set<string>();
  readonly #pathsByRealPath = new Map<string, string[]>();

  constructor(usesGitignore: boolean) {
    this.#usesGitignore = usesGitignore;
  }

  start(path: string, cwd: string): void {
    this.#noteIfUnreadable(path, () => {
      const isFolder = statSync(path).isDirectory();
      const realPath = realpathSync.native(path);
      const isTracked = trackedIn(repositoryAbove(isFolder ? realPath : dirname(realPath)));
      const named = namedAbove(dirname(path), this.#project);
      const start = {
        path,
        realPath,
        isTracked,
        named,
        startsOutside: leavesProject(path, realPath),
      };
      if (isFolder) {
        const rules = this.#usesGitignore ? Gitignore.above(path) : Gitignore.NONE;
        this.#enter({ ...start, root: realPath, rules });
      } else if (isAgentFile(path, named)) {
        const root = realpathSync.native(isWithin(cwd, path) ? cwd : dirname(path));
        this.#add({ ...start, root, rules: Gitignore.NONE }, statSync(path));
      } else {
        this.#found.skipped.push({ path, reason: "not-agent-file" });
      }
    });
  }

  finish(): Discovery {
    // Following one link may add others.
    for (const link of this.#links) this.#follow(link);
    this.#found.files.sort((a, b) => (a.path < b.path ? -1 : 1));
    return this.#found;
  }

  #enter(folder: Place): void {
    this.#noteIfUnreadable(folder.path, () => {
      const entries = readdirSync(folder.path, { withFileTypes: true });
      const has = (name: string): boolean => entries.some((entry) => entry.name === name);
      // Each clone in a folder of clones has rules of its own.
      let rules = has(".git") ? Gitignore.NONE : folder.rules.inside(folder.path);
      if (this.#usesGitignore && has(".gitignore")) rules = rules.withFileOf(folder.path);
      let place = has(".git")
        ? { ...folder, isTracked: trackedIn(folder.realPath), isIgnored: false }
        : folder;
      if (MANIFEST_FOLDERS.some(has))
        place = { ...place, named: [...place.named, ...namedIn(folder.path, this.#project)] };
      for (const entry of entries) this.#visit(entry, place, rules);
    });
  }

  #visit(entry: Dirent, folder: Place, rules: Gitignore): void {
    const { name } = entry;
    const path = childOf(folder.path, name);
    const isFolder = entry.isDirectory();
    if (
      NEVER_ENTERED.has(name) ||
      !(isFolder || entry.isSymbolicLink() || isAgentFile(path, folder.named))
    )
      return;

    const isIgnored = folder.isIgnored === true || rules.ignores(isFolder ? path + sep : path);
    const place = { ...folder, path, realPath: childOf(folder.realPath, name), rules, isIgnored };
    if (isIgnored && !folder.isTracked(place.realPath) && !leadsToNamed(place)) {
      if (looksLikeAgents(path)) this.#found.skipped.push({ path, reason: "ignored" });
    } else if (isFolder) this.#enter(place);
    else if (entry.isSymbolicLink()) this.#links.push(place);
    else this.#add(place, entry);
  }

  #follow(link: Place): void {
    const { path, root } = link;
    // Once for each tool's folder that leads to the link, which also ends every loop.
    const toolFolder = path.split(sep).findLast((name) => isToolFolder(name)) ?? "";
    const key = `${toolFolder}\0${link.realPath}`;
    if (this.#followed.has(key)) return;
    this.#followed.add(key);

    const isWanted =
      looksLikeAgents(path) || leadsToNamed(link) || AGENT_FOLDERS.has(basename(dirname(path)));
    const visit = (): void => {
      const stats = statSync(path);
      const realPath = realpathSync.native(path);
      if (!stats.isDirectory()) {
        if (isAgentFile(path, link.named)) this.#add({ ...link, realPath }, stats);
      } else if (isWithin(root, realPath) || (isWanted && !isWithin(realPath, root))) {
        // Git knows the files behind a link by their real paths, so no ignore pattern applies to
        // this path.
        const linkedFolder = link.linkedFolder ?? path;
        this.#enter({ ...link, realPath, linkedFolder, isTracked: () => true });
      } else {
        this.#found.skipped.push({ path, reason: "outside-link" });
      }
    };
    this.#noteIfUnreadable(path, visit, looksLikeAgents(path));
  }

  #add({ path, realPath, root, startsOutside, linkedFolder }: Place, kind: Dirent | Stats): void {
    if (!kind.isFile()) {
      this.#found.unreadable.push({ path, cause: "it is not a regular file" });
      return;
    }
    // A second path to the same file counts only if another tool reads the file under that path.
    const known = this.#pathsByRealPath.get(realPath) ?? [];
    if (known.length > 0 && !this.#bringsReader(path, known)) return;
    this.#pathsByRealPath.set(realPath, [...known, path]);
    const isOutside = startsOutside || !isWithin(root, realPath);
    this.#found.files.push({ path, realPath, linkedFolder, isOutside });
  }

  #bringsReader(path: string, known: readonly string[]): boolean {
    const readers = new Set(
      known.flatMap((each) => readersAt(each, this.#project)).map(({ reader }) => reader),
    );
    return readersAt(path, this.#project).some(({ reader }) => {
      if (readers.has(reader)) return false;
      const file = reader.mayConcernAgent && this.#project.file(path);
      return !file || reader.mayConcernAgent(file);
    });
  }

  #noteIfUnreadable(path: string, action: () => void, matters = true): void {
    try {
      action();
    } catch (error) {
      const cause = causeOf(error);
      if (matters) this.#found.unreadable.push({ path, cause });
    }
  }
}

function isAgentFile(path: string, named: readonly Named[] = []): boolean {
  return (
    readersOf(path).length > 0 || isRenamedDotfile(path) || namedReaders(path, named).length > 0
  );
}

/** A plugin loads what its manifest names, whatever git ignores. */
function leadsToNamed({ path, named }: Place): boolean {
  return (
    namedReaders(path, named).length > 0 ||
    named.some((each) => [...each.keys()].some((target) => isWithin(path, target)))
  );
}

function isToolFolder(name: string): boolean {
  return name.startsWith(".") && AGENT_FOLDERS.has(name);
}

/**
 * Whether a tool's folder is a link out of the project. A user who names `.claude` may not know
 * that.
 */
function leavesProject(path: string, realPath: string): boolean {
  const names = path.split(sep);
  const depth = names.findLastIndex(isToolFolder);
  return (
    depth > 0 && !isWithin(realpathSync.native(names.slice(0, depth).join(sep) + sep), realPath)
  );
}

function looksLikeAgents(path: string): boolean {
  return AGENT_FOLDERS.has(basename(path)) || isAgentFile(path);
}
