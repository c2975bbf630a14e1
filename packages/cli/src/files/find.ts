import type { Project } from "@agent-permissions/core";
import type { Values } from "../command.js";
import { CONFIG_OPTIONS, type ConfigChoices, Configs, type ConfiguredFile } from "../config.js";
import { type Discovery, findAgentFiles } from "./discover.js";

/** The options of every command that walks a folder. */
export const FIND_OPTIONS = {
  ...CONFIG_OPTIONS,
  "no-gitignore": { description: "Also read the files that git ignores" },
} as const;

/** The agent files that a command is about, each with its config. */
export function findConfiguredFiles(
  paths: readonly string[],
  cwd: string,
  choices: ConfigChoices & Values<typeof FIND_OPTIONS>,
  project?: Project,
): Discovery<ConfiguredFile> {
  const configs = new Configs(choices, cwd, paths, project);
  const gitignore = !choices["no-gitignore"] && !choices.untrusted;
  return configs.apply(findAgentFiles(paths, cwd, { gitignore }));
}
