// Tells the user's own and the managed files from a project's.
import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { lazy } from "@agent-permissions/document";
import { childOf } from "../common/paths.js";
import { unlessUnreadable } from "../common/unreadable.js";
import { matchesWildcard } from "../patterns/wildcard.js";
import { isWideRoot } from "../policy/risks/roots.js";
import { TOOLS } from "../tools/index.js";
import type { Tool } from "../tools/tool.js";
import type { Environment, Location } from "../tools/user-level.js";
import { readersOf, type ToolReader } from "./readers.js";

export interface Machine {
  readonly home: string;
  readonly env: Environment;
  /** Where a relative path in a variable starts. */
  readonly cwd: string;
  /** A folder that stands for the disk's root in the paths of managed files. */
  readonly systemRoot?: string | undefined;
}

export interface ToolLocation extends Location {
  readonly tool: Tool;
}

export interface Located {
  readonly level: Location["level"];
  readonly readers: readonly ToolReader[];
}

/** How chezmoi and GNU Stow write a name's leading dot, and chezmoi its attributes. */
const ENCODED_NAME = /\/(?:(?:create|empty|exact|executable|private|readonly)_){0,4}(dot[_-])?/g;

/** The user's files where they lie if no variable moves them. Each `folder` is such as `/.claude/`. */
const usualLocations = lazy(() =>
  locationsUnder({})
    .filter(({ folder }) => folder.startsWith("~"))
    .map((location) => ({ ...location, folder: `${location.folder.slice(1)}/` })),
);

/** Where the tools keep their files on one machine. It opens none of them. */
export class Locations {
  readonly #all: () => readonly ToolLocation[];

  constructor(machine: Partial<Machine> = {}) {
    this.#all = lazy(() => {
      const { home = homedir(), env = process.env, cwd = process.cwd(), systemRoot } = machine;
      return locationsUnder(env).map((location) => {
        const folder = resolve(
          cwd,
          location.folder.replace(/^~(?=$|[/\\])/, () => home),
        );
        const root = location.level === "managed" ? systemRoot : undefined;
        return { ...location, folder: root ? resolve(join(root, withoutDrive(folder))) : folder };
      });
    });
  }

  /** Each `folder` is absolute. */
  get all(): readonly ToolLocation[] {
    return this.#all();
  }

  /** Gives nothing for a path at which no tool looks for such a file. */
  at(path: string): Located | undefined {
    let level: Located["level"] | undefined;
    const readers = new Set<ToolReader>();
    for (const location of this.all) {
      if (!path.startsWith(location.folder)) continue;
      const start = childOf(location.folder, "");
      const below = withSlashes(path.slice(start.length));
      if (!path.startsWith(start) || !holds(location, below)) continue;
      if (level !== "managed") level = location.level;
      for (const reader of readersAt(location, below, path)) readers.add(reader);
    }
    return level && readers.size > 0 ? { level, readers: [...readers] } : undefined;
  }

  /**
   * Whether a file elsewhere is a user's all the same. Its path has to end as it would in a home, and
   * it has to lie in somebody's home or be what this user's own file links to.
   */
  isUsersElsewhere(path: string): boolean {
    return placesInHome(withSlashes(path)).some(
      ({ usual, home, below }) =>
        isWideRoot(home) ||
        this.all
          .filter(
            ({ tool, level, like }) =>
              tool === usual.tool && level === "user" && like === usual.like,
          )
          .some(({ folder }) => isSameFile(join(folder, below), path)),
    );
  }
}

/** What a file in a repository of dotfiles becomes, if its path ends as that of a user's file does. */
export function locateDotfile(path: string): Located | undefined {
  const installed = withSlashes(path).replace(ENCODED_NAME, (_, dot?: string) =>
    dot ? "/." : "/",
  );
  const readers = placesInHome(installed).flatMap(({ usual, below }) =>
    readersAt(usual, below, installed),
  );
  return readers.length > 0 ? { level: "user", readers: [...new Set(readers)] } : undefined;
}

/** Whether it is an agent file only once the manager of dotfiles has renamed it, as `dot_claude/settings.json` is. */
export function isRenamedDotfile(path: string): boolean {
  return (
    /[/\\_]dot[_-]/.test(path) && readersOf(path).length === 0 && locateDotfile(path) !== undefined
  );
}

function placesInHome(posixPath: string): { usual: ToolLocation; home: string; below: string }[] {
  return usualLocations().flatMap((usual) => {
    const start = posixPath.lastIndexOf(usual.folder);
    const below = posixPath.slice(start + usual.folder.length);
    return start !== -1 && holds(usual, below)
      ? { usual, home: posixPath.slice(0, start), below }
      : [];
  });
}

function locationsUnder(env: Environment): ToolLocation[] {
  return TOOLS.flatMap((tool) => tool.locations?.(env).map((each) => ({ ...each, tool })) ?? []);
}

function holds({ globs }: Location, below: string): boolean {
  const depthOf = (path: string): number => path.split("/").length;
  return globs.some((glob) =>
    glob.includes("**/")
      ? matchesWildcard(glob.replace("**/", ""), below)
      : matchesWildcard(glob, below) && depthOf(glob) === depthOf(below),
  );
}

/** Other tools may read the file that it is like, but they do not look in this tool's folder. */
function readersAt(
  { like, tool }: ToolLocation,
  below: string,
  path: string,
): readonly ToolReader[] {
  const twin = `/${like.endsWith("/") ? like + below : like}`;
  if (withSlashes(path).endsWith(twin)) return readersOf(path);
  const readers = readersOf(twin);
  const own = readers.filter((each) => each.tool === tool);
  return own.length > 0 ? own : readers;
}

function isSameFile(one: string, other: string): boolean {
  return unlessUnreadable(() => realpathSync(one) === realpathSync(other)) === true;
}

function withSlashes(path: string): string {
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

function withoutDrive(path: string): string {
  return path.replace(/^[a-z]:/i, "");
}
