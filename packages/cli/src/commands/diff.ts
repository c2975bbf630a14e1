import { choose, defineCommand } from "../command.js";
import { CONFIG_OPTIONS, PRESET_OPTION } from "../config.js";
import { baseConfigs, configured } from "../diff/base-config.js";
import { FORMATS } from "../diff/formats.js";
import { type Report, reportOn } from "../diff/report.js";
import { stagedVersions, versionsOf } from "../diff/versions.js";
import { EXIT } from "../exit.js";
import { print } from "../terminal.js";

const FAILS_ON: Readonly<Record<string, (report: Report) => boolean>> = {
  wider: ({ relation }) => relation === "wider" || relation === "unknown",
  findings: ({ findings = [] }) => findings.length > 0,
  never: () => false,
};

export default defineCommand({
  options: {
    format: {
      short: "f",
      value: "name",
      description: "The output: pretty, json, markdown or github (default: pretty)",
    },
    "fail-on": {
      value: "what",
      description:
        "When to exit with 1: wider (a change widens access or cannot be judged), findings (it adds a finding) or never (default: wider)",
    },
    staged: { description: "Compare what is staged with HEAD, or with the revision that you name" },
    preset: PRESET_OPTION,
    config: CONFIG_OPTIONS.config,
  },
  examples: [
    "diff origin/main",
    "diff v1.2.0 v1.3.0",
    "diff old-folder new-folder --format markdown",
    "diff origin/main...HEAD --fail-on findings",
  ],
  async run({ paths: operands, options, cwd }) {
    const format = choose("format", options.format ?? "pretty", FORMATS);
    const failOn = options["fail-on"] ?? "wider";
    const fails = choose("value of --fail-on", failOn, FAILS_ON);
    const found = await (options.staged ? stagedVersions : versionsOf)(operands, cwd);
    const configs = baseConfigs(found, options, cwd);
    const versions = configured(found, configs);
    const findings =
      failOn === "findings"
        ? (await import("../diff/findings.js")).newFindings(versions, configs)
        : undefined;
    const report = { ...reportOn(versions), findings };
    print(format(report, failOn === "wider"), {
      writesRunnerCommands: options.format === "github",
    });
    return fails(report) ? EXIT.findings : EXIT.clean;
  },
});
