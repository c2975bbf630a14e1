import { resolve, sep } from "node:path";
import { DISK, Project, type ProjectSource } from "@agent-permissions/core";
import type { Settings } from "@agent-permissions/eslint-plugin/engine";
import { type ConfigChoices, Configs } from "../config.js";
import type { NamedVersion, Versions } from "./versions.js";

/**
 * The one place where `diff` reads a config. It is the earlier version's, so that a change cannot
 * loosen its own check. An installed package is in no revision, and so comes from the disk.
 */
export function baseConfigs(
  { top, sides: [base] }: Versions,
  choices: ConfigChoices,
  cwd: string,
): Configs {
  if (choices.config !== undefined)
    return new Configs({ ...choices, config: resolve(cwd, choices.config) }, top);
  const sourceOf = (path: string): ProjectSource =>
    path.split(sep).includes("node_modules") ? DISK : base.source;
  const source: ProjectSource = {
    has: (path) => sourceOf(path).has(path),
    stat: (path) => sourceOf(path).stat(path),
    read: (path) => sourceOf(path).read(path),
    list: (folder) => sourceOf(folder).list(folder),
  };
  return new Configs(choices, top, [], new Project({ brief: true, source }));
}

/** Both versions are read under the same settings, which may declare a team's own agents. */
export function configured({ top, sides: [before, after] }: Versions, configs: Configs): Versions {
  const settingsFor = (path: string): Settings => configs.forFile(path).settings;
  const { locations } = before.project;
  const reopened = (version: NamedVersion): NamedVersion => ({
    ...version,
    project: new Project({ brief: true, source: version.source, locations, settingsFor }),
  });
  return { top, sides: [reopened(before), reopened(after)] };
}
