import { resolve } from "node:path";
import { groupBy } from "@agent-permissions/core";
import { defineCommand } from "../command.js";
import { hintFor, type Setting } from "../doctor/config-hints.js";
import { diagnose, type Diagnosis } from "../doctor/diagnose.js";
import { ProjectESLint } from "../doctor/project-eslint.js";
import { CommandError, EXIT, type ExitCode } from "../exit.js";
import type { Discovery } from "../files/discover.js";
import { FIND_OPTIONS, findConfiguredFiles } from "../files/find.js";
import { skipNotes } from "../files/skip-notes.js";
import { count, paint, print, shownPath } from "../terminal.js";

export default defineCommand({
  options: {
    config: { short: "c", value: "file", description: "The config that you pass to `eslint -c`" },
    "no-gitignore": FIND_OPTIONS["no-gitignore"],
  },
  examples: ["doctor", "doctor --config eslint.agents.config.js"],
  async run({ paths, options, cwd }) {
    // Here `--config` names ESLint's config, and not ours.
    const found = findConfiguredFiles(paths, cwd, { ...options, config: undefined });
    const configFile = options.config === undefined ? undefined : resolve(cwd, options.config);
    // A config may read files from the working folder.
    const ownFolder = process.cwd();
    process.chdir(cwd);
    try {
      const eslint = new ProjectESLint(cwd, configFile);
      return await examine(found, { cwd, eslint, isConfigNamed: configFile !== undefined });
    } catch (error) {
      if (error instanceof CommandError || !(error instanceof Error)) throw error;
      throw new CommandError(`ESLint stopped: ${error.message}`, { cause: error });
    } finally {
      process.chdir(ownFolder);
    }
  },
});

async function examine(
  { files, skipped, unreadable }: Discovery,
  setting: Setting,
): Promise<ExitCode> {
  const { cwd, eslint } = setting;
  const diagnoses = await diagnose(files, eslint);
  for (const group of groupBy(diagnoses, hintKeyOf).values()) {
    const { trouble, instruction, lines } = await hintFor(group, setting);
    print(paint("red", `${count(group.length, "file")} ${trouble}:`));
    print(group.map(({ file }) => `  ${shownPath(cwd, file.path)}`).join("\n"));
    print([`${instruction}:`, ...lines.map((line) => `  ${paint("green", line)}`), ""].join("\n"));
  }
  for (const { path, cause } of unreadable) {
    print(
      `${paint("red", shownPath(cwd, path))} cannot be read (${cause}). Repair or remove it.\n`,
    );
  }

  const checked = files.length - new Set(diagnoses.map(({ file }) => file)).size;
  print(paint("bold", `ESLint checks ${checked} of ${count(files.length, "agent file")}.`));
  print(skipNotes(skipped, cwd).join("\n"));
  return diagnoses.length + unreadable.length > 0 ? EXIT.findings : EXIT.clean;
}

/** Diagnoses that one hint resolves get the same key. */
function hintKeyOf({ fault, configFile = "" }: Diagnosis): string {
  return fault === "linked" ? fault : `${fault} ${configFile}`;
}
