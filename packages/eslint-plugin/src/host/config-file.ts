// Turns a config file into flat config, so that ESLint and the command line agree.
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { relativePath } from "@agent-permissions/core";
import type { ESLint, Linter } from "eslint";
import { ConfigError } from "../engine/config/error.js";
import { CONFIG_FILE, loadConfig } from "../engine/config/load.js";
import { type Preset, PRESETS } from "../engine/rule-sets.js";
import { META } from "../meta.js";
import { flatRules, preset } from "../presets.js";
import { asGlob } from "./as-glob.js";
import { filePatterns } from "./file-patterns.js";
import { PROJECT } from "./project.js";

/** `path` is a config file, or a folder from which the nearest one is sought. */
export function flatConfigAt(plugin: ESLint.Plugin, path: string): Linter.Config[] {
  const start = resolve(path);
  const isFolder = statSync(start, { throwIfNoEntry: false })?.isDirectory() === true;
  const file = isFolder ? PROJECT.findUp(start, CONFIG_FILE) : start;
  if (file === undefined) throw new ConfigError(`There is no ${CONFIG_FILE} in or above ${start}.`);
  const config = loadConfig(file, PROJECT);

  // The globs of a file that is named start from the working folder, as they do under `--config`.
  const folder = isFolder ? dirname(file) : process.cwd();
  const matching = (test: (path: string) => boolean): string =>
    asGlob((absolute) => test(relativePath(folder, absolute)));
  const chosen: Preset = PRESETS[config.preset];
  const patterns = filePatterns(chosen.kind);
  const layers = config.layers.map(({ appliesTo, rules, settings }, index) => ({
    name: `${META.namespace}/config-file/${index}`,
    files: patterns.map((pattern) => [...pattern, matching(appliesTo)]),
    rules: flatRules(rules),
    settings: { [META.namespace]: settings },
  }));
  // An ignore of the whole config would also hide the files from the user's other rules.
  const ignores = [matching(config.ignores)];
  return [...preset(plugin, chosen), ...layers].map((block) =>
    block.files ? { ...block, ignores } : block,
  );
}
