// `eslint --cache` reuses a result while the file and its config are unchanged, and knows nothing of
// the other files that rules read. So the config carries a stamp of those. It is worked out in
// `toJSON`, which ESLint calls only to cache or print a config.
import { sep } from "node:path";
import { isWithin, neighbourStamp } from "@agent-permissions/core";
import type { Linter } from "eslint";
import { META } from "../meta.js";
import { asGlob } from "./as-glob.js";
import type { FilePattern } from "./file-patterns.js";

const KEY = `${META.namespace}/cache-stamp`;

let recent: string | undefined;

/** A run has a config for each format, and they share one walk. */
function workingFolderStamp(): string {
  if (recent === undefined) setImmediate(() => (recent = undefined));
  return (recent ??= neighbourStamp(process.cwd()));
}

function isBeyondStamp(path: string): boolean {
  return !isWithin(process.cwd(), path) || path.includes(`${sep}node_modules${sep}`);
}

export const CACHE_STAMP = { [KEY]: { toJSON: workingFolderStamp } };

/** A config is not told ESLint's `cwd`, so the stamp covers the process's. No other result is reused. */
export function uncachedConfig(name: string, files: readonly FilePattern[]): Linter.Config {
  return {
    name: `${name}/uncached`,
    files: files.map((pattern) => [asGlob(isBeyondStamp), ...pattern]),
    settings: { [KEY]: { toJSON: Math.random } },
  };
}
