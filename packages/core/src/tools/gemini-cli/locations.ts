// Where Gemini CLI keeps the files that belong to no project.
import { managedFolder } from "../policy-context.js";
import {
  type Environment,
  type Location,
  managedFiles,
  oneFile,
  pathFrom,
  SKILLS,
  userFiles,
} from "../user-level.js";

export const SYSTEM = managedFolder({
  linux: "/etc/gemini-cli",
  darwin: "/Library/Application Support/GeminiCli",
  win32: "C:/ProgramData/gemini-cli",
});

/** Those of Gemini CLI or a fork. */
export interface Folders {
  readonly system: string;
  readonly user: string;
  readonly project: string;
  /** Starts the names of the variables that move the system's files. */
  readonly variable: string;
}

export function geminiFolders(env: Environment): Folders {
  const user = `${pathFrom(env, "GEMINI_CLI_HOME", "~")}/.gemini`;
  return { system: SYSTEM, user, project: ".gemini", variable: "GEMINI_CLI_SYSTEM" };
}

export function systemFiles(
  { system, variable }: Folders,
  env: Environment,
): Record<"defaults" | "overrides", string> {
  const overrides = pathFrom(env, `${variable}_SETTINGS_PATH`, `${system}/settings.json`);
  const beside = overrides.replace(/[^/\\]*$/, "system-defaults.json");
  return { defaults: pathFrom(env, `${variable}_DEFAULTS_PATH`, beside), overrides };
}

/** What Gemini CLI and its forks have in common. `more` is what else the user's folder holds. */
export function locationsIn(
  folders: Folders,
  env: Environment,
  more: readonly string[],
): Location[] {
  const { user, project } = folders;
  return [
    userFiles(user, ["settings.json", ".env", "agents/**/*.md", SKILLS, ...more], `${project}/`),
    ...Object.values(systemFiles(folders, env)).map((path) =>
      oneFile("managed", path, `${project}/settings.json`),
    ),
  ];
}

export function locations(env: Environment): Location[] {
  const more = ["policies/*.toml", "extensions/*/gemini-extension.json"];
  return [
    ...locationsIn(geminiFolders(env), env, more),
    managedFiles(SYSTEM, ["policies/*.toml"], ".gemini/"),
  ];
}
