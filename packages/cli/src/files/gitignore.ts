import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, sep } from "node:path";
import { unlessUnreadable } from "@agent-permissions/core";
import { lazy, LIMITS } from "@agent-permissions/document";
import type ignoreFactory from "ignore";
import { repositoryAbove } from "./tracked.js";

const require = createRequire(import.meta.url);
const ignore = lazy(() => require("ignore") as typeof ignoreFactory);

/** The matcher backtracks. Leaving out a pattern with more wildcards only means scanning more. */
const MAX_WILDCARDS = 4;

interface Level {
  readonly folder: string;
  readonly patterns: ignoreFactory.Ignore;
}

/** The .gitignore files that apply in one folder, the nearest first. */
export class Gitignore {
  static readonly NONE = new Gitignore([]);
  readonly #levels: readonly Level[];

  private constructor(levels: readonly Level[]) {
    this.#levels = levels;
  }

  /**
   * The patterns that `folder` inherits from its parents. If they ignore the folder itself, none
   * apply, because the user named it.
   */
  static above(folder: string): Gitignore {
    const root = repositoryAbove(folder) ?? folder;
    const parents: string[] = [];
    for (let current = folder; current !== root; current = dirname(current))
      parents.unshift(dirname(current));
    const inherited = parents.reduce((rules, parent) => rules.withFileOf(parent), Gitignore.NONE);
    return inherited.ignores(folder + sep) ? Gitignore.NONE : inherited;
  }

  withFileOf(folder: string): Gitignore {
    const lines = linesOf(join(folder, ".gitignore"));
    if (lines.length === 0) return this;
    const patterns = ignore()({ ignorecase: false, allowRelativePaths: true }).add(lines);
    return new Gitignore([{ folder, patterns }, ...this.#levels]);
  }

  /** A folder's path ends in a separator. */
  ignores(path: string): boolean {
    for (const level of this.#levels) {
      const { ignored, unignored } = verdictOf(level, path);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /**
   * The patterns for a folder that is not ignored. A file further up that ignores the folder was
   * overruled, so it is dropped.
   */
  inside(folder: string): Gitignore {
    if (this.#levels.length < 2) return this;
    return new Gitignore(this.#levels.filter((level) => !verdictOf(level, folder + sep).ignored));
  }
}

function verdictOf({ folder, patterns }: Level, path: string): ReturnType<typeof patterns.test> {
  return patterns.test(path.slice(join(folder, sep).length).replaceAll(sep, "/"));
}

/** As in Git, a file that cannot be read ignores nothing. */
function linesOf(path: string): string[] {
  const text = unlessUnreadable(() => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= LIMITS.fileSize
      ? readFileSync(path, "utf8")
      : undefined;
  });
  return (text?.split(/\r?\n/) ?? []).filter(
    (line) => line.split(/\*+/).length <= MAX_WILDCARDS + 1,
  );
}
