// Turns the operands of `diff` into the two versions that are compared.
import { existsSync, statSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import {
  ACCEPTED_FILE,
  diskThrough,
  isWithin,
  ListedSource,
  Project,
  type ProjectSource,
  readersOf,
  relativePath,
  type Sides,
  unlessUnreadable,
  type Version,
} from "@agent-permissions/core";
import { CommandError } from "../exit.js";
import { AGENT_FOLDERS, findAgentFiles } from "../files/discover.js";
import { repositoryAbove } from "../files/tracked.js";
import type { Repository, TreeEntry } from "./git.js";

export interface NamedVersion extends Version {
  /** As the user wrote it. */
  readonly name: string;
  readonly source: ProjectSource;
  /**
   * The paths, from the top folder, that were not read and may hold agent files. A value identifies
   * the content, if that is known.
   */
  readonly unread: ReadonlyMap<string, string | undefined>;
}

export interface Versions {
  /**
   * The folder in which both versions are placed. It matters because a file's path decides which
   * tool reads it.
   */
  readonly top: string;
  readonly sides: Sides<NamedVersion>;
}

export async function versionsOf(operands: readonly string[], cwd: string): Promise<Versions> {
  const [first, second, ...rest] = operands;
  if (first === undefined || rest.length > 0)
    throw new CommandError(
      "Name a revision, two revisions or two folders, as in: diff origin/main.",
    );
  const isFolder = (name: string): boolean =>
    unlessUnreadable(() => statSync(resolve(cwd, name)).isDirectory()) === true;
  if (second !== undefined && isFolder(first) && isFolder(second)) {
    const top = resolve(cwd, second);
    return {
      top,
      sides: [folderVersion(first, resolve(cwd, first), top), folderVersion(second, top, top)],
    };
  }

  const top = repositoryAbove(cwd);
  if (top === undefined) {
    const missing = second === undefined ? undefined : operands.find((name) => !isFolder(name));
    const problem = missing === undefined ? "Name two folders" : `There is no folder "${missing}"`;
    throw new CommandError(`${problem}, and no git repository is here to look up a revision in.`);
  }
  const repository = new (await import("./git.js")).Repository(top);
  const [base, head] = second === undefined ? rangeOf(first, repository) : [first, second];
  const trees = [base, ...(head === undefined ? [] : [head])].map((name) =>
    repository.entries(name),
  );
  // Whatever else a tool opens is read when it is asked for.
  repository.preload(trees.flat().filter((entry) => isLikelyRead(entry, top)));
  const [earlier = [], later = []] = trees;
  const before = revisionVersion(base, earlier, repository);
  const after =
    head === undefined ? workingTree(top, earlier) : revisionVersion(head, later, repository);
  return { top, sides: [before, after] };
}

/** The index against a revision. Before the first commit, everything in it is new. */
export async function stagedVersions(
  [base = "HEAD", ...rest]: readonly string[],
  cwd: string,
): Promise<Versions> {
  if (rest.length > 0) throw new CommandError("--staged takes one revision at most.");
  const top = repositoryAbove(cwd);
  if (top === undefined) throw new CommandError("--staged needs a git repository.");
  const repository = new (await import("./git.js")).Repository(top);
  const earlier = base !== "HEAD" || repository.hasHead() ? repository.entries(base) : [];
  const staged = repository.stagedEntries();
  repository.preload([...earlier, ...staged].filter((entry) => isLikelyRead(entry, top)));
  return {
    top,
    sides: [
      revisionVersion(base, earlier, repository),
      revisionVersion("the index", staged, repository),
    ],
  };
}

/** As in git, `A..B` is two revisions, and `A...B` starts where they parted. */
function rangeOf(operand: string, repository: Repository): [base: string, head?: string] {
  const [, start, dots, end] = /^(.*?)(\.{2,3})(.*)$/.exec(operand) ?? [];
  if (start === undefined || end === undefined) return [operand];
  const [base, head] = [start || "HEAD", end || "HEAD"];
  return [dots === "..." ? repository.mergeBase(base, head) : base, head];
}

function isLikelyRead({ path, isLink, isSubmodule }: TreeEntry, top: string): boolean {
  if (isSubmodule) return false;
  return isLink || path === ACCEPTED_FILE || readersOf(`${top}/${path}`).length > 0;
}

function revisionVersion(
  name: string,
  entries: readonly TreeEntry[],
  repository: Repository,
): NamedVersion {
  const { root } = repository;
  // Some tools look for the repository's root.
  const marker: TreeEntry = { path: ".git", id: "", isLink: false, isSubmodule: true };
  const source = new ListedSource(root, [...entries, marker], (entry) => repository.textOf(entry));
  const leadsOut = (entry: TreeEntry): boolean => {
    const path = join(root, entry.path);
    return (
      entry.isSubmodule || (entry.isLink && !source.stat(path) && source.list(path).length === 0)
    );
  };
  const unread = entries.filter((entry) => leadsOut(entry) && mayHoldAgentFiles(entry.path));
  return {
    name,
    ...opened(source),
    paths: source.agentPaths(),
    unread: new Map(unread.map(({ path, id }) => [path, id])),
  };
}

/** It leaves out what no commit would hold: ignored files, and the contents of submodules. */
function workingTree(top: string, base: readonly TreeEntry[]): NamedVersion {
  const { files, skipped, unreadable } = findAgentFiles([], top);
  const hidden = [
    ...skipped.flatMap(({ path, reason }) => (reason === "ignored" ? path : [])),
    // A submodule may have given way to ordinary files.
    ...base.flatMap(({ path, isSubmodule }) =>
      isSubmodule && existsSync(join(top, path, ".git")) ? join(top, path) : [],
    ),
  ];
  const isShown = (path: string): boolean =>
    isWithin(top, path) && !hidden.some((each) => isWithin(each, path));
  return {
    name: "the working tree",
    ...opened(diskThrough((path) => (isShown(path) ? path : undefined))),
    paths: files.map(({ path }) => path).filter(isShown),
    unread: new Map(unreadable.map(({ path }) => [relativePath(top, path), undefined])),
  };
}

/** A folder's own `.gitignore` hides nothing, since whoever made the folder wrote that too. */
function folderVersion(name: string, folder: string, top: string): NamedVersion {
  const { files, unreadable } = findAgentFiles([], folder, { gitignore: false });
  const source = diskThrough((path) =>
    isWithin(top, path) ? join(folder, relative(top, path)) : undefined,
  );
  return {
    name,
    ...opened(source),
    paths: files.map(({ path }) => join(top, relative(folder, path))),
    unread: new Map(unreadable.map(({ path }) => [relativePath(folder, path), undefined])),
  };
}

function opened(source: ProjectSource): Pick<NamedVersion, "source" | "project"> {
  return { source, project: new Project({ brief: true, source }) };
}

/** Whether the path is or lies in a tool's folder, or in one of skills. */
function mayHoldAgentFiles(path: string): boolean {
  return path.split("/").some((name) => AGENT_FOLDERS.has(name));
}
